#include "app/CommandLine.h"

#include "app/commands/Check.h"
#include "app/commands/Dump.h"
#include "app/commands/Generate.h"
#include "app/commands/Graphs.h"
#include "app/commands/Queries.h"
#include "app/commands/Summaries.h"
#include "engine/system/Display.h"
#include "engine/workspace/Threads.h"
#include "lsp/server/Server.h"
#include "ontology/host/Host.h"

#include <CLI/CLI.hpp>
#include <QCoreApplication>

#include <iostream>
#include <sstream>

namespace ontoscope {
namespace {

using namespace commands;

constexpr unsigned mostJobs = 256;

int runHost()
{
    std::ios::sync_with_stdio(false);
    host::serve(std::cin, std::cout, QCoreApplication::applicationPid());
    return exitSuccess;
}

class CommandLine {
public:
    explicit CommandLine(const Program& program)
        : m_program(program)
        , m_app("Shows what a folder of source code defines, and what uses what. No build needed.", "ontoscope")
    {
        m_explorer.version = program.version;
        m_server.version = program.version;
        m_app.set_version_flag("--version", "ontoscope " + program.version, "Print the version");
        m_app.require_subcommand(0, 1);
        m_app.footer("'ontoscope SUBCOMMAND --help' lists the options of each.");
        addModes();
        addSubcommands();
        addGraphCommands();
    }

    int run(int argc, char** argv)
    {
        try {
            argv = m_app.ensure_utf8(argv);
            m_app.parse(argc, argv);
        } catch (const CLI::ParseError& error) {
            return m_app.exit(error) == 0 ? exitSuccess : exitBadInput;
        }
        if (m_isHost)
            m_command = runHost;
        if (m_command)
            return runCommand();
        if (m_isServer && m_program.explorer)
            m_server.explorerProgram = ownProgram(argv[0]);
        if (m_isServer)
            return lsp::runServer(m_server);
        if (m_program.explorer)
            return m_program.explorer(m_explorer);
        printNote("ontoscope: this build has no window; 'ontoscope --help' lists the subcommands");
        return exitBadInput;
    }

private:
    void addModes()
    {
        CLI::Option* folders = m_app.add_option("FOLDER", m_explorer.paths, "Folders to open in the explorer");
        m_app.add_option("--select", m_explorer.select, "Start at this entity, or at FILE:LINE:COLUMN")
            ->type_name("SYMBOL");
        m_app.add_option("--view", m_explorer.view, "Start in this view")
            ->check(CLI::IsMember({ "entity", "overview", "changes" }));
        m_app.add_flag("--new-window", m_explorer.isNewWindow, "Do not reuse a window that is running");
        CLI::Option* screenshot
            = m_app.add_option("--screenshot", m_explorer.screenshot, "Wait for the index, save the window, and exit")
                  ->type_name("FILE.png");
        m_app.add_flag("--json", m_explorer.json, "With --screenshot: print what the window shows")->needs(screenshot);

        CLI::Option* server = m_app.add_flag("--lsp", m_isServer, "Be a language server on stdio")->excludes(folders);
        m_app.add_flag("--host", m_isHost, "Answer ontology requests, as JSON lines on stdio")
            ->excludes(folders, server);
        m_app.add_flag("--stdio", "With --lsp: accepted, since editors pass it")->needs(server);
        m_app.add_option("--clientProcessId", m_server.clientProcessId, "With --lsp: exit when this process ends")
            ->type_name("PID")
            ->needs(server);
    }

    CLI::App* addCommand(const char* name, const char* description, std::function<int()> command)
    {
        return m_app.add_subcommand(name, description)->callback([this, command = std::move(command)] {
            m_command = command;
        });
    }

    static void addIndexing(CLI::App* command, ProjectOptions& options)
    {
        command->add_option("-j,--jobs", options.jobs, "Threads to use; by default, one for each core")
            ->check(CLI::Range(1U, mostJobs));
        command->add_flag("--no-cache", options.noCache, "Neither read nor write the cache");
    }

    /// One that takes a folder, and can print JSON.
    CLI::App* addFolderCommand(
        const char* name, const char* description, ProjectOptions& options, std::function<int()> run)
    {
        CLI::App* command = addCommand(name, description, std::move(run));
        command->add_option("FOLDER", options.root, "The project; by default, the current folder");
        command->add_flag("--json", options.json, "Print one JSON object");
        addIndexing(command, options);
        return command;
    }

