#include "app/manual/ShellCompletions.h"

#include <algorithm>
#include <string_view>

namespace ontoscope::manual {
namespace {

using Value = Parameter::Value;

std::string withBackslashes(const std::string& text, std::string_view special)
{
    std::string escaped;
    for (const char letter : text) {
        if (special.contains(letter))
            escaped += '\\';
        escaped += letter == '\n' ? ' ' : letter;
    }
    return escaped;
}

/// One word to Bash and Zsh.
std::string shellQuoted(const std::string& text)
{
    return '"' + withBackslashes(text, "\"\\$`") + '"';
}

std::vector<std::string> subcommandNames(const CommandTable& table, const CommandEntry& parent)
{
    std::vector<std::string> names;
    for (const CommandEntry& command : table) {
        if (parent.isParentOf(command))
            names.push_back(command.words.back());
    }
    return names;
}

/// `_ontoscope_offer` knows each subcommand, and each option that takes a value, by the words that lead to it.
/// Bash makes the "=" of "--name=value" a word of its own.
constexpr const char* bashFunction = R"(
_ontoscope() {
    local command=ontoscope option= word options words paths
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        if [[ $option ]]; then
            [[ $word == = ]] || option=
        elif _ontoscope_offer "$command $word"; then
            if [[ $word == -* ]]; then option=" $word"; else command+=" $word"; fi
        fi
    done
    _ontoscope_offer "$command$option"
    word=${COMP_WORDS[COMP_CWORD]#=}
    [[ $word == -* ]] && words=$options paths=
    COMPREPLY=()
    while IFS= read -r word; do COMPREPLY+=("$word"); done < <(
        compgen -W "$words" -- "$word"
        [[ $paths ]] && compgen -A "$paths" -- "$word"
    )
}
complete -o filenames -F _ontoscope ontoscope
)";

std::string bashCase(const std::string& key, std::vector<std::string> words, const std::vector<Parameter>& values,
    const std::vector<std::string>& options = {})
{
    std::string paths;
    for (const Parameter& parameter : values) {
        words.insert(words.end(), parameter.choices.begin(), parameter.choices.end());
        if (parameter.value == Value::File || (parameter.value == Value::Folder && paths.empty()))
            paths = parameter.value == Value::File ? "file" : "directory";
    }
    return "    " + shellQuoted(key) + ") words=" + shellQuoted(joinWords(words)) + " paths=" + paths
        + " options=" + shellQuoted(joinWords(options)) + " ;;\n";
}

std::string zshAction(const Parameter& parameter)
{
    switch (parameter.value) {
    case Value::Choice:
        return '(' + joinWords(parameter.choices) + ')';
    case Value::Folder:
        return "_files -/";
    case Value::File:
        return "_files";
    default:
        return " ";
    }
}

std::string zshValue(const Parameter& parameter)
{
    return ':' + withBackslashes(parameter.valueName, ":") + ':' + zshAction(parameter);
}

std::string zshOptions(const CommandEntry& command)
{
    std::string text;
    for (const Parameter& option : command.options) {
        const bool takesValue = option.value != Value::None;
        for (const std::string& name : option.names) {
            const char* joiner = name.starts_with("--") ? "=" : "+";
            text += " \\\n        "
                + shellQuoted((option.repeats ? "*" : "") + name + (takesValue ? joiner : "") + '['
                    + withBackslashes(option.description, "[]:\\") + ']' + (takesValue ? zshValue(option) : ""));
        }
    }
    return text;
}

std::string zshFunction(const CommandTable& table, const CommandEntry& command)
{
    const std::string name = '_' + joinWords(command.words, "_");
    std::string subcommands;
    for (const CommandEntry& other : table) {
        if (command.isParentOf(other))
            subcommands += "\n        " + shellQuoted(other.words.back() + ':' + other.description);
    }
    if (subcommands.empty()) {
        std::string text = name + "() {\n    _arguments" + zshOptions(command);
        for (const Parameter& positional : command.positionals)
            text += " \\\n        " + shellQuoted((positional.repeats ? "*" : "") + zshValue(positional));
        return text + "\n}\n\n";
    }
    const bool takesFolders = std::ranges::contains(command.positionals, Value::Folder, &Parameter::value);
    return name + "() {\n    if ((CURRENT > 2 && $+functions[" + name + "_${words[2]//[^a-z-]/.}])); then\n"
        + "        shift words\n        ((CURRENT--))\n        " + name + "_$words[1]\n        return\n    fi\n"
        + "    local state line subcommands=(" + subcommands + "\n    )\n    _arguments" + zshOptions(command)
        + " \"*: :->rest\"\n    [[ $state ]] || return 0\n    ((CURRENT == 2)) && _describe subcommand subcommands\n"
        + (takesFolders ? "    _files -/\n" : "") + "    return 0\n}\n\n";
}

std::string fishQuoted(const std::string& text)
{
    return '\'' + withBackslashes(text, "'\\") + '\'';
}

std::string fishValues(const Parameter& parameter)
{
    switch (parameter.value) {
    case Value::Choice:
        return " -a " + fishQuoted(joinWords(parameter.choices));
    case Value::Folder:
        return " -a '(__fish_complete_directories)'";
    case Value::File:
        return " -F";
    default:
        return "";
    }
}

/// Holds where this command, and none below it, has been typed.
std::string fishCondition(const CommandTable& table, const CommandEntry& command)
{
    std::vector<std::string> tests;
    for (std::size_t level = 1; level < command.words.size(); ++level)
        tests.push_back("__fish_seen_subcommand_from " + command.words[level]);
    if (const std::vector<std::string> below = subcommandNames(table, command); !below.empty())
        tests.push_back("not __fish_seen_subcommand_from " + joinWords(below));
    return fishQuoted(joinWords(tests, "; and "));
}

std::string fishOption(const Parameter& option)
{
    std::string text;
    for (const std::string& name : option.names)
        text += name.starts_with("--") ? " -l " + name.substr(2) : " -s " + name.substr(1);
    if (option.value != Value::None)
        text += option.value == Value::File ? " -r" : " -x";
    return text + fishValues(option) + " -d " + fishQuoted(option.description);
}

} // namespace

std::string bashCompletions(const CommandTable& table)
{
    std::string cases;
    for (const CommandEntry& command : table) {
        const std::string key = joinWords(command.words);
        std::vector<std::string> options;
        for (const Parameter& option : command.options) {
            for (const std::string& name : option.names) {
                options.push_back(name);
                if (option.value != Value::None)
                    cases += bashCase(joinWords({ key, name }), {}, { option });
            }
        }
        cases += bashCase(key, subcommandNames(table, command), command.positionals, options);
    }
    return "_ontoscope_offer() {\n    case $1 in\n" + cases + "    *) return 1 ;;\n    esac\n}\n" + bashFunction;
}

std::string zshCompletions(const CommandTable& table)
{
    std::string text = "#compdef ontoscope\n\n";
    for (const CommandEntry& command : table)
        text += zshFunction(table, command);
    return text + "_ontoscope \"$@\"\n";
}

std::string fishCompletions(const CommandTable& table)
{
    std::string text = "complete -c ontoscope -f\n";
    for (const CommandEntry& command : table) {
        const std::string start = "complete -c ontoscope -n " + fishCondition(table, command);
        for (const CommandEntry& other : table) {
            if (command.isParentOf(other))
                text += start + " -a " + other.words.back() + " -d " + fishQuoted(other.description) + '\n';
        }
        for (const Parameter& option : command.options)
            text += start + fishOption(option) + '\n';
        for (const Parameter& positional : command.positionals) {
            if (positional.value != Value::Text)
                text += start + fishValues(positional) + '\n';
        }
    }
    return text;
}

} // namespace ontoscope::manual
