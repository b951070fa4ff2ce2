#pragma once

#include "engine/resolve/Resolver.h"

namespace ontoscope {

struct Signature {
    struct Parameter {
        Range range; ///< In the label.
        std::string documentation;
    };

    std::string label;
    std::string documentation; ///< Markdown.
    std::vector<Parameter> parameters;
    std::optional<std::size_t> activeParameter; ///< None if no parameter takes the argument at the caret.
};

/// What the innermost call around a caret could mean, the best first. The call may be unfinished.
std::vector<Signature> signaturesAt(const Snapshot& snapshot, FileId file, std::uint32_t caret);

} // namespace ontoscope
