#pragma once

#include <string>
#include <vector>

namespace CLI {
class App;
}

namespace ontoscope::commands {

std::vector<std::string> generatedFormats();

/// Prints the manual page, or a shell's completions, for everything that `program` accepts.
int runGenerate(const CLI::App& program, const std::string& format, const std::string& version);

} // namespace ontoscope::commands
