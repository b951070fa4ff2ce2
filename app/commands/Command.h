#pragma once

#include "engine/queries/ProjectResolution.h"
#include "engine/queries/Symbols.h"

#include <nlohmann/json_fwd.hpp>

#include <stdexcept>

// What the subcommands share. Each is a function from its options to an exit status.
namespace ontoscope::commands {

inline constexpr int exitSuccess = 0;
inline constexpr int exitFindings = 1; ///< An error was found, or a query found nothing.
inline constexpr int exitBadInput = 2;

/// Ends the command with its message on stderr.
class Failure : public std::runtime_error {
public:
    explicit Failure(const std::string& message, int exitStatus = exitBadInput)
        : std::runtime_error(message)
        , status(exitStatus)
    {
    }

    int status;
};

struct ProjectOptions {
    std::string root = ".";
    unsigned jobs = 0;
    bool json = false;
    bool noCache = false;
    bool mayBeEmpty = false; ///< Language servers may read what the engine does not.
};

/// Indexes a folder or a lone file. Throws a Failure if it is missing or holds no source.
SnapshotPtr openProject(const ProjectOptions& options);
/// The same for a path that may be a file of a larger project, which is then opened around it.
SnapshotPtr openProjectAround(const ProjectOptions& options);
/// With progress on stderr, if that is a terminal.
ResolutionOptions resolutionOptions(const ProjectOptions& options);

/// What a SYMBOL or `FILE:LINE:COLUMN` names: one entity, its overloads, or the candidates of a use.
/// Throws a Failure if that is nothing, or ambiguous.
Resolution findTarget(Resolver& resolver, const std::string& target);

/// `file:line:column`, with a path that holds from the current folder.
std::string placeText(const Snapshot& snapshot, Location location);
std::string placeText(std::string_view path, Position position);
std::string skippedAsText(const Snapshot& snapshot, const SkippedFile& file);
nlohmann::ordered_json skippedAsJson(const Snapshot& snapshot);
/// "1 file", "2 files".
std::string counted(std::size_t count, std::string_view singular, std::string_view plural = {});

/// Control characters other than tabs become spaces, so that text from a project cannot steer the terminal.
void printLine(std::string_view line);
void printNote(std::string_view line); ///< On stderr.
void printJson(const nlohmann::ordered_json& value);

} // namespace ontoscope::commands
