#include "mcp/protocol/Resources.h"

#include "engine/changes/ChangeSet.h"

#include <QUrl>
#include <QUrlQuery>

namespace ontoscope::mcp {
namespace {

constexpr std::string_view inspectionUri = "inspect://last";
constexpr const char* inspectionFile = ".agent-lsp/last-inspection.json";
constexpr const char* jsonType = "application/json";

/// The resources that are a tool's answer, by scheme.
const Tool* toolBehind(const QUrl& url)
{
    static const std::map<QString, const char*> names = { { "lsp-diagnostics", "get_diagnostics" },
        { "lsp-hover", "inspect_symbol" }, { "lsp-completions", "get_completions" } };
    return names.contains(url.scheme()) ? findTool(names.at(url.scheme())) : nullptr;
}

/// `scheme:///a/b` is the absolute path if that exists, and else is below the root.
Json argumentsIn(const QUrl& url)
{
    Json arguments = Json::object();
    if (const std::string path = url.path().toStdString(); path.size() > 1)
        arguments["file_path"] = existsOnDisk(path) ? path : path.substr(1);
    for (const auto& [key, value] : QUrlQuery(url).queryItems(QUrl::FullyDecoded)) {
        bool isNumber = false;
        const int number = value.toInt(&isNumber);
        arguments[key.toStdString()] = isNumber ? Json(number) : Json(value.toStdString());
    }
    return arguments;
}

Json statusOf(const Project& project)
{
    const SnapshotPtr snapshot = project.latest();
    Json servers = Json::object();
    for (const ServerStatus& status :
        project.servers() != nullptr ? project.servers()->statuses() : std::vector<ServerStatus>()) {
        // Busy comes and goes with every edit.
        if (status.state > ServerStatus::State::Idle)
            servers[status.language]
                = status.state == ServerStatus::State::Busy ? "ready" : serverStateName(status.state);
    }
    return { { "roots", project.roots() }, { "servers", servers },
        { "indexed", !snapshot->roots().empty() && snapshot->survey().isComplete } };
}

ResourceText textOfResource(const Caller& caller, const std::string& uri)
{
    Project& project = caller.service.project;
    if (uri == statusUri)
        return { rpc::serialize(statusOf(project)) };
    if (uri == staleUri) {
        const std::scoped_lock lock(caller.service.staleMutex);
        return { rpc::serialize(caller.service.stale) };
    }
    if (uri == inspectionUri) {
        const std::string path = project.roots().empty() ? "" : project.locate(inspectionFile);
        if (!existsOnDisk(path))
            throw ToolError("There is no inspection yet; the lsp-inspect prompt makes one");
        return { std::string(ChangeSet().text(path).text()) };
    }
    const QUrl url(QString::fromStdString(uri));
    const Tool* tool = toolBehind(url);
    if (tool == nullptr)
        throw ToolError("There is no such resource; resources/list and resources/templates/list show them");
    const Json arguments = argumentsIn(url);
    checkArguments(tool->parameters, arguments);
    Call call(caller, *tool, arguments);
    const Json payload = tool->run(call);
    return payload.is_string() ? ResourceText { payload, "text/markdown" } : ResourceText { rpc::serialize(payload) };
}

} // namespace

Json resourceList()
{
    const auto resource = [](std::string_view uri, const char* name, const char* description) -> Json {
        return { { "uri", uri }, { "name", name }, { "description", description }, { "mimeType", jsonType } };
    };
    return { resource("lsp-diagnostics:///", "diagnostics", "The workspace's errors and warnings"),
        resource(statusUri, "status", "The roots, whether they are indexed, and the state of each language server"),
        resource(staleUri, "stale-references", "The files that last changed on disk"),
        resource(inspectionUri, "last-inspection", "The findings of the last lsp-inspect") };
}

Json resourceTemplateList()
{
    const auto form = [](const char* uri, const char* name, const char* description, const char* type) -> Json {
        return { { "uriTemplate", uri }, { "name", name }, { "description", description }, { "mimeType", type } };
    };
    return { form("lsp-diagnostics:///{filePath}", "file-diagnostics", "The problems in a file", jsonType),
        form("lsp-hover:///{filePath}?line={line}&column={column}&language_id={language_id}", "hover",
            "The signature and documentation at a position", "text/markdown"),
        form("lsp-completions:///{filePath}?line={line}&column={column}&language_id={language_id}", "completions",
            "What may be written at a position", jsonType) };
}

bool isResourceUri(const std::string& uri)
{
    return uri == statusUri || uri == staleUri || uri == inspectionUri
        || toolBehind(QUrl(QString::fromStdString(uri))) != nullptr;
}

std::expected<ResourceText, std::string> readResource(const Caller& caller, const std::string& uri)
{
    try {
        return textOfResource(caller, uri);
    } catch (const std::exception& error) {
        return std::unexpected(error.what());
    }
}

std::string resourceState(const Caller& caller, const std::string& uri)
{
    const auto resource = readResource(caller, uri);
    return resource ? resource->text : resource.error();
}

} // namespace ontoscope::mcp
