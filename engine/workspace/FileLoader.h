#pragma once

#include "engine/workspace/FileStore.h"

namespace ontoscope {

class Cache;

/// Gets a file from disk by the cheapest way that is sure: what the store has, what the cache has for its stamp or for
/// its text, or a parse. Any thread may call it.
class FileLoader {
public:
    /// `cache` may be null.
    FileLoader(const FileStore& store, std::shared_ptr<Cache> cache, std::vector<Configuration> configurations);

    /// Without `trustsStamp`, the file is read whatever its stamp says. Without a language, the file tells.
    std::expected<DiskFile, SkipReason> load(
        const std::string& path, Origin origin, bool trustsStamp, const Language* given = nullptr) const;

private:
    DiskFile loadByStamp(const std::string& path, Origin origin, const FileStamp& stamp, const Language* given) const;

    const FileStore& m_store;
    std::shared_ptr<Cache> m_cache;
    std::shared_ptr<const LanguageChooser> m_chooser;
    Survey m_settings;
};

} // namespace ontoscope
