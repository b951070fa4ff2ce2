#include "lsp/client/session/Pushes.h"

namespace ontoscope::lsp::client {

void Pushes::opened(const std::string& path, std::int64_t version, bool hasDiskText)
{
    // A server that has judged the whole workspace need not repeat itself when a file is opened.
    Entry& entry = m_entries[path];
    entry = { .items = hasDiskText ? std::move(entry.items) : std::nullopt,
        .mayBeCleared = entry.mayBeCleared,
        .version = version };
}

void Pushes::changed(const std::string& path, std::int64_t version)
{
    m_entries[path] = { .version = version };
}

void Pushes::closed(const std::string& path)
{
    m_entries[path] = { .mayBeCleared = true };
}

bool Pushes::receive(const std::string& path, const Json& params)
{
    // Without versions, a server may publish in stages, or still be speaking of the text before.
    constexpr std::chrono::milliseconds settling(500);
    const Json& items = rpc::lookUp(params, "/diagnostics");
    const Json& version = rpc::lookUp(params, "/version");
    if (!items.is_array())
        return false;
    Entry& entry = m_entries[path];
    const bool isOpen = entry.version != 0;
    const bool isClearing = std::exchange(entry.mayBeCleared, false) && items.empty();
    m_hasVersions = m_hasVersions || (isOpen && version == entry.version);
    if (isOpen && (version.is_number() ? version != entry.version : m_hasVersions))
        return false;
    if (isOpen && (version.is_number() || !isClearing))
        entry.conclusiveAt = version.is_number() ? Clock::now() : Clock::now() + settling;
    return std::exchange(entry.items, items) != std::optional<Json>(items) && isOpen;
}

} // namespace ontoscope::lsp::client
