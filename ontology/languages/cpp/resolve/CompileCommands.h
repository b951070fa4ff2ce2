#pragma once

#include "ontology/rules/ModuleMap.h"

#include <memory>
#include <unordered_map>

namespace ontoscope::cpp {

/// Where a compiler is told to look for headers, and what to define. All paths are absolute.
struct IncludeOptions {
    std::vector<std::string> folders;
    std::vector<std::string> forcedIncludes;
    std::map<std::string, std::string, std::less<>> definitions;

    auto operator<=>(const IncludeOptions&) const = default;
};

/// What one `compile_commands.json` or `compile_flags.txt` says. Immutable.
struct CompileCommands {
    std::vector<IncludeOptions> distinctOptions;
    std::unordered_map<std::string, std::size_t> optionsByFile;
    IncludeOptions defaults; ///< For the files that have no command, headers above all.
    std::string problem; ///< Why it could not be read.

    const IncludeOptions& optionsFor(const std::string& path) const;
};

bool isCompilationDatabase(std::string_view fileName);

/// A database can be very large, so one that has not changed is not read again. Any thread may call it.
std::shared_ptr<const CompileCommands> readCompileCommands(const std::string& path, std::string_view text);

} // namespace ontoscope::cpp
