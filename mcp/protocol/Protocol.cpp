#include "mcp/protocol/Protocol.h"

#include "engine/workspace/Threads.h"
#include "mcp/protocol/Notifier.h"

namespace ontoscope::mcp {
namespace {

constexpr int mostConcurrentCalls = 16;

/// Sends the responses of a batch when the last of its requests lets go of it.
struct BatchReplies {
    std::function<void(std::string)> send;
    std::mutex mutex;
    std::vector<std::string> responses;

    ~BatchReplies() { send(responses.empty() ? "" : '[' + joined(responses, ",") + ']'); }
};

} // namespace

Protocol::Protocol(Service& service)
    : m_service(service)
{
    for (QThreadPool* pool : { &m_notifier, &m_workers, &m_lane }) {
        pool->setStackSize(analysisStackSize);
        pool->setMaxThreadCount(pool == &m_workers ? mostConcurrentCalls : 1);
    }
    m_notifier.start([this] { Notifier(m_service, m_closing.get_token()).run(); });
}

Protocol::~Protocol()
{
    m_closing.request_stop();
}

void Protocol::receive(
    const ClientPtr& client, rpc::Message message, Order order, Send send, const std::stop_source& cancel)
{
    if (const auto* notification = std::get_if<rpc::Notification>(&message))
        notice(client, *notification);
    auto* request = std::get_if<rpc::Request>(&message);
    if (request == nullptr)
        return;
    if (std::optional<rpc::Error> refusal = refusalOf(*request, *client))
        send(rpc::Response { request->id, std::unexpected(std::move(*refusal)) });
    else
        start(client, std::move(*request), order, std::move(send), cancel);
}

void Protocol::notice(const ClientPtr& client, const rpc::Notification& notification)
{
    const std::scoped_lock lock(client->mutex);
    if (notification.method == "notifications/initialized" && !std::exchange(client->isListening, true))
        m_service.listeners.add(client->listener, client->gone.get_token());
    if (notification.method != "notifications/cancelled")
        return;
    if (auto running = client->running.extract(rpc::lookUp(notification.params, "/requestId")))
        running.mapped().request_stop();
}

void Protocol::start(
    const ClientPtr& client, rpc::Request request, Order order, Send send, const std::stop_source& cancel)
{
    const Pace pace = paceOf(request);
    // Stateless HTTP clients share one Client, and their ids may clash; they cancel by closing the stream.
    const bool isCancelledById = order == Order::AsReceived || !isStateless(request);
    if (isCancelledById) {
        const std::scoped_lock lock(client->mutex);
        client->running[request.id] = cancel;
    }
    const Send guarded = [send = std::move(send), stop = cancel.get_token()](rpc::Message message) {
        if (!stop.stop_requested())
            send(std::move(message));
    };
    const auto run = [=, this, request = std::move(request)] {
        const auto requestStop = [source = cancel]() mutable { source.request_stop(); };
        const std::stop_callback closing(m_closing.get_token(), requestStop);
        const std::stop_callback gone(client->gone.get_token(), requestStop);
        if (cancel.stop_requested())
            return;
        std::optional<rpc::Result> result = answerRequest(m_service, *client, request, guarded, cancel.get_token());
        if (!result)
            return;
        std::unique_lock lock(client->mutex);
        client->running.erase(request.id);
        lock.unlock();
        guarded(rpc::Response { request.id, std::move(*result) });
    };
    if (pace == Pace::Instant)
        run();
    else if (order == Order::Any)
        m_workers.start(run);
    else if (pace == Pace::Running)
        m_lane.start([this, run] { m_workers.start(run); });
    else
        m_lane.start(run);
}

bool Protocol::receiveBatch(
    const ClientPtr& client, std::string_view text, Order order, const std::function<void(std::string)>& send)
{
    if (const std::scoped_lock lock(client->mutex); client->revision != batchingRevision)
        return false;
    const Json batch
        = Json::parse(text, [](int depth, Json::parse_event_t, Json&) { return depth <= rpc::maxJsonDepth; }, false);
    if (!batch.is_array() || batch.empty())
        return false;
    const auto replies = std::make_shared<BatchReplies>(send);
    const Send collect = [replies](rpc::Message message) {
        const std::scoped_lock lock(replies->mutex);
        if (std::holds_alternative<rpc::Response>(message))
            replies->responses.push_back(encodeForMcp(std::move(message)));
    };
    for (const Json& item : batch) {
        auto message = rpc::decodeMessage(rpc::serialize(item));
        if (message)
            receive(client, std::move(*message), order, collect);
        else
            collect(std::move(message.error()));
    }
    return true;
}

bool Protocol::waitUntilIdle(std::chrono::milliseconds timeout)
{
    const QDeadlineTimer deadline(timeout);
    return m_lane.waitForDone(deadline) && m_workers.waitForDone(deadline);
}

std::string encodeForMcp(rpc::Message message)
{
    const auto* response = std::get_if<rpc::Response>(&message);
    const bool lacksId = response != nullptr && response->id.is_null();
    std::string text = rpc::encodeMessage(std::move(message));
    if (!lacksId)
        return text;
    Json object = Json::parse(text);
    object.erase("id");
    return rpc::serialize(object);
}

} // namespace ontoscope::mcp
