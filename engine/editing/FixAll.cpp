#include "engine/editing/FixAll.h"

#include <algorithm>

namespace ontoscope {

std::vector<TextEdit> fixAll(Resolver& resolver, std::span<const Diagnostic> findings)
{
    std::vector<TextEdit> edits;
    const auto overlapsEarlier = [&edits](const TextEdit& edit) {
        return std::ranges::any_of(edits, [&edit](const TextEdit& earlier) {
            return earlier.file == edit.file && earlier.range.start < edit.range.end
                && edit.range.start < earlier.range.end;
        });
    };
    for (const Diagnostic& finding : findings) {
        if (finding.tag != Diagnostic::Tag::Unnecessary)
            continue;
        const std::vector<QuickFix> fixes = quickFixes(resolver, finding);
        if (!fixes.empty() && fixes.front().isPreferred && std::ranges::none_of(fixes.front().edits, overlapsEarlier))
            std::ranges::copy(fixes.front().edits, std::back_inserter(edits));
    }
    return edits;
}

} // namespace ontoscope
