#pragma once

namespace ontoscope {
class MoveRules;
}

namespace ontoscope::rust {

/// A module's `mod` declaration follows its file, and so do the paths that name it.
const MoveRules& moveRules();

} // namespace ontoscope::rust
