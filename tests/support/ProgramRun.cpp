#include "tests/support/ProgramRun.h"

#include "tests/support/TestPaths.h"

#include <QJsonDocument>
#include <QProcess>

namespace ontoscope::test {

QJsonObject ProgramRun::json() const
{
    return QJsonDocument::fromJson(output.toUtf8()).object();
}

ProgramRun run(const TemporaryProject& project, const QStringList& arguments, const QByteArray& input)
{
    QProcess process;
    process.setWorkingDirectory(project.path());
    process.start(binaryPath(), arguments);
    process.write(input);
    process.closeWriteChannel();
    if (!process.waitForFinished(120'000) || process.exitStatus() != QProcess::NormalExit)
        throw std::runtime_error("The program crashed or hung");
    return { process.exitCode(), QString::fromUtf8(process.readAllStandardOutput()).remove('\r'),
        QString::fromUtf8(process.readAllStandardError()) };
}

} // namespace ontoscope::test
