#pragma once

#include "engine/queries/ProjectResolution.h"
#include "engine/queries/Symbols.h"

namespace ontoscope {

enum class Severity : std::uint8_t { Error, Warning, Information, Hint };

/// Lower case.
std::string_view severityName(Severity severity);

struct Diagnostic {
    enum class Tag : std::uint8_t { None, Unnecessary, Deprecated };

    struct Note {
        Location location;
        std::string message;
    };

    std::string path; ///< Absolute; a manifest's findings have no FileId.
    Location location;
    Position start; ///< In UTF-16 units; all that a finding without a FileId has.
    Severity severity = Severity::Error;
    std::string_view code; ///< "undefined-name"; lives as long as the program.
    std::string message; ///< Plain text.
    Tag tag = Tag::None;
    std::vector<Note> notes;
};

// All give findings in the order of path and position, at the levels that the project has configured.

/// From the file's text alone: cheap.
std::vector<Diagnostic> syntaxDiagnostics(const Snapshot& snapshot, FileId file);
/// Those and, once Survey::isComplete, the findings that need names resolved.
std::vector<Diagnostic> fileDiagnostics(Resolver& resolver, FileId file);
/// Faults in manifests and in `.ontoscope.toml`.
std::vector<Diagnostic> manifestDiagnostics(const Snapshot& snapshot);
/// Everything, on all cores.
std::vector<Diagnostic> projectDiagnostics(const SnapshotPtr& snapshot, const ResolutionOptions& options = {});

} // namespace ontoscope
