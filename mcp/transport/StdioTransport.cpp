#include "lsp/rpc/Stdio.h"
#include "mcp/transport/Transports.h"

#include <QDeadlineTimer>

#include <atomic>

namespace ontoscope::mcp {
namespace {

constexpr std::chrono::seconds graceAfterInput(30);

/// Shared with the reading thread, which cannot be woken and so may outlive the server.
struct StdioLink {
    rpc::GuardedStdout output;
    std::mutex outputMutex;
    std::atomic_bool isOutputBroken = false;
    std::atomic_bool hasInputEnded = false;
    std::mutex protocolMutex;
    Protocol* protocol = nullptr;

    void write(const std::string& line)
    {
        const std::scoped_lock lock(outputMutex);
        if (!line.empty() && !output.write(line + '\n'))
            isOutputBroken = true;
    }
};

void readMessages(const std::shared_ptr<StdioLink>& link)
{
    const auto write = [link](const std::string& line) { link->write(line); };
    const Send send = [write](rpc::Message message) { write(encodeForMcp(std::move(message))); };
    const auto client = std::make_shared<Client>();
    client->listener->setSend(send);
    const auto handle = [&](const std::string& line) {
        const std::scoped_lock lock(link->protocolMutex);
        if (link->protocol == nullptr || line.find_first_not_of(" \t\r") == std::string::npos)
            return;
        if (line.size() > largestMessage)
            send(rpc::Response { nullptr, rpc::failure(rpc::ErrorCode::InvalidRequest, "The message is over 16 MiB") });
        else if (auto message = rpc::decodeMessage(line))
            link->protocol->receive(client, std::move(*message), Protocol::Order::AsReceived, send);
        else if (!link->protocol->receiveBatch(client, line, Protocol::Order::AsReceived, write))
            send(std::move(message.error()));
    };

    std::string line;
    for (std::string bytes; !(bytes = rpc::readStdin()).empty();) {
        for (std::size_t start = 0; start < bytes.size();) {
            const std::size_t end = std::min(bytes.find('\n', start), bytes.size());
            if (line.size() <= largestMessage)
                line.append(bytes, start, end - start);
            if (end < bytes.size())
                handle(std::exchange(line, {}));
            start = end + 1;
        }
    }
    handle(line);
    link->hasInputEnded = true;
}

} // namespace

void serveStdio(Protocol& protocol, const ShouldStop& shouldStop)
{
    const auto link = std::make_shared<StdioLink>();
    link->protocol = &protocol;
    std::thread(readMessages, link).detach();
    const auto isWanted = [&] { return !shouldStop() && !link->isOutputBroken; };
    while (isWanted() && !link->hasInputEnded)
        std::this_thread::sleep_for(stopCheckInterval);
    const QDeadlineTimer grace(graceAfterInput);
    while (isWanted() && !grace.hasExpired() && !protocol.waitUntilIdle(stopCheckInterval)) { }
    const std::scoped_lock lock(link->protocolMutex);
    link->protocol = nullptr;
}

} // namespace ontoscope::mcp
