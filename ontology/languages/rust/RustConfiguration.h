#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ontoscope::rust {

/// Whether the predicate of a `cfg` holds for a test build on 64-bit Linux. Without a list, every feature is on.
/// What follows the first predicate is ignored.
bool holdsByDefault(std::string_view predicate, const std::vector<std::string>* features = nullptr);

} // namespace ontoscope::rust
