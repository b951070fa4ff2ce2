ontoscope_add_layer(ontology FOLDER . EXCLUDE "^host/|/stubs/"
    PUBLIC ontoscope_grammars nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus pugixml::pugixml)

ontoscope_add_layer(host FOLDER host PUBLIC ontoscope_ontology)

# The cases of a switch over a NodeKind are hashes, not enumerators. A file with options of its own joins no unit.
if(ONTOSCOPE_UNITY AND NOT MSVC)
    target_compile_options(ontoscope_ontology PRIVATE -Wno-switch)
elseif(NOT MSVC)
    ontoscope_find_sources(lowerings languages "/stubs/")
    set_source_files_properties(${lowerings} PROPERTIES COMPILE_OPTIONS -Wno-switch)
endif()

file(GLOB_RECURSE stubs CONFIGURE_DEPENDS languages/*)
list(FILTER stubs INCLUDE REGEX "/languages/[^/]+/stubs/")
# The list is a dependency too, so that removing a stub regenerates the source.
file(CONFIGURE OUTPUT stubs.txt CONTENT "${stubs}")
set(embedder "${PROJECT_SOURCE_DIR}/cmake/EmbedStubs.cmake")
add_custom_command(
    OUTPUT EmbeddedStubs.cpp
    COMMAND "${CMAKE_COMMAND}" "-DLANGUAGES=${CMAKE_CURRENT_SOURCE_DIR}/languages" -DOUTPUT=EmbeddedStubs.cpp
        -P "${embedder}"
    DEPENDS ${stubs} "${CMAKE_CURRENT_BINARY_DIR}/stubs.txt" "${embedder}"
    VERBATIM)
target_sources(ontoscope_ontology PRIVATE EmbeddedStubs.cpp)

file(GLOB_RECURSE shapers CONFIGURE_DEPENDS model/* parser/* lowering/* rules/* languages/* packs/* ../engine/cache/*)
list(FILTER shapers INCLUDE REGEX "\\.(c|cpp|h)$")
list(APPEND shapers "${PROJECT_SOURCE_DIR}/cmake/grammars/package-lock.json")
file(CONFIGURE OUTPUT shapers.txt CONTENT "${shapers}")
set(hasher "${PROJECT_SOURCE_DIR}/cmake/FactsVersion.cmake")
add_custom_command(
    OUTPUT FactsVersion.cpp
    COMMAND "${CMAKE_COMMAND}" -DLIST=shapers.txt -DOUTPUT=FactsVersion.cpp -P "${hasher}"
    DEPENDS ${shapers} "${CMAKE_CURRENT_BINARY_DIR}/shapers.txt" "${hasher}"
    VERBATIM)
target_sources(ontoscope_ontology PRIVATE FactsVersion.cpp)
