#pragma once

namespace ontoscope {
class MoveRules;
}

namespace ontoscope::java {

/// A file whose package repeats its folder changes package with it, and the imports follow.
const MoveRules& moveRules();

} // namespace ontoscope::java
