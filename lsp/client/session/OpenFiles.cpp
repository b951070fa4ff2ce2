#include "lsp/client/session/OpenFiles.h"

#include "engine/files/FileUri.h"

#include <algorithm>
#include <ranges>

namespace ontoscope::lsp::client {

OpenFiles::OpenFiles(Connection& connection, Pushes& pushes, const Roster& roster)
    : m_connection(connection)
    , m_pushes(pushes)
    , m_roster(roster)
{
}

void OpenFiles::sync(std::span<const std::string> wanted, const Buffers::Texts& texts)
{
    std::vector<std::string> changed;
    for (const std::string& path : paths()) {
        const std::optional<FileStamp>& stamp = m_files.at(path).stamp;
        if (!texts.contains(path) && !(stamp && stampOf(path).confirms(*stamp)) && update(path, readFile(path)))
            changed.push_back(path);
    }
    for (const auto& [path, text] : texts) {
        if (update(path, { .text = text }))
            changed.push_back(path);
    }
    m_era += changed.empty() ? 0 : 1;
    // Of several, the first may have been judged before the server heard of the others.
    if (changed.size() == 1 && m_files.contains(changed.front()))
        m_files.at(changed.front()).era = m_era;

    for (const std::string& path : wanted) {
        if (!m_files.contains(path))
            update(path, readFile(path));
        if (const auto file = m_files.find(path); file != m_files.end())
            file->second.lastUse = ++m_uses;
    }
    closeOldest();
}

void OpenFiles::renew(const std::string& path)
{
    const auto found = m_files.find(path);
    // A server without versions may keep silent about an edit that changes no finding, but not about an opening.
    if (found == m_files.end() || (found->second.era == m_era && (m_pushes.hasVersions() || !found->second.wasEdited)))
        return;
    File file = found->second;
    close(path);
    open(path, std::move(file));
}

void OpenFiles::diskChanged(const std::vector<FileChange>& changes)
{
    Json events = Json::array();
    for (const FileChange& change : changes)
        events.push_back({ { "uri", fileUriOfPath(change.path) }, { "type", std::to_underlying(change.kind) } });
    m_connection.notify("workspace/didChangeWatchedFiles", { { "changes", std::move(events) } });
    // Saving a file does not outdate what is known of that file.
    const auto only = changes.size() == 1 ? m_files.find(changes.front().path) : m_files.end();
    if (only != m_files.end() && only->second.era == m_era)
        ++only->second.era;
    ++m_era;
    for (const FileChange& change : changes) {
        if (m_sendsSaves && change.kind != FileChange::Kind::Deleted && m_files.contains(change.path))
            m_connection.notify(
                "textDocument/didSave", { { "textDocument", { { "uri", fileUriOfPath(change.path) } } } });
    }
}

void OpenFiles::closeUnless(const std::function<bool(const std::string& path)>& isKept)
{
    for (const std::string& path : paths()) {
        if (m_files.at(path).stamp && !isKept(path))
            close(path);
    }
}

std::shared_ptr<const std::string> OpenFiles::textOf(const std::string& path) const
{
    const auto file = m_files.find(path);
    return file == m_files.end() ? nullptr : file->second.text;
}

std::vector<std::string> OpenFiles::paths() const
{
    const auto keys = std::views::keys(m_files);
    return { keys.begin(), keys.end() };
}

OpenFiles::File OpenFiles::readFile(const std::string& path)
{
    const FileStamp stamp = stampOf(path);
    std::optional<std::string> text = textOnDisk(path);
    return { .text = text ? std::make_shared<const std::string>(std::move(*text)) : nullptr, .stamp = stamp };
}

/// Says whether the server was sent anything.
bool OpenFiles::update(const std::string& path, File now)
{
    const auto found = m_files.find(path);
    if (found == m_files.end()) {
        const bool isReadable = now.text != nullptr;
        if (isReadable)
            open(path, std::move(now));
        return isReadable;
    }
    if (!now.text) {
        close(path);
        return true;
    }
    File& file = found->second;
    file.stamp = now.stamp;
    if (const auto before = std::exchange(file.text, now.text); before == now.text || *before == *now.text)
        return false;
    file.wasEdited = true;
    m_pushes.changed(path, ++m_lastVersion);
    m_connection.notify("textDocument/didChange",
        { { "textDocument", { { "uri", fileUriOfPath(path) }, { "version", m_lastVersion } } },
            { "contentChanges", Json::array({ { { "text", *file.text } } }) } });
    return true;
}

void OpenFiles::open(const std::string& path, File file)
{
    file.era = m_era;
    file.wasEdited = false;
    m_pushes.opened(path, ++m_lastVersion, file.stamp.has_value());
    m_connection.notify("textDocument/didOpen",
        { { "textDocument",
            { { "uri", fileUriOfPath(path) }, { "languageId", m_roster.protocolIdOf(path) },
                { "version", m_lastVersion }, { "text", *file.text } } } });
    m_files[path] = std::move(file);
}

void OpenFiles::close(const std::string& path)
{
    m_pushes.closed(path);
    m_connection.notify("textDocument/didClose", { { "textDocument", { { "uri", fileUriOfPath(path) } } } });
    m_files.erase(path);
}

void OpenFiles::closeOldest()
{
    std::vector<std::pair<std::uint64_t, std::string>> byUse;
    for (const auto& [path, file] : m_files) {
        if (file.stamp)
            byUse.emplace_back(file.lastUse, path);
    }
    std::ranges::sort(byUse, std::greater());
    for (const auto& [use, path] : std::views::drop(byUse, mostOpen))
        close(path);
}

} // namespace ontoscope::lsp::client
