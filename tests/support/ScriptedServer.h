#pragma once

#include <QStringList>

#include <string>
#include <vector>

// A language server for Python files that misbehaves to order; scripted-server.cjs has its habits.
namespace ontoscope::test {

std::vector<std::string> scriptedCommand(const QStringList& habits = {});
/// For `--server`.
QString scriptedArgument(const QStringList& habits = {}, const QString& language = "python");

/// While this exists, the scripted server is the `pyright-langserver` on PATH.
class InstalledScriptedServer {
public:
    explicit InstalledScriptedServer(const QString& folder);
    InstalledScriptedServer(const InstalledScriptedServer&) = delete;
    InstalledScriptedServer& operator=(const InstalledScriptedServer&) = delete;
    ~InstalledScriptedServer();

private:
    QByteArray m_formerPath = qgetenv("PATH");
};

} // namespace ontoscope::test
