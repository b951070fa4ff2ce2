#include "engine/workspace/FileLoader.h"

#include "engine/cache/Records.h"
#include "engine/files/Disk.h"
#include "ontology/packs/Pack.h"

#include <algorithm>
#include <cstring>
#include <limits>

namespace ontoscope {
namespace {

/// What the cache keeps for a path and stamp.
struct StampRecord {
    CacheKey content;
    std::uint64_t language;
    std::uint64_t recognised;
};

CacheKey stampKey(const std::string& path, const FileStamp& stamp)
{
    return CacheKey::of("stamp").with(path).with(stamp.identity);
}

/// It changes with the language's pack.
std::uint64_t markOfLanguage(const Language* language)
{
    if (language == nullptr)
        return 0;
    return mixHash(hashText(language->id), language->pack != nullptr ? language->pack->version() : 0);
}

const Language* languageMarked(const std::string& path, std::uint64_t mark)
{
    const std::vector<const Language*> matching = mark != 0 ? languagesFor(path) : std::vector<const Language*>();
    const auto found = std::ranges::find(matching, mark, markOfLanguage);
    return found != matching.end() ? *found : nullptr;
}

std::string textOnDisk(const std::string& path)
{
    return readText(path, std::numeric_limits<std::uint32_t>::max()).value_or("");
}

} // namespace

FileLoader::FileLoader(const FileStore& store, CachePtr cache, std::vector<Configuration> configurations)
    : m_store(store)
    , m_cache(std::move(cache))
    , m_chooser(store.chooser())
    , m_settings { .configurations = std::move(configurations) }
{
}

std::expected<DiskFile, SkipReason> FileLoader::load(
    const std::string& path, Origin origin, bool trustsStamp, const Language* given) const
{
    const FileStamp stamp = stampOf(path);
    const Configuration* configuration = m_settings.configurationFor(path);
    const std::uint32_t limit
        = configuration != nullptr ? configuration->maximumFileSize : Configuration().maximumFileSize;
    if (trustsStamp && stamp.isSettled && stamp.size <= limit) {
        if (DiskFile unchanged = loadByStamp(path, origin, stamp, given); unchanged.source)
            return unchanged;
    }

    auto utf8 = readText(path, limit);
    if (!utf8)
        return std::unexpected(utf8.error());
    SourceText text(std::move(*utf8));
    const Language* recognised = LanguageChooser::recognise(path, text.text());
    const Language* language = given != nullptr ? given : m_chooser->chooseKnowing(path, recognised);
    if (language == nullptr || (language->pack != nullptr && language->grammar() == nullptr))
        return std::unexpected(SkipReason::BrokenPack);
    const CacheKey key = CacheKey::of(*language, text.text());
    SourceFilePtr source = m_store.onDisk(path).source;
    if (!source || source->key != key || source->origin != origin)
        source = findOrParse(m_cache, { path, language, origin }, key, std::move(text), textOnDisk);
    if (m_cache && stamp.isSettled) {
        const StampRecord record { key, markOfLanguage(language), markOfLanguage(recognised) };
        m_cache->put(stampKey(path, stamp), { reinterpret_cast<const char*>(&record), sizeof record });
    }
    return DiskFile { source, stamp, recognised };
}

/// No source if the file must be read.
DiskFile FileLoader::loadByStamp(
    const std::string& path, Origin origin, const FileStamp& stamp, const Language* given) const
{
    if (DiskFile known = m_store.onDisk(path); known.source) {
        const bool holds = stamp.confirms(known.stamp) && known.source->origin == origin
            && known.source->language == m_chooser->chooseKnowing(path, known.recognised);
        return holds ? known : DiskFile();
    }
    const std::optional<std::string> bytes = m_cache ? m_cache->head(stampKey(path, stamp)) : std::nullopt;
    StampRecord record {};
    if (!bytes || bytes->size() != sizeof record)
        return {};
    std::memcpy(&record, bytes->data(), sizeof record);
    const Language* recognised = languageMarked(path, record.recognised);
    const Language* language = given != nullptr ? given : m_chooser->chooseKnowing(path, recognised);
    if (markOfLanguage(language) != record.language)
        return {};
    return { findStoredFile(m_cache, { path, language, origin }, record.content, textOnDisk), stamp, recognised };
}

} // namespace ontoscope
