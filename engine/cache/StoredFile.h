#pragma once

#include "engine/cache/CacheKey.h"
#include "engine/cache/FileSummary.h"
#include "ontology/model/SourceFile.h"

#include <atomic>
#include <functional>
#include <memory>
#include <mutex>

namespace ontoscope {

struct FileContents {
    SourceText text;
    FileFacts facts;
};

/// A source file whose text and facts may still lie in the cache: they are empty until load() is called. Files from
/// makeSourceFile() and from a Snapshot are loaded. Any thread may use it.
class StoredFile final : public SourceFile, public std::enable_shared_from_this<StoredFile> {
public:
    using Loader = std::function<FileContents(const StoredFile&)>;

    /// Stands for no file.
    StoredFile() = default;
    StoredFile(FileHead head, CacheKey contentKey, FileContents contents);
    StoredFile(FileHead head, CacheKey contentKey, FileSummary knownSummary, Loader loader);

    const SourceFile& load() const
    {
        if (!isLoaded()) [[unlikely]]
            loadOnce();
        return *this;
    }
    bool isLoaded() const { return m_isLoaded.load(std::memory_order_acquire); }
    /// As opposed to found in the cache.
    bool wasParsed() const { return !m_loader; }

    CacheKey key; ///< Equal for files of one language and text.
    FileSummary summary;

private:
    void loadOnce() const;

    Loader m_loader;
    mutable std::once_flag m_loading;
    mutable std::atomic<bool> m_isLoaded = true;
};

using SourceFilePtr = std::shared_ptr<const StoredFile>;

/// Parses and lowers a text. Any thread may call it.
SourceFilePtr makeSourceFile(
    std::string path, const Language& language, SourceText text, Origin origin = Origin::Project);

} // namespace ontoscope
