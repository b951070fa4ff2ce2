#include "engine/packs/Packs.h"

#include "engine/files/Disk.h"
#include "engine/system/Platform.h"
#include "ontology/rules/Paths.h"

#include <QDir>
#include <QStandardPaths>

#include <algorithm>
#include <list>

namespace ontoscope {
namespace {

using Source = LanguageStatus::Source;

struct PackRegistry {
    std::mutex mutex;
    /// Snapshots point to their languages, so none is ever dropped.
    std::list<InstalledPack> everFound;
    std::vector<LanguageStatus> current;
};

PackRegistry& packRegistry()
{
    // Never destroyed, since workers may outlast main().
    static auto* registry = new PackRegistry;
    return *registry;
}

std::string bundledPackFolder()
{
    const std::string program = executablePath();
    // Beside an installed program, a self-contained one, and one in a macOS bundle.
    for (const char* place : { "../lib/ontoscope/languages", "../ontoscope/languages", "../Resources/languages" }) {
        if (std::string folder = paths::join(paths::folderOf(program), place); !program.empty() && isFolder(folder))
            return folder;
    }
    return {};
}

void addPacksIn(PackRegistry& registry, const std::string& folder, Source source)
{
    if (folder.empty())
        return;
    for (const QString& name : QDir(QString::fromStdString(folder)).entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        const auto entries = readGrammarEntries(paths::join(folder, name.toStdString()));
        if (!entries) {
            registry.current.push_back({ .id = name.toStdString(),
                .source = source,
                .problem = "the language pack '" + name.toStdString() + "' fails to load: " + entries.error() });
        }
        for (const GrammarEntry& entry : entries.value_or(std::vector<GrammarEntry>())) {
            const Language* namesake = findLanguage(entry.name);
            const auto isSame
                = [&](const LanguageStatus& other) { return other.language != nullptr && other.id == entry.name; };
            if ((namesake != nullptr && namesake->pack == nullptr) || std::ranges::any_of(registry.current, isSame))
                continue;
            auto pack = std::ranges::find(registry.everFound, entry, &InstalledPack::entry);
            if (pack == registry.everFound.end())
                pack = registry.everFound.emplace(pack, entry, nativeGrammarLoader());
            registry.current.push_back(
                { entry.name, &pack->language(), source, !entry.tags.empty(), !entry.locals.empty() });
        }
    }
}

} // namespace

std::string userPackFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation).toStdString() + "/ontoscope/languages";
}

void findPacks()
{
    PackRegistry& registry = packRegistry();
    const std::scoped_lock lock(registry.mutex);
    registry.current.clear();
    addPacksIn(registry, userPackFolder(), Source::User);
    addPacksIn(registry, bundledPackFolder(), Source::Bundled);
    std::vector<const Language*> found;
    for (const LanguageStatus& status : registry.current) {
        if (status.language != nullptr)
            found.push_back(status.language);
    }
    setPackLanguages(found);
}

std::vector<LanguageStatus> languageStatuses()
{
    std::vector<LanguageStatus> statuses;
    for (const Language* language : languages()) {
        if (language->pack == nullptr)
            statuses.push_back({ std::string(language->id), language });
    }
    {
        const std::scoped_lock lock(packRegistry().mutex);
        statuses.insert(statuses.end(), packRegistry().current.begin(), packRegistry().current.end());
    }
    for (LanguageStatus& status : statuses) {
        if (status.language != nullptr)
            status.problem = problemOf(*status.language);
    }
    return statuses;
}

std::string problemOf(const Language& language)
{
    const auto* pack = dynamic_cast<const InstalledPack*>(language.pack);
    return pack != nullptr ? pack->problem() : std::string();
}

} // namespace ontoscope