    CLI::App* addQuery(const char* name, const char* description, int (*run)(const QueryOptions&))
    {
        CLI::App* command = addCommand(name, description, [this, run] { return run(m_query); });
        command->add_option("--root", m_query.project.root, "The project; by default, the current folder")
            ->type_name("FOLDER");
        command->add_flag("--json", m_query.project.json, "Print one JSON object");
        addIndexing(command, m_query.project);
        return command;
    }

    void addSubcommands()
    {
        addFolderCommand("index", "Index and resolve everything, and print a summary", m_project,
            [this] { return runIndex(m_project); });

        addFolderCommand("check", "Print diagnostics; exit with 1 if there is an error", m_check.project, [this] {
            return runCheck(m_check);
        })->add_flag("--hints", m_check.showsHints, "List hints too, such as unused names");

        CLI::App* find = addQuery("find", "Search entities by letters of their names", runFind);
        find->add_option("QUERY", m_query.subject, "Such as 'qsfil' or 'QuerySet.filter'")->required();
        find->add_option("--limit", m_query.limit, "The most results to list; 0 lists all")
            ->check(CLI::NonNegativeNumber)
            ->capture_default_str();
        for (CLI::App* query : { addQuery("def", "Show where something is defined", runDefinition),
                 addQuery("refs", "List the uses of something", runReferences),
                 addQuery("callers", "List the calls of something", runCallers) }) {
            query->add_option("TARGET", m_query.subject, "A dotted name, a unique tail of one, or FILE:LINE:COLUMN")
                ->required();
            query->add_flag("--exact", m_query.exactOnly, "Leave out candidates");
        }

        addCommand("languages", "List the languages", [this] {
            return runLanguages(m_project.json);
        })->add_flag("--json", m_project.json, "Print one JSON object");

        CLI::App* dump = addCommand("dump", "Print what was read from a file", [this] { return runDump(m_dump); });
        dump->add_option("PATH", m_dump.path, "A file; with --uses, a file or a folder");
        CLI::Option* tree = dump->add_flag("--tree", m_dump.tree, "The syntax tree, not the facts");
        dump->add_flag("--uses", m_dump.uses, "How each use resolves")->excludes(tree);
        dump->add_option("--root", m_dump.project.root, "The project around PATH")->type_name("FOLDER");
        addIndexing(dump, m_dump.project);

        addCommand("generate", "Print the manual page, or a shell's completions",
            [this] { return runGenerate(m_app, m_generated, m_program.version); })
            ->add_option("FORMAT", m_generated)
            ->required()
            ->check(CLI::IsMember(generatedFormats()));
    }

    void addGraphCommands()
    {
        addFolderCommand("impact", "List what the changes in git touch, and the tests to run", m_impact.project,
            [this] { return runImpact(m_impact); })
            ->add_option("--diff", m_impact.revision, "A revision to compare the working tree with, or a range")
            ->type_name("REV")
            ->capture_default_str();

        CLI::App* command = addCommand(
            "export", "Write the graph, or one entity's neighbourhood", [this] { return runExport(m_export); });
        command->add_option("FOLDER", m_export.project.root, "The project; by default, the current folder");
        command->add_option("--format", m_export.format)
            ->required()
            ->check(CLI::IsMember({ "json", "dot", "graphml", "svg", "scip" }));
        command->add_option("--select", m_export.select, "Only this entity and its neighbours")->type_name("SYMBOL");
        command->add_option("-o,--output", m_export.output, "By default, stdout")->type_name("FILE");
        addIndexing(command, m_export.project);
    }

    /// On a thread with the analysis stack, which the main one may lack.
    int runCommand() const
    {
        int status = exitSuccess;
        runOnWorkers(1, [&] {
            try {
                status = m_command();
            } catch (const Failure& failure) {
                std::istringstream message(std::string("ontoscope: ") + failure.what());
                for (std::string line; std::getline(message, line);)
                    printNote(line);
                status = failure.status;
            }
        });
        if (std::cout.flush())
            return status;
        printNote("ontoscope: the output could not be written");
        return exitBadInput;
    }

    const Program& m_program;
    CLI::App m_app;
    std::function<int()> m_command;
    ExplorerOptions m_explorer;
    bool m_isServer = false;
    bool m_isHost = false;
    lsp::ServerOptions m_server;
    ProjectOptions m_project;
    CheckOptions m_check;
    QueryOptions m_query;
    DumpOptions m_dump;
    std::string m_generated;
    ImpactOptions m_impact;
    ExportOptions m_export;
};

} // namespace

int runProgram(int argc, char** argv, const Program& program)
{
    return CommandLine(program).run(argc, argv);
}

} // namespace ontoscope
