#include "lsp/client/session/Activity.h"

namespace ontoscope::lsp::client {

void Activity::expectWork()
{
    m_settlesAt = Clock::now() + std::chrono::milliseconds(300);
}

bool Activity::update(const Json& params)
{
    const std::string before = description();
    const std::string kind = rpc::textAt(params, "/value/kind");
    const Json& token = rpc::lookUp(params, "/token");
    if (kind == "begin") {
        const std::string title = rpc::textAt(params, "/value/title");
        m_isExpected = (isBusy() && m_isExpected) || Clock::now() < m_settlesAt;
        m_titles[token] = title.empty() ? "Working" : title;
    } else if (kind == "end" && m_titles.erase(token) > 0 && m_isExpected) {
        expectWork(); // Loading comes in stages, with gaps between them.
    }
    return description() != before;
}

} // namespace ontoscope::lsp::client
