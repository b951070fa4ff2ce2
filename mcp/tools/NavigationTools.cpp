#include "engine/concurrency/Concurrency.h"
#include "engine/files/UnreadLanguages.h"
#include "engine/providers/Merging.h"
#include "engine/queries/Presentation.h"
#include "engine/queries/References.h"
#include "mcp/tools/Servers.h"
#include "mcp/tools/Shapes.h"
#include "ontology/languages/Language.h"

namespace ontoscope::mcp {
namespace {

/// A server is asked only where the engine is in doubt, or does not read the file.
Json placesAnswer(Call& call, PlaceKind kind, std::vector<SourcedPlace> places, bool isInDoubt)
{
    const bool isParsed = call.isParsed();
    Provider* server = isParsed ? usableServer(call, call.path()) : &requiredServers(call);
    if (isInDoubt && server != nullptr) {
        const auto theirs = server->places(kind, call.path(), call.source().positionAt(call.offset()),
            call.flag("include_declaration"), patienceOf(call));
        if (!theirs.value && theirs.degraded)
            (isParsed ? noteDegraded : failWithoutServer)(call, *theirs.degraded);
        places = mergePlaces(kind, std::move(places), theirs);
    }
    return call.page(places, [](const SourcedPlace& found) {
        Json json = placeJson(found.place);
        json["certainty"] = certaintyName(found.certainty);
        json["source"] = joined(found.sources);
        return json;
    });
}

template<PlaceKind kind, auto findTargets>
Json goTo(Call& call)
{
    if (!call.isParsed())
        return placesAnswer(call, kind, {}, true);
    const NameAt name = nameAt(call.resolver(), call.file(), call.offset());
    std::vector<SourcedPlace> places;
    for (const Target& target : findTargets(call.resolver(), name, false))
        places.push_back(sourcedPlace(call.snapshot(), locationOf(call.snapshot(), target.symbol), target.certainty));
    call.meta["certainty"] = certaintyName(name.resolution.certainty);
    const bool isInDoubt = places.empty() || name.resolution.certainty != Certainty::Exact;
    Json answer = placesAnswer(call, kind, std::move(places), isInDoubt);
    if (answer.empty())
        call.hint = name ? "nothing was found in the workspace; try inspect_symbol." : "no name is at that position.";
    return answer;
}

Json referencesTool(Call& call)
{
    if (!call.isParsed())
        return placesAnswer(call, PlaceKind::References, {}, true);
    const References uses = findReferences(call.resolver(), call.name(),
        { .includeDeclarations = call.flag("include_declaration"), .stop = call.caller.stop });
    std::vector<SourcedPlace> places;
    for (const Reference& use : uses.found)
        places.push_back(sourcedPlace(call.snapshot(), use.location, use.certainty));
    const bool isResolved = !call.name().resolution.targets.empty();
    call.meta.update({ { "indexed", call.snapshot().survey().isComplete }, { "unresolved_uses", uses.unknown },
        { "certainty", certaintyName(call.name().resolution.certainty) } });
    if (places.empty()) {
        call.hint = uses.unknown == 0 && isResolved
            ? "nothing in the workspace refers to it; safe_delete_symbol can remove it."
            : "do not conclude that it is unused: uses of its name could not be resolved.";
        if (const std::string unread = unreadFilesText(call.snapshot().survey().unread);
            !unread.empty() && uses.unknown == 0 && isResolved)
            call.hint = "nothing that Ontoscope reads refers to it, but it does not read " + unread
                + "; search those as text.";
    }
    const bool isInDoubt = !isResolved || uses.unknown > 0
        || std::ranges::contains(uses.found, Certainty::Candidates, &Reference::certainty);
    return placesAnswer(call, PlaceKind::References, std::move(places), isInDoubt);
}

Json goToSymbol(Call& call)
{
    const std::string root = call.folder("workspace_root");
    std::vector<Symbol> found = findSymbols(call.resolver(), call.text("symbol_path"));
    if (found.empty())
        throw ToolError(
            "No symbol is named " + call.text("symbol_path") + "; find_symbol searches by a part of a name");
    std::ranges::stable_partition(found, [&](Symbol symbol) {
        const SourceFile& file = call.snapshot().file(symbol.file);
        return file.path.starts_with(root + '/')
            && (!call.has("language") || file.language->id == call.text("language"));
    });
    return call.page(found, [&](Symbol symbol) {
        Json json = placeJson(call.snapshot(), locationOf(call.snapshot(), symbol));
        json["name"] = dottedName(call.resolver(), symbol);
        json["signature"] = writtenSignature(call.snapshot(), symbol);
        return json;
    });
}

Json highlightsTool(Call& call)
{
    if (!call.isParsed())
        return call.page(askServer(call, "textDocument/documentHighlight", positionParams(call)));
    return call.page(highlights(call.resolver(), call.file(), call.offset()), [&](const Reference& use) -> Json {
        return { { "range", lspRange(spanOf(call.snapshot(), use.location)) },
            { "kind",
                !use.use                      ? 1
                    : use.role == Role::Write ? 3
                                              : 2 },
            { "certainty", certaintyName(use.certainty) } };
    });
}

struct Direction {
    const char* name;
    const char* method;
};

bool isWanted(const Call& call, std::string_view direction)
{
    const std::string asked
        = call.text("direction", std::string_view(call.tool.name) == "callers" ? "incoming" : "both");
    return asked == "both" || asked == direction;
}

Json hierarchyFromServer(Call& call, const char* prepare, std::initializer_list<Direction> directions)
{
    const Json items = askServer(call, prepare, positionParams(call));
    Json answer = { { "items", arrayOf(items, std::identity()) } };
    for (const Direction& direction : directions) {
        if (!items.empty() && isWanted(call, direction.name))
            answer[direction.name]
                = call.page(askServer(call, direction.method, { { "item", items.at(0) } }), {}, direction.name);
    }
    return answer;
}

Json hierarchyItems(Call& call, const std::vector<Target>& targets)
{
    return arrayOf(targets, [&](const Target& target) {
        Json item = lspItem(call.resolver(), target.symbol);
        item["certainty"] = certaintyName(target.certainty);
        return item;
    });
}

Json callsPage(Call& call, const Relations& relations, const char* direction, const char* otherEnd)
{
    const auto convert = [&](const Relation& relation) -> Json {
        const auto rangeOf = [&](const Reference& site) { return lspRange(spanOf(call.snapshot(), site.location)); };
        return { { otherEnd, lspItem(call.resolver(), relation.symbol) },
            { "fromRanges", arrayOf(relation.sites, rangeOf) }, { "certainty", certaintyName(relation.certainty) } };
    };
    return call.page(relations.found, convert, direction);
}

/// Any use counts, since a function is handed to a thread more often than it is called there.
Json concurrentUses(Call& call, Symbol symbol)
{
    std::map<std::string, std::vector<Reference>> byFile;
    for (const Reference& use : findReferences(call.resolver(), symbol, { .stop = call.caller.stop }).found)
        byFile[call.snapshot().file(use.location.file).path].push_back(use);
    Json found = Json::array();
    for (const auto& [path, uses] : byFile) {
        std::vector<std::uint32_t> offsets;
        for (const Reference& use : uses)
            offsets.push_back(use.location.range.start);
        const auto boundaries = concurrentBoundaries(call.snapshot().file(uses.front().location.file), offsets);
        for (std::size_t index = 0; index < uses.size(); ++index) {
            if (boundaries[index].empty())
                continue;
            Json& entry = found.emplace_back(placeJson(call.snapshot(), uses[index].location));
            entry.update({ { "caller", qualifiedName(call.resolver(), uses[index].enclosing) },
                { "pattern", boundaries[index] }, { "certainty", certaintyName(uses[index].certainty) } });
        }
    }
    return call.page(found, {}, "concurrent_callers");
}

Json callHierarchy(Call& call)
{
    if (!call.isParsed()) {
        return hierarchyFromServer(call, "textDocument/prepareCallHierarchy",
            { { "incoming", "callHierarchy/incomingCalls" }, { "outgoing", "callHierarchy/outgoingCalls" } });
    }
    const std::vector<Target> targets = call.targets();
    const Symbol symbol = targets.front().symbol;
    Json answer = { { "items", hierarchyItems(call, targets) } };
    if (isWanted(call, "incoming")) {
        const Relations found
            = callers(call.resolver(), symbol, { .throughOverridden = true, .stop = call.caller.stop });
        answer["incoming"] = callsPage(call, found, "incoming", "from");
        answer["unresolved_uses"] = found.unknown;
    }
    if (isWanted(call, "outgoing")) {
        const Relations found = callees(call.resolver(), symbol);
        answer["outgoing"] = callsPage(call, found, "outgoing", "to");
        answer["unresolved_calls"] = found.unknown;
    }
    if (call.flag("cross_concurrent"))
        answer["concurrent_callers"] = concurrentUses(call, symbol);
    return answer;
}

Json typeHierarchy(Call& call)
{
    if (!call.isParsed()) {
        return hierarchyFromServer(call, "textDocument/prepareTypeHierarchy",
            { { "supertypes", "typeHierarchy/supertypes" }, { "subtypes", "typeHierarchy/subtypes" } });
    }
    const std::vector<Target> targets = call.targets();
    if (!isType(call.snapshot().decl(targets.front().symbol).kind))
        throw ToolError("That name is no type; go_to_type_definition leads to the type of a value");
    Json answer = { { "items", hierarchyItems(call, targets) } };
    for (const auto& [direction, find] :
        { std::pair("subtypes", &Resolver::directSubtypes), std::pair("supertypes", &Resolver::directBases) }) {
        if (!isWanted(call, direction))
            continue;
        std::vector<Target> related;
        for (const Symbol type : (call.resolver().*find)(targets.front().symbol)) {
            if (hasSource(call.snapshot(), type))
                related.push_back({ type });
        }
        answer[direction] = call.page(hierarchyItems(call, related), {}, direction);
    }
    return answer;
}

} // namespace

Tools navigationTools()
{
    using namespace takes;
    const Parameters listed = position() + paging();
    const Parameters calls = listed
        + Parameters { choice("direction", "Which calls to list", { "both", "incoming", "outgoing" }),
              flag("cross_concurrent", "Also list the uses that start a goroutine, thread or task") };
    const char* readIt = "call get_symbol_source there to read it.";
    const char* weighIt = "call blast_radius on its file before changing it.";
    return {
        { "go_to_definition", "Go to definition", "Where the name at a position is defined.", listed,
            goTo<PlaceKind::Definition, definitions>, readIt },
        { "go_to_type_definition", "Go to type definition", "Where the type of the value at a position is defined.",
            listed, goTo<PlaceKind::TypeDefinition, typeDefinitions>, readIt },
        { "go_to_implementation", "Go to implementations",
            "The subtypes of a type, or the methods that override or implement a method.", listed,
            goTo<PlaceKind::Implementation, implementations>, readIt },
        { "go_to_declaration", "Go to declaration", "The prototype of the name at a position, or else its definition.",
            listed, goTo<PlaceKind::Declaration, declarations>, readIt },
        { "go_to_symbol", "Go to symbol", "Where a dotted name is defined. Needs no file or position.",
            Parameters { text("symbol_path", "A dotted name, or a tail of one: Buffer.Reset").required(),
                text("workspace_root", "The project's folder; its matches come first"),
                text("language", "Matches in this language come first") }
                + paging(),
            goToSymbol, "call explore_symbol there to see its source and callers." },
        { "find_references", "Find references",
            "Every use of the name at a position, each with its certainty. For all of a file's symbols, use "
            "blast_radius; to remove an unused one, safe_delete_symbol.",
            listed + Parameters { flag("include_declaration", "List its declarations too") }, referencesTool, weighIt },
        { "get_document_highlights", "Occurrences in a file",
            "The declaration (kind 1), reads (2) and writes (3) of a name in its own file.", listed, highlightsTool,
            "call find_references for the uses in other files." },
        { "find_callers", "Call hierarchy",
            "Who calls a function, and what it calls. Calls through an overridden method are candidates.", calls,
            callHierarchy, weighIt },
        { "callers", "Callers", "Who calls a function: find_callers with the direction incoming.", calls, callHierarchy,
            weighIt },
        { "type_hierarchy", "Type hierarchy", "The direct supertypes and subtypes of a type.",
            listed + Parameters { choice("direction", "Which types to list", { "both", "supertypes", "subtypes" }) },
            typeHierarchy, "call go_to_implementation for all types below it." },
    };
}

} // namespace ontoscope::mcp
