#include "tests/support/ScratchProject.h"

#include <QProcess>

#include <stdexcept>

namespace ontoscope::test {

ScratchProject::ScratchProject(Files files)
{
    for (const auto& [relative, content] : files)
        write(relative, content);
}

QString ScratchProject::path(const QString& relative) const
{
    return QDir::cleanPath(m_folder.filePath(relative));
}

void ScratchProject::write(const QString& relative, const QByteArray& content) const
{
    QDir().mkpath(QFileInfo(path(relative)).path());
    QFile file(path(relative));
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size())
        throw std::runtime_error("cannot write " + relative.toStdString());
}

void ScratchProject::initRepository() const
{
    git({ "init", "--quiet" });
}

void ScratchProject::commit() const
{
    initRepository();
    git({ "add", "--all" });
    git({ "-c", "user.name=Test", "-c", "user.email=test@example.invalid", "commit", "--quiet", "--message=Step" });
}

void ScratchProject::git(const QStringList& arguments) const
{
    // Neither the user's configuration nor the variables of a running git hook may reach this repository.
    QProcessEnvironment environment;
    environment.insert("PATH", qEnvironmentVariable("PATH"));
    environment.insert("GIT_CONFIG_NOSYSTEM", "1");
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(path());
    process.start("git", arguments);
    if (!process.waitForFinished() || process.exitCode() != 0)
        throw std::runtime_error("git failed: " + process.readAllStandardError().toStdString());
}

} // namespace ontoscope::test
