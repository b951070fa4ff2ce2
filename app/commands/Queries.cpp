#include "app/commands/Queries.h"

#include "engine/files/UnreadLanguages.h"
#include "engine/queries/Presentation.h"
#include "engine/queries/References.h"
#include "engine/queries/Search.h"

#include <QString>
#include <nlohmann/json.hpp>

#include <limits>

namespace ontoscope::commands {
namespace {

struct Result {
    Symbol named; ///< The entity found, or the one around a use.
    Location location;
    Certainty certainty = Certainty::Exact;
    Role role = Role::None;
};

struct Answer {
    std::vector<Result> results;
    std::size_t leftOut = 0;
    std::size_t unknown = 0;
    std::map<std::string, std::size_t, std::less<>> unread;
};

std::string excerptAt(const Snapshot& snapshot, Location location)
{
    constexpr std::uint32_t reach = 100;
    const SourceText& text = snapshot.file(location.file).text;
    const Position at = text.positionAt(location.range.start);
    const Range around { text.offsetAt({ at.line, at.column - std::min(at.column, reach) }),
        text.offsetAt({ at.line, at.column + reach }) };
    return QString::fromUtf8(text.text(around)).simplified().toStdString();
}

void printAsText(Resolver& resolver, const Answer& answer)
{
    const Snapshot& snapshot = resolver.snapshot();
    for (const Result& result : answer.results) {
        const std::string name = dottedName(resolver, result.named);
        const std::string text = result.role == Role::None
            ? std::string(kindLabel(snapshot, result.named)) + ' ' + name
            : std::string(roleName(result.role)) + " in " + name + ": " + excerptAt(snapshot, result.location);
        printLine(placeText(snapshot, result.location)
            + (result.certainty == Certainty::Candidates ? ": possible " : ": ") + text);
    }
    if (answer.results.empty())
        printNote("Nothing found.");
    if (answer.leftOut > 0)
        printNote(std::to_string(answer.leftOut) + " more; --limit 0 lists all.");
    if (answer.unknown > 0)
        printNote(counted(answer.unknown, "other use") + " of the name could not be resolved.");
    if (answer.results.empty() && !answer.unread.empty())
        printNote("Not searched: " + unreadFilesText(answer.unread) + ", which Ontoscope does not read.");
}

void printAsJson(Resolver& resolver, const Answer& answer)
{
    const Snapshot& snapshot = resolver.snapshot();
    auto results = nlohmann::ordered_json::array();
    for (const Result& result : answer.results) {
        const SourceFile& file = snapshot.file(result.location.file);
        const Position position = file.text.positionAt(result.location.range.start);
        results.push_back({ { "name", dottedName(resolver, result.named) },
            { "file", snapshot.relativePath(file.path) }, { "line", position.line + 1 },
            { "column", position.column + 1 }, { "certainty", certaintyName(result.certainty) },
            { "kind", kindLabel(snapshot, result.named) }, { "role", roleName(result.role) } });
    }
    printJson({ { "total", answer.results.size() + answer.leftOut }, { "unknown", answer.unknown },
        { "unread", answer.unread }, { "results", results } });
}

int runQuery(const QueryOptions& options, const std::function<Answer(Resolver&)>& ask)
{
    Resolver resolver(openProject(options.project));
    Answer answer;
    try {
        answer = ask(resolver);
    } catch (const Failure& failure) {
        // Finding nothing is an answer too, which a script must be able to parse.
        if (failure.status == exitFindings && options.project.json)
            printAsJson(resolver, answer);
        throw;
    }
    (options.project.json ? printAsJson : printAsText)(resolver, answer);
    return answer.results.empty() ? exitFindings : exitSuccess;
}

int runUses(const QueryOptions& options, bool callsOnly)
{
    return runQuery(options, [&](Resolver& resolver) {
        const NameAt name { .resolution = findTarget(resolver, options.subject) };
        const References references
            = findReferences(resolver, name, { .exactOnly = options.exactOnly, .throughOverridden = true });
        Answer answer { .unknown = references.unknown, .unread = resolver.snapshot().survey().unread };
        for (const Reference& reference : references.found) {
            if (!callsOnly || reference.role == Role::Call)
                answer.results.push_back(
                    { reference.enclosing, reference.location, reference.certainty, reference.role });
        }
        return answer;
    });
}

} // namespace

int runFind(const QueryOptions& options)
{
    return runQuery(options, [&](Resolver& resolver) {
        const std::size_t limit = options.limit > 0 ? options.limit : std::numeric_limits<std::size_t>::max();
        const SearchResults found = searchEntities(resolver, options.subject, { .limit = limit });
        Answer answer { .leftOut = found.total - found.hits.size() };
        for (const SearchHit& hit : found.hits)
            answer.results.push_back({ hit.symbol, locationOf(resolver.snapshot(), hit.symbol) });
        return answer;
    });
}

int runDefinition(const QueryOptions& options)
{
    return runQuery(options, [&](Resolver& resolver) {
        const NameAt name { .resolution = findTarget(resolver, options.subject) };
        Answer answer;
        for (const Target& target : definitions(resolver, name, options.exactOnly))
            answer.results.push_back(
                { target.symbol, locationOf(resolver.snapshot(), target.symbol), target.certainty });
        return answer;
    });
}

int runReferences(const QueryOptions& options)
{
    return runUses(options, false);
}

int runCallers(const QueryOptions& options)
{
    return runUses(options, true);
}

} // namespace ontoscope::commands
