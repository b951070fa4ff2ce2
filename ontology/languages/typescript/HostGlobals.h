#pragma once

#include <string_view>

namespace ontoscope::typescript {

/// Whether the language, a browser, Node or a common test runner supplies this name. They are too many to parse as
/// stubs at each start, and nothing is known of them but that they are external.
bool isHostGlobal(std::string_view name);

} // namespace ontoscope::typescript
