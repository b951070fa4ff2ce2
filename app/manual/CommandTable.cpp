#include "app/manual/CommandTable.h"

#include <CLI/CLI.hpp>

#include <algorithm>
#include <sstream>

namespace ontoscope::manual {
namespace {

Parameter::Value valueNamed(const std::string& name)
{
    if (name.contains("FOLDER"))
        return Parameter::Value::Folder;
    const bool isFile = name.contains("FILE") || name == "PATH" || name == "TARGET";
    return isFile ? Parameter::Value::File : Parameter::Value::Text;
}

Parameter readParameter(const CLI::Option& option)
{
    Parameter parameter { .description = option.get_description(), .isRequired = option.get_required() };
    for (const std::string& name : option.get_snames())
        parameter.names.push_back("-" + name);
    for (const std::string& name : option.get_lnames())
        parameter.names.push_back("--" + name);
    if (option.get_items_expected_max() == 0)
        return parameter;

    // CLI11 tells of its checks only in the type's name, as in "TEXT:{json,dot}".
    const std::string type = option.get_type_name();
    parameter.repeats = option.get_items_expected_max() > 1;
    parameter.valueName = parameter.names.empty() ? option.get_name(true) : type.substr(0, type.find(':'));
    if (parameter.valueName.ends_with("INT"))
        parameter.valueName = "N";
    parameter.value = valueNamed(parameter.valueName);
    if (const std::size_t brace = type.find(":{"); brace != std::string::npos) {
        std::istringstream choices(type.substr(brace + 2, type.find('}', brace) - brace - 2));
        for (std::string choice; std::getline(choices, choice, ',');)
            parameter.choices.push_back(choice);
        parameter.value = Parameter::Value::Choice;
        parameter.valueName = joinWords(parameter.choices, "|");
    }
    return parameter;
}

void addCommandEntries(CommandTable& table, const CLI::App& command, std::vector<std::string> words)
{
    words.push_back(command.get_name());
    CommandEntry& entry = table.emplace_back(words, command.get_description());
    // CLI11 hides what belongs to no group.
    for (const CLI::Option* option : command.get_options([](auto* each) { return !each->get_group().empty(); }))
        (option->nonpositional() ? entry.options : entry.positionals).push_back(readParameter(*option));
    for (const CLI::App* subcommand : command.get_subcommands([](auto* each) { return !each->get_group().empty(); }))
        addCommandEntries(table, *subcommand, words);
}

} // namespace

bool CommandEntry::isParentOf(const CommandEntry& other) const
{
    return std::equal(words.begin(), words.end(), other.words.begin(), other.words.end() - 1);
}

CommandTable readCommandTable(const CLI::App& program)
{
    CommandTable table;
    addCommandEntries(table, program, {});
    return table;
}

std::string joinWords(const std::vector<std::string>& words, const std::string& separator)
{
    std::string text;
    for (const std::string& word : words)
        text += (&word == words.data() ? "" : separator) + word;
    return text;
}

} // namespace ontoscope::manual
