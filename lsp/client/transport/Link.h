#pragma once

#include "lsp/client/transport/Endpoint.h"
#include "lsp/rpc/Frame.h"
#include "lsp/rpc/Message.h"

#include <atomic>
#include <functional>
#include <memory>

class QIODevice;
class QObject;
class QThread;

namespace ontoscope {
class Process;
}

namespace ontoscope::lsp::client {

/// Carries messages to and from a server on a thread of its own, so that nobody waits for a server that does not read.
/// What is not a message is skipped. Any thread may call, and only the destructor waits.
class Link {
public:
    static constexpr std::chrono::seconds graceToEnd { 3 };
    static constexpr std::int64_t mostUnreadBytes = std::int64_t { 64 } << 20U;

    /// These run on the link's thread.
    struct Events {
        std::function<void(rpc::Message)> onMessage;
        /// Once, when no process is left. The reason follows the server's name: "exited with status 1".
        std::function<void(const std::string& reason)> onEnd;
    };

    Link(Endpoint endpoint, Events events);
    Link(const Link&) = delete;
    Link& operator=(const Link&) = delete;
    ~Link();

    void open();
    void send(rpc::Message message);
    /// Closes the server's input after what has been sent.
    void endOutput();
    /// Gives the server so long to end by itself, and then kills it or hangs up.
    void close(std::chrono::milliseconds grace);

    /// Zero unless we started the server ourselves.
    std::int64_t processId() const { return m_processId; }

private:
    void post(std::function<void()> task);
    void run();
    void startProcess();
    void connectToAddress();
    bool connectToBroker();
    void read();
    void receive(const rpc::Frame& frame);
    void end(std::string reason);
    std::string lastWords() const;

    const Endpoint m_endpoint;
    const Events m_events;
    std::unique_ptr<QThread> m_thread;
    std::unique_ptr<QObject> m_context;
    std::atomic<bool> m_hasEnded = false;
    std::atomic<std::int64_t> m_processId = 0;

    // Only the link's thread uses these.
    std::unique_ptr<Process> m_process;
    std::unique_ptr<QIODevice> m_socket;
    QIODevice* m_device = nullptr;
    rpc::FrameDecoder m_decoder;
    std::string m_errors; ///< The start and the end of its standard error.
    std::string m_firstJunk;
    std::string m_reason;
};

} // namespace ontoscope::lsp::client
