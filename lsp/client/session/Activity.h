#pragma once

#include "lsp/client/ServerLaunch.h"
#include "lsp/client/transport/Outcome.h"

namespace ontoscope::lsp::client {

/// The work that a server reports, from which we tell when it is ready.
class Activity {
public:
    /// It has been given work that it may be slow to announce, so it counts as settled only after a quiet moment.
    void expectWork();
    /// Takes the parameters of `$/progress`, and says whether the description has changed.
    bool update(const Json& params);

    bool isBusy() const { return !m_titles.empty(); }
    /// When it has settled, unless it is busy by then.
    Clock::time_point settlesAt() const { return m_settlesAt; }
    std::string description() const { return isBusy() ? m_titles.begin()->second : ""; }

private:
    std::map<Json, std::string> m_titles; ///< By token.
    Clock::time_point m_settlesAt;
    bool m_isExpected = false; ///< The present work began before the server had settled.
};

} // namespace ontoscope::lsp::client
