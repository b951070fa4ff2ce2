#include "engine/editing/FixAll.h"
#include "lsp/server/Methods.h"
#include "lsp/server/methods/ExplorerMethods.h"

namespace ontoscope::lsp {
namespace {

constexpr const char* quickFixKind = "quickfix";
constexpr const char* fixAllKind = "source.fixAll.ontoscope";

Answer diagnostic(const Query& query)
{
    const Json items = query.file == FileId::None ? Json::array()
                                                  : query.wire.diagnostics(fileDiagnostics(query.resolver, query.file));
    const Json resultId = std::to_string(hashText(rpc::serialize(items)));
    if (rpc::lookUp(query.call->params(), "/previousResultId") == resultId)
        return Json { { "kind", "unchanged" }, { "resultId", resultId } };
    return Json { { "kind", "full" }, { "resultId", resultId }, { "items", items } };
}

/// Kinds form a hierarchy: asking for "source" includes "source.fixAll".
bool isRequested(const Query& query, const std::string& kind)
{
    const Json& only = rpc::lookUp(query.call->params(), "/context/only");
    return only.empty() || std::any_of(only.begin(), only.end(), [&kind](const std::string& prefix) {
        return prefix.empty() || (kind + '.').starts_with(prefix + '.');
    });
}

/// The diagnostics that the editor sends along may be stale, so they are not read.
Answer codeAction(const Query& query)
{
    const Wire& wire = query.wire;
    const Range range = query.range();
    const std::vector<Diagnostic> findings = fileDiagnostics(query.resolver, query.file);
    Json actions = Json::array();
    for (const Diagnostic& finding : findings) {
        const Range marked = finding.location.range;
        if (!isRequested(query, quickFixKind) || marked.end < range.start || range.end < marked.start)
            continue;
        for (const QuickFix& fix : quickFixes(query.resolver, finding)) {
            actions.push_back({ { "title", fix.title }, { "kind", quickFixKind }, { "isPreferred", fix.isPreferred },
                { "diagnostics", wire.diagnostics({ &finding, 1 }) }, { "edit", wire.workspaceEdit(fix.edits) } });
        }
    }
    if (isRequested(query, showInExplorerKind))
        addShowInExplorer(query, actions);
    if (!isRequested(query, fixAllKind))
        return actions;
    if (const std::vector<TextEdit> edits = fixAll(query.resolver, findings); !edits.empty())
        actions.push_back({ { "title", "Remove all unused imports" }, { "kind", fixAllKind },
            { "edit", wire.workspaceEdit(edits) } });
    return actions;
}

} // namespace

MethodTable diagnosticMethods()
{
    const Json pullOptions = { { "interFileDependencies", true }, { "workspaceDiagnostics", false } };
    const Json actionOptions = { { "codeActionKinds", Json::array({ quickFixKind, fixAllKind, showInExplorerKind }) } };
    return {
        { "textDocument/codeAction", { codeAction, "/codeActionProvider", actionOptions } },
        { "textDocument/diagnostic", { diagnostic, "/diagnosticProvider", pullOptions, Method::Needs::IndexOnly } },
    };
}

} // namespace ontoscope::lsp
