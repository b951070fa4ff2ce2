#pragma once

#include "ontology/model/SourceText.h"

#include <expected>
#include <span>

namespace ontoscope {

/// Replaces a range of a text.
struct Hunk {
    Range range;
    std::string text;
};

/// A file's bytes as the engine reads them.
SourceText decodeStored(const std::string& bytes);

/// The bytes after some hunks, which are in order and refer to decodeStored(). New text takes the file's encoding and
/// the line end of its place; every other byte stays. Fails, with the reason, where that cannot be done.
std::expected<std::string, std::string> patchStored(const std::string& bytes, std::span<const Hunk> hunks);

} // namespace ontoscope
