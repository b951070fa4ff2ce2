#pragma once

#include "engine/cache/Cache.h"
#include "engine/cache/StoredFile.h"

// A source file as a value of the cache, under its StoredFile::key: the head has its summary, and the body its text
// and facts, compressed. The text is there so that a snapshot stays as it was when the file on disk changes.
namespace ontoscope {

/// The file must be loaded.
std::string encodeBody(const SourceFile& file);
/// Safe on any bytes, as FactsCodec::decode() is. The text comes first, in a form that never changes, so it can be
/// read from a body of any build.
std::optional<FileContents> decodeBody(std::string_view body, bool wantsFacts = true);

void storeFile(Cache& cache, const StoredFile& file);

/// Reads a file's text again from where it came. Empty if that fails.
using TextSource = std::string (*)(const std::string& path);

/// Null on a miss. The file loads on first use; if the cache has lost it by then, it is parsed from `source`.
SourceFilePtr findStoredFile(const CachePtr& cache, FileHead head, CacheKey key, TextSource source);

/// From the cache, which may be null, or else parsed and stored there.
SourceFilePtr findOrParse(const CachePtr& cache, FileHead head, CacheKey key, SourceText text, TextSource source);

} // namespace ontoscope
