#include "ontology/languages/cpp/resolve/CompileCommands.h"

#include "ontology/rules/Paths.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <mutex>
#include <set>

namespace ontoscope::cpp {
namespace {

/// A backslash escapes only a quote or a space, so that Windows paths survive.
std::vector<std::string> splitCommand(std::string_view command, std::string_view separators)
{
    std::vector<std::string> words(1);
    char quote = 0;
    for (std::size_t at = 0; at < command.size(); ++at) {
        const char byte = command[at];
        if (byte == '\\' && at + 1 < command.size() && (command[at + 1] == '"' || command[at + 1] == ' '))
            words.back() += command[++at];
        else if (byte == quote || (quote == 0 && (byte == '"' || byte == '\'')))
            quote = quote == 0 ? byte : '\0';
        else if (quote != 0 || !separators.contains(byte))
            words.back() += byte;
        else if (!words.back().empty())
            words.emplace_back();
    }
    return words;
}

IncludeOptions optionsIn(const std::vector<std::string>& arguments, std::string_view folder)
{
    IncludeOptions options;
    for (std::size_t at = 0; at < arguments.size(); ++at) {
        for (const std::string_view flag :
            { "-I", "/I", "-iquote", "-isystem", "-idirafter", "-include", "-D", "/D" }) {
            if (!arguments[at].starts_with(flag))
                continue;
            const bool isJoined = arguments[at].size() > flag.size() || at + 1 == arguments.size();
            const std::string value = isJoined ? arguments[at].substr(flag.size()) : arguments[++at];
            const std::size_t equals = value.find('=');
            if (flag.ends_with('D'))
                options.definitions[value.substr(0, equals)]
                    = equals != std::string::npos ? value.substr(equals + 1) : "1";
            else
                (flag == "-include" ? options.forcedIncludes : options.folders).push_back(paths::join(folder, value));
            break;
        }
    }
    return options;
}

void readEntries(const nlohmann::json& entries, std::string_view folder, CompileCommands& commands)
{
    std::map<IncludeOptions, std::size_t> indices;
    std::set<std::string> seenFolders;
    for (const nlohmann::json& entry : entries.get_ref<const nlohmann::json::array_t&>()) {
        const std::string directory = paths::join(folder, entry.value("directory", "."));
        const IncludeOptions options
            = optionsIn(entry.contains("arguments") ? entry.at("arguments").get<std::vector<std::string>>()
                                                    : splitCommand(entry.at("command").get<std::string>(), " \t"),
                directory);
        const auto [known, isNew] = indices.try_emplace(options, indices.size());
        commands.optionsByFile.try_emplace(paths::join(directory, entry.at("file").get<std::string>()), known->second);
        if (!isNew)
            continue;
        commands.distinctOptions.push_back(options);
        commands.defaults.definitions.insert(options.definitions.begin(), options.definitions.end());
        for (const std::string& searched : options.folders) {
            if (seenFolders.insert(searched).second)
                commands.defaults.folders.push_back(searched);
        }
    }
}

CompileCommands parse(const std::string& path, std::string_view text)
{
    CompileCommands commands;
    if (path.ends_with(".txt")) {
        commands.defaults = optionsIn(splitCommand(text, "\r\n"), paths::folderOf(path));
        return commands;
    }
    try {
        readEntries(nlohmann::json::parse(text), paths::folderOf(path), commands);
    } catch (const nlohmann::json::exception& error) {
        commands.problem = std::string("not a compilation database: ") + error.what();
    }
    return commands;
}

} // namespace

const IncludeOptions& CompileCommands::optionsFor(const std::string& path) const
{
    const auto found = optionsByFile.find(path);
    return found != optionsByFile.end() ? distinctOptions[found->second] : defaults;
}

bool isCompilationDatabase(std::string_view fileName)
{
    return fileName == "compile_commands.json" || fileName == "compile_flags.txt";
}

std::shared_ptr<const CompileCommands> readCompileCommands(const std::string& path, std::string_view text)
{
    static std::mutex mutex;
    static std::map<std::pair<std::string, std::size_t>, std::weak_ptr<const CompileCommands>> inUse;
    const std::pair key(path, std::hash<std::string_view>()(text));
    const std::scoped_lock lock(mutex);
    std::erase_if(inUse, [](const auto& entry) { return entry.second.expired(); });
    std::shared_ptr<const CompileCommands> commands = inUse[key].lock();
    if (!commands)
        inUse[key] = commands = std::make_shared<CompileCommands>(parse(path, text));
    return commands;
}

} // namespace ontoscope::cpp
