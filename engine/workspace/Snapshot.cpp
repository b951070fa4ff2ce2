#include "engine/workspace/Snapshot.h"

#include "engine/workspace/DeclarationIndex.h"
#include "ontology/languages/EmbeddedStubs.h"
#include "ontology/languages/Language.h"
#include "ontology/rules/Paths.h"

#include <algorithm>

namespace ontoscope {
namespace {

/// Past this many changed files, a fork builds an index of its own.
constexpr std::size_t maximumChangedFiles = 64;

const SourceFilePtr& noFile()
{
    static const SourceFilePtr file = std::make_shared<SourceFile>();
    return file;
}

/// Lowered once for the process.
const std::vector<SourceFilePtr>& stubsOf(std::string_view folder)
{
    static std::mutex mutex;
    static std::map<std::string_view, std::vector<SourceFilePtr>> lowered;
    const std::scoped_lock lock(mutex);
    const auto [entry, isNew] = lowered.try_emplace(folder);
    for (const EmbeddedFile& stub : isNew ? embeddedStubs() : std::span<const EmbeddedFile>()) {
        const auto matching = languagesFor(stub.path);
        if (stub.folder != folder || matching.empty())
            continue;
        entry->second.push_back(makeSourceFile("stub:/" + std::string(folder) + '/' + std::string(stub.path),
            *matching.back(), SourceText(std::string(stub.text)), Origin::Stub));
    }
    return entry->second;
}

std::shared_ptr<DeclarationIndex> indexOf(const Snapshot& snapshot, std::span<const FileId> ids)
{
    DeclarationIndex::Files files;
    files.reserve(ids.size());
    for (const FileId id : ids)
        files.emplace_back(id, snapshot.sharedFile(id));
    return std::make_shared<DeclarationIndex>(std::move(files));
}

} // namespace

SourceFilePtr makeSourceFile(std::string path, const Language& language, SourceText text, Origin origin)
{
    FileFacts facts = lowerText(language, text.text());
    return std::make_shared<SourceFile>(std::move(path), &language, origin, std::move(text), std::move(facts));
}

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
    snapshot->m_files = { noFile() };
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
    next->m_changedFiles = m_changedFiles;
    for (const Language* language : languages())
        next->m_moduleMaps.try_emplace(language->family);

    std::erase_if(changes.files, [&](const SourceFilePtr& source) {
        const FileId id = findFile(source->path);
        if (id == FileId::None || file(id).language != source->language || file(id).origin != source->origin)
            return false;
        next->m_files[std::to_underlying(id)] = source;
        next->m_changedFiles.push_back(id);
        return true;
    });
    if (!changes.files.empty() || !changes.removedFiles.empty() || !changes.manifests.empty() || changes.roots
        || changes.sourceRoots)
        next->rearrange(std::move(changes), *this);

    auto& changed = next->m_changedFiles;
    std::ranges::sort(changed);
    changed.erase(std::ranges::unique(changed).begin(), changed.end());
    const bool sharesIndex = m_sharedIndex && changed.size() <= maximumChangedFiles;
    if (!sharesIndex)
        changed.clear();
    next->m_sharedIndex = sharesIndex ? m_sharedIndex : indexOf(*next, next->files());
    next->m_changedIndex = indexOf(*next, changed);
    return next;
}

SnapshotPtr Snapshot::withText(FileId id, std::string text) const
{
    const SourceFile& old = file(id);
    return fork({ .files = { makeSourceFile(old.path, *old.language, SourceText(std::move(text)), old.origin) } });
}

void Snapshot::rearrange(SnapshotChanges changes, const Snapshot& base)
{
    auto layout = std::make_shared<Layout>(*m_layout);
    layout->roots = changes.roots.value_or(layout->roots);
    layout->sourceRoots = changes.sourceRoots.value_or(layout->sourceRoots);
    for (auto& [path, text] : changes.manifests) {
        if (text)
            layout->manifests.insert_or_assign(path, std::move(*text));
        else
            layout->manifests.erase(path);
    }

    const auto put = [&](FileId id, SourceFilePtr source) {
        if (id == FileId::None) {
            id = FileId { static_cast<std::uint32_t>(m_files.size()) };
            m_files.emplace_back();
        }
        m_files[std::to_underlying(id)] = std::move(source);
        m_changedFiles.push_back(id);
    };
    for (const std::string& path : changes.removedFiles) {
        if (const FileId id = base.findFile(path); id != FileId::None)
            put(id, noFile());
    }
    for (const SourceFilePtr& source : changes.files) {
        put(base.findFile(source->path), source);
        for (const std::string_view folder : source->language->stubFolders) {
            if (std::ranges::contains(layout->stubFolders, folder))
                continue;
            layout->stubFolders.push_back(folder);
            for (const SourceFilePtr& stub : stubsOf(folder))
                put(FileId::None, stub);
        }
    }

    layout->sorted.clear();
    for (std::uint32_t index = 1; index < m_files.size(); ++index) {
        if (m_files[index] != noFile())
            layout->sorted.push_back(FileId { index });
    }
    std::ranges::sort(layout->sorted, {}, [this](FileId id) -> std::string_view { return file(id).path; });
    layout->projectFiles.clear();
    layout->ranks.assign(m_files.size(), 0);
    for (std::uint32_t position = 0; const FileId id : layout->sorted) {
        layout->ranks[std::to_underlying(id)] = ++position;
        if (file(id).origin == Origin::Project)
            layout->projectFiles.push_back(id);
    }
    m_layout = std::move(layout);
}

FileId Snapshot::findFile(std::string_view path) const
{
    const auto pathOf = [this](FileId id) -> std::string_view { return file(id).path; };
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

const ModuleMap& Snapshot::moduleMap(const Language& language) const
{
    LazyModuleMap& lazy = m_moduleMaps.at(language.family);
    std::call_once(lazy.built, [&] {
        lazy.map = (*std::ranges::find(languages(), language.family, &Language::family))->makeModuleMap(*this);
    });
    return *lazy.map;
}

std::vector<Symbol> Snapshot::indexed(std::uint64_t key) const
{
    std::vector<Symbol> symbols = m_sharedIndex->find(key);
    if (m_changedFiles.empty())
        return symbols;
    std::erase_if(symbols, [this](Symbol symbol) { return std::ranges::binary_search(m_changedFiles, symbol.file); });
    const std::vector<Symbol> changed = m_changedIndex->find(key);
    symbols.insert(symbols.end(), changed.begin(), changed.end());
    if (!changed.empty())
        std::ranges::stable_sort(symbols, {}, [this](Symbol symbol) { return rank(symbol.file); });
    return symbols;
}

std::vector<Symbol> Snapshot::declarationsNamed(Name name) const
{
    return indexed(DeclarationIndex::keyOfName(name));
}

std::vector<Symbol> Snapshot::extensionsNamed(Name name) const
{
    return indexed(DeclarationIndex::keyOfExtension(name));
}

} // namespace ontoscope
