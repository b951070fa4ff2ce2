#pragma once

#include "engine/files/FileUri.h"

#include <span>
#include <string>

// Keeps path arguments inside the workspace. These throw ToolError.
namespace ontoscope::mcp {

/// An absolute path from an argument, which may be a `file:` URI or relative to `base`.
std::string pathFrom(const std::string& argument, const std::string& base);

/// With `..` and links resolved, and spelt below the root that holds it; empty if none does. It need not exist.
std::string confined(const std::string& path, std::span<const std::string> roots);

} // namespace ontoscope::mcp
