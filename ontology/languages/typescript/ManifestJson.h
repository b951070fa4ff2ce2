#pragma once

#include <nlohmann/json.hpp>

namespace ontoscope::typescript {

using Json = nlohmann::ordered_json;

/// Limits both nested conditions and chains of `extends`.
inline constexpr int mostManifestLevels = 12;

/// With comments and trailing commas. Unless it may throw, a faulty text gives no object.
Json parseLeniently(const std::string& text, bool mayThrow);
/// Null where there is none.
const Json& field(const Json& object, std::string_view key);
std::string textOf(const Json& value);
/// Every string in a value, whatever the conditions around it: they are builds of one source.
std::vector<std::string> stringsOf(const Json& value);

} // namespace ontoscope::typescript
