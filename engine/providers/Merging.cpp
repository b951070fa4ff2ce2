#include "engine/providers/Merging.h"

#include <algorithm>

namespace ontoscope {
namespace {

FileSpan placeOfLocation(const Snapshot& snapshot, Location location)
{
    const SourceFile& file = snapshot.file(location.file);
    return { file.path, { file.text.positionAt(location.range.start), file.text.positionAt(location.range.end) } };
}

bool spansMeet(TextSpan first, TextSpan second)
{
    return first.start == second.start || (first.start < second.end && second.start < first.end);
}

bool isFaultSeverity(Severity severity)
{
    return severity == Severity::Error || severity == Severity::Warning;
}

/// The items, sorted by place, that lie in one file.
template<typename Items>
auto itemsInFile(Items& items, const std::string& path)
{
    return std::ranges::equal_range(
        items, path, {}, [](const auto& item) -> const std::string& { return item.place.path; });
}

} // namespace

SourcedDiagnostic sourcedDiagnostic(const Snapshot& snapshot, const Diagnostic& diagnostic)
{
    return { .place = diagnostic.location.file == FileId::None
            ? FileSpan { diagnostic.path, { diagnostic.start, diagnostic.start } }
            : placeOfLocation(snapshot, diagnostic.location),
        .severity = diagnostic.severity,
        .code = std::string(diagnostic.code),
        .message = diagnostic.message,
        .sources = { std::string(builtInSource) },
        .isUnnecessary = diagnostic.tag == Diagnostic::Tag::Unnecessary,
        .isDeprecated = diagnostic.tag == Diagnostic::Tag::Deprecated };
}

bool isSameFault(const SourcedDiagnostic& builtIn, const SourcedDiagnostic& fromServer)
{
    const TextSpan ours = builtIn.place.span;
    const TextSpan theirs = fromServer.place.span;
    // A remark on a whole function says nothing of a name inside it.
    const bool isNarrow = theirs.start.line == theirs.end.line || theirs.start == ours.start;
    if (builtIn.place.path != fromServer.place.path || !isNarrow || !spansMeet(ours, theirs))
        return false;
    if (builtIn.isUnnecessary || builtIn.isDeprecated)
        return builtIn.isUnnecessary == fromServer.isUnnecessary && builtIn.isDeprecated == fromServer.isDeprecated;
    return !fromServer.isUnnecessary && !fromServer.isDeprecated
        && isFaultSeverity(builtIn.severity) == isFaultSeverity(fromServer.severity);
}

std::vector<SourcedDiagnostic> mergeDiagnostics(
    const Snapshot& snapshot, const std::vector<Diagnostic>& builtIn, std::vector<SourcedDiagnostic> fromServers)
{
    std::ranges::stable_sort(fromServers, {}, &SourcedDiagnostic::place);
    std::vector<SourcedDiagnostic> merged;
    for (const Diagnostic& diagnostic : builtIn) {
        SourcedDiagnostic ours = sourcedDiagnostic(snapshot, diagnostic);
        const auto neighbours = itemsInFile(fromServers, ours.place.path);
        const auto twin = std::ranges::find_if(neighbours, [&](const SourcedDiagnostic& theirs) {
            return isSameFault(ours, theirs) && !std::ranges::contains(theirs.sources, builtInSource);
        });
        if (twin == neighbours.end()) {
            merged.push_back(std::move(ours));
            continue;
        }
        twin->sources.emplace_back(builtInSource);
        // Asking a server must not let a check pass that would fail without it.
        twin->severity = std::min(twin->severity, ours.severity);
    }
    std::ranges::move(fromServers, std::back_inserter(merged));
    std::ranges::stable_sort(merged, {}, &SourcedDiagnostic::place);
    return merged;
}

SourcedPlace sourcedPlace(const Snapshot& snapshot, Location location, Certainty certainty)
{
    return { placeOfLocation(snapshot, location), certainty, { std::string(builtInSource) } };
}

std::vector<SourcedPlace> mergePlaces(
    PlaceKind kind, std::vector<SourcedPlace> builtIn, const Provided<std::vector<FileSpan>>& fromServer)
{
    if (!fromServer.value || fromServer.value->empty())
        return builtIn;
    std::vector<SourcedPlace> merged;
    for (const FileSpan& place : *fromServer.value)
        merged.push_back({ place, Certainty::Exact, { fromServer.server } });
    std::ranges::sort(merged, {}, &SourcedPlace::place);

    std::vector<SourcedPlace> oursAlone;
    for (SourcedPlace& ours : builtIn) {
        const auto neighbours = itemsInFile(merged, ours.place.path);
        const auto twin = std::ranges::find_if(
            neighbours, [&](const SourcedPlace& theirs) { return spansMeet(ours.place.span, theirs.place.span); });
        if (twin == neighbours.end())
            oursAlone.push_back(std::move(ours));
        else if (!std::ranges::contains(twin->sources, builtInSource))
            twin->sources.emplace_back(builtInSource);
    }
    if (kind == PlaceKind::References || kind == PlaceKind::Implementation)
        std::ranges::move(oursAlone, std::back_inserter(merged));
    std::ranges::sort(merged, {}, &SourcedPlace::place);
    return merged;
}

} // namespace ontoscope
