#include "lsp/client/broker/Broker.h"

#include "engine/files/Discovery.h"
#include "engine/files/FileStamp.h"
#include "engine/files/FileUri.h"
#include "lsp/client/Roster.h"
#include "lsp/client/broker/Brokers.h"
#include "lsp/client/broker/Relay.h"
#include "lsp/client/transport/Link.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QLocalServer>
#include <QLocalSocket>
#include <QLockFile>
#include <QTimer>

namespace ontoscope::lsp::client {
namespace {

using Stamps = std::map<std::string, FileStamp>;

Stamps stampsUnder(const std::string& root)
{
    const Roster roster;
    const Discovery found
        = discover({ root }, { .isSource = [&](std::string_view name) { return !roster.languageOf(name).empty(); } });
    Stamps stamps;
    for (const auto* paths : { &found.sources, &found.manifests }) {
        for (const std::string& path : *paths)
            stamps[path] = stampOf(path);
    }
    return stamps;
}

Json fileEventsBetween(const Stamps& before, const Stamps& after)
{
    Json events = Json::array();
    const auto add = [&](const std::string& path, FileChange::Kind kind) {
        events.push_back({ { "uri", fileUriOfPath(path) }, { "type", std::to_underlying(kind) } });
    };
    for (const auto& [path, stamp] : after) {
        if (const auto old = before.find(path); old == before.end() || !stamp.confirms(old->second))
            add(path, old == before.end() ? FileChange::Kind::Created : FileChange::Kind::Changed);
    }
    for (const auto& [path, stamp] : before) {
        if (!after.contains(path))
            add(path, FileChange::Kind::Deleted);
    }
    return events;
}

/// Everything but the link's events happens on the main thread.
class Broker {
public:
    Broker(const BrokerOptions& options, QLocalServer& listener);

private:
    void greet(QLocalSocket* socket);
    void attach(QLocalSocket* socket);
    void detach();
    void readClient();
    void sendToClient(rpc::Message message);
    void tellOfChangedFiles();
    Json status() const;
    void stop();
    void serverEnded(const std::string& reason);

