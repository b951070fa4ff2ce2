#pragma once

#include "lsp/rpc/Json.h"

#include <map>

namespace ontoscope::test {

/// Checks a server's messages against the protocol's own description of itself, metaModel.json. It is stricter than
/// the protocol in one way: a property that the model does not name is a fault, because it is most likely misspelt.
class MetaModel {
public:
    /// Uses the file that ONTOSCOPE_LSP_META_MODEL names, or else derives the model from the protocol's npm package in
    /// ONTOSCOPE_NODE_MODULES, which scripts/test sets. Without either, every message passes.
    MetaModel();
    explicit MetaModel(const rpc::Json& model);

    /// Remembers a request to the server, since its method decides what the result must be.
    void noteSent(const rpc::Json& message);
    /// Empty if there is none.
    std::string faultIn(const rpc::Json& received) const;

private:
    using Properties = std::map<std::string, const rpc::Json*>;

    const rpc::Json* find(const char* section, const char* key, const rpc::Json& name) const;
    std::string check(const rpc::Json& value, const rpc::Json& type, const std::string& path) const;
    std::string checkReference(const rpc::Json& value, const rpc::Json& name, const std::string& path) const;
    std::string checkObject(const rpc::Json& value, const rpc::Json& structure, const std::string& path) const;
    void collectProperties(const rpc::Json& structure, Properties& properties) const;

    const rpc::Json& m_model;
    std::map<rpc::Json, rpc::Json> m_methodsById;
};

} // namespace ontoscope::test
