#include "tests/support/Fixture.h"

#include "engine/diagnostics/Diagnostics.h"
#include "engine/files/Disk.h"
#include "engine/files/LanguageChooser.h"
#include "engine/queries/Hover.h"
#include "engine/queries/Outline.h"
#include "engine/queries/References.h"
#include "engine/workspace/Workspace.h"
#include "ontology/rules/Paths.h"

#include <QRegularExpression>
#include <QTest>

#include <algorithm>

namespace ontoscope::test {
namespace {

using namespace Qt::StringLiterals;

struct FixtureFile {
    std::string path;
    std::string text;
    std::vector<Marker> markers;
};

FixtureFile takeOutMarkers(std::string path, const QString& text)
{
    // A label runs to the first bar that has no space before it; it cannot hold another marker or a line end.
    static const QRegularExpression marker(uR"(«(?:([^|»]*)\|)?([^»]*)»|‸(?:([^‸«\n]*?[^ ‸«\n|])?\|)?)"_s);
    FixtureFile file { std::move(path) };
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : marker.globalMatch(text)) {
        file.text += text.mid(copied, match.capturedStart() - copied).toStdString();
        const bool isDeclaration = match.captured().startsWith(u'«');
        const QString label = match.captured(isDeclaration ? (match.hasCaptured(1) ? 1 : 2) : 3);
        file.markers.push_back(
            { label.toStdString(), isDeclaration, {}, static_cast<std::uint32_t>(file.text.size()) });
        file.text += match.captured(2).toStdString();
        copied = match.capturedEnd();
    }
    file.text += text.mid(copied).toStdString();
    return file;
}

std::vector<FixtureFile> splitFiles(std::string_view text, std::string_view root = Fixture::root)
{
    static const QRegularExpression header(uR"(^--- (\S+)\n)"_s, QRegularExpression::MultilineOption);
    const QString whole = QString::fromUtf8(text);
    const QStringList bodies = whole.split(header);
    if (bodies.size() < 2 || !bodies.front().trimmed().isEmpty())
        throw std::invalid_argument("A fixture starts with a line \"--- path\"");
    std::vector<FixtureFile> files;
    for (const QRegularExpressionMatch& match : header.globalMatch(whole))
        files.push_back(takeOutMarkers(
            paths::join(root, match.captured(1).replace("~/", "../").toStdString()), bodies[std::ssize(files) + 1]));
    for (const FixtureFile& file : files) {
        if (std::ranges::count(files, file.path, &FixtureFile::path) > 1)
            throw std::invalid_argument("The fixture has two files at " + file.path);
    }
    return files;
}

SnapshotPtr snapshotOf(const std::vector<FixtureFile>& files)
{
    std::vector<std::string> filePaths;
    for (const FixtureFile& file : files)
        filePaths.push_back(file.path);
    const LanguageChooser chooser(filePaths);
    const std::string root(Fixture::root);
    SnapshotChanges changes { .roots = std::vector { root },
        .survey = Survey { .configurations = { { .root = root } } } };
    for (const FixtureFile& file : files) {
        const std::string_view name = paths::fileNameOf(file.path);
        if (name == Configuration::fileName)
            changes.survey->configurations = { parseConfiguration(root, file.text) };
        if (isManifestName(name))
            changes.manifests.emplace(file.path, file.text);
        if (const Language* language = chooser.choose(file.path, file.text))
            changes.files.push_back(makeSourceFile(file.path, *language, SourceText(file.text)));
    }
    changes.sourceRoots = changes.survey->sourceRoots();
    return Snapshot::empty()->fork(std::move(changes));
}

std::vector<Marker> markersOf(const std::vector<FixtureFile>& files, const Fixture& fixture)
{
    std::vector<Marker> markers;
    for (const FixtureFile& source : files) {
        for (Marker marker : source.markers) {
            marker.file = fixture.file(source.path);
            markers.push_back(std::move(marker));
        }
    }
    return markers;
}

std::string describe(const Fixture& fixture, const Resolution& resolution)
{
    std::string text(resolution.isAbsent ? "absent" : certaintyName(resolution.certainty));
    for (const Symbol target : resolution.targets)
        text += ' ' + std::string(displayName(*fixture.snapshot(), target)) + " ("
            + fixture.place(target.file, locationOf(*fixture.snapshot(), target).range.start) + ')';
    return text;
}

/// Empty if the use is as its marker says.
std::string navigationFault(const Fixture& fixture, const Marker& marker)
{
    Resolver& resolver = fixture.resolver();
    const NameAt name = nameAt(resolver, marker.file, marker.offset);
    if (!name)
        return "there is no use or declaration here";
    const Resolution& resolution = name.resolution;
    std::string found = "got " + describe(fixture, resolution);
    if (marker.label == "external" || marker.label == "unknown" || marker.label == "absent")
        return marker.label == (resolution.isAbsent ? "absent" : certaintyName(resolution.certainty)) ? "" : found;

    const bool isGuess = marker.label.starts_with('?');
    std::vector<Symbol> wanted;
    for (const QString& label : QString::fromStdString(marker.label).remove(u'?').split(u','))
        wanted.push_back(fixture.symbol(label.toStdString()));
    const auto isTarget = [&](Symbol symbol) { return std::ranges::contains(resolution.targets, symbol); };
    if (resolution.certainty != (isGuess ? Certainty::Candidates : Certainty::Exact)
        || !std::ranges::all_of(wanted, isTarget) || (!isGuess && wanted.size() != resolution.targets.size()))
        return found;
    const References references = findReferences(resolver, wanted.front());
    if (name.use
        && !std::ranges::contains(references.found, Location { marker.file, name.range }, &Reference::location))
        return "it resolves, but the search for references misses it";
    return {};
}

std::string definitionFault(const Fixture& fixture, const Marker& marker)
{
    if (marker.label == "external" || marker.label == "unknown")
        return navigationFault(fixture, marker);
    const NameAt name = nameAt(fixture.resolver(), marker.file, marker.offset);
    const std::vector<Target> targets = definitions(fixture.resolver(), name, true);
    const auto placeOf = [&](Symbol symbol) {
        return fixture.place(symbol.file, locationOf(*fixture.snapshot(), symbol).range.start);
    };
    const bool isRight
        = targets.size() == 1 && placeOf(targets.front().symbol) == placeOf(fixture.symbol(marker.label));
    return isRight ? "" : "got " + describe(fixture, name.resolution);
}

void checkCarets(
    const Fixture& fixture, std::source_location where, std::string (*faultOf)(const Fixture&, const Marker&))
{
    std::string faults;
    bool hasChecked = false;
    for (const Marker& marker : fixture.markers()) {
        if (marker.isDeclaration || marker.label.empty())
            continue;
        hasChecked = true;
        const SourceText& source = fixture.snapshot()->file(marker.file).text;
        const Range line = source.lineRange(source.lineAt(marker.offset));
        std::string fault;
        try {
            fault = faultOf(fixture, marker);
        } catch (const std::invalid_argument& error) {
            fault = error.what();
        }
        if (!fault.empty())
            faults += '\n' + fixture.place(marker.file, marker.offset) + ": " + fault + "\n    "
                + std::string(source.text({ line.start, marker.offset })) + "‸" + marker.label + '|'
                + std::string(source.text({ marker.offset, line.end }));
    }
    if (!hasChecked)
        faults = "The fixture has no labelled caret to check";
    if (!faults.empty())
        QTest::qFail(faults.c_str(), where.file_name(), static_cast<int>(where.line()));
}

std::string typeFault(const Fixture& fixture, const Marker& marker)
{
    std::string type = hoverAt(fixture.resolver(), marker.file, marker.offset).value_or(Hover()).type;
    if (type.empty())
        type = "unknown";
    return type == marker.label ? "" : "got " + type;
}

std::string outlineText(const Snapshot& snapshot, const std::vector<OutlineItem>& items, const std::string& indent)
{
    std::string text;
    for (const OutlineItem& item : items)
        text += indent + std::string(kindLabel(snapshot, item.symbol)) + ' '
            + std::string(displayName(snapshot, item.symbol)) + '\n'
            + outlineText(snapshot, item.children, indent + "  ");
    return text;
}

} // namespace

