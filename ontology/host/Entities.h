#pragma once

#include <nlohmann/json_fwd.hpp>

#include <string_view>

namespace ontoscope {
struct Language;
}

namespace ontoscope::host {

/// The entities of a text, nested as their ranges are. Offsets count the text as it came, whatever its line ends.
nlohmann::ordered_json extractEntities(const Language& language, std::string_view source);

} // namespace ontoscope::host
