#include "engine/graph/Impact.h"

#include "engine/files/Disk.h"
#include "engine/graph/Trails.h"
#include "ontology/languages/Language.h"
#include "ontology/rules/Paths.h"

#include <QString>
#include <QTextStream>

#include <algorithm>

namespace ontoscope::graph {

namespace {

struct Version {
    DeclId id {};
    std::string name;
    std::string ownText;
};

/// By a key that is the same for one entity in two texts of a file.
using Versions = std::map<std::string, Version>;

bool counts(const FileFacts& facts, DeclId id)
{
    const Decl& decl = facts[id];
    return id == DeclId::File
        || (decl.isEntity() && decl.kind != DeclKind::Namespace && decl.kind != DeclKind::Extension);
}

/// The name of the type that a declaration is written apart from, if any.
std::string_view ownerName(const FileFacts& facts, DeclId id)
{
    ExprId owner = facts[id].owner;
    while (owner != ExprId::None && facts[owner].name == NameId::None)
        owner = facts[owner].operand;
    return facts.nameOf(owner).text;
}

std::string pathInFile(const FileFacts& facts, DeclId id)
{
    std::string path;
    const auto prepend = [&](std::string_view part) {
        if (!part.empty())
            path = path.empty() ? std::string(part) : std::string(part).append(".").append(path);
    };
    for (; id > DeclId::File; id = facts[id].parent) {
        if (counts(facts, id))
            prepend(facts.nameOf(id).text);
        prepend(ownerName(facts, id));
    }
    return path;
}

Versions versionsIn(const SourceFile& file)
{
    if (file.text.size() == 0)
        return {};
    const FileFacts& facts = file.facts;
    std::vector<DeclId> entities;
    for (const DeclId id : facts.decls()) {
        if (id != DeclId::File && counts(facts, id))
            entities.push_back(id);
    }
    std::ranges::stable_sort(entities, std::greater(), [&](DeclId id) { return facts[id].range.size(); });
    std::vector<DeclId> owners(file.text.size(), DeclId::File);
    for (const DeclId id : entities) {
        for (const Range range : { facts[id].doc, facts[id].range })
            std::fill_n(owners.begin() + range.start, file.text.text(range).size(), id);
    }

    // Blanks at the ends of lines, and around an inner entity, come and go as others are added.
    std::vector<std::string> texts(facts.decls().count);
    const std::string_view text = file.text.text();
    for (std::size_t start = 0, end = 0; start < text.size(); start = end) {
        for (end = start + 1; end < text.size() && owners[end] == owners[start] && text[end] != '\n';)
            ++end;
        const std::string_view run = text.substr(start, end - start);
        texts[std::to_underlying(owners[start])] += run.substr(0, run.find_last_not_of(" \t\n,;") + 1);
    }

    Versions versions;
    for (const DeclId id : facts.decls()) {
        if (!counts(facts, id))
            continue;
        const std::string name = pathInFile(facts, id);
        std::string key = name;
        while (versions.contains(key))
            key += '~';
        versions.emplace(key, Version { id, name, std::move(texts[std::to_underlying(id)]) });
    }
    return versions;
}

void addChanges(const ProjectGraph& graph, const ChangedFile& changed, std::vector<Change>& changes)
{
    const Snapshot& snapshot = graph.snapshot();
    const FileId current = snapshot.findFile(changed.path);
    if (current == FileId::None && !changed.after.empty() && existsOnDisk(changed.path))
        return; // It is excluded from the project.
    const Language& language
        = current == FileId::None ? *languagesFor(changed.path).front() : *snapshot.file(current).language;
    const auto read = [&](const std::string& bytes) {
        const QString text = QTextStream(QByteArray::fromStdString(bytes)).readAll();
        return makeSourceFile(changed.path, language, SourceText(text.toStdString()));
    };
    const SourceFilePtr before = read(changed.before);
    const SourceFilePtr after = read(changed.after);
    const Versions old = versionsIn(*before);
    const Versions fresh = versionsIn(*after);
    const Versions indexed = current == FileId::None ? Versions() : versionsIn(snapshot.file(current));

    const std::size_t first = changes.size();
    const auto add = [&](Mark mark, const std::string& key, const Version& version, const SourceFile& file) {
        const auto found = indexed.find(key);
        const Decl& decl = file.facts[version.id];
        changes.push_back({ mark, found == indexed.end() ? EntityId::None : graph.find({ current, found->second.id }),
            version.name.empty() ? std::string(paths::fileNameOf(changed.path)) : version.name,
            shownPath(snapshot, changed.path), file.text.lineAt(decl.nameRange.start), decl.kind });
    };
    for (const auto& [key, version] : fresh) {
        const auto found = old.find(key);
        if (found == old.end())
            add(Mark::Added, key, version, *after);
        else if (found->second.ownText != version.ownText)
            add(Mark::Changed, key, version, *after);
    }
    for (const auto& [key, version] : old) {
        if (!fresh.contains(key))
            add(Mark::Deleted, key, version, *before);
    }
    std::ranges::stable_sort(std::span(changes).subspan(first), {}, &Change::line);
}

class Spreader {
public:
    Spreader(const ProjectGraph& graph, Impact& impact)
        : m_graph(graph)
        , m_impact(impact)
        , m_isReached(graph.entitySlots())
    {
    }

