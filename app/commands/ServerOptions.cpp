#include "app/commands/ServerOptions.h"

#include "app/commands/Command.h"
#include "engine/workspace/Workspace.h"
#include "lsp/client/ServerPool.h"

#include <CLI/CLI.hpp>

namespace ontoscope::commands {

void addServerOptions(CLI::App& command, ServerArguments& arguments, bool takesBareServers)
{
    command
        .add_option(takesBareServers ? "SERVER,--server" : "--server", arguments.servers,
            "Use a language server: LANGUAGE, LANGUAGE:PROGRAM,ARG,..., LANGUAGE@HOST:PORT, or auto; may be repeated")
        ->type_name("SERVER")
        ->allow_extra_args(takesBareServers);
    command.add_option("--config", arguments.config, "Use just the servers that this JSON file lists")
        ->type_name("FILE");
    command.add_option("--merge-config", arguments.mergeConfig, "Use those, and detect the others")->type_name("FILE");
    command
        .add_option("--trust", arguments.trusted, "Let detected servers, builds and tests run there; may be repeated")
        ->type_name("FOLDER")
        ->allow_extra_args(false);
    command
        .add_option("--request-workers", arguments.requestWorkers, "The most requests that one server has at a time")
        ->check(CLI::Range(1U, lsp::client::mostRequestWorkers));
    CLI::Option* daemon = command.add_flag("--daemon", arguments.usesBroker, "Keep servers running for the next run");
    command.add_option("--daemon-idle", arguments.brokerIdleSeconds, "End a kept server after so long without use")
        ->type_name("SECONDS")
        ->check(CLI::Range(1U, 1'000'000U))
        ->needs(daemon);
}

void addLibraryOption(CLI::App& command)
{
    command.add_flag_callback("--no-libraries", disableLibraries, "Do not follow names into installed libraries");
}

ProviderOptions providerOptions(const ServerArguments& arguments)
{
    auto options = lsp::client::providerOptionsFrom(arguments);
    if (!options)
        throw Failure(options.error());
    return std::move(*options);
}

ProviderFactory providerFactory(const ServerArguments& arguments)
{
    return [chosen = providerOptions(arguments)](ProviderOptions handlers) {
        ProviderOptions options = chosen;
        options.onStatus = std::move(handlers.onStatus);
        options.onDiagnostics = std::move(handlers.onDiagnostics);
        return lsp::client::makeServerPool(std::move(options));
    };
}

} // namespace ontoscope::commands
