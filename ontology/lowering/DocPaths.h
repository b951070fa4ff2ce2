#pragma once

#include "ontology/model/Ids.h"

#include <string_view>
#include <vector>

namespace ontoscope {

/// The names that a documentation comment marks up as one mention of a declaration: `[a::B]`, `{@link A#b}`,
/// `cref="A.B"`, ``:class:`a.B` `` or `@param a`.
struct DocPath {
    std::vector<Range> names;
    bool isParameter = false;
};

/// Those of the comment or docstring that takes up `doc` in the text.
std::vector<DocPath> docPathsIn(std::string_view text, Range doc);

} // namespace ontoscope
