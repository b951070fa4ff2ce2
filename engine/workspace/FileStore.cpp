#include "engine/workspace/FileStore.h"

namespace ontoscope {

SnapshotPtr FileStore::snapshot() const
{
    const std::scoped_lock lock(m_mutex);
    return m_snapshot;
}

SnapshotPtr FileStore::snapshotWithLastGood(const std::string& path)
{
    const std::scoped_lock lock(m_mutex);
    std::vector<SourceFilePtr> files;
    for (const auto& [other, source] : m_lastGood) {
        if (other != path)
            files.push_back(source);
    }
    if (m_lent.base != m_snapshot || m_lent.files != files)
        m_lent = { m_snapshot, files, files.empty() ? m_snapshot : m_snapshot->fork({ .files = files }) };
    return m_lent.result;
}

DiskFile FileStore::onDisk(const std::string& path) const
{
    const std::scoped_lock lock(m_mutex);
    const auto found = m_disk.find(path);
    return found != m_disk.end() ? found->second : DiskFile();
}

std::vector<std::string> FileStore::pathsOnDisk() const
{
    const std::scoped_lock lock(m_mutex);
    std::vector<std::string> paths;
    paths.reserve(m_disk.size());
    for (const auto& [path, file] : m_disk)
        paths.push_back(path);
    return paths;
}

void FileStore::restamp(const DiskFile& file)
{
    const std::scoped_lock lock(m_mutex);
    if (const auto known = m_disk.find(file.source->path); known != m_disk.end() && known->second.source == file.source)
        known->second = file;
}

std::shared_ptr<const LanguageChooser> FileStore::chooser() const
{
    const std::scoped_lock lock(m_mutex);
    return m_chooser;
}

void FileStore::setChooser(LanguageChooser chooser)
{
    const std::scoped_lock lock(m_mutex);
    m_chooser = std::make_shared<LanguageChooser>(std::move(chooser));
}

SnapshotChanges FileStore::underOverlays(const DiskChanges& changes) const
{
    SnapshotChanges visible = changes.rest;
    std::erase_if(visible.removedFiles, [this](const std::string& path) { return m_overlays.contains(path); });
    for (const DiskFile& file : changes.files) {
        const StoredFile& source = *file.source;
        const auto overlay = m_overlays.find(source.path);
        if (overlay == m_overlays.end()) {
            visible.files.push_back(file.source);
        } else if (overlay->second->language != source.language
            && CacheKey::of(*source.language, overlay->second->text.text()) == source.key) {
            // The buffer was opened before the project could tell its language.
            visible.files.push_back(file.source);
        }
    }
    return visible;
}

FileStore::Preview FileStore::preview(const DiskChanges& changes) const
{
    std::unique_lock lock(m_mutex);
    const SnapshotPtr base = m_snapshot;
    const std::uint64_t overlayEdits = m_overlayEdits;
    SnapshotChanges visible = underOverlays(changes);
    lock.unlock();
    return { overlayEdits, base->fork(std::move(visible)) };
}

std::uint64_t FileStore::changeRoots(std::vector<std::string> folders)
{
    const std::scoped_lock lock(m_mutex);
    m_snapshot = m_snapshot->fork({ .roots = std::move(folders), .survey = Survey { .isComplete = false } });
    return ++m_generation;
}

SnapshotPtr FileStore::commit(const DiskChanges& changes, std::uint64_t generation, const Preview& preview)
{
    const std::scoped_lock lock(m_mutex);
    if (generation != m_generation)
        return nullptr;
    const bool previewHolds = preview.result && preview.overlayEdits == m_overlayEdits;
    m_snapshot = previewHolds ? preview.result : m_snapshot->fork(underOverlays(changes));
    for (const std::string& path : changes.rest.removedFiles)
        m_disk.erase(path);
    for (const DiskFile& file : changes.files)
        m_disk.insert_or_assign(file.source->path, file);
    return m_snapshot;
}

void FileStore::show(const SourceFilePtr& source)
{
    // Opening or closing an unchanged file leaves the snapshot, and what it has worked out, in place.
    if (&m_snapshot->stored(m_snapshot->findFile(source->path)) != source.get())
        m_snapshot = m_snapshot->fork({ .files = { source } });
}

SnapshotPtr FileStore::setOverlay(const SourceFilePtr& source)
{
    const std::scoped_lock lock(m_mutex);
    ++m_overlayEdits;
    m_overlays.insert_or_assign(source->path, source);
    const SourceFilePtr shown = m_snapshot->sharedFile(m_snapshot->findFile(source->path));
    const SourceFilePtr& good = m_lastGood.try_emplace(source->path, shown).first->second;
    if (good->language == nullptr || source->facts.problems().size() <= good->facts.problems().size())
        m_lastGood.erase(source->path);
    show(source);
    return m_snapshot;
}

SnapshotPtr FileStore::clearOverlay(const std::string& path, const DiskFile& current)
{
    const std::scoped_lock lock(m_mutex);
    ++m_overlayEdits;
    m_overlays.erase(path);
    m_lastGood.erase(path);
    if (current.source) {
        m_disk.insert_or_assign(path, current);
        show(current.source);
    } else if (m_snapshot->findFile(path) != FileId::None) {
        m_disk.erase(path);
        m_snapshot = m_snapshot->fork({ .removedFiles = { path } });
    }
    return m_snapshot;
}

} // namespace ontoscope