Fixture::Fixture(std::string_view text)
{
    const std::vector<FixtureFile> files = splitFiles(text);
    m_resolver = std::make_unique<Resolver>(snapshotOf(files));
    m_markers = markersOf(files, *this);
}

Fixture::Fixture(std::string_view text, const MockHome& home)
    : m_root(home.stdPath("project"))
{
    const std::vector<FixtureFile> files
        = splitFiles(QString::fromUtf8(text).replace("$HOME", home.path()).toStdString(), m_root);
    for (const FixtureFile& source : files)
        home.write(source.path, QByteArray::fromStdString(source.text));
    m_resolver = std::make_unique<Resolver>(indexRoots({ m_root }, { .useLibraries = true }));
    m_markers = markersOf(files, *this);
}

FileId Fixture::file(std::string_view path) const
{
    const FileId id = snapshot()->findShownFile(paths::join(m_root, path));
    if (id == FileId::None)
        throw std::invalid_argument("The fixture has no source file " + std::string(path));
    return id;
}

const Marker& Fixture::caret(std::string_view label) const
{
    for (const Marker& marker : m_markers) {
        if (!marker.isDeclaration && marker.label == label)
            return marker;
    }
    throw std::invalid_argument("The fixture has no caret labelled '" + std::string(label) + "'");
}

