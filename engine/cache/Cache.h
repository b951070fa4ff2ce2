#pragma once

#include "engine/cache/CacheKey.h"
#include "engine/cache/Sqlite.h"

#include <atomic>
#include <expected>
#include <mutex>
#include <optional>
#include <vector>

namespace ontoscope {

class Cache;
using CachePtr = std::shared_ptr<Cache>;

/// Values by key in one SQLite file, which processes share. A value has a small head and a large body that are read
/// apart. Every read is checked against a hash, so a fault of any kind is only a miss. Any thread may call it.
class Cache {
public:
    static constexpr std::string_view fileName = "facts-1.sqlite";
    static constexpr std::uint64_t defaultSizeLimit = std::uint64_t { 2 } << 30U;

    /// Replaces a file that is damaged or not ours. Past `sizeLimit` bytes, the oldest values give way.
    static std::expected<CachePtr, std::string> open(
        const std::string& folder, std::uint64_t sizeLimit = defaultSizeLimit);
    /// In the user's cache folder, with the limit that ONTOSCOPE_CACHE_MB gives.
    static std::expected<CachePtr, std::string> ofUser();

    /// Throws sqlite::Error.
    Cache(std::string path, std::uint64_t sizeLimit);
    ~Cache();

    std::optional<std::string> head(CacheKey key);
    std::optional<std::string> body(CacheKey key);
    /// May wait in memory until flush().
    void put(CacheKey key, std::string head, std::string body = {});
    /// Says why, if some value could not be written since the last call.
    std::expected<void, std::string> flush();

private:
    struct Entry {
        CacheKey key;
        std::string head;
        std::string body;
    };

    std::optional<std::string> read(const char* statement, CacheKey key, std::string_view part);
    void write(const std::vector<Entry>& entries);
    void evict();
    void noteFault(const sqlite::Error& error);

    std::string m_path;
    std::uint64_t m_sizeLimit;
    std::atomic<bool> m_isDiscarded = false;

    // Two connections, so that no read waits for another process to finish writing.
    std::mutex m_writing;
    sqlite::Connection m_writer;
    std::string m_writeFault;
    std::mutex m_reading;
    sqlite::Connection m_reader;

    std::mutex m_queueing;
    std::vector<Entry> m_pending;
    std::uint64_t m_pendingBytes = 0;
};

} // namespace ontoscope
