#include "tests/support/ScriptedServer.h"

#include "tests/support/TestPaths.h"

#include <QFile>
#include <QStandardPaths>

namespace ontoscope::test {
namespace {

QStringList scriptedWords(const QStringList& habits)
{
    static const QString node = QStandardPaths::findExecutable("node");
    if (node.isEmpty())
        throw std::runtime_error("node is not on PATH; scripts/test supplies it");
    return QStringList { node, sourceDirectory() + "/tests/support/scripted-server.cjs" } + habits;
}

} // namespace

std::vector<std::string> scriptedCommand(const QStringList& habits)
{
    std::vector<std::string> command;
    for (const QString& word : scriptedWords(habits))
        command.push_back(word.toStdString());
    return command;
}

QString scriptedArgument(const QStringList& habits, const QString& language)
{
    return language + ':' + scriptedWords(habits).join(',');
}

InstalledScriptedServer::InstalledScriptedServer(const QString& folder)
{
    QFile script(folder + "/pyright-langserver");
    if (!script.open(QIODevice::WriteOnly, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner))
        throw std::runtime_error("The server's script cannot be written");
    script.write(("#!/bin/sh\nexec '" + scriptedWords({}).join("' '") + "'\n").toUtf8());
    qputenv("PATH", folder.toLocal8Bit());
}

InstalledScriptedServer::~InstalledScriptedServer()
{
    qputenv("PATH", m_formerPath);
}

} // namespace ontoscope::test