Symbol Fixture::symbol(std::string_view label) const
{
    for (const Marker& marker : m_markers) {
        if (!marker.isDeclaration || marker.label != label)
            continue;
        const DeclId id = snapshot()->file(marker.file).facts.declarationAt(marker.offset);
        if (id == DeclId::None && marker.offset > 0)
            throw std::invalid_argument(
                "Nothing is declared at marker '" + marker.label + "', " + place(marker.file, marker.offset));
        return { marker.file, id != DeclId::None ? id : DeclId::File };
    }
    throw std::invalid_argument("The fixture has no declaration labelled '" + std::string(label) + "'");
}

std::string Fixture::place(FileId file, std::uint32_t offset) const
{
    const SourceFile& source = snapshot()->file(file);
    return std::string(snapshot()->relativePath(source.path)) + ':' + std::to_string(source.text.lineAt(offset) + 1);
}

void checkNavigation(std::string_view text, std::source_location where)
{
    checkCarets(Fixture(text), where, navigationFault);
}

void checkDefinitions(std::string_view text, std::source_location where)
{
    const MockHome home;
    checkDefinitions(Fixture(text, home), where);
}

void checkDefinitions(const Fixture& fixture, std::source_location where)
{
    checkCarets(fixture, where, definitionFault);
    for (const Diagnostic& found : projectDiagnostics(fixture.snapshot())) {
        if (found.severity == Severity::Error)
            QTest::qFail(
                (found.path + ": " + found.message).c_str(), where.file_name(), static_cast<int>(where.line()));
    }
}

void checkTypes(std::string_view text, std::source_location where)
{
    checkCarets(Fixture(text), where, typeFault);
}

void checkOutline(std::string_view text, std::string_view expected, std::source_location where)
{
    const Fixture fixture(text);
    const Snapshot& snapshot = *fixture.snapshot();
    const std::string actual
        = outlineText(snapshot, outline(snapshot, fixture.file(splitFiles(text).front().path)), "");
    if (QByteArrayView(actual).trimmed() != QByteArrayView(expected).trimmed())
        QTest::qFail(("The outline is:\n" + actual).c_str(), where.file_name(), static_cast<int>(where.line()));
}

} // namespace ontoscope::test
