#pragma once

#include "engine/cache/StoredFile.h"

namespace ontoscope {

class Cache;

/// The files of a folder of embedded stubs. They are made once for the process, through the cache if that first call
/// has one. Any thread may call it.
std::span<const SourceFilePtr> stubsOf(std::string_view folder, const std::shared_ptr<Cache>& cache = nullptr);

} // namespace ontoscope