    const BrokerOptions& m_options;
    QLocalServer& m_listener;
    QObject m_context;
    QTimer m_idleTimer;
    QElapsedTimer m_uptime;
    QElapsedTimer m_sinceUse;
    QLocalSocket* m_client = nullptr;
    rpc::FrameDecoder m_decoder;
    Stamps m_stamps;
    bool m_hasStarted = false;
    bool m_isStopping = false;
    Relay m_relay;
    Link m_link;
};

Broker::Broker(const BrokerOptions& options, QLocalServer& listener)
    : m_options(options)
    , m_listener(listener)
    , m_relay([this](rpc::Message message) { m_link.send(std::move(message)); })
    , m_link({ options.command, options.root },
          { [this](rpc::Message message) {
               QMetaObject::invokeMethod(&m_context, [this, message = std::move(message)] {
                   const auto* response = std::get_if<rpc::Response>(&message);
                   if (response && response->id == "shutdown") {
                       m_link.send(rpc::Notification { "exit" });
                       m_link.endOutput();
                   }
                   m_relay.fromServer(message);
               });
           },
              [this](const std::string& reason) {
                  QMetaObject::invokeMethod(&m_context, [this, reason] { serverEnded(reason); });
              } })
{
    m_uptime.start();
    m_sinceUse.start();
    m_idleTimer.setSingleShot(true);
    m_idleTimer.callOnTimeout(&m_context, [this] { stop(); });
    m_idleTimer.start(options.idleTime);
    QObject::connect(&listener, &QLocalServer::newConnection, &m_context, [this] {
        while (QLocalSocket* socket = m_listener.nextPendingConnection()) {
            QObject::connect(socket, &QLocalSocket::readyRead, &m_context, [this, socket] { greet(socket); });
            QObject::connect(socket, &QLocalSocket::disconnected, &m_context, [this, socket] {
                if (socket == m_client)
                    detach();
                socket->deleteLater();
            });
        }
    });
}

void Broker::greet(QLocalSocket* socket)
{
    if (socket == m_client) {
        readClient();
        return;
    }
    if (!socket->canReadLine())
        return;
    const QByteArray greeting = socket->readLine();
    if (greeting == "attach\n" && !m_client && !m_isStopping) {
        attach(socket);
    } else if (greeting == "stop\n") {
        stop(); // The caller waits for us to hang up.
    } else {
        socket->write(QByteArray::fromStdString(rpc::serialize(status()) + '\n'));
        socket->disconnectFromServer();
    }
}

void Broker::attach(QLocalSocket* socket)
{
    m_client = socket;
    m_decoder = {};
    m_idleTimer.stop();
    m_relay.attach([this](rpc::Message message) { sendToClient(std::move(message)); });
    socket->write("ok\n");
    socket->flush();
    tellOfChangedFiles();
    // Only now, so that a run is there to hear why if it fails at once.
    if (!std::exchange(m_hasStarted, true))
        m_link.open();
}

void Broker::detach()
{
    m_client = nullptr;
    m_relay.detach();
    m_sinceUse.restart();
    m_idleTimer.start(m_relay.wasRefused() ? std::chrono::seconds(0) : m_options.idleTime);
}

void Broker::readClient()
{
    m_decoder.append(m_client->readAll().toStdString());
    auto frame = m_decoder.next();
    for (; m_client && frame && *frame; frame = m_decoder.next()) {
        if (auto message = rpc::decodeMessage((*frame)->body))
            m_relay.fromClient(std::move(*message));
    }
    if (m_client && !frame)
        m_client->abort();
}

void Broker::sendToClient(rpc::Message message)
{
    m_client->write(QByteArray::fromStdString(rpc::encodeFrame(rpc::encodeMessage(std::move(message)))));
}

/// Most servers rely on their client to watch the disk, and between runs they have none.
void Broker::tellOfChangedFiles()
{
    const Stamps before = std::exchange(m_stamps, stampsUnder(m_options.root));
    if (Json events = fileEventsBetween(before, m_stamps); m_relay.isInitialized() && !events.empty())
        m_link.send(rpc::Notification { "workspace/didChangeWatchedFiles", { { "changes", std::move(events) } } });
}

Json Broker::status() const
{
    return { { "root", m_options.root }, { "language", m_options.language }, { "command", m_options.command },
        { "processId", QCoreApplication::applicationPid() }, { "serverProcessId", m_link.processId() },
        { "isInUse", m_client != nullptr }, { "uptime", m_uptime.elapsed() / 1000 },
        { "idle", m_client ? 0 : m_sinceUse.elapsed() / 1000 } };
}

void Broker::stop()
{
    if (std::exchange(m_isStopping, true))
        return;
    if (!m_hasStarted)
        QCoreApplication::quit();
    if (m_relay.isInitialized())
        m_link.send(rpc::Request { "shutdown", "shutdown" });
    m_link.close(m_relay.isInitialized() ? Link::graceToEnd : std::chrono::seconds(0));
}

void Broker::serverEnded(const std::string& reason)
{
    if (m_client) {
        sendToClient(rpc::Notification { std::string(brokerEndNotification), { { "reason", reason } } });
        m_client->flush();
    }
    QCoreApplication::quit();
}

} // namespace

std::expected<void, std::string> runBroker(const BrokerOptions& options)
{
    const QString path = brokerSocketPath(options.name);
    QLocalServer listener;
    // Released before the listener hangs up, so that whoever stopped this broker can start the next.
    QLockFile lock(path + ".lock");
    lock.setStaleLockTime(0);
    if (!lock.tryLock(std::chrono::seconds(1)))
        return std::unexpected("Another broker holds " + lock.fileName().toStdString());
    QLocalServer::removeServer(path);
    listener.setSocketOptions(QLocalServer::UserAccessOption);
    if (!listener.listen(path))
        return std::unexpected(listener.errorString().toStdString());
    Broker broker(options, listener);
    QCoreApplication::exec();
    return {};
}

} // namespace ontoscope::lsp::client
