#include "tests/support/RandomEdits.h"

#include "ontology/languages/Language.h"

#include <QRegularExpression>

namespace ontoscope::test {

SnapshotPtr snapshotOf(std::span<const SourceSample> project)
{
    SnapshotChanges changes { .roots = std::vector<std::string> { "/project" },
        .survey = Survey { .configurations = { { .root = "/project" } } } };
    for (const SourceSample& sample : project)
        changes.files.push_back(
            makeSourceFile(sample.path, *languagesFor(sample.path).back(), SourceText(sample.text.toStdString())));
    return Snapshot::empty()->fork(std::move(changes));
}

std::string editedAtRandom(std::string_view source, std::mt19937& random)
{
    static const QRegularExpression word("\\w+");
    QStringList lines = QString::fromUtf8(source).split('\n');
    const auto anyOf
        = [&](const auto& items) { return static_cast<qsizetype>(random() % static_cast<std::size_t>(items.size())); };
    const auto wordsOf = [](const QString& text) {
        QList<QRegularExpressionMatch> found;
        for (const QRegularExpressionMatch& match : word.globalMatch(text))
            found.append(match);
        return found;
    };
    const qsizetype line = anyOf(lines);
    const auto own = wordsOf(lines[line]);
    const auto others = wordsOf(lines[anyOf(lines)]);
    const auto choice = random() % 6;
    if (choice == 0) {
        lines[line].clear();
    } else if (choice == 1) {
        lines.insert(line, lines[line]);
    } else if (choice == 2) {
        lines.swapItemsAt(line, std::min(line + 1, lines.size() - 1));
    } else if (!own.isEmpty() && !others.isEmpty()) {
        const QRegularExpressionMatch& replaced = own[anyOf(own)];
        lines[line].replace(replaced.capturedStart(), replaced.capturedLength(), others[anyOf(others)].captured());
    }
    return lines.join('\n').toStdString();
}

} // namespace ontoscope::test
