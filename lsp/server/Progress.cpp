#include "lsp/server/Progress.h"

namespace ontoscope::lsp {

Progress::Progress(rpc::Peer& peer, rpc::TaskQueue& tasks)
    : m_peer(peer)
    , m_tasks(tasks)
{
}

void Progress::enable()
{
    if (m_state != State::Disabled)
        return;
    m_state = State::Idle;
    if (m_latest)
        requestToken();
}

void Progress::update(IndexProgress progress)
{
    m_latest = progress;
    if (m_state == State::Idle)
        requestToken();
    else if (m_state == State::Shown)
        report();
}

void Progress::requestToken()
{
    m_state = State::AwaitingToken;
    ++m_tokenCount;
    // An editor that refuses a token is not asked again.
    m_peer.request("window/workDoneProgress/create", { { "token", token() } }, [this](const rpc::Result& result) {
        if (result)
            m_tasks.post([this] { begin(); });
    });
}

void Progress::begin()
{
    m_state = State::Shown;
    m_percentage = 0;
    send({ { "kind", "begin" }, { "title", "Indexing" }, { "percentage", m_percentage } });
    report();
}

void Progress::report()
{
    using enum IndexProgress::Phase;
    const auto [phase, done, total] = m_latest.value();
    if (phase == Finished || phase == Cancelled) {
        m_state = State::Idle;
        send({ { "kind", "end" } });
        return;
    }
    if (total > 0)
        m_percentage = std::max(m_percentage, 100 * done / total);
    const std::string count = std::to_string(done) + (total > 0 ? '/' + std::to_string(total) : "");
    send({ { "kind", "report" }, { "message", count + " files" }, { "percentage", m_percentage } });
}

void Progress::send(rpc::Json value)
{
    m_peer.notify("$/progress", { { "token", token() }, { "value", std::move(value) } });
}

rpc::Json Progress::token() const
{
    return "ontoscope/index/" + std::to_string(m_tokenCount);
}

} // namespace ontoscope::lsp
