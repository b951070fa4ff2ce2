#include "engine/libraries/Dependencies.h"

#include "engine/files/Discovery.h"
#include "engine/libraries/Libraries.h"
#include "ontology/languages/Language.h"
#include "ontology/rules/Paths.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace ontoscope {
namespace {

std::map<Symbol, std::size_t> countLibraryUses(const SnapshotPtr& snapshot, const ResolutionOptions& options)
{
    std::vector<FileId> files;
    std::ranges::copy_if(snapshot->projectFiles(), std::back_inserter(files),
        [&](FileId file) { return snapshot->libraries()->mapOf(*snapshot->head(file).language) != nullptr; });
    std::mutex mutex;
    std::map<Symbol, std::size_t> counts;
    forEachFile(snapshot, files, options, [&](Resolver& resolver, std::size_t index) {
        const FileFacts& facts = snapshot->file(files[index]).facts;
        for (const ExprId id : facts.exprs()) {
            if (!facts[id].isUse() || options.stop.stop_requested())
                continue;
            const std::vector<Symbol> targets = resolver.resolve({ files[index], id }).targets;
            if (targets.empty() || !isLibraryFile(targets.front().file))
                continue;
            const Symbol symbol = resolver.canonical(targets.front());
            const Decl& decl = snapshot->decl(symbol);
            const std::scoped_lock lock(mutex);
            if (decl.isEntity() && decl.kind > DeclKind::Namespace)
                ++counts[symbol];
        }
    });
    return counts;
}

std::size_t usesOfAll(const Dependency& dependency)
{
    return std::accumulate(dependency.used.begin(), dependency.used.end(), std::size_t { 0 },
        [](std::size_t sum, const UsedSymbol& used) { return sum + used.uses; });
}

} // namespace

std::vector<Dependency> wantedLibraries(const Snapshot& snapshot)
{
    std::vector<Dependency> dependencies;
    std::set<std::string_view> families;
    for (const FileId file : snapshot.libraries() != nullptr ? snapshot.projectFiles() : std::span<const FileId>()) {
        const Language* language = snapshot.head(file).language;
        const LibraryMap* map
            = families.insert(language->family).second ? snapshot.libraries()->mapOf(*language) : nullptr;
        std::set<Library> seen;
        for (Library& library : map != nullptr ? map->wanted() : std::vector<Library>()) {
            if (seen.insert(library).second)
                dependencies.push_back({ language, std::move(library) });
        }
    }
    return dependencies;
}

std::vector<Dependency> usedLibraries(const SnapshotPtr& snapshot, const ResolutionOptions& options)
{
    if (snapshot->libraries() == nullptr)
        return {};
    std::vector<Dependency> dependencies = wantedLibraries(*snapshot);
    for (const auto& [symbol, uses] : countLibraryUses(snapshot, options)) {
        const std::optional<Library> library = libraryOf(*snapshot, symbol.file);
        if (!library)
            continue;
        auto found = std::ranges::find(dependencies, *library, &Dependency::library);
        if (found == dependencies.end())
            found = dependencies.insert(found, { snapshot->head(symbol.file).language, *library });
        found->used.push_back({ symbol, uses });
    }
    for (Dependency& dependency : dependencies) {
        std::ranges::sort(dependency.used, {}, [&](const UsedSymbol& used) {
            return std::tuple(~used.uses, std::string_view(snapshot->head(used.symbol.file).path), used.symbol.id);
        });
    }
    std::ranges::sort(dependencies, {},
        [](const Dependency& dependency) { return std::pair(~usesOfAll(dependency), dependency.library); });
    return dependencies;
}

std::optional<Library> libraryOf(const Snapshot& snapshot, FileId file)
{
    if (!isLibraryFile(file))
        return {};
    const FileHead& head = snapshot.head(file);
    const std::string folder(paths::folderOf(head.path));
    return snapshot.libraries()
        ->mapOf(*head.language)
        ->libraryAround(head.path)
        .value_or(Library { std::string(paths::fileNameOf(folder)), {}, folder });
}

std::string libraryTitle(const Snapshot& snapshot, FileId file)
{
    const Library library = libraryOf(snapshot, file).value_or(Library());
    return library.version.empty() ? library.name : library.name + ' ' + library.version;
}

bool isInstalledPath(const Snapshot& snapshot, const std::string& path)
{
    if (const FileId own = snapshot.findFile(path); own != FileId::None && snapshot.head(own).origin == Origin::Project)
        return false;
    const auto isAmongDependencies
        = [&](const std::string& root) { return paths::isInside(path, root) && liesAmongDependencies(path, root); };
    return std::ranges::any_of(snapshot.roots(), isAmongDependencies) || isLibraryFile(snapshot.findShownFile(path));
}

} // namespace ontoscope
