#pragma once

#include "lsp/rpc/Backlog.h"
#include "lsp/server/Wire.h"
#include "lsp/server/outside/OutsideFindings.h"

namespace ontoscope {
class SearchIndex;
}

namespace ontoscope::lsp {

/// A request, with what is needed to answer it. It lives on the worker for the length of one answer.
struct Query {
    Resolver& resolver;
    Wire wire;
    rpc::Peer& peer;
    const rpc::CallPtr& call;
    FileId file; ///< The request's `textDocument`, if it has one.
    SearchIndex& searchIndex;
    const OutsideFindings& outside;

    const Json& param(const char* name) const { return call->params().at(name); }
    std::uint32_t offset() const { return wire.offsetFrom(file, param("position")); }
    Range range() const { return wire.rangeFrom(file, param("range")); }
};

/// A request that the server answers from a snapshot.
struct Method {
    enum class Needs : std::uint8_t {
        Text, ///< The document alone. Without it, the result is null.
        Index, ///< The whole project too.
        Navigation, ///< The same, with the last good declarations of other buffers that no longer parse.
        IndexOnly, ///< The project, whether or not it has the document.
    };

    /// Gives nothing if it has arranged to reply later. Malformed parameters make it throw.
    std::optional<rpc::Result> (*answer)(const Query& query);
    /// Where the server's capabilities advertise it, as a JSON pointer; null if another method's entry covers it.
    const char* capability = nullptr;
    Json options = true;
    Needs needs = Needs::Index;
};

using Answer = std::optional<rpc::Result>;
using MethodTable = std::map<std::string_view, Method>;

const MethodTable& methods();

// The parts of that table, each defined in lsp/server/methods.
MethodTable annotationMethods();
MethodTable diagnosticMethods();
MethodTable explorerMethods();
MethodTable hierarchyMethods();
MethodTable navigationMethods();
MethodTable renameMethods();
MethodTable structureMethods();
MethodTable typingMethods();

} // namespace ontoscope::lsp
