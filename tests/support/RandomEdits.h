#pragma once

#include "engine/workspace/Snapshot.h"
#include "tests/support/Samples.h"

#include <random>

namespace ontoscope::test {

SnapshotPtr snapshotOf(std::span<const SourceSample> project);
/// Swaps a word for another of the file, or drops, repeats or moves a line: edits that mostly still parse.
std::string editedAtRandom(std::string_view source, std::mt19937& random);

} // namespace ontoscope::test
