#include "app/commands/Generate.h"

#include "app/commands/Command.h"
#include "app/manual/ManualPage.h"
#include "app/manual/ShellCompletions.h"

#include <iostream>

namespace ontoscope::commands {

std::vector<std::string> generatedFormats()
{
    return { "man", "bash", "zsh", "fish" };
}

int runGenerate(const CLI::App& program, const std::string& format, const std::string& version)
{
    const manual::CommandTable table = manual::readCommandTable(program);
    if (format == "bash")
        std::cout << manual::bashCompletions(table);
    else if (format == "zsh")
        std::cout << manual::zshCompletions(table);
    else if (format == "fish")
        std::cout << manual::fishCompletions(table);
    else
        std::cout << manual::manualPage(table, version);
    return exitSuccess;
}

} // namespace ontoscope::commands
