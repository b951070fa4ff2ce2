#pragma once

#include "lsp/client/transport/Link.h"
#include "lsp/client/transport/Outcome.h"

#include <deque>
#include <mutex>

namespace ontoscope::lsp::client {

using rpc::Json;

/// Requests and their answers over a link. Any number of threads may each wait for their own.
class Connection {
public:
    /// These run on the link's thread, with no lock held.
    struct Handlers {
        std::function<void(const rpc::Notification&)> onNotification;
        std::function<void(const rpc::Request&)> onRequest; ///< It must reply().
        std::function<void(const std::string& reason)> onEnd;
    };
    /// Gets the parameters of a `workspace/applyEdit` on the waiting thread, and says whether the edit was applied.
    using EditHandler = std::function<bool(const Json& params)>;

    /// `lanes` is the most calls that the server has at a time.
    Connection(Endpoint endpoint, unsigned lanes, Handlers handlers);

    Link& link() { return m_link; }
    void notify(std::string method, Json params);
    void reply(Json id, rpc::Result result);
    /// For the lifecycle: takes no lane, and does not wait. The handler runs on the link's thread, if an answer comes.
    void requestThen(std::string method, Json params, std::function<void(rpc::Result)> handler);
    /// A call that is given up is cancelled. One that the server drops because its state has changed is sent again.
    Outcome<Json> call(
        const std::string& method, const Json& params, const Deadline& deadline, const EditHandler& onEdit = {});

private:
    struct Pending {
        std::optional<rpc::Result> result;
        bool takesEdits = false;
        std::deque<rpc::Request> edits;
    };

    Outcome<rpc::Result> callOnce(
        const std::string& method, const Json& params, const Deadline& deadline, const EditHandler& onEdit);
    void receive(rpc::Message message);
    void receiveResponse(rpc::Response response);
    bool handToCaller(const rpc::Request& request);
    void end(const std::string& reason);

    const unsigned m_lanes;
    const Handlers m_handlers;
    std::mutex m_mutex;
    std::condition_variable_any m_changed;
    std::int64_t m_lastId = 0;
    std::map<Json, Pending> m_pending;
    std::map<Json, std::function<void(rpc::Result)>> m_continuations;
    std::optional<std::string> m_endReason;
    Link m_link; ///< Last, so that its thread ends first.
};

} // namespace ontoscope::lsp::client
