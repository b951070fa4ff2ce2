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
};

/// Walks the roots; one that is a file stands for itself. `onProgress` gets the number of sources found so far.
Discovery discover(const std::vector<std::string>& roots, const std::stop_token& stop = {},
    const std::function<void(std::size_t)>& onProgress = {});

} // namespace ontoscope
