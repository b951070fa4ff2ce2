#include "mcp/tools/Call.h"

#include "engine/changes/ChangeSet.h"

#include <QCryptographicHash>

namespace ontoscope::mcp {
namespace {

constexpr std::uint32_t defaultPageSize = 200;
constexpr std::size_t bytesPerToken = 4;
constexpr qint64 slowCallMilliseconds = 5000;

std::string payloadText(const Json& payload)
{
    return payload.is_string() ? payload.get<std::string>() : rpc::serialize(payload);
}

void requireOnDisk(const std::string& path)
{
    if (!existsOnDisk(path))
        throw ToolError(path + " does not exist; find_symbol finds a declaration by its name");
}

Json textBlock(const Json& payload)
{
    return { { "type", "text" }, { "text", payloadText(payload) } };
}

Json failedResult(const Json& payload)
{
    return { { "content", Json::array({ textBlock(payload) }) }, { "isError", true } };
}

Json phaseEvent(const char* event, const PhaseTracker::State& state, const Tool& tool)
{
    return { { "event", event }, { "tool", tool.name }, { "skill", state.plan->skill },
        { "current_phase", state.plan->phases[state.phase].name }, { "mode", state.blocks ? "block" : "warn" } };
}

/// Null if the active skill has nothing against the call.
Json phaseViolation(const Caller& caller, const Tool& tool)
{
    const std::string objection = caller.client.phases.objection(tool.name);
    const PhaseTracker::State state = caller.client.phases.state();
    if (objection.empty() || state.plan == nullptr)
        return {};
    Json violation = phaseEvent("phase_violation", state, tool);
    violation["error"] = "phase_violation";
    violation["recovery"] = objection;
    caller.service.audit.record(violation);
    caller.log(LogLevel::Warning, violation);
    return violation;
}

Json runTool(Call& call)
{
    std::unique_lock writing(call.caller.service.writing, std::defer_lock);
    if (call.tool.effect == Effect::Writes)
        writing.lock();
    const Json payload = call.tool.run(call);
    if (rpc::lookUp(call.meta, "/more") == true) {
        const std::size_t next = call.meta["offset"].get<std::size_t>() + call.meta["limit"].get<std::size_t>();
        call.hint += " There is more: call again with offset " + std::to_string(next) + '.';
    }
    const bool countsUses = call.meta.contains("unresolved_uses") || payload.contains("unresolved_uses");
    if (countsUses && !call.snapshot().survey().unread.empty())
        call.meta["unread_files"] = call.snapshot().survey().unread;
    Json content = Json::array({ textBlock(payload), textBlock("Next step: " + call.hint) });
    if (!call.meta.empty())
        content.push_back(textBlock({ { "_meta", call.meta } }));
    return { { "content", std::move(content) }, { "isError", false } };
}

} // namespace

Call::Call(const Caller& who, const Tool& called, const Json& arguments)
    : Arguments(arguments)
    , caller(who)
    , tool(called)
    , project(who.service.project)
    , hint(called.hint)
{
    m_timer.start();
}

Call::~Call()
{
    if (m_resolver && std::uncaught_exceptions() == 0)
        project.keepResolver(std::move(m_resolver));
}

std::string Call::path(const char* name)
{
    if (tool.effect == Effect::Reads && project.hasReadLibraryFile(project.absolute(text(name))))
        return project.absolute(text(name));
    return project.locate(text(name));
}

std::string Call::folder(const char* name)
{
    if (text(name).empty())
        return std::string(snapshot().roots().front());
    std::string found = project.locate(text(name), true);
    if (!isFolder(found))
        throw ToolError(std::string(name) + ' ' + found + " is not a folder");
    return found;
}

Resolver& Call::resolver()
{
    if (!m_resolver)
        m_resolver = project.takeResolver(project.current(caller.stop));
    return *m_resolver;
}

bool Call::isParsed(const char* name)
{
    const std::string located = path(name);
    if (snapshot().findShownFile(located) != FileId::None)
        return true;
    if (!project.documentText(located))
        requireOnDisk(located);
    return false;
}

FileId Call::file(const char* name)
{
    return fileAt(path(name));
}

FileId Call::fileAt(const std::string& path)
{
    if (const FileId found = snapshot().findShownFile(path); found != FileId::None)
        return found;
    requireOnDisk(path);
    for (const SkippedFile& skipped : snapshot().survey().skipped) {
        if (skipped.path == path)
            throw ToolError(path + " is not indexed: " + std::string(skipReasonText(skipped.reason)));
    }
    throw ToolError(path + " is not indexed: it is a folder, is ignored, or is in no language that Ontoscope parses");
}

const SourceText& Call::source(const char* name)
{
    if (isParsed(name))
        return snapshot().file(file(name)).text;
    if (!m_unparsedText) {
        const std::optional<std::string> buffer = project.documentText(path(name));
        m_unparsedText = buffer ? SourceText(*buffer) : ChangeSet().text(path(name));
    }
    return *m_unparsedText;
}

NameAt Call::name(const char* fileArgument)
{
    const FileId id = file(fileArgument);
    const std::uint32_t at = offset(fileArgument);
    NameAt found = nameAt(resolver(), id, at);
    if (found)
        return found;
    const SourceText& text = snapshot().file(id).text;
    throw ToolError("No name is at that position, in the line \""
        + std::string(text.text(text.lineRange(text.lineAt(at))).substr(0, 200))
        + "\". Put the cursor on one; list_symbols shows the file's declarations");
}

std::vector<Target> Call::targets()
{
    const NameAt found = name();
    std::vector<Target> all = definitions(resolver(), found);
    if (!all.empty())
        return all;
    throw ToolError(found.resolution.certainty == Certainty::External
            ? "That name is declared outside the workspace; inspect_symbol may describe it"
            : "That name resolves to nothing known; find_symbol lists its namesakes");
}

std::pair<std::size_t, std::size_t> Call::pageBounds(std::size_t total, const char* listName)
{
    const std::size_t first = std::min<std::size_t>(number("offset"), total);
    const std::size_t last = std::min(first + number("limit", defaultPageSize), total);
    if (!meta.contains("total")) {
        meta["total"] = total;
        meta["offset"] = number("offset");
        meta["limit"] = number("limit", defaultPageSize);
    }
    meta["more"] = meta["more"] == true || last < total;
    if (listName != nullptr)
        meta["totals"][listName] = total;
    return { first, last };
}

Json Call::unlessKnown(Json payload, std::string_view version)
{
    const std::string etag = etagOf(version);
    if (text("if_none_match") == etag) {
        meta.clear();
        hint = "use the answer that you have.";
        return { { "status", "not_modified" }, { "etag", etag } };
    }
    meta["etag"] = etag;
    if (payload.is_object())
        payload["etag"] = etag;
    const std::size_t returned = payloadText(payload).size() / bytesPerToken;
    const std::size_t whole = source().size() / bytesPerToken;
    meta["token_savings"] = { { "tokens_returned", returned }, { "tokens_full_file", whole },
        { "tokens_saved", whole - std::min(whole, returned) } };
    return payload;
}

std::string etagOf(std::string_view text)
{
    return QCryptographicHash::hash(text, QCryptographicHash::Sha256).toHex().left(16).toStdString();
}

Json callTool(const Caller& caller, const Tool& tool, const Json& arguments)
{
    const Json violation = phaseViolation(caller, tool);
    if (rpc::lookUp(violation, "/mode") == "block")
        return failedResult(violation);
    QElapsedTimer timer;
    timer.start();
    Json result;
    try {
        checkArguments(tool.parameters, arguments);
        Call call(caller, tool, arguments);
        if (!violation.is_null())
            call.meta["phase_violation"] = violation;
        result = runTool(call);
        if (caller.client.phases.finish(tool.name)) {
            if (const PhaseTracker::State state = caller.client.phases.state(); state.plan != nullptr)
                caller.service.audit.record(phaseEvent("phase_advance", state, tool));
        }
    } catch (const Json::exception& error) {
        result
            = failedResult(std::string(tool.name) + ": an argument or a server's answer is malformed: " + error.what());
    } catch (const std::exception& error) {
        result = failedResult(error.what());
    }
    caller.log(timer.elapsed() > slowCallMilliseconds ? LogLevel::Warning : LogLevel::Debug,
        { { "event", "tool.called" }, { "tool", tool.name }, { "duration_ms", timer.elapsed() } });
    return result;
}

} // namespace ontoscope::mcp
