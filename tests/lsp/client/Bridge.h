#pragma once

#include "engine/providers/Provider.h"
#include "lsp/rpc/Json.h"
#include "tests/support/TemporaryProject.h"

namespace ontoscope::test {

/// A project on disk, and the real client with its servers. Names are relative to the project.
struct Bridge {
    Bridge(TemporaryProject::Files files, ProviderOptions options);

    ServerRequest request(const char* method, const rpc::Json& params, const char* name = "a.py") const;
    /// The result; a failure throws.
    rpc::Json ask(const char* method, const rpc::Json& params = rpc::Json::object(), const char* name = "a.py") const;
    /// As "name:line:column", counted from zero and joined by spaces; or why the server did not judge the file.
    std::string faultsIn(const char* name) const;
    std::string placesText(const std::vector<FileSpan>& places) const;
    std::string errorsText(const ServerDiagnostics& found) const;

    TemporaryProject project;
    std::unique_ptr<Provider> provider;
    Patience patience { std::chrono::seconds(120) };
};

/// "timeout", or "" if the answer is not degraded.
template<typename Value>
std::string reasonOf(const Provided<Value>& answer)
{
    return std::string(answer.degraded ? degradationName(answer.degraded->reason) : "");
}

} // namespace ontoscope::test
