#pragma once

#include "ontology/model/FileFacts.h"

#include <map>

namespace ontoscope {

/// The Call expressions of a file whose callee is a written name, by the offset at which that name ends.
std::map<std::uint32_t, ExprId> callsByCalleeEnd(const FileFacts& facts);

} // namespace ontoscope
