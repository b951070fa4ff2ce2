#include "engine/system/Process.h"

#include "engine/system/ProcessFamily.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QProcess>
#include <QStandardPaths>

#include <algorithm>

namespace ontoscope {
namespace {

/// The start and the end of a stream: a build names its first error early, and a test run sums up last.
class BoundedOutput {
public:
    explicit BoundedOutput(std::size_t limit)
        : m_half(limit / 2)
    {
    }

    void append(const QByteArray& chunk)
    {
        const std::string_view bytes(chunk.data(), static_cast<std::size_t>(chunk.size()));
        const std::size_t forHead = std::min(bytes.size(), m_half - m_head.size());
        m_head += bytes.substr(0, forHead);
        m_tail += bytes.substr(forHead);
        if (m_tail.size() > 2 * m_half)
            trim();
    }

    std::string take(std::size_t& droppedBytes)
    {
        trim();
        droppedBytes += m_dropped;
        return m_head + (m_dropped > 0 ? "\n[" + std::to_string(m_dropped) + " bytes left out]\n" : "") + m_tail;
    }

private:
    void trim()
    {
        const std::size_t excess = m_tail.size() - std::min(m_tail.size(), m_half);
        m_tail.erase(0, excess);
        m_dropped += excess;
    }

    std::size_t m_half;
    std::string m_head;
    std::string m_tail;
    std::size_t m_dropped = 0;
};

void describeCommand(QProcess& process, const std::string& program, const ProcessCommand& command)
{
    QStringList arguments;
    for (std::size_t index = 1; index < command.arguments.size(); ++index)
        arguments << QString::fromStdString(command.arguments[index]);
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const auto& [name, value] : command.environment)
        environment.insert(QString::fromStdString(name), QString::fromStdString(value));
    process.setProgram(QString::fromStdString(program));
    process.setArguments(arguments);
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(QString::fromStdString(command.folder));
}

ProcessResult::End waitForEnd(QProcess& process, const ProcessLimits& limits)
{
    constexpr int stopCheckMilliseconds = 50;
    const QDeadlineTimer deadline(limits.timeout);
    while (process.state() != QProcess::NotRunning) {
        if (limits.stop.stop_requested())
            return ProcessResult::End::Cancelled;
        if (deadline.hasExpired())
            return ProcessResult::End::TimedOut;
        process.waitForFinished(stopCheckMilliseconds);
    }
    return process.exitStatus() == QProcess::NormalExit ? ProcessResult::End::Exited : ProcessResult::End::Crashed;
}

} // namespace

std::string findProgram(const std::string& name, const std::string& folder)
{
    const QString program = QDir::fromNativeSeparators(QString::fromStdString(name));
    if (program.contains(u'/')) {
        const QString path = QDir(QString::fromStdString(folder)).absoluteFilePath(program);
        return QStandardPaths::findExecutable(path).toStdString();
    }
    QStringList folders = qEnvironmentVariable("PATH").split(QDir::listSeparator());
    folders.removeIf([](const QString& entry) { return QDir::isRelativePath(entry); });
    return folders.isEmpty() ? std::string() : QStandardPaths::findExecutable(program, folders).toStdString();
}

Process::Process()
    : m_process(std::make_unique<QProcess>())
    , m_family(std::make_unique<ProcessFamily>(*m_process))
{
}

Process::~Process()
{
    m_process->disconnect();
    kill();
}

void Process::kill()
{
    m_family.reset();
    m_process->kill();
    m_process->waitForFinished();
}

std::expected<std::unique_ptr<Process>, std::string> Process::start(const ProcessCommand& command)
{
    if (command.arguments.empty())
        return std::unexpected("No program was named");
    const std::string& name = command.arguments.front();
    const std::string program = findProgram(name, command.folder);
    if (program.empty())
        return std::unexpected(name + (name.contains('/') ? " is not an executable file" : " is not on PATH"));

    auto process = std::make_unique<Process>();
    if (!process->m_family->isValid())
        return std::unexpected(name + " could not be started: the system refused a process group");
    QProcess& channel = process->channel();
    describeCommand(channel, program, command);
    channel.setProcessChannelMode(command.mergesErrors ? QProcess::MergedChannels : QProcess::SeparateChannels);
    channel.start();
    if (!channel.waitForStarted())
        return std::unexpected(name + " could not be started: " + channel.errorString().toStdString());
    return process;
}

ProcessResult runProcess(const ProcessCommand& command, const ProcessLimits& limits)
{
    BoundedOutput output(limits.outputBytes);
    BoundedOutput errors(limits.outputBytes);
    const auto process = Process::start(command);
    if (!process)
        return { .errors = process.error() };

    QProcess& channel = (*process)->channel();
    channel.closeWriteChannel();
    QObject::connect(
        &channel, &QProcess::readyReadStandardOutput, [&] { output.append(channel.readAllStandardOutput()); });
    QObject::connect(
        &channel, &QProcess::readyReadStandardError, [&] { errors.append(channel.readAllStandardError()); });

    ProcessResult result { .end = waitForEnd(channel, limits) };
    (*process)->kill();
    if (result.end == ProcessResult::End::Exited)
        result.exitCode = channel.exitCode();
    result.output = output.take(result.droppedBytes);
    result.errors = errors.take(result.droppedBytes);
    return result;
}

} // namespace ontoscope
