#pragma once

#include "ontology/model/Ids.h"

#include <string>
#include <string_view>
#include <vector>

namespace ontoscope {

/// The `#if` groups of a language that has conditions but no macros. Directives may stand between any two tokens,
/// which no grammar can follow, so they are taken out before parsing.
class ConditionalCode {
public:
    struct Dialect {
        /// Whether a default build defines `DEBUG`, or finds a test such as `os(iOS)` true.
        bool (*holds)(std::string_view condition) = nullptr;
        /// Whether two arms can be parsed one after the other, given the last character of the code before them and
        /// of the first arm, and the first word or character of the second.
        bool (*canFollow)(char before, char last, std::string_view first) = nullptr;
    };

    ConditionalCode(std::string_view text, const Dialect& dialect);

    /// Blanks the directives, and those inactive arms that cannot be read beside the active one.
    void blank(std::string& text) const;
    /// Whether a default build leaves out the code at an offset.
    bool isInactive(std::uint32_t offset) const;

private:
    friend class ConditionalScanner;

    std::vector<Range> m_blanks;
    std::vector<Range> m_inactive; ///< Sorted and disjoint.
};

} // namespace ontoscope
