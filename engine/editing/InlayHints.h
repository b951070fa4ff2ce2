#pragma once

#include "engine/resolve/Resolver.h"

namespace ontoscope {

struct InlayHint {
    enum class Kind : std::uint8_t {
        Type, ///< After the name of a variable that is declared without one.
        Parameter, ///< Before an argument that does not already say what it is.
    };

    std::uint32_t offset = 0;
    Kind kind {};
    std::string text; ///< The type or the parameter's name, without punctuation.
};

/// In order. Nothing is hinted from a guess.
std::vector<InlayHint> inlayHints(Resolver& resolver, FileId file, Range range);

} // namespace ontoscope