    void run()
    {
        for (const Change& change : m_impact.changes) {
            if (change.entity != EntityId::None)
                reach({ change.entity });
        }
        const std::size_t changed = m_queue.size();
        for (std::size_t index = 0; index < m_impact.changes.size(); ++index) {
            const Change& change = m_impact.changes[index];
            if (change.mark != Mark::Deleted)
                continue;
            for (const EntityId user : m_graph.unresolvedUsers(change.name.substr(change.name.rfind('.') + 1)))
                reach({ .entity = user, .depth = 1, .isCertain = false, .deleted = index });
        }
        // The queue grows as it is read.
        for (std::size_t next = 0; next < m_queue.size();)
            spreadFrom(m_queue[next++]);
        m_impact.affected.assign(m_queue.begin() + static_cast<std::ptrdiff_t>(changed), m_queue.end());
        std::set<EntityId> listed;
        for (const Affected& affected : m_queue) {
            const EntityId test = testAround(affected.entity);
            if (test != EntityId::None && listed.insert(test).second)
                m_impact.tests.push_back(test);
        }
    }

private:
    void reach(const Affected& affected)
    {
        if (m_graph[affected.entity].isExternal() || m_isReached[std::to_underlying(affected.entity)])
            return;
        m_isReached[std::to_underlying(affected.entity)] = true;
        m_queue.push_back(affected);
    }

    void spreadFrom(Affected from)
    {
        const auto step = [&](SiteId id, EntityId next) {
            reach({ next, from.depth + 1, from.isCertain && !m_graph.site(id).isCandidate, from.entity, id });
        };
        for (const SiteId id : m_graph.incoming(from.entity)) {
            const Site& site = m_graph.site(id);
            // A base that is only on the way from an override to its callers leaves its other overrides alone.
            if (site.kind != EdgeKind::Imports && (site.kind != EdgeKind::Overrides || from.depth == 0))
                step(id, site.from);
        }
        for (const SiteId id : m_graph.outgoing(from.entity)) {
            if (m_graph.site(id).kind == EdgeKind::Overrides)
                step(id, m_graph.site(id).to);
        }
    }

    EntityId testAround(EntityId id) const
    {
        for (; id != EntityId::None && !m_graph[id].isFile(); id = m_graph[id].parent) {
            if (m_graph[id].kind == DeclKind::Test || m_graph.snapshot().decl(m_graph[id].symbol).has(DeclFlag::Test))
                return id;
        }
        return EntityId::None;
    }

    const ProjectGraph& m_graph;
    Impact& m_impact;
    std::vector<bool> m_isReached;
    std::vector<Affected> m_queue;
};

} // namespace

Impact impactOf(const ProjectGraph& graph, std::span<const ChangedFile> files)
{
    Impact impact;
    for (const ChangedFile& file : files)
        addChanges(graph, file, impact.changes);
    Spreader(graph, impact).run();
    return impact;
}

std::expected<Impact, DiffError> impactSince(const ProjectGraph& graph, const std::string& revision)
{
    std::vector<ChangedFile> files;
    for (const std::string& root : graph.snapshot().roots()) {
        const auto found = changedFiles(root, revision);
        if (!found)
            return std::unexpected(found.error());
        files.insert(files.end(), found->begin(), found->end());
    }
    return impactOf(graph, files);
}

Diagram impactDiagram(const ProjectGraph& graph, const Impact& impact)
{
    Diagram diagram { .layout = Diagram::Layout::Rightward };
    std::map<EntityId, int> boxes;
    const std::size_t shownChanges = std::min(impact.changes.size(), trailLimit / 2);
    for (const Change& change : std::span(impact.changes).first(shownChanges)) {
        Box box { .key = change.path + "#" + change.name, .title = change.name, .subtitle = change.path };
        if (change.entity != EntityId::None) {
            box = entityBox(graph, change.entity);
            boxes.emplace(change.entity, static_cast<int>(diagram.boxes.size()));
        }
        box.mark = change.mark;
        diagram.boxes.push_back(std::move(box));
    }

    std::unordered_map<EntityId, const Affected*> affectedById;
    for (const Affected& affected : impact.affected)
        affectedById.emplace(affected.entity, &affected);
    const std::set<EntityId> tests(impact.tests.begin(), impact.tests.end());
    const auto addChain = [&](EntityId id, std::size_t limit) {
        std::vector<const Affected*> chain;
        for (; !boxes.contains(id) && affectedById.contains(id); id = chain.back()->through)
            chain.push_back(affectedById.at(id));
        const bool isRooted = id == EntityId::None ? chain.back()->deleted < shownChanges : boxes.contains(id);
        if (!isRooted || diagram.boxes.size() + chain.size() > limit)
            return;
        std::ranges::reverse(chain);
        for (const Affected* step : chain) {
            const Affected& affected = *step;
            const Port port { static_cast<int>(diagram.boxes.size()) };
            boxes.emplace(affected.entity, port.box);
            diagram.boxes.emplace_back(entityBox(graph, affected.entity)).mark
                = tests.contains(affected.entity) ? Mark::Test : Mark::Affected;
            if (affected.through == EntityId::None) {
                diagram.links.push_back(
                    { .from = port, .to = { static_cast<int>(affected.deleted) }, .isCandidate = true });
                continue;
            }
            Link& link
                = diagram.links.emplace_back(makeLink(graph, port, { boxes.at(affected.through) }, { affected.site }));
            if (graph.site(affected.site).to == affected.entity) {
                std::swap(link.from, link.to);
                link.isUpstream = true;
            }
        }
    };
    for (const EntityId test : impact.tests)
        addChain(test, trailLimit * 3 / 4);
    for (const Affected& affected : impact.affected)
        addChain(affected.entity, affected.depth <= 2 ? trailLimit : 0);
    diagram.boxesLeftOut = impact.changes.size() + impact.affected.size() - diagram.boxes.size();
    return diagram;
}

} // namespace ontoscope::graph
