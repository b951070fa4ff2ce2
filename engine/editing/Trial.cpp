#include "engine/editing/Trial.h"

#include <algorithm>

namespace ontoscope {

Trial::Trial(const Snapshot& original, std::span<const TextEdit> edits)
{
    for (const TextEdit& edit : edits)
        m_edits[edit.file].push_back(edit);

    SnapshotChanges changes;
    for (auto& [file, fileEdits] : m_edits) {
        std::ranges::stable_sort(fileEdits, {}, &TextEdit::range);
        const SourceFile& source = original.file(file);
        std::string text;
        std::uint32_t copied = 0;
        for (const TextEdit& edit : fileEdits) {
            text.append(source.text.text({ copied, edit.range.start })).append(edit.text);
            copied = edit.range.end;
        }
        text.append(source.text.text({ copied, source.text.size() }));
        changes.files.push_back(withText(source, text));
    }
    m_snapshot = original.fork(std::move(changes));
}

Range Trial::moved(FileId file, Range range) const
{
    const auto edits = m_edits.find(file);
    if (edits == m_edits.end())
        return range;
    Range result = range;
    for (const TextEdit& edit : edits->second) {
        const std::uint32_t growth = static_cast<std::uint32_t>(edit.text.size()) - edit.range.size();
        if (edit.range.end <= range.start)
            result.start += growth;
        else if (edit.range.start < range.start)
            result.start -= range.start - edit.range.start;
        if (edit.range.end <= range.end)
            result.end += growth;
    }
    return result;
}

SourceFilePtr withText(const SourceFile& file, const std::string& text)
{
    // SourceText drops one byte-order mark. If the file has kept one, offsets must not shift by its loss.
    return makeSourceFile(file.path, *file.language, SourceText("\xEF\xBB\xBF" + text), file.origin);
}

} // namespace ontoscope
