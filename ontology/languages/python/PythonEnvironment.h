#pragma once

#include "ontology/rules/Libraries.h"

namespace ontoscope::python {

/// Where an interpreter would look for modules, told from the files around it. Any folder may be empty.
struct Environment {
    std::string version; ///< "3.12"
    std::string typeshed; ///< Stubs of the standard library, as a type checker has installed them.
    std::string standard;
    std::vector<std::string> packages;
};

/// The virtual environment in or above a folder, else the active one, else that of the interpreter on PATH.
Environment findEnvironment(const LibraryFiles& files, const std::string& folder);

/// The distributions in a folder of packages, by each top-level name that they provide, and by their own.
std::map<std::string, Library, std::less<>> distributionsIn(const LibraryFiles& files, const std::string& folder);
/// The names of the distributions that a pyproject.toml or a requirements.txt asks for.
std::vector<std::string> requirementsIn(std::string_view path, const std::string& text);

} // namespace ontoscope::python
