#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ontoscope::csharp {

/// What an MSBuild file (`.csproj`, `.projitems`, `.props`, `.targets`) or a Unity `.asmdef` says about sources.
/// Conditions are taken to hold. Paths are absolute and may have wildcards, which also stand in for properties.
struct ProjectFile {
    struct Using {
        std::string path;
        bool isStatic = false;
        std::string alias;
    };

    std::string assemblyName;
    bool includesFolder = false; ///< Compiles every source below its folder.
    bool hasImplicitUsings = false;
    std::vector<std::string> included;
    std::vector<std::string> removed;
    std::vector<std::string> imports;
    std::vector<std::string> references; ///< By the project's or assembly's name.
    std::vector<Using> usings;
    std::string problem; ///< Why part of it could not be read.
};

ProjectFile readProjectFile(std::string_view path, std::string_view text);

/// MSBuild's wildcards: `*` stays within a folder, and `**` does not. Case is ignored, as on Windows.
bool matchesItem(std::string_view pattern, std::string_view path);

} // namespace ontoscope::csharp
