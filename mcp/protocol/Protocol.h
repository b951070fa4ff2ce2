#pragma once

#include "mcp/protocol/Methods.h"

#include <QThreadPool>

namespace ontoscope::mcp {

/// Runs the messages of any transport on threads with the analysis stack. Any thread may call.
class Protocol {
public:
    enum class Order : std::uint8_t {
        Any,
        AsReceived, ///< Each call sees what the earlier ones did. Builds and tests start in order, and hold nothing up.
    };

    explicit Protocol(Service& service);
    Protocol(const Protocol&) = delete;
    Protocol& operator=(const Protocol&) = delete;
    /// Cancels what is running, and waits for it.
    ~Protocol();

    /// `send` gets a request's notifications and then its response, unless `cancel` is stopped first.
    void receive(
        const ClientPtr& client, rpc::Message message, Order order, Send send, const std::stop_source& cancel = {});
    /// For the one revision that has batches: `send` gets one array, once all is answered. False if the text is none.
    /// A batch without requests gets an empty text.
    bool receiveBatch(
        const ClientPtr& client, std::string_view text, Order order, const std::function<void(std::string)>& send);
    bool waitUntilIdle(std::chrono::milliseconds timeout);

private:
    void start(const ClientPtr& client, rpc::Request request, Order order, Send send, const std::stop_source& cancel);
    void notice(const ClientPtr& client, const rpc::Notification& notification);

    Service& m_service;
    std::stop_source m_closing;
    QThreadPool m_notifier;
    QThreadPool m_workers;
    QThreadPool m_lane;
};

/// One line of JSON. MCP leaves out an id that could not be read.
std::string encodeForMcp(rpc::Message message);

} // namespace ontoscope::mcp
