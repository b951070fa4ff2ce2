#pragma once

#include <cstdint>
#include <string_view>

namespace ontoscope::cpp {

/// How much a name looks like a macro's, least first. It decides only where the code cannot parse without one.
enum class MacroLook : std::uint8_t {
    None,
    Capitals, ///< `HANDLE`, `FILE`: as often a type.
    Joined, ///< `MAX_SIZE`, `Py_INCREF`
    Annotation, ///< `LIB_EXPORT`, `__init`, `_In_`
};

MacroLook macroLook(std::string_view name);

} // namespace ontoscope::cpp
