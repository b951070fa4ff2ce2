#include "tests/engine/editing/Edited.h"

#include "engine/editing/Trial.h"

#include <QStringList>

namespace ontoscope::test {

QString editedLines(const Snapshot& snapshot, std::span<const TextEdit> edits)
{
    const Trial trial(snapshot, edits);
    QStringList lines;
    for (const FileId file : snapshot.projectFiles()) {
        const QStringList before = QString::fromUtf8(snapshot.file(file).text.text()).split('\n');
        for (const QString& line : QString::fromUtf8(trial.snapshot()->file(file).text.text()).split('\n')) {
            if (!before.contains(line))
                lines += line.trimmed();
        }
    }
    return lines.join(" / ");
}

} // namespace ontoscope::test
