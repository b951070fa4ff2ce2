#pragma once

#include "engine/queries/Symbols.h"

namespace ontoscope {

/// The entity that a caret means: the one that the name there stands for, else the one around it, else the file.
Symbol entityAt(Resolver& resolver, FileId file, std::uint32_t offset);

} // namespace ontoscope
