#include "lsp/server/methods/ExplorerMethods.h"

#include "engine/files/Disk.h"
#include "engine/graph/Pointing.h"
#include "engine/system/Display.h"

#include <QProcess>

namespace ontoscope::lsp {
namespace {

constexpr const char* showCommand = "ontoscope.show";
constexpr const char* showTitle = "Show in Ontoscope";
constexpr int automaticTrigger = 2;

/// The explorer reads the disk, where a place in an unsaved buffer may be another, so a unique name is preferred.
std::string selectionOf(Resolver& resolver, Symbol symbol)
{
    std::string name = dottedName(resolver, symbol);
    if (findSymbols(resolver, name) == std::vector { symbol })
        return name;
    const SourceFile& file = resolver.snapshot().file(symbol.file);
    const Position position = file.text.positionAt(locationOf(resolver.snapshot(), symbol).range.start);
    return file.path + ':' + std::to_string(position.line + 1) + ':' + std::to_string(position.column + 1);
}

/// The program that is started hands over to a window that is running, or else becomes one.
bool startExplorer(const std::string& program, const std::string& selection, std::span<const std::string> roots)
{
    QStringList arguments { QString::fromStdString("--select=" + selection) };
    for (const std::string& root : roots)
        arguments.append(QString::fromStdString(root));
    QProcess process;
    process.setProgram(QString::fromStdString(program));
    process.setArguments(arguments);
    // It outlives the server, and must not hold the editor's pipes.
    process.setStandardInputFile(QProcess::nullDevice());
    process.setStandardOutputFile(QProcess::nullDevice());
    process.setStandardErrorFile(QProcess::nullDevice());
#ifdef Q_OS_UNIX
    process.setUnixProcessParameters(QProcess::UnixProcessFlag::CloseFileDescriptors);
#endif
    return process.startDetached();
}

Answer executeCommand(const Query& query)
{
    if (query.param("command") != showCommand)
        throw std::invalid_argument("there is no command " + query.param("command").dump());
    const Json& where = query.param("arguments").at(0);
    const FileId file = query.wire.fileFrom(where.at("textDocument").at("uri"));
    const Snapshot& snapshot = query.resolver.snapshot();
    const std::string& program = query.wire.client.explorerProgram;
    std::string problem;
    if (program.empty() || !canShowWindow()) {
        problem = "There is no display for Ontoscope's window, or this build has none.";
    } else if (file == FileId::None || snapshot.roots().empty() || !existsOnDisk(snapshot.file(file).path)) {
        problem = "Ontoscope shows the saved source files of a project, and this is none.";
    } else {
        const Symbol symbol = entityAt(query.resolver, file, query.wire.offsetFrom(file, where.at("position")));
        if (!startExplorer(program, selectionOf(query.resolver, symbol), snapshot.roots()))
            problem = program + " could not be started.";
    }
    if (!problem.empty())
        showMessage(query.peer, MessageType::Error, problem);
    return Json(nullptr);
}

} // namespace

void addShowInExplorer(const Query& query, Json& actions)
{
    // Editors run the "source" actions that they ask for by themselves, as on saving.
    if (query.wire.client.explorerProgram.empty() || !hasScreen()
        || rpc::lookUp(query.call->params(), "/context/triggerKind") == automaticTrigger)
        return;
    const Json where
        = { { "textDocument", query.param("textDocument") }, { "position", query.param("range").at("start") } };
    actions.push_back({ { "title", showTitle }, { "kind", showInExplorerKind },
        { "command",
            { { "title", showTitle }, { "command", showCommand }, { "arguments", Json::array({ where }) } } } });
}

MethodTable explorerMethods()
{
    const Json options = { { "commands", Json::array({ showCommand }) } };
    return { { "workspace/executeCommand", { executeCommand, "/executeCommandProvider", options } } };
}

} // namespace ontoscope::lsp
