#pragma once

#include "lsp/client/ServerLaunch.h"

#include <map>

namespace ontoscope::lsp::client {

/// What a server has advertised: its capabilities, and what it has registered since.
class Offers {
public:
    void setCapabilities(Json capabilities);
    /// Take the parameters of `client/registerCapability` and `client/unregisterCapability`.
    void add(const Json& params);
    void remove(const Json& params);

    /// A method that the protocol does not define counts as offered, since it has no way of being advertised.
    bool has(std::string_view method) const;
    bool hasCommand(std::string_view command) const;
    /// As ServerCapabilities.
    const Json& all() const { return m_all; }

private:
    void combine();

    Json m_capabilities = Json::object();
    std::map<std::string, Json> m_registrations; ///< By id.
    Json m_all = Json::object();
};

} // namespace ontoscope::lsp::client
