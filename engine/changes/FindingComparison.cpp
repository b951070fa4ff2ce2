#include "engine/changes/FindingComparison.h"

#include <tuple>

namespace ontoscope {
namespace {

enum class Moment : std::uint8_t { Before, After };
enum class Likeness : std::uint8_t { Place, LineText };

/// The original path, what is said, and where.
using FindingKey = std::tuple<std::string, Severity, std::string, std::string, Position, std::string>;
using ContentsByPath = std::map<std::string_view, const EditedText*>;

ContentsByPath contentsAt(const ChangeSet& changes, Moment moment)
{
    ContentsByPath contents;
    for (const auto& [path, entry] : changes.entries()) {
        if (entry.content && !entry.content->origin.empty())
            contents[moment == Moment::Before ? entry.content->origin : path] = &*entry.content;
    }
    return contents;
}

FindingKey keyOf(const SourcedDiagnostic& finding, const ContentsByPath& contents, Moment moment, Likeness likeness)
{
    const Position start = finding.place.span.start;
    const auto found = contents.find(finding.place.path);
    if (found == contents.end())
        return { finding.place.path, finding.severity, finding.code, finding.message, start, {} };

    const EditedText& content = *found->second;
    const SourceText& text = moment == Moment::Before ? content.before : content.after;
    if (likeness == Likeness::LineText) {
        std::string line(text.text(text.lineRange(start.line)));
        std::erase_if(line, [](char byte) { return byte == ' ' || byte == '\t'; });
        return { content.origin, finding.severity, finding.code, finding.message, {}, line };
    }
    const std::uint32_t offset = text.offsetAt(start);
    const std::uint32_t anchor = moment == Moment::Before ? content.anchorOfOld(offset) : content.anchorOfNew(offset);
    return { content.origin, finding.severity, finding.code, finding.message, content.before.positionAt(anchor), {} };
}

} // namespace

FindingDifference compareFindings(
    const ChangeSet& changes, std::vector<SourcedDiagnostic> before, std::vector<SourcedDiagnostic> after)
{
    const ContentsByPath oldContents = contentsAt(changes, Moment::Before);
    const ContentsByPath newContents = contentsAt(changes, Moment::After);
    for (const Likeness likeness : { Likeness::Place, Likeness::LineText }) {
        std::multimap<FindingKey, SourcedDiagnostic> unpaired;
        for (SourcedDiagnostic& finding : std::exchange(before, {})) {
            FindingKey key = keyOf(finding, oldContents, Moment::Before, likeness);
            unpaired.emplace(std::move(key), std::move(finding));
        }
        std::erase_if(after, [&](const SourcedDiagnostic& finding) {
            return !unpaired.extract(keyOf(finding, newContents, Moment::After, likeness)).empty();
        });
        for (auto& [key, finding] : unpaired)
            before.push_back(std::move(finding));
    }
    return { std::move(after), std::move(before) };
}

} // namespace ontoscope
