#include "engine/graph/Export.h"

#include "engine/graph/FolderMap.h"
#include "engine/queries/Symbols.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QXmlStreamWriter>

#include <algorithm>

namespace ontoscope::graph {

namespace {

template<typename Accepts>
Extract extract(const ProjectGraph& graph, std::vector<bool> isIncluded, Accepts accepts)
{
    std::map<std::tuple<EntityId, EntityId, EdgeKind, bool>, std::size_t> counts;
    for (const Site& site : graph.sites()) {
        if (!graph[site.to].isExternal() && accepts(site))
            ++counts[{ site.from, site.to, site.kind, site.isCandidate }];
    }
    Extract found;
    for (const auto& [key, count] : counts) {
        const auto [from, to, kind, isCandidate] = key;
        found.edges.push_back({ from, to, kind, isCandidate, count });
        isIncluded[std::to_underlying(from)] = isIncluded[std::to_underlying(to)] = true;
    }
    for (const EntityId id : graph.entities()) {
        for (EntityId above = id; above != EntityId::None && isIncluded[std::to_underlying(id)];
            above = graph[above].parent)
            isIncluded[std::to_underlying(above)] = true;
    }
    for (const EntityId id : graph.entities()) {
        if (isIncluded[std::to_underlying(id)] && !graph[id].isExternal())
            found.entities.push_back(id);
    }
    return found;
}

QString text(std::string_view utf8)
{
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

/// Neither XML nor Graphviz can hold control characters, which a file name or a test's title may.
QString printable(std::string_view utf8)
{
    QString shown = text(utf8);
    for (QChar& character : shown) {
        if (character.unicode() < 0x20 || character.unicode() >= 0xFFFE)
            character = QChar::ReplacementCharacter;
    }
    return shown;
}

/// In a label, Graphviz reads backslash sequences and HTML entities.
std::string dotString(std::string_view utf8)
{
    return '"' + printable(utf8).replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;").toStdString() + '"';
}

std::string nodeName(EntityId id)
{
    return "e" + std::to_string(std::to_underlying(id));
}

int lineOf(const ProjectGraph& graph, EntityId id)
{
    const Location location = locationOf(graph.snapshot(), graph[id].symbol);
    return static_cast<int>(graph.snapshot().file(location.file).text.lineAt(location.range.start)) + 1;
}

std::string_view certaintyOf(const Extract::Edge& edge)
{
    return certaintyName(edge.isCandidate ? Certainty::Candidates : Certainty::Exact);
}

constexpr std::string_view dotHeader
    = "digraph ontoscope {\n"
      "  node [shape=box, style=\"rounded,filled\", fillcolor=\"#f1f2f5\", fontname=Helvetica];\n"
      "  edge [color=\"#7c8596\", fontname=Helvetica, fontsize=10];\n";

std::string_view fillOf(DeclKind kind)
{
    if (isType(kind))
        return "#e4ddf7";
    if (isFunction(kind))
        return "#fdebcc";
    return isData(kind) ? "#cfe7e4" : "#f1f2f5";
}

} // namespace

Extract extractAll(const ProjectGraph& graph)
{
    return extract(graph, std::vector<bool>(graph.entitySlots(), true), [](const Site&) { return true; });
}

Extract extractAround(const ProjectGraph& graph, std::span<const EntityId> subjects)
{
    std::vector<bool> isInside(graph.entitySlots());
    for (const EntityId subject : subjects) {
        for (const EntityId id : graph.subtree(subject))
            isInside[std::to_underlying(id)] = true;
    }
    return extract(graph, isInside, [&](const Site& site) {
        return isInside[std::to_underlying(site.from)] || isInside[std::to_underlying(site.to)];
    });
}

std::string toJson(const ProjectGraph& graph, const Extract& extract)
{
    // Item by item, since a large project would not fit one document.
    std::string json = R"({"entities":[)";
    const auto append = [&](const QJsonObject& item) {
        json.append(json.ends_with('[') ? "\n" : ",\n").append(QJsonDocument(item).toJson(QJsonDocument::Compact));
    };
    const auto number
        = [](EntityId id) { return id == EntityId::None ? QJsonValue() : QJsonValue(static_cast<qint64>(id)); };
    Resolver resolver(graph.sharedSnapshot());
    for (const EntityId id : extract.entities) {
        append({ { "id", number(id) }, { "name", text(dottedName(resolver, graph[id].symbol)) },
            { "kind", text(kindName(graph[id].kind)) }, { "file", text(graph.pathOf(graph[id].symbol.file)) },
            { "line", lineOf(graph, id) }, { "parent", number(graph[id].parent) } });
    }
    json += "\n],\"edges\":[";
    for (const Extract::Edge& edge : extract.edges) {
        append({ { "from", number(edge.from) }, { "to", number(edge.to) }, { "kind", text(edgeKindName(edge.kind)) },
            { "certainty", text(certaintyOf(edge)) }, { "count", static_cast<qint64>(edge.count) } });
    }
    return json + "\n]}\n";
}

std::string toGraphMl(const ProjectGraph& graph, const Extract& extract)
{
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.setAutoFormattingIndent(1);
    const auto start = [&](const char* element, std::initializer_list<std::pair<const char*, std::string>> attributes) {
        xml.writeStartElement(element);
        for (const auto& [name, value] : attributes)
            xml.writeAttribute(name, value);
    };
    const auto declare = [&](const char* owner, const char* name, const char* type) {
        start("key", { { "id", name }, { "for", owner }, { "attr.name", name }, { "attr.type", type } });
        xml.writeEndElement();
    };
    const auto write = [&](const char* key, std::string_view value) {
        start("data", { { "key", key } });
        xml.writeCharacters(printable(value));
        xml.writeEndElement();
    };

    xml.writeStartDocument();
    xml.writeDefaultNamespace("http://graphml.graphdrawing.org/xmlns");
    start("graphml", {});
    for (const char* name : { "name", "file", "parent" })
        declare("node", name, "string");
    declare("node", "line", "int");
    declare("all", "kind", "string");
    declare("edge", "certainty", "string");
    declare("edge", "count", "int");
    start("graph", { { "id", "ontoscope" }, { "edgedefault", "directed" } });
    Resolver resolver(graph.sharedSnapshot());
    for (const EntityId id : extract.entities) {
        start("node", { { "id", nodeName(id) } });
        write("name", dottedName(resolver, graph[id].symbol));
        write("kind", kindName(graph[id].kind));
        write("file", graph.pathOf(graph[id].symbol.file));
        write("line", std::to_string(lineOf(graph, id)));
        if (graph[id].parent != EntityId::None)
            write("parent", nodeName(graph[id].parent));
        xml.writeEndElement();
    }
    for (const Extract::Edge& edge : extract.edges) {
        start("edge", { { "source", nodeName(edge.from) }, { "target", nodeName(edge.to) } });
        write("kind", edgeKindName(edge.kind));
        write("certainty", certaintyOf(edge));
        write("count", std::to_string(edge.count));
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    return bytes.toStdString();
}

std::string toDot(const ProjectGraph& graph, const Extract& extract)
{
    std::set<EntityId> linked;
    std::string edges;
    for (const Extract::Edge& edge : extract.edges) {
        linked.insert({ edge.from, edge.to });
        edges += "  " + nodeName(edge.from) + " -> " + nodeName(edge.to)
            + " [label=" + dotString(edgeKindName(edge.kind)) + (edge.isCandidate ? ", style=dashed" : "")
            + (isInheritance(edge.kind) ? ", arrowhead=empty" : "") + "];\n";
    }
    std::string dot = std::string(dotHeader) + "  rankdir=LR;\n";
    for (const EntityId id : linked) {
        dot += "  " + nodeName(id)
            + " [label=" + dotString(graph[id].isFile() ? graph.anchorOf(id) : graph.qualifiedName(id))
            + ", fillcolor=" + dotString(fillOf(graph[id].kind)) + "];\n";
    }
    return dot + edges + "}\n";
}

std::string folderMapToDot(const ProjectGraph& graph)
{
    const Diagram map = folderMap(graph, {});
    std::string dot(dotHeader);
    for (std::size_t index = 0; index < map.boxes.size(); ++index) {
        const Box& box = map.boxes[index];
        std::string label = box.folder + "/";
        if (box.entity != EntityId::None)
            label = graph.anchorOf(box.entity);
        else if (box.isBundle())
            label = std::to_string(box.folded) + " more";
        dot += "  b" + std::to_string(index) + " [label=" + dotString(label) + "];\n";
    }
    for (const Link& link : map.links) {
        dot += "  b" + std::to_string(link.from.box) + " -> b" + std::to_string(link.to.box) + " [label="
            + std::to_string(link.sites.size()) + (link.closesCycle ? ", color=\"#c62f3a\", style=bold" : "") + "];\n";
    }
    if (map.linksLeftOut > 0)
        dot += "  label=\"" + std::to_string(map.linksLeftOut) + " weaker dependencies are not drawn\";\n";
    return dot + "}\n";
}

} // namespace ontoscope::graph
