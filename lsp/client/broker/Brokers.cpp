#include "lsp/client/broker/Brokers.h"

#include "ontology/model/Name.h"

#include "lsp/rpc/Json.h"
#include "ontology/model/Ids.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QDir>
#include <QLocalSocket>
#include <QProcess>
#include <QStandardPaths>
#include <QThread>

#include <algorithm>

namespace ontoscope::lsp::client {
namespace {

using namespace std::chrono_literals;

constexpr int brokerWaitMilliseconds = 5000;
/// Raise it when a run and a broker of different builds would no longer understand each other.
constexpr int brokerProtocolVersion = 1;

QDir brokerFolder()
{
    return { QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/ontoscope/daemons" };
}

std::unique_ptr<QLocalSocket> callBroker(const std::string& name, const QByteArray& greeting)
{
    auto socket = std::make_unique<QLocalSocket>();
    socket->connectToServer(brokerSocketPath(name));
    if (!socket->waitForConnected(brokerWaitMilliseconds))
        return nullptr;
    socket->write(greeting + '\n');
    socket->flush();
    return socket;
}

QByteArray lineFrom(QLocalSocket& socket)
{
    while (!socket.canReadLine() && socket.waitForReadyRead(brokerWaitMilliseconds)) { }
    return socket.canReadLine() ? socket.readLine() : QByteArray();
}

bool startBroker(const std::string& name, const Endpoint& endpoint)
{
    QStringList arguments { "daemon-broker", "--name", QString::fromStdString(name), "--root-dir",
        QString::fromStdString(endpoint.folder), "--language", QString::fromStdString(endpoint.brokerage->language),
        "--idle", QString::number(endpoint.brokerage->idleTime.count()), "--" };
    for (const std::string& argument : endpoint.command)
        arguments << QString::fromStdString(argument);
    QProcess broker;
    broker.setProgram(QCoreApplication::applicationFilePath());
    broker.setArguments(arguments);
    // It must not hold open the pipes of whoever waits for this run's output.
    broker.setStandardInputFile(QProcess::nullDevice());
    broker.setStandardOutputFile(QProcess::nullDevice());
    broker.setStandardErrorFile(QProcess::nullDevice());
#ifdef Q_OS_UNIX
    broker.setUnixProcessParameters(QProcess::UnixProcessFlag::CloseFileDescriptors);
#endif
    return broker.startDetached();
}

} // namespace

QString brokerSocketPath(const std::string& name)
{
    const QDir folder = brokerFolder();
    folder.mkpath(".");
    QFile::setPermissions(folder.path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return folder.filePath(QString::fromStdString(name));
}

std::unique_ptr<QLocalSocket> attachToBroker(const Endpoint& endpoint)
{
    // With PATH goes the interpreter or toolchain that a server finds.
    const rpc::Json identity = rpc::Json::array({ brokerProtocolVersion, endpoint.brokerage->key, endpoint.command,
        qEnvironmentVariable("PATH").toStdString() });
    const std::string name = QString::number(hashText(rpc::serialize(identity)), 16).toStdString();
    std::unique_ptr<QLocalSocket> socket = callBroker(name, "attach");
    if (!socket && !startBroker(name, endpoint))
        return nullptr;
    for (const QDeadlineTimer deadline(brokerWaitMilliseconds); !socket && !deadline.hasExpired();) {
        QThread::sleep(20ms);
        socket = callBroker(name, "attach");
    }
    return socket && lineFrom(*socket) == "ok\n" ? std::move(socket) : nullptr;
}

std::vector<BrokerStatus> runningBrokers()
{
    std::vector<BrokerStatus> brokers;
    for (const QFileInfo& lock : brokerFolder().entryInfoList({ "*.lock" }, QDir::Files)) {
        const std::string name = lock.completeBaseName().toStdString();
        const std::unique_ptr<QLocalSocket> socket = callBroker(name, "status");
        const rpc::Json status = rpc::Json::parse(socket ? lineFrom(*socket).toStdString() : "", nullptr, false);
        if (status.is_object())
            brokers.push_back({ name, status.value("root", ""), status.value("language", ""),
                status.value("command", std::vector<std::string>()), status.value("processId", 0LL),
                status.value("serverProcessId", 0LL), status.value("isInUse", false), status.value("uptime", 0LL),
                status.value("idle", 0LL) });
    }
    std::ranges::sort(brokers, {}, [](const BrokerStatus& each) { return std::tie(each.root, each.language); });
    return brokers;
}

bool stopBroker(const std::string& name)
{
    const std::unique_ptr<QLocalSocket> socket = callBroker(name, "stop");
    return !socket || socket->state() == QLocalSocket::UnconnectedState
        || socket->waitForDisconnected(brokerWaitMilliseconds);
}

} // namespace ontoscope::lsp::client
