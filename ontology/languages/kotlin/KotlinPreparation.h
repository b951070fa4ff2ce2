#pragma once

#include <string>

// The grammar misreads a good deal of valid Kotlin, often without reporting an error: an annotated class becomes an
// infix call, and the body after `by delegate` becomes a lambda. These functions respell such text in place, so every
// offset stays valid; the lowering takes names from the original.
namespace ontoscope::kotlin {

/// Respells the text, and blanks its annotations and context parameters.
void prepare(std::string& text);

/// What prepare() blanks, at the same offsets: each annotation as a statement, and each list of context parameters
/// as a function. Empty if there is none.
std::string annotationsOf(std::string_view text);

} // namespace ontoscope::kotlin
