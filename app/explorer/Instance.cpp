#include "app/explorer/Instance.h"

#include <QCryptographicHash>
#include <QDeadlineTimer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLocalSocket>
#include <QStandardPaths>
#include <QThread>

namespace ontoscope {

namespace {

constexpr int patienceMilliseconds = 5000;
constexpr qint64 longestLaunch = 1 << 20;

QByteArray jsonLine(const QJsonObject& object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n';
}

} // namespace

QString Instance::defaultAddress()
{
    const QByteArray display
        = qgetenv("DISPLAY") + '\n' + qgetenv("WAYLAND_DISPLAY") + '\n' + qgetenv("QT_QPA_PLATFORM");
    const QString folder = QStandardPaths::writableLocation(QStandardPaths::RuntimeLocation);
    const QByteArray name = QCryptographicHash::hash(display, QCryptographicHash::Sha256).toHex().left(8);
    return folder.isEmpty() ? folder : folder + "/ontoscope-explorer-" + name;
}

Instance::Instance(const QString& address)
    : m_address(address)
    , m_lock(address + ".lock")
{
    m_lock.setStaleLockTime(0);
    m_server.setSocketOptions(QLocalServer::UserAccessOption);
}

std::optional<QString> Instance::handOver(const Launch& launch)
{
    const QDeadlineTimer deadline(patienceMilliseconds);
    QLocalSocket socket;
    // The holder of the lock may not be listening yet, or may be closing.
    while (socket.state() != QLocalSocket::ConnectedState) {
        if (m_address.isEmpty() || deadline.hasExpired() || m_lock.tryLock()
            || m_lock.error() != QLockFile::LockFailedError)
            return std::nullopt;
        socket.connectToServer(m_address);
        if (!socket.waitForConnected(patienceMilliseconds))
            QThread::msleep(50);
    }
    socket.write(jsonLine({ { "paths", QJsonArray::fromStringList(launch.paths) }, { "select", launch.select },
        { "view", launch.view } }));
    while (!socket.canReadLine()) {
        if (!socket.waitForReadyRead(patienceMilliseconds))
            return std::nullopt;
    }
    return QJsonDocument::fromJson(socket.readLine())["problem"].toString();
}

void Instance::serve(Handler handler)
{
    if (!m_lock.isLocked())
        return;
    m_handler = std::move(handler);
    QObject::connect(&m_server, &QLocalServer::newConnection, &m_server, [this] {
        while (QLocalSocket* socket = m_server.nextPendingConnection()) {
            QObject::connect(socket, &QLocalSocket::disconnected, socket, &QObject::deleteLater);
            QObject::connect(socket, &QLocalSocket::readyRead, socket, [this, socket] { answer(*socket); });
        }
    });
    QLocalServer::removeServer(m_address);
    // Later launches then open windows of their own, without waiting.
    if (!m_server.listen(m_address))
        m_lock.unlock();
}

void Instance::answer(QLocalSocket& socket) const
{
    if (!socket.canReadLine() && socket.bytesAvailable() <= longestLaunch)
        return;
    const QJsonDocument request = QJsonDocument::fromJson(socket.readLine(longestLaunch));
    if (request["paths"].isArray()) {
        const Launch launch { request["paths"].toVariant().toStringList(), request["select"].toString(),
            request["view"].toString() };
        socket.write(jsonLine({ { "problem", m_handler(launch) } }));
    }
    socket.disconnectFromServer();
}

} // namespace ontoscope
