#include "lsp/client/transport/Link.h"

#include "engine/system/Process.h"
#include "lsp/client/broker/Brokers.h"

#include <QEventLoop>
#include <QLocalSocket>
#include <QNetworkProxy>
#include <QProcess>
#include <QTcpSocket>
#include <QThread>
#include <QTimer>

namespace ontoscope::lsp::client {
namespace {

constexpr std::size_t keptErrorBytes = 300;
/// Copying JSON recurses up to rpc::maxJsonDepth, and some systems give a thread half a megabyte.
constexpr unsigned linkStackSize = 4U << 20U;

} // namespace

Link::Link(Endpoint endpoint, Events events)
    : m_endpoint(std::move(endpoint))
    , m_events(std::move(events))
    , m_thread(QThread::create([this] { run(); }))
    , m_context(std::make_unique<QObject>())
{
    m_thread->setStackSize(linkStackSize);
    m_context->moveToThread(m_thread.get());
}

Link::~Link()
{
    close(graceToEnd);
    m_thread->wait();
}

void Link::open()
{
    m_thread->start();
}

void Link::post(std::function<void()> task)
{
    if (m_hasEnded)
        return;
    QMetaObject::invokeMethod(
        m_context.get(),
        [this, task = std::move(task)] {
            if (!m_hasEnded)
                task();
        },
        Qt::QueuedConnection);
}

void Link::send(rpc::Message message)
{
    post([this, frame = rpc::encodeFrame(rpc::encodeMessage(std::move(message)))] {
        if (m_device->bytesToWrite() > mostUnreadBytes)
            end("does not read its input");
        else if (m_device->isWritable())
            m_device->write(frame.data(), static_cast<qint64>(frame.size()));
    });
}

void Link::endOutput()
{
    post([this] {
        if (m_process)
            m_process->channel().closeWriteChannel();
        else if (auto* local = qobject_cast<QLocalSocket*>(m_device))
            local->disconnectFromServer();
        else
            qobject_cast<QTcpSocket*>(m_device)->disconnectFromHost();
    });
}

void Link::close(std::chrono::milliseconds grace)
{
    post([this, grace] { QTimer::singleShot(grace, m_context.get(), [this] { end("was stopped"); }); });
}

void Link::run()
{
    if (!m_endpoint.address.empty())
        connectToAddress();
    else if (!m_endpoint.brokerage || !connectToBroker())
        startProcess();
    if (!m_hasEnded) {
        QObject::connect(m_device, &QIODevice::readyRead, m_context.get(), [this] { read(); });
        QEventLoop().exec();
    }
    m_process.reset();
    if (m_socket)
        QObject::disconnect(m_socket.get(), nullptr, m_context.get(), nullptr);
    m_socket.reset();
    m_processId = 0;
    m_events.onEnd(m_reason);
}

void Link::startProcess()
{
    auto started = Process::start({ .arguments = m_endpoint.command, .folder = m_endpoint.folder });
    if (!started) {
        end("did not start: " + started.error());
        return;
    }
    m_process = std::move(*started);
    QProcess* channel = &m_process->channel();
    m_device = channel;
    m_processId = channel->processId();
    QObject::connect(channel, &QProcess::readyReadStandardError, m_context.get(), [this, channel] {
        // The cause of a failure comes before its backtrace, or after a long log.
        m_errors += channel->readAllStandardError().toStdString();
        if (m_errors.size() > 2 * keptErrorBytes)
            m_errors.replace(keptErrorBytes, m_errors.size() - (2 * keptErrorBytes), " ... ");
    });
    QObject::connect(channel, &QProcess::finished, m_context.get(), [this](int code, QProcess::ExitStatus status) {
        read();
        end((status == QProcess::CrashExit ? "crashed" : "exited with status " + std::to_string(code)) + lastWords());
    });
    // One that closes its output is usually about to exit, which tells more.
    QObject::connect(channel, &QProcess::readChannelFinished, m_context.get(), [this] {
        QTimer::singleShot(
            std::chrono::seconds(1), m_context.get(), [this] { end("closed its output" + lastWords()); });
    });
}

void Link::connectToAddress()
{
    auto socket = std::make_unique<QTcpSocket>();
    QTcpSocket* raw = socket.get();
    m_socket = std::move(socket);
    m_device = raw;
    QObject::connect(raw, &QTcpSocket::errorOccurred, m_context.get(), [this, raw] {
        read();
        end("cannot be reached: " + raw->errorString().toStdString() + lastWords());
    });
    QObject::connect(raw, &QTcpSocket::disconnected, m_context.get(), [this] { end("hung up"); });
    const Address address = parseAddress(m_endpoint.address).value_or(Address());
    raw->setProxy(QNetworkProxy::NoProxy);
    raw->connectToHost(QString::fromStdString(address.host), address.port);
}

bool Link::connectToBroker()
{
    std::unique_ptr<QLocalSocket> socket = attachToBroker(m_endpoint);
    if (!socket)
        return false;
    QObject::connect(socket.get(), &QLocalSocket::disconnected, m_context.get(), [this] {
        read();
        end("lost its broker");
    });
    m_socket = std::move(socket);
    m_device = m_socket.get();
    return true;
}

void Link::read()
{
    if (!m_device->isReadable())
        return;
    const QByteArray bytes = m_device->readAll();
    m_decoder.append({ bytes.data(), static_cast<std::size_t>(bytes.size()) });
    for (auto frame = m_decoder.next(); !m_hasEnded && (!frame || *frame); frame = m_decoder.next()) {
        if (frame) {
            receive(**frame);
            continue;
        }
        if (m_firstJunk.empty())
            m_firstJunk = frame.error().excerpt;
        m_decoder.skipJunk();
    }
}

void Link::receive(const rpc::Frame& frame)
{
    auto message = rpc::decodeMessage(frame.body);
    const auto* notification = message ? std::get_if<rpc::Notification>(&*message) : nullptr;
    if (notification && notification->method == brokerEndNotification)
        end(rpc::textAt(notification->params, "/reason"));
    else if (message)
        m_events.onMessage(std::move(*message));
    else if (!message.error().id.is_null())
        m_events.onMessage(std::move(message.error())); // Fails the request that it was meant to answer.
}

void Link::end(std::string reason)
{
    if (m_hasEnded.exchange(true))
        return;
    m_reason = std::move(reason);
    m_thread->quit();
}

std::string Link::lastWords() const
{
    const QString words = QString::fromStdString(m_errors.empty() ? m_firstJunk : m_errors).simplified();
    return words.isEmpty() ? "" : ". It printed: " + words.toStdString();
}

} // namespace ontoscope::lsp::client
