#pragma once

#include <string>
#include <vector>

namespace CLI {
class App;
}

// The command line's parser as plain data, from which the manual page and the shells' completions are written.
namespace ontoscope::manual {

/// An option, or a positional argument.
struct Parameter {
    enum class Value { None, Text, Choice, Folder, File };

    std::vector<std::string> names; ///< With their dashes. None for a positional argument.
    std::string description;
    Value value = Value::None;
    std::string valueName;
    std::vector<std::string> choices;
    bool isRequired = false;
    bool repeats = false;
};

struct CommandEntry {
    std::vector<std::string> words; ///< The program's name, then those of the subcommands that lead here.
    std::string description;
    std::vector<Parameter> options;
    std::vector<Parameter> positionals;

    bool isParentOf(const CommandEntry& other) const;
};

/// The program, then every subcommand after its parent.
using CommandTable = std::vector<CommandEntry>;

/// A value is taken for a folder or a file if its name says so, as FOLDER and FILE.png do.
CommandTable readCommandTable(const CLI::App& program);

std::string joinWords(const std::vector<std::string>& words, const std::string& separator = " ");

} // namespace ontoscope::manual
