#include "engine/workspace/Snapshot.h"

#include "engine/libraries/Libraries.h"
#include "engine/workspace/NameIndex.h"
#include "engine/workspace/Stubs.h"
#include "ontology/languages/Language.h"
#include "ontology/rules/Paths.h"

#include <algorithm>

namespace ontoscope {
namespace {

/// Past this many changed files, a fork builds an index of its own.
constexpr std::size_t maximumChangedFiles = 64;

const StoredFile& noFile()
{
    static const SourceFilePtr file = std::make_shared<StoredFile>();
    return *file;
}

std::shared_ptr<NameIndex> indexOf(const Snapshot& snapshot, std::span<const FileId> ids)
{
    NameIndex::Files files;
    files.reserve(ids.size());
    for (const FileId id : ids)
        files.emplace_back(id, snapshot.stored(id).shared_from_this());
    return std::make_shared<NameIndex>(std::move(files));
}

FileId fileOfItem(FileId file)
{
    return file;
}

FileId fileOfItem(const PlacedSymbol& placed)
{
    return placed.symbol.file;
}

std::vector<Symbol> withoutPlacement(const std::vector<PlacedSymbol>& placed)
{
    std::vector<Symbol> symbols(placed.size());
    std::ranges::transform(placed, symbols.begin(), &PlacedSymbol::symbol);
    return symbols;
}

} // namespace

const Configuration* Survey::configurationFor(std::string_view path) const
{
    const Configuration* nearest = nullptr;
    for (const Configuration& configuration : configurations) {
        if (paths::isInside(path, configuration.root)
            && (nearest == nullptr || nearest->root.size() < configuration.root.size()))
            nearest = &configuration;
    }
    return nearest;
}

std::vector<std::string> Survey::sourceRoots() const
{
    std::vector<std::string> folders;
    for (const Configuration& configuration : configurations)
        folders.insert(folders.end(), configuration.sourceRoots.begin(), configuration.sourceRoots.end());
    return folders;
}

SnapshotPtr Snapshot::empty()
{
    const auto snapshot = std::make_shared<Snapshot>();
    snapshot->m_files = { &noFile() };
    snapshot->m_layout = std::make_shared<Layout>();
    return snapshot->fork({ .roots = std::vector<std::string>(), .survey = Survey() });
}

SnapshotPtr Snapshot::fork(SnapshotChanges changes) const
{
    auto next = std::make_shared<Snapshot>();
    next->m_files = m_files;
    next->m_layout = m_layout;
    next->m_survey = m_survey;
    if (changes.survey)
        next->m_survey = std::make_shared<const Survey>(std::move(*changes.survey));
    next->m_libraries = changes.libraries ? changes.libraries : m_libraries;
    next->m_changedFiles = m_changedFiles;
    // A file may outlast its language's pack.
    for (const auto& [family, map] : m_moduleMaps)
        next->m_moduleMaps.try_emplace(family);
    for (const Language* language : languages())
        next->m_moduleMaps.try_emplace(language->family);

    bool keepsHeads = true;
    const std::vector<SourceFilePtr> owners = changes.files;
    std::erase_if(changes.files, [&](const SourceFilePtr& source) {
        const FileId id = findFile(source->path);
        const FileHead& old = head(id);
        if (id == FileId::None || old.language != source->language || old.origin != source->origin)
            return false;
        keepsHeads = keepsHeads && old.preamble == source->preamble && old.hasProblems == source->hasProblems;
        next->put(id, *source);
        return true;
    });
    if (!changes.files.empty() || !changes.removedFiles.empty() || !changes.manifests.empty() || changes.roots
        || changes.sourceRoots)
        next->rearrange(changes, *this);
    next->index(*this);
    if (keepsHeads && next->m_layout == m_layout && next->m_sharedIndex == m_sharedIndex)
        next->m_mapSource = m_mapSource ? m_mapSource : shared_from_this();
    return next;
}

void Snapshot::put(FileId id, const StoredFile& source)
{
    if (id == FileId::None) {
        id = FileId { static_cast<std::uint32_t>(m_files.size()) };
        m_files.emplace_back();
    }
    if (std::exchange(m_files[std::to_underlying(id)], &source) != &source)
        m_changedFiles.push_back(id);
}

void Snapshot::index(const Snapshot& base)
{
    std::ranges::sort(m_changedFiles);
    m_changedFiles.erase(std::ranges::unique(m_changedFiles).begin(), m_changedFiles.end());
    const bool sharesIndex = base.m_sharedIndex && m_changedFiles.size() <= maximumChangedFiles;
    if (!sharesIndex)
        m_changedFiles.clear();
    m_sharedIndex = sharesIndex ? base.m_sharedIndex : indexOf(*this, files());
    m_changedIndex = indexOf(*this, m_changedFiles);
}

SourceFilePtr Snapshot::sharedFile(FileId id) const
{
    stored(id).load();
    return stored(id).shared_from_this();
}

SnapshotPtr Snapshot::withText(FileId id, std::string text) const
{
    const FileHead& old = head(id);
    return fork({ .files = { makeSourceFile(old.path, *old.language, SourceText(std::move(text)), old.origin) } });
}

void Snapshot::rearrange(const SnapshotChanges& changes, const Snapshot& base)
{
    auto layout = std::make_shared<Layout>(*m_layout);
    layout->roots = changes.roots.value_or(layout->roots);
    layout->sourceRoots = changes.sourceRoots.value_or(layout->sourceRoots);
    for (const auto& [path, text] : changes.manifests) {
        if (text)
            layout->manifests.insert_or_assign(path, *text);
        else
            layout->manifests.erase(path);
    }

    for (const std::string& path : changes.removedFiles) {
        if (const FileId id = base.findFile(path); id != FileId::None)
            put(id, noFile());
    }
    for (const SourceFilePtr& source : changes.files) {
        put(base.findFile(source->path), *source);
        for (const std::string_view folder : source->language->stubFolders) {
            if (std::ranges::contains(layout->stubFolders, folder))
                continue;
            layout->stubFolders.push_back(folder);
            const std::span<const SourceFilePtr> stubs = stubsOf(folder);
            for (const SourceFilePtr& stub : stubs)
                put(FileId::None, *stub);
        }
    }

    layout->sorted.clear();
    for (std::uint32_t index = 1; index < m_files.size(); ++index) {
        if (m_files[index] != &noFile())
            layout->sorted.push_back(FileId { index });
    }
    std::ranges::sort(layout->sorted, {}, [this](FileId id) -> std::string_view { return head(id).path; });
    layout->projectFiles.clear();
    layout->ranks.assign(m_files.size(), 0);
    for (std::uint32_t position = 0; const FileId id : layout->sorted) {
        layout->ranks[std::to_underlying(id)] = ++position;
        if (head(id).origin == Origin::Project)
            layout->projectFiles.push_back(id);
    }
    m_layout = std::move(layout);
}

FileId Snapshot::findFile(std::string_view path) const
{
    const auto pathOf = [this](FileId id) -> std::string_view { return head(id).path; };
    const auto found = std::ranges::lower_bound(m_layout->sorted, path, {}, pathOf);
    return found != m_layout->sorted.end() && pathOf(*found) == path ? *found : FileId::None;
}

std::string_view Snapshot::relativePath(std::string_view path) const
{
    std::size_t prefix = 0;
    for (const std::string& root : roots()) {
        if (path.size() > root.size() && paths::isInside(path, root))
            prefix = std::max(prefix, root.size() + 1);
    }
    return path.substr(prefix);
}

const StoredFile& Snapshot::storedInLibrary(FileId id) const
{
    return m_libraries->shelf()[id];
}

bool Snapshot::holds(FileId id) const
{
    return isLibraryFile(id) ? m_libraries && m_libraries->shelf().holds(id) : std::to_underlying(id) < fileSlots();
}

FileId Snapshot::findShownFile(const std::string& path) const
{
    if (const FileId own = findFile(path); own != FileId::None || !m_libraries)
        return own;
    if (const FileId known = m_libraries->shelf().find(path); known != FileId::None)
        return m_libraries->open(path, head(known).language);
    const std::vector<const Language*> matching = languagesFor(path);
    const LibraryMap* map = matching.empty() ? nullptr : m_libraries->mapOf(*matching.back());
    return map != nullptr && map->libraryAround(path) ? m_libraries->open(path, matching.back()) : FileId::None;
}

const ModuleMap& Snapshot::moduleMapWithLibraries(const Language& language) const
{
    const ModuleMap& own = moduleMap(language);
    LazyModuleMap& lazy = m_moduleMaps.at(language.family);
    std::call_once(lazy.extended, [&] {
        if (const LibraryMap* libraries = m_libraries ? m_libraries->mapOf(language) : nullptr)
            lazy.withLibraries = libraries->extend(own, *this);
    });
    return lazy.withLibraries ? *lazy.withLibraries : own;
}

const ModuleMap& Snapshot::moduleMap(const Language& language) const
{
    LazyModuleMap& lazy = m_moduleMaps.at(language.family);
    std::call_once(lazy.built, [&] {
        lazy.map = m_mapSource ? m_mapSource->moduleMap(language).rebound(*this) : nullptr;
        const auto first = std::ranges::find(languages(), language.family, &Language::family);
        if (!lazy.map)
            lazy.map = (first != languages().end() ? *first : &language)->makeModuleMap(*this);
    });
    return *lazy.map;
}

/// Brings an answer of the shared index up to date.
template<typename Item>
void Snapshot::overlay(std::vector<Item>& shared, const std::vector<Item>& changed) const
{
    std::erase_if(
        shared, [this](const Item& item) { return std::ranges::binary_search(m_changedFiles, fileOfItem(item)); });
    const auto rankOf = [this](const Item& item) { return rank(fileOfItem(item)); };
    const auto added = shared.insert(shared.end(), changed.begin(), changed.end());
    std::ranges::stable_sort(added, shared.end(), {}, rankOf);
    std::ranges::inplace_merge(shared, added, {}, rankOf);
}

std::vector<PlacedSymbol> Snapshot::indexed(std::uint64_t key) const
{
    std::vector<PlacedSymbol> symbols = m_sharedIndex->declared(key);
    if (!m_changedFiles.empty())
        overlay(symbols, m_changedIndex->declared(key));
    return symbols;
}

std::vector<FileId> Snapshot::filesMayMention(Name name) const
{
    std::vector<FileId> ids = m_sharedIndex->mayMention(name);
    if (!m_changedFiles.empty())
        overlay(ids, m_changedIndex->mayMention(name));
    return ids;
}

std::vector<PlacedSymbol> Snapshot::placedDeclarations(Name name) const
{
    return indexed(FileSummary::keyOfName(name));
}

std::vector<Symbol> Snapshot::declarationsNamed(Name name) const
{
    return withoutPlacement(placedDeclarations(name));
}

std::vector<Symbol> Snapshot::extensionsNamed(Name name) const
{
    return withoutPlacement(indexed(FileSummary::keyOfExtension(name)));
}

} // namespace ontoscope
