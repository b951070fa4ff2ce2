#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace ontoscope {

enum class SkipReason : std::uint8_t {
    Dependencies, ///< A folder of installed packages, or a virtual environment.
    LinkCycle,
    DuplicateLink, ///< A link to something that is read under its own name.
    OutsideLink, ///< Only where the reader is confined to its roots.
    BrokenLink,
    Special, ///< A pipe, socket or device.
    Unreadable,
    Binary,
    TooLarge,
    BrokenPack, ///< Its language's pack fails to load.
};

/// A few words for a reader: "binary file".
std::string_view skipReasonText(SkipReason reason);

/// A source file or a folder that was not read, although no ignore rule names it.
struct SkippedFile {
    std::string path; ///< Absolute.
    SkipReason reason {};

    auto operator<=>(const SkippedFile&) const = default;
};

} // namespace ontoscope
