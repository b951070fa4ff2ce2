# cmake -DLIST=FILE -DOUTPUT=FILE -P FactsVersion.cmake
# Writes the definition of factsVersion(): a hash of the files in the list. Nobody has a number to remember to raise.
file(READ "${LIST}" files)
set(hashes "")
foreach(file IN LISTS files)
    file(READ "${file}" text) # Unlike file(SHA256), this is blind to CRLF.
    string(SHA256 hash "${text}")
    string(APPEND hashes "${hash}")
endforeach()
string(SHA256 version "${hashes}")
file(WRITE "${OUTPUT}" "#include <string_view>

namespace ontoscope {
std::string_view factsVersion()
{
    return \"${version}\";
}
}
")
