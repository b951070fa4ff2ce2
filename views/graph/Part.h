#pragma once

#include <cstdint>

namespace ontoscope::views {

/// A part of a picture: a spot of a box, a link, or the title of a group.
struct Part {
    enum class Kind : std::uint8_t { None, Spot, Link, Group };

    Kind kind {};
    int index = 0;
    int spot = 0;

    explicit operator bool() const { return kind != Kind::None; }
    bool operator==(const Part&) const = default;
};

} // namespace ontoscope::views
