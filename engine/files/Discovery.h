#pragma once

#include "engine/files/Configuration.h"
#include "engine/files/SkippedFile.h"

#include <functional>
#include <stop_token>

namespace ontoscope {

/// What some roots hold. Each list of paths is sorted, and has each path once.
struct Discovery {
    std::vector<std::string> sources;
    std::vector<std::string> manifests;
    std::vector<SkippedFile> skipped;
    /// The source files and outermost folders that ignore rules and `exclude` leave out.
    std::vector<std::string> ignored;
    std::vector<Configuration> configurations; ///< One for each root that is a folder.
    std::map<std::string, std::size_t, std::less<>> unread; ///< Files of each language that we do not read.
};

struct DiscoveryOptions {
    std::stop_token stop;
    /// Optional: gets the number of sources found so far.
    std::function<void(std::size_t)> onProgress;
    /// Optional: gets each folder just before it is listed, each link to a file, and the folders of git that bear on
    /// what is ignored.
    std::function<void(const std::string& path)> onVisit;
    /// Optional: says by its name whether a file in a folder is a source, in place of the languages that we parse.
    std::function<bool(std::string_view fileName)> isSource;
    bool staysInRoots = false; ///< Follows no link out of a root.
};

/// Whether a file of this name can decide that its folder holds dependencies or build output.
bool marksDependencies(std::string_view fileName);

/// Whether a folder between a root and a path below it holds dependencies or build output.
bool liesAmongDependencies(std::string_view path, std::string_view root);

/// Walks the roots; one that is a file stands for itself.
Discovery discover(const std::vector<std::string>& roots, const DiscoveryOptions& options = {});

} // namespace ontoscope
