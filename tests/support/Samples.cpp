#include "tests/support/Samples.h"

#include "ontology/languages/Language.h"
#include "tests/support/TestPaths.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace ontoscope::test {

std::vector<std::vector<SourceSample>> sampleProjects()
{
    static const QRegularExpression section(
        R"re(\n--- (\S+)\n(.*?)(?=\n--- |\)\w*"[,)]))re", QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression marker(QStringLiteral("[‸«][^|»\\s]*\\||[‸«»]"));
    QStringList paths;
    for (QDirIterator files(
             sourceDirectory() + "/tests/languages", { "*.cpp" }, QDir::Files, QDirIterator::Subdirectories);
        files.hasNext();)
        paths.append(files.next());
    paths.sort();

    std::vector<std::vector<SourceSample>> projects;
    for (const QString& path : std::as_const(paths)) {
        QFile file(path);
        const QString text = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
        qsizetype previousEnd = -1;
        for (const QRegularExpressionMatch& match : section.globalMatch(text)) {
            if (std::exchange(previousEnd, match.capturedEnd()) != match.capturedStart())
                projects.emplace_back();
            SourceSample sample { "/project/" + match.captured(1).toStdString(), match.captured(2).remove(marker) };
            if (!languagesFor(sample.path).empty() && !sample.text.isEmpty())
                projects.back().push_back(std::move(sample));
        }
    }
    std::erase_if(projects, [](const auto& files) { return files.empty(); });
    return projects;
}

int roundsOr(int usual)
{
    const int given = qEnvironmentVariableIntValue("ONTOSCOPE_DAMAGE_ROUNDS");
    return given > 0 ? given : usual;
}

} // namespace ontoscope::test
