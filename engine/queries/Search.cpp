#include "engine/queries/Search.h"

#include "engine/queries/SearchIndex.h"
#include "engine/queries/Symbols.h"
#include "ontology/languages/Language.h"

#include <algorithm>

namespace ontoscope {
namespace {

constexpr int testPenalty = 6;

std::pair<std::string_view, std::string_view> splitQuery(std::string_view query)
{
    const std::size_t separator = query.find_last_of(".:");
    if (separator == std::string_view::npos || query.contains(' '))
        return { {}, query };
    const std::string_view container = query.substr(0, separator);
    return { container.substr(0, container.find_last_not_of(':') + 1), query.substr(separator + 1) };
}

/// Counts every match, but scores only those whose bound could bring them among the best so far.
class EntitySearch {
public:
    EntitySearch(const Snapshot& snapshot, std::string_view query, const SearchOptions& options)
        : m_snapshot(snapshot)
        , m_options(options)
        , m_pattern(splitQuery(query).second)
        , m_letters(letterSet(m_pattern))
        , m_container(splitQuery(query).first)
    {
        std::erase_if(m_container, [](char letter) { return letter == ':' || letter == '.'; });
    }

    /// Files must come in the order of their paths, which breaks ties.
    void add(FileId file, const FileNames& names)
    {
        m_file = file;
        m_module.reset();
        m_containers.assign(m_container.empty() ? 0 : names.containers.size(), {});
        std::optional<bool> isTestFile;
        for (const FileNames::Entry& entry : names.entries) {
            if ((entry.letters & m_letters) != m_letters || (entry.isNamespace && !m_options.listsNamespaces))
                continue;
            const auto bound = fuzzyBound(m_pattern, names.nameOf(entry));
            const auto outerBound = bound ? containerBound(names, entry) : std::nullopt;
            if (!bound || !outerBound || (m_options.accepts && !m_options.accepts({ file, entry.id })))
                continue;
            ++m_results.total;
            if (!isAmongBest(*bound + *outerBound + entry.prominence))
                continue;
            if (!isTestFile)
                isTestFile = isTestCode(m_snapshot, { file, DeclId::File });
            score(names, entry, entry.isTest || *isTestFile);
        }
    }

    SearchResults finish()
    {
        std::ranges::sort_heap(m_results.hits, {}, rankOf());
        return std::move(m_results);
    }

private:
    struct Container {
        bool isSeen = false;
        std::optional<int> bound;
        std::string text; ///< Its own name if that matches, else its path with the module in front.
    };

    std::function<std::tuple<int, std::uint32_t, DeclId>(const SearchHit&)> rankOf() const
    {
        return [this](const SearchHit& hit) {
            return std::tuple(-hit.match.score, m_snapshot.rank(hit.symbol.file), hit.symbol.id);
        };
    }

    /// The hits are a heap with the worst on top.
    bool isAmongBest(int score) const
    {
        const std::vector<SearchHit>& hits = m_results.hits;
        return hits.size() < m_options.limit || (!hits.empty() && score > hits.front().match.score);
    }

    std::optional<int> containerBound(const FileNames& names, const FileNames::Entry& entry)
    {
        if (m_container.empty())
            return 0;
        Container& container = m_containers[entry.container];
        if (std::exchange(container.isSeen, true))
            return container.bound;
        const std::string_view path = names.containers[entry.container];
        container.text
            = path.empty() ? displayName(m_snapshot, { m_file, DeclId::File }) : path.substr(path.rfind('.') + 1);
        container.bound = fuzzyBound(m_container, container.text);
        if (container.bound)
            return container.bound;
        if (!m_module)
            m_module = m_snapshot.moduleMap(*m_snapshot.file(m_file).language).moduleName(m_file);
        container.text.assign(*m_module).append(m_module->empty() || path.empty() ? "" : ".").append(path);
        return container.bound = fuzzyBound(m_container, container.text);
    }

    void score(const FileNames& names, const FileNames::Entry& entry, bool isTest)
    {
        FuzzyMatch match = fuzzyMatch(m_pattern, names.nameOf(entry)).value_or(FuzzyMatch());
        if (!m_container.empty())
            match.score += fuzzyMatch(m_container, m_containers[entry.container].text).value_or(FuzzyMatch()).score;
        match.score += entry.prominence - (isTest ? testPenalty : 0);
        if (!isAmongBest(match.score))
            return;
        std::vector<SearchHit>& hits = m_results.hits;
        if (hits.size() == m_options.limit) {
            std::ranges::pop_heap(hits, {}, rankOf());
            hits.pop_back();
        }
        hits.push_back({ { m_file, entry.id }, std::move(match) });
        std::ranges::push_heap(hits, {}, rankOf());
    }

    const Snapshot& m_snapshot;
    const SearchOptions& m_options;
    std::string_view m_pattern;
    std::uint32_t m_letters;
    std::string m_container;
    SearchResults m_results;
    // Of the file at hand.
    FileId m_file {};
    std::optional<std::string> m_module;
    std::vector<Container> m_containers;
};

} // namespace

SearchResults searchEntities(Resolver& resolver, std::string_view query, const SearchOptions& options)
{
    const Snapshot& snapshot = resolver.snapshot();
    const std::span<const FileId> files = snapshot.projectFiles();
    const SearchIndex::Files indexed
        = options.index != nullptr ? options.index->update(snapshot, options.stop) : SearchIndex::Files();
    EntitySearch search(snapshot, query, options);
    for (std::size_t at = 0; at < files.size() && !options.stop.stop_requested(); ++at) {
        if (at < indexed.size())
            search.add(files[at], *indexed[at]);
        else
            search.add(files[at], FileNames(snapshot.file(files[at]).facts, letterSet(splitQuery(query).second)));
    }
    return search.finish();
}

} // namespace ontoscope
