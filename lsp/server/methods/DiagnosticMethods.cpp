#include "lsp/server/Methods.h"

namespace ontoscope::lsp {
namespace {

Answer diagnostic(const Query& query)
{
    const Json items = query.file == FileId::None ? Json::array()
                                                  : query.wire.diagnostics(fileDiagnostics(query.resolver, query.file));
    const Json resultId = std::to_string(hashText(rpc::serialize(items)));
    if (rpc::lookUp(query.call->params(), "/previousResultId") == resultId)
        return Json { { "kind", "unchanged" }, { "resultId", resultId } };
    return Json { { "kind", "full" }, { "resultId", resultId }, { "items", items } };
}

} // namespace

MethodTable diagnosticMethods()
{
    const Json pullOptions = { { "interFileDependencies", true }, { "workspaceDiagnostics", false } };
    return {
        { "textDocument/diagnostic", { diagnostic, "/diagnosticProvider", pullOptions, Method::Needs::IndexOnly } },
    };
}

} // namespace ontoscope::lsp
