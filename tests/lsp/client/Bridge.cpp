#include "tests/lsp/client/Bridge.h"

#include "lsp/client/ServerPool.h"

#include <format>

namespace ontoscope::test {

Bridge::Bridge(TemporaryProject::Files files, ProviderOptions options)
    : project(files)
    , provider(lsp::client::makeServerPool(std::move(options)))
{
    provider->setRoots({ project.root() });
}

ServerRequest Bridge::request(const char* method, const rpc::Json& params, const char* name) const
{
    return { .method = method, .path = project.stdPath(name), .params = params.dump(), .patience = patience };
}

rpc::Json Bridge::ask(const char* method, const rpc::Json& params, const char* name) const
{
    const Provided<std::string> answer = provider->request(request(method, params, name));
    if (!answer.value)
        throw std::runtime_error(answer.degraded->detail);
    return rpc::Json::parse(*answer.value);
}

std::string Bridge::faultsIn(const char* name) const
{
    return errorsText(provider->diagnostics({ project.stdPath(name) }, patience));
}

std::string Bridge::placesText(const std::vector<FileSpan>& places) const
{
    std::string text;
    for (const auto& [path, span] : places)
        text += std::format("{}{}:{}:{}", text.empty() ? "" : " ", path.substr(project.root().size() + 1),
            span.start.line, span.start.column);
    return text;
}

std::string Bridge::errorsText(const ServerDiagnostics& found) const
{
    std::vector<FileSpan> places;
    for (const SourcedDiagnostic& diagnostic : found.diagnostics) {
        if (diagnostic.severity == Severity::Error)
            places.push_back(diagnostic.place);
    }
    return found.degraded.empty() ? placesText(places) : found.degraded.front().detail;
}

} // namespace ontoscope::test
