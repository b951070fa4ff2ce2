#include "app/commands/Daemons.h"

#include "app/commands/Command.h"
#include "engine/files/Disk.h"
#include "lsp/client/Roster.h"
#include "lsp/client/broker/Broker.h"
#include "lsp/client/broker/Brokers.h"

#include <format>

namespace ontoscope::commands {
namespace {

using lsp::client::BrokerStatus;

std::string brokerText(const BrokerStatus& broker)
{
    return std::format("{} for {} in {}", broker.command.front(), broker.language, broker.root);
}

bool isSelected(const BrokerStatus& broker, const DaemonSelection& selection)
{
    const lsp::client::Roster roster;
    const std::string known = roster.languageNamed(selection.language);
    return (selection.root.empty() || broker.root == absolutePath(selection.root))
        && (selection.language.empty()
            || roster.ownerOf(broker.language) == roster.ownerOf(known.empty() ? selection.language : known));
}

} // namespace

int runDaemonStatus(bool json)
{
    auto list = nlohmann::ordered_json::array();
    for (const BrokerStatus& broker : lsp::client::runningBrokers()) {
        list.push_back({ { "root", broker.root }, { "language", broker.language }, { "command", broker.command },
            { "processId", broker.processId }, { "serverProcessId", broker.serverProcessId },
            { "inUse", broker.isInUse }, { "uptimeSeconds", broker.uptimeSeconds },
            { "idleSeconds", broker.idleSeconds } });
        if (!json)
            printLine(std::format("{}: process {}, up {} s, {}", brokerText(broker), broker.serverProcessId,
                broker.uptimeSeconds, broker.isInUse ? "in use" : std::format("idle {} s", broker.idleSeconds)));
    }
    if (json)
        printJson({ { "daemons", list } });
    else if (list.empty())
        printNote("No server is being kept");
    return exitSuccess;
}

int runDaemonStop(const DaemonSelection& selection)
{
    if (!selection.isAll && selection.root.empty() && selection.language.empty())
        throw Failure("say which servers to stop: --all, --root-dir FOLDER or --language LANGUAGE");
    std::vector<BrokerStatus> brokers = lsp::client::runningBrokers();
    std::erase_if(brokers, [&](const BrokerStatus& broker) { return !isSelected(broker, selection); });
    if (brokers.empty())
        throw Failure("no such server is being kept", selection.isAll ? exitSuccess : exitFindings);
    int status = exitSuccess;
    for (const BrokerStatus& broker : brokers) {
        if (lsp::client::stopBroker(broker.name)) {
            printLine("Stopped " + brokerText(broker));
        } else {
            printNote(
                std::format("{} has not stopped; its broker is process {}", brokerText(broker), broker.processId));
            status = exitFindings;
        }
    }
    return status;
}

int runDaemonBroker(const DaemonBrokerOptions& options)
{
    const auto ran = lsp::client::runBroker(
        { options.name, options.root, options.language, options.command, std::chrono::seconds(options.idleSeconds) });
    if (!ran)
        throw Failure(ran.error());
    return exitSuccess;
}

} // namespace ontoscope::commands
