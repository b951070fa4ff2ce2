#pragma once

// Messages hold JSON by value, so this is the one header that brings in the whole library.
#include <nlohmann/json.hpp>

#include <string>

namespace ontoscope::rpc {

using Json = nlohmann::json;

/// Compact text. Bytes that are not UTF-8 become U+FFFD, so this cannot fail.
std::string serialize(const Json& value);

/// The value at a JSON pointer such as "/window/workDoneProgress", or null if there is none.
const Json& lookUp(const Json& value, const char* pointer);

/// The string at a JSON pointer, or an empty one if there is none.
std::string textAt(const Json& value, const char* pointer);

/// A JSON array of what `convert` makes of each item.
template<typename Items, typename Convert>
Json arrayOf(const Items& items, const Convert& convert)
{
    Json array = Json::array();
    for (const auto& item : items)
        array.push_back(convert(item));
    return array;
}

} // namespace ontoscope::rpc
