#pragma once

#include "engine/diagnostics/Diagnostics.h"
#include "ontology/model/SourceText.h"

#include <optional>
#include <string>
#include <vector>

// What outside language servers answer. Paths are the engine's, and columns count UTF-16 units.
namespace ontoscope {

/// The name under which the engine's own answers appear beside a server's.
inline constexpr std::string_view builtInSource = "ontoscope";

/// Why a server added nothing, so that the built-in answer stands alone.
enum class Degradation : std::uint8_t {
    UnsupportedCapability, ///< The server does not offer the request.
    RequestInterfaceUnavailable, ///< There is no server to ask: none is known, installed or trusted.
    SessionUnavailable, ///< It did not start, or it ended.
    Timeout, ///< Also when the caller stopped waiting.
    NoSignal, ///< It answered with nothing, or with an error.
};

/// "unsupported_capability".
std::string_view degradationName(Degradation reason);

struct Degraded {
    std::string language; ///< Empty for a file of no known language.
    Degradation reason = Degradation::NoSignal;
    std::string detail; ///< For the user: which server, why, and what to do.

    bool operator==(const Degraded&) const = default;
};

/// An empty answer has a value and NoSignal; a failure has no value.
template<typename Value>
struct Provided {
    std::optional<Value> value;
    std::string server; ///< Which one was asked: "gopls".
    std::optional<Degraded> degraded;
};

struct TextSpan {
    Position start;
    Position end;

    auto operator<=>(const TextSpan&) const = default;
};

struct FileSpan {
    std::string path; ///< A URI, if it names no file.
    TextSpan span;

    auto operator<=>(const FileSpan&) const = default;
};

enum class PlaceKind : std::uint8_t { Definition, Declaration, TypeDefinition, Implementation, References };

/// A diagnostic of any origin.
struct SourcedDiagnostic {
    FileSpan place;
    Severity severity = Severity::Error;
    std::string code; ///< May be empty.
    std::string message;
    std::vector<std::string> sources; ///< Who reported it. The first gave the words.
    bool isUnnecessary = false;
    bool isDeprecated = false;
    std::string original; ///< A server's own JSON, for those who pass it on.
};

struct ServerDiagnostics {
    std::vector<SourcedDiagnostic> diagnostics; ///< In the order of path and position.
    /// The files that a server has judged in their present text; only for these does no diagnostic mean no fault.
    std::vector<std::string> checked;
    std::vector<Degraded> degraded; ///< Why the others were not, once for each language and reason.
};

struct TrialDiagnostics {
    ServerDiagnostics before;
    ServerDiagnostics after;
    /// The trial creates or deletes a file. Servers look for files on disk, so they may miss an imported new file, and
    /// they see a deleted one as empty.
    bool isApproximate = false;
};

} // namespace ontoscope
