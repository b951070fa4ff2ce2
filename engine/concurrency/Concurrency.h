#pragma once

#include "engine/queries/Symbols.h"

// Signs of concurrency, read from the names that the common libraries give to locks and to starting work. They are
// leads for a reader, and prove nothing.
namespace ontoscope {

/// Whether a type, or the type that a member belongs to, has a lock or an atomic among its fields, or whether the
/// member is declared `synchronized`.
bool isSyncGuarded(Resolver& resolver, Symbol symbol);

/// For each offset, the construct around it that runs it on another thread or task ("go", "spawn", "Thread"), or
/// nothing.
std::vector<std::string> concurrentBoundaries(const SourceFile& file, std::span<const std::uint32_t> offsets);

} // namespace ontoscope
