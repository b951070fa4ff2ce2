#pragma once

#include <cstdint>
#include <string_view>

namespace ontoscope::go {

/// A bit for each of a list of common platforms. The lowest is the default: Linux on x86-64, with cgo.
using Platforms = std::uint32_t;

/// Those that build a file, by its name and the constraints in the text above its package clause.
Platforms platformsOf(std::string_view fileName, std::string_view header);
Platforms allPlatforms();

} // namespace ontoscope::go
