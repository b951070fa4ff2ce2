#pragma once

#include <string>
#include <vector>

namespace ontoscope::go {

/// A go.mod or a go.work.
struct Manifest {
    /// Import paths that start with `prefix` are below `folder`.
    struct Mapping {
        std::string prefix;
        std::string folder;
    };

    struct Requirement {
        std::string path;
        std::string version;
        std::string source; ///< The module that is downloaded for it: another one, if it is replaced.
        bool isDirect = true;
    };

    std::string modulePath;
    std::string toolchain;
    std::vector<Mapping> replacements;
    std::vector<Requirement> requirements;
    std::vector<std::string> usedFolders;
};

Manifest readManifest(std::string_view folder, std::string_view text);

} // namespace ontoscope::go
