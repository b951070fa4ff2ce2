#pragma once

#include <string>
#include <string_view>

// Rewrites, in place and at equal length, the TypeScript that the grammars cannot read.
namespace ontoscope::typescript {

/// The identifier that stands for `import("name")` in a type starts like this.
inline constexpr std::string_view importTypeMark = "$$$$$$$$";

void prepareTsx(std::string& text);
void prepareTypeScript(std::string& text);

} // namespace ontoscope::typescript
