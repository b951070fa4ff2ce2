#include "lsp/client/protocol/Tsserver.h"

namespace ontoscope::lsp::client {
namespace {

Json rangeFromTsserver(const Json& span)
{
    const auto position = [&](const char* key) -> Json {
        const Json& place = span.at(key);
        return { { "line", place.at("line").get<int>() - 1 }, { "character", place.at("offset").get<int>() - 1 } };
    };
    return { { "start", position("start") }, { "end", position("end") } };
}

Json diagnosticFromTsserver(const Json& finding)
{
    const std::string category = rpc::textAt(finding, "/category");
    static const std::map<std::string_view, int> severities
        = { { "warning", 2 }, { "message", 3 }, { "suggestion", 4 } };
    Json diagnostic = { { "range", rangeFromTsserver(finding) }, { "message", finding.at("text") },
        { "severity", severities.contains(category) ? severities.at(category) : 1 }, { "source", "typescript" } };
    if (finding.contains("code"))
        diagnostic["code"] = finding["code"];
    if (rpc::lookUp(finding, "/reportsUnnecessary") == true)
        diagnostic["tags"].push_back(1);
    if (rpc::lookUp(finding, "/reportsDeprecated") == true)
        diagnostic["tags"].push_back(2);
    return diagnostic;
}

} // namespace

Outcome<Json> tsserverDiagnostics(Connection& connection, const std::string& uri, const Deadline& deadline)
{
    Json diagnostics = Json::array();
    for (const char* stage : { "syntacticDiagnosticsSync", "semanticDiagnosticsSync", "suggestionDiagnosticsSync" }) {
        const Json params
            = { { "command", tsserverCommand }, { "arguments", Json::array({ stage, { { "file", uri } } }) } };
        Outcome<Json> answer = connection.call("workspace/executeCommand", params, deadline);
        if (!answer)
            return answer;
        for (const Json& finding : answer->at("body"))
            diagnostics.push_back(diagnosticFromTsserver(finding));
    }
    return diagnostics;
}

} // namespace ontoscope::lsp::client
