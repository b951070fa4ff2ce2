#include "engine/editing/ModuleCompletion.h"

#include "engine/editing/Specifiers.h"
#include "engine/editing/Tokens.h"
#include "engine/editing/Trial.h"
#include "ontology/languages/Language.h"
#include "ontology/rules/Paths.h"

#include <algorithm>

namespace ontoscope {
namespace {

using Source = CompletionItem::Source;
using Entries = std::map<std::string_view, Source>;

/// The files that `file` could import.
std::vector<FileId> peersOf(const Snapshot& snapshot, FileId file)
{
    std::vector<FileId> peers;
    std::ranges::copy_if(snapshot.projectFiles(), std::back_inserter(peers), [&](FileId other) {
        return other != file && snapshot.head(other).language->family == snapshot.file(file).language->family;
    });
    return peers;
}

Entries entriesOfFolder(const Snapshot& snapshot, FileId file, const std::string& folder)
{
    Entries entries;
    for (const FileId peer : peersOf(snapshot, file)) {
        const std::string_view path = snapshot.head(peer).path;
        if (!paths::isInside(path, folder) || path.size() <= folder.size())
            continue;
        const std::string_view below = path.substr(folder.size() + 1);
        entries.emplace(below.substr(0, below.find('/')), below.contains('/') ? Source::Folder : Source::Module);
    }
    return entries;
}

bool resolves(const Snapshot& snapshot, FileId file, Range replaced, std::string_view text)
{
    const TextEdit edit { file, replaced, std::string(text) };
    Resolver trial(Trial(snapshot, { &edit, 1 }).snapshot());
    return specifiedFile(trial, file, replaced.start) != FileId::None;
}

/// Whether a specifier has the file's extension is the language's affair, so one file is tried in both ways.
void addFolderEntries(const Snapshot& snapshot, FileId file, const std::string& folder, Completions& completions)
{
    const Entries entries = entriesOfFolder(snapshot, file, folder);
    const auto sample = std::ranges::find_if(
        entries, [](const auto& entry) { return entry.second == Source::Module && !entry.first.starts_with('_'); });
    const Range word { completions.replaced.start,
        wordAt(snapshot.file(file).text.text(), completions.replaced.end).end };
    const bool takesStems = sample == entries.end() || resolves(snapshot, file, word, paths::stemOf(sample->first));
    if (!takesStems && !resolves(snapshot, file, word, sample->first))
        return;
    for (const auto& [name, source] : entries)
        completions.items.push_back(
            { std::string(takesStems && source == Source::Module ? paths::stemOf(name) : name), source });
}

void addModuleNames(const Snapshot& snapshot, FileId file, std::string_view package, Completions& completions)
{
    const ModuleMap& modules = snapshot.moduleMap(*snapshot.file(file).language);
    for (const FileId peer : peersOf(snapshot, file)) {
        const std::string name = modules.moduleName(peer);
        if (name.starts_with(package) && name.size() > package.size())
            completions.items.push_back(
                { name.substr(package.size(), name.find('.', package.size()) - package.size()), Source::Module });
    }
}

} // namespace

Completions moduleCompletions(const Snapshot& snapshot, FileId file, Range typed)
{
    const SourceFile& source = snapshot.file(file);
    const bool isPath = isQuoted(source.text, typed.start);
    const std::string_view text = source.text.text(typed);
    const std::string_view settled = text.substr(0, text.rfind(isPath ? '/' : '.') + 1);

    Completions completions { .replaced = { typed.start + static_cast<std::uint32_t>(settled.size()), typed.end } };
    if (isPath || settled.starts_with('.'))
        addFolderEntries(snapshot, file,
            paths::join(paths::folderOf(source.path), isPath ? std::string(settled) : dottedToPath(settled)),
            completions);
    else
        addModuleNames(snapshot, file, settled, completions);

    std::ranges::sort(completions.items, {}, &CompletionItem::label);
    const auto repeats = std::ranges::unique(completions.items, {}, &CompletionItem::label);
    completions.items.erase(repeats.begin(), repeats.end());
    return completions;
}

} // namespace ontoscope
