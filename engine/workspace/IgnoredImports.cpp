#include "engine/workspace/IgnoredImports.h"

#include "engine/cache/Cache.h"
#include "ontology/languages/Language.h"
#include "ontology/rules/Paths.h"

#include <algorithm>
#include <set>

namespace ontoscope {
namespace {

/// One scan asks once for each round of generated files.
constexpr std::size_t mostRecentAnswers = 16;

CacheKey keyOfImports(const Snapshot& snapshot)
{
    std::string files;
    for (const FileId id : snapshot.files()) {
        const StoredFile& file = snapshot.stored(id);
        files.append(file.path).append(1, '\0').append(file.language->id).append(file.preamble);
        files.append(reinterpret_cast<const char*>(&file.summary.importsHash), sizeof file.summary.importsHash);
    }
    CacheKey key = CacheKey::of("ignored imports").with(files);
    for (const auto& [path, text] : snapshot.manifests())
        key = key.with(path).with(text);
    for (const auto paths : { snapshot.roots(), snapshot.sourceRoots(), std::span(snapshot.survey().ignored) }) {
        key = key.with(paths.size());
        for (const std::string& path : paths)
            key = key.with(path);
    }
    return key;
}

std::string searchImports(const Snapshot& snapshot, const std::stop_token& stop)
{
    std::set<std::string> wanted;
    for (const FileId id : snapshot.files()) {
        const StoredFile& file = snapshot.stored(id);
        if (file.origin == Origin::Stub || file.summary.importsHash == 0 || stop.stop_requested())
            continue;
        const ModuleMap& modules = snapshot.moduleMap(*file.language);
        if (!modules.hasProbablePaths())
            continue;
        for (const ExprId specifier : file.load().facts.modules()) {
            if (modules.findModule({ id, specifier }).kind == ModuleTarget::Kind::Found)
                continue;
            for (std::string& path : modules.probablePaths({ id, specifier })) {
                if (isIgnored(snapshot.survey(), path) && snapshot.findFile(path) == FileId::None && isSourceName(path))
                    wanted.insert(std::move(path));
            }
        }
    }
    std::string joined;
    for (const std::string& path : wanted)
        joined.append(path).append(1, '\0');
    return joined;
}

} // namespace

bool isIgnored(const Survey& survey, std::string_view path)
{
    for (; !path.empty(); path = paths::folderOf(path)) {
        if (std::ranges::binary_search(survey.ignored, path, std::less<>()))
            return true;
    }
    return false;
}

std::vector<std::string> IgnoredImports::find(const Snapshot& snapshot, Cache* cache, const std::stop_token& stop)
{
    if (snapshot.survey().ignored.empty())
        return {};
    const CacheKey key = keyOfImports(snapshot);
    if (!m_recent.contains(key)) {
        std::optional<std::string> found = cache != nullptr ? cache->head(key) : std::nullopt;
        if (!found) {
            found = searchImports(snapshot, stop);
            if (stop.stop_requested())
                return {};
            if (cache != nullptr)
                cache->put(key, *found);
        }
        if (m_recent.size() >= mostRecentAnswers)
            m_recent.clear();
        m_recent.emplace(key, std::move(*found));
    }
    std::vector<std::string> wanted;
    for (std::string_view rest = m_recent.at(key); !rest.empty(); rest.remove_prefix(wanted.back().size() + 1))
        wanted.emplace_back(rest.substr(0, rest.find('\0')));
    return wanted;
}

} // namespace ontoscope
