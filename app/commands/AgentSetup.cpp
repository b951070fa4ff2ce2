#include "app/commands/AgentSetup.h"

#include "app/commands/Command.h"
#include "engine/changes/Commit.h"
#include "engine/files/Disk.h"
#include "mcp/setup/Installation.h"
#include "mcp/state/ToolError.h"
#include "ontology/rules/Paths.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

#include <algorithm>
#include <iostream>

namespace ontoscope::commands {
namespace {

std::vector<std::string> agentIds(bool onlyInstalled)
{
    std::vector<std::string> ids;
    for (const mcp::Agent& agent : mcp::agents()) {
        if (!onlyInstalled || mcp::isInstalled(agent))
            ids.emplace_back(agent.id);
    }
    return ids;
}

const mcp::Agent& agentNamed(const std::string& id)
{
    const auto found = std::ranges::find(mcp::agents(), id, &mcp::Agent::id);
    if (found == mcp::agents().end())
        throw Failure("there is no agent '" + id + "'; the agents are " + mcp::joined(agentIds(false)));
    return *found;
}

std::string projectOf(const AgentSetupOptions& options)
{
    if (!isFolder(options.project))
        throw Failure(options.project + " is not a folder");
    return absolutePath(options.project);
}

QString askUser(const std::string& question)
{
    std::cerr << question << ' ' << std::flush;
    std::string answer;
    if (!std::getline(std::cin, answer))
        throw Failure("there was no answer, and nothing was written; pass --non-interactive to be asked nothing");
    return QString::fromStdString(answer).trimmed().toLower();
}

void interview(AgentSetupOptions& options)
{
    if (options.agents.empty() && options.skillsFolder.empty()) {
        printNote("Agents: " + mcp::joined(agentIds(false)));
        const QString answer = askUser("Set up which? [" + mcp::joined(agentIds(true)) + ']');
        for (const QString& id : answer.split(QRegularExpression("[ ,]+"), Qt::SkipEmptyParts))
            options.agents.emplace_back(agentNamed(id.toStdString()).id);
    }
    if (!options.isGlobal && !options.isTrusted && (!options.agents.empty() || options.skillsFolder.empty())) {
        printNote("Builds, tests and language servers run the project's own code.");
        const QString answer = askUser("Let agents start them in " + projectOf(options) + "? [y/N]");
        options.isTrusted = answer == "y" || answer == "yes";
    }
}

/// Lists the changes and, unless it is a dry run, makes them.
void carryOut(const ChangeSet& changes, bool isDryRun)
{
    if (!isDryRun)
        commitChanges(changes);
    for (const std::string& path : changes.changedPaths()) {
        const ChangeSet::Entry& entry = changes.entries().at(path);
        const std::string verb = !entry.content ? "remove" : entry.stored ? "update" : "create";
        printLine((isDryRun ? "would " + verb : verb + 'd') + ' ' + path);
        // A skill's folder goes with its file, if nothing else is in it.
        if (!isDryRun && !entry.content && paths::fileNameOf(path) == "SKILL.md")
            QDir().rmdir(QString::fromUtf8(paths::folderOf(path)));
    }
    if (changes.changedPaths().empty())
        printLine("The agents' settings need no change.");
}

template<typename Work>
int reportingFailures(const Work& work)
{
    try {
        work();
    } catch (const std::runtime_error& error) {
        throw Failure(error.what());
    }
    return exitSuccess;
}

} // namespace

int runInit(AgentSetupOptions options)
{
    return reportingFailures([&options] {
        if (!options.asksNothing)
            interview(options);
        if (options.agents.empty() && options.skillsFolder.empty())
            options.agents = agentIds(true);
        if (options.agents.empty() && options.skillsFolder.empty())
            throw Failure("no agent was found; name one with --agent: " + mcp::joined(agentIds(false)));

        const mcp::Installation installation { options.program, options.isGlobal ? "" : projectOf(options),
            options.isTrusted, options.withSkills };
        ChangeSet changes;
        for (const std::string& id : options.agents)
            std::ranges::for_each(mcp::planInstall(agentNamed(id), installation, changes), printNote);
        if (!options.skillsFolder.empty())
            std::ranges::for_each(mcp::planSkills(absolutePath(options.skillsFolder), changes), printNote);
        carryOut(changes, options.isDryRun);
    });
}

int runUninstall(const AgentSetupOptions& options)
{
    return reportingFailures([&options] {
        ChangeSet changes;
        for (const std::string& id : options.agents.empty() ? agentIds(false) : options.agents)
            mcp::planUninstall(agentNamed(id), projectOf(options), changes);
        if (!options.skillsFolder.empty())
            mcp::planSkillRemoval(absolutePath(options.skillsFolder), changes);
        carryOut(changes, options.isDryRun);

        QDir cache(QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/ontoscope");
        if (options.keepsCache || !options.agents.empty() || !cache.exists())
            return;
        if (!options.isDryRun && !cache.removeRecursively())
            throw Failure("the cache in " + cache.path().toStdString() + " could not be removed");
        printLine((options.isDryRun ? "would remove " : "removed ") + cache.path().toStdString());
    });
}

} // namespace ontoscope::commands
