#pragma once

#include "engine/providers/Provided.h"

// Joins the engine's answers with a server's. Where the server has nothing, the engine's come back unchanged.
namespace ontoscope {

SourcedDiagnostic sourcedDiagnostic(const Snapshot& snapshot, const Diagnostic& diagnostic);

/// Whether the two describe one fault: they are of one sort, and point at the same code.
bool isSameFault(const SourcedDiagnostic& builtIn, const SourcedDiagnostic& fromServer);

/// In the order of path and position. A fault that both report appears once, in the server's words, with both sources.
std::vector<SourcedDiagnostic> mergeDiagnostics(
    const Snapshot& snapshot, const std::vector<Diagnostic>& builtIn, std::vector<SourcedDiagnostic> fromServers);

struct SourcedPlace {
    FileSpan place;
    Certainty certainty = Certainty::Exact;
    std::vector<std::string> sources;
};

SourcedPlace sourcedPlace(const Snapshot& snapshot, Location location, Certainty certainty);

/// A server's places are exact. Its definitions replace ours. References and implementations are united, in order,
/// because a server sees only the files of its build or scope.
std::vector<SourcedPlace> mergePlaces(
    PlaceKind kind, std::vector<SourcedPlace> builtIn, const Provided<std::vector<FileSpan>>& fromServer);

} // namespace ontoscope
