#include "ontology/languages/cpp/resolve/IncludeGraph.h"

#include "ontology/languages/cpp/CppFlags.h"
#include "ontology/languages/cpp/resolve/StandardNames.h"

#include <algorithm>

namespace ontoscope::cpp {
namespace {

constexpr std::uint32_t wordBits = 64;
/// After so many searches for one header's includers, reading the includes of all files is cheaper.
constexpr int mostIncluderSearches = 200;

std::size_t slotsFor(const ProjectFiles& project)
{
    return project.files().empty() ? 1 : std::size_t { std::to_underlying(std::ranges::max(project.files())) } + 1;
}

} // namespace

FileSet::FileSet(std::vector<FileId> files)
{
    std::ranges::sort(files);
    for (const FileId file : files) {
        const std::uint32_t position = std::to_underlying(file) / wordBits;
        if (m_positions.empty() || m_positions.back() != position) {
            m_positions.push_back(position);
            m_words.push_back(0);
        }
        m_words.back() |= std::uint64_t { 1 } << (std::to_underlying(file) % wordBits);
    }
    m_positions.shrink_to_fit();
    m_words.shrink_to_fit();
}

bool FileSet::contains(FileId file) const
{
    const std::uint32_t position = std::to_underlying(file) / wordBits;
    const auto found = std::ranges::lower_bound(m_positions, position);
    return found != m_positions.end() && *found == position
        && ((m_words[static_cast<std::size_t>(found - m_positions.begin())] >> (std::to_underlying(file) % wordBits))
               & 1U)
        != 0;
}

IncludeGraph::IncludeGraph(const ProjectFiles& project, const HeaderSearch& search)
    : m_project(project)
    , m_search(search)
    , m_entries(slotsFor(project))
{
}

const IncludeGraph::Includes& IncludeGraph::includesOf(FileId file) const
{
    Entry& entry = m_entries[std::to_underlying(file)];
    std::call_once(entry.includesRead, [&] { entry.includes = readIncludes(file); });
    return entry.includes;
}

IncludeGraph::Includes IncludeGraph::readIncludes(FileId file) const
{
    const FileFacts& facts = m_project.file(file).facts;
    Includes includes { .hasHiddenNames = !facts.problems().empty() };
    for (const FileId forced : m_search.forcedIncludes(file))
        includes.edges.push_back({ forced, 0, false });
    for (const ExprId id : facts.modules()) {
        const ModuleTarget target = m_search.find({ file, id });
        const bool isInactive = facts[id].flags.has(inInactiveArm);
        if (target.kind == ModuleTarget::Kind::Found)
            includes.edges.push_back({ target.symbol.file, facts[id].offset, isInactive });
        includes.hasExternalHeader |= target.kind == ModuleTarget::Kind::External;
        includes.hasLostHeader |= target.kind == ModuleTarget::Kind::Unknown;
        if (target.kind != ModuleTarget::Kind::Found && !isStandardHeader(facts.nameOf(id).text))
            (isInactive ? includes.hasConditionalForeignHeader : includes.hasForeignHeader) = true;
    }
    for (const ScopeId id : facts.scopes()) {
        if (facts[id].kind != ScopeKind::File && facts[id].kind != ScopeKind::Namespace)
            continue;
        includes.hasHiddenNames |= facts[id].isOpen;
        for (const ExprId source : facts[facts[id].wildcards])
            includes.wildcards.push_back({ file, source });
    }
    return includes;
}

const IncludeGraph::Closure& IncludeGraph::closureOf(FileId file) const
{
    static const Closure ofLibrary { .hasExternalHeader = true, .hasForeignHeader = true };
    if (isLibraryFile(file))
        return ofLibrary;
    Entry& entry = m_entries[std::to_underlying(file)];
    std::call_once(entry.closed, [&] { entry.closure = close(file); });
    return entry.closure;
}

IncludeGraph::Closure IncludeGraph::close(FileId file) const
{
    Closure closure;
    std::vector<bool> isSeen(m_entries.size());
    std::vector<FileId> reached { file };
    std::vector<FileId> postponed;
    isSeen[std::to_underlying(file)] = true;
    const auto visit = [&](FileId target) {
        if (!isSeen[std::to_underlying(target)]) {
            isSeen[std::to_underlying(target)] = true;
            reached.push_back(target);
        }
    };
    const auto spread = [&](bool takesInactive) {
        // The list grows as it is walked.
        std::size_t next = 0;
        while (next < reached.size()) {
            const Includes& includes = includesOf(reached[next++]);
            closure.hasExternalHeader |= includes.hasExternalHeader;
            closure.hasLostHeader |= includes.hasLostHeader;
            closure.hasConditionalForeignHeader |= includes.hasConditionalForeignHeader;
            (takesInactive ? closure.hasConditionalForeignHeader : closure.hasForeignHeader)
                |= includes.hasForeignHeader;
            closure.hasHiddenNames |= includes.hasHiddenNames;
            closure.wildcards.insert(closure.wildcards.end(), includes.wildcards.begin(), includes.wildcards.end());
            for (const Edge& edge : includes.edges) {
                if (edge.isInactive && !takesInactive)
                    postponed.push_back(edge.target);
                else
                    visit(edge.target);
            }
        }
        return FileSet(std::exchange(reached, {}));
    };
    closure.active = spread(false);
    std::ranges::for_each(postponed, visit);
    closure.inactive = spread(true);
    return closure;
}

std::span<const FileId> IncludeGraph::includersOf(FileId file) const
{
    if (isLibraryFile(file))
        return {};
    Entry& entry = m_entries[std::to_underlying(file)];
    std::call_once(entry.includersFound, [&] { entry.includers = findIncluders(file); });
    return entry.includers;
}

std::vector<FileId> IncludeGraph::findIncluders(FileId file) const
{
    if (++m_includerSearches <= mostIncluderSearches && !m_search.forcesIncludes()) {
        std::vector<FileId> includers;
        const std::string mark = includeMark(m_project.head(file).path);
        for (const FileId id : m_project.filesMayMention(std::string_view(mark))) {
            for (const Edge& edge : isCFamily(m_project.head(id)) ? edgesOf(id) : std::span<const Edge>()) {
                if (edge.target == file)
                    includers.push_back(id);
            }
        }
        return includers;
    }
    std::call_once(m_reversed, [this] {
        m_includers.resize(m_entries.size());
        for (const FileId id : m_project.files()) {
            if (!isCFamily(m_project.head(id)))
                continue;
            for (const Edge& edge : includesOf(id).edges)
                m_includers[std::to_underlying(edge.target)].push_back(id);
        }
    });
    return m_includers[std::to_underlying(file)];
}

} // namespace ontoscope::cpp
