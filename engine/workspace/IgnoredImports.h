#pragma once

#include "engine/cache/CacheKey.h"
#include "engine/workspace/Snapshot.h"

#include <stop_token>

namespace ontoscope {

class Cache;

/// Whether the path, or a folder above it, is in Survey::ignored.
bool isIgnored(const Survey& survey, std::string_view path);

/// Finds the ignored places, such as generated files, at which imports that lead nowhere could lead somewhere. That
/// takes every importing file's facts, so it is remembered for as long as paths, imports and manifests stay the same.
class IgnoredImports {
public:
    /// Sorted; they need not exist. `cache` may be null.
    std::vector<std::string> find(const Snapshot& snapshot, Cache* cache, const std::stop_token& stop);

private:
    std::map<CacheKey, std::string> m_recent; ///< Each path ends in a NUL.
};

} // namespace ontoscope
