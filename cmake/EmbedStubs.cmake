# cmake -DLANGUAGES=ontology/languages -DOUTPUT=FILE -P EmbedStubs.cmake
# Writes the definition of embeddedStubs(): every file below LANGUAGES/<id>/stubs.
file(GLOB_RECURSE files RELATIVE "${LANGUAGES}" "${LANGUAGES}/*")
list(FILTER files INCLUDE REGEX "^[^/]+/stubs/")
list(LENGTH files count)

file(WRITE "${OUTPUT}" "#include \"ontology/languages/EmbeddedStubs.h\"

#include <array>

std::span<const ontoscope::EmbeddedFile> ontoscope::embeddedStubs()
{
    using namespace std::string_view_literals;
    static constexpr std::array<EmbeddedFile, ${count}> files { {
")
foreach(file IN LISTS files)
    file(READ "${LANGUAGES}/${file}" text)
    string(REGEX MATCH "^([^/]+)/stubs/(.+)$" file "${file}")
    file(APPEND "${OUTPUT}" "{ \"${CMAKE_MATCH_1}\"sv, \"${CMAKE_MATCH_2}\"sv, R\"embedded_stub(${text})embedded_stub\"sv },\n")
endforeach()
file(APPEND "${OUTPUT}" "    } };\n    return files;\n}\n")
