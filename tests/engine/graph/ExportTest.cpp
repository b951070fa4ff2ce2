#include "engine/graph/Export.h"

#include "engine/graph/LayeredLayout.h"
#include "tests/engine/graph/GraphFixture.h"
#include "tests/support/TestPaths.h"
#include "tests/support/TestRunner.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QStandardPaths>
#include <QXmlStreamReader>

using namespace ontoscope;
using namespace ontoscope::graph;
using test::GraphFixture;

class ExportTest : public QObject {
    Q_OBJECT

private slots:
    void writesJson();
    void keepsToOneNeighbourhood();
    void writesGraphMl();
    void writesDotThatGraphvizDraws();
    void writesSvgThatLibrsvgDraws();
    void writesScip();
};

namespace {

const QString oddName = "a\"b\\N<i>&lt;`é.py";

GraphFixture project()
{
    return GraphFixture(
        "\n--- lib.py\nclass Base: ...\nclass Kind(Base):\n    def run(self): ...\ndef alone(): ...\n--- "
        + oddName.toStdString() + "\nfrom lib import Kind\ndef go(kind: Kind): kind.run(); kind.run()\n");
}

/// The text of each element with this name; nothing if the document is not well formed.
QStringList textsOf(const std::string& xml, const QString& element)
{
    QStringList texts;
    QXmlStreamReader reader(QByteArray::fromStdString(xml));
    while (!reader.atEnd()) {
        if (reader.readNext() == QXmlStreamReader::StartElement && reader.name() == element)
            texts.append(reader.readElementText(QXmlStreamReader::IncludeChildElements));
    }
    return reader.hasError() ? QStringList() : texts;
}

QByteArray outputOf(const QString& program, const QStringList& arguments, const std::string& input)
{
    QProcess process;
    process.start(program, arguments);
    process.write(QByteArray::fromStdString(input));
    process.closeWriteChannel();
    return process.waitForFinished() && process.exitCode() == 0 ? process.readAllStandardOutput() : QByteArray();
}

} // namespace

void ExportTest::writesJson()
{
    const GraphFixture graph = project();
    const QJsonDocument json = QJsonDocument::fromJson(QByteArray::fromStdString(toJson(*graph, extractAll(*graph))));
    QHash<int, QJsonObject> entities;
    for (const QJsonValueConstRef entity : json["entities"].toArray())
        entities.insert(entity[u"id"].toInt(), entity.toObject());
    const auto id = [&](std::string_view name) { return static_cast<int>(graph[name]); };
    QCOMPARE(entities[id("Kind.run")],
        QJsonObject({ { "id", id("Kind.run") }, { "name", "lib.Kind.run" }, { "kind", "method" }, { "file", "lib.py" },
            { "line", 3 }, { "parent", id("Kind") } }));
    QCOMPARE(entities[id("go")].value("file").toString(), oddName);
    QVERIFY(json["edges"].toArray().contains(QJsonObject { { "from", id("go") }, { "to", id("Kind.run") },
        { "kind", "calls" }, { "certainty", "exact" }, { "count", 2 } }));
}

void ExportTest::keepsToOneNeighbourhood()
{
    const GraphFixture graph = project();
    const Extract extract = extractAround(*graph, std::vector { graph["Kind.run"] });
    QCOMPARE(graph.names(extract.entities), QStringList({ oddName, "go", "lib.py", "Kind", "Kind.run" }));
    QCOMPARE(extract.edges.size(), 1U);
}

void ExportTest::writesGraphMl()
{
    const GraphFixture graph = project();
    const Extract extract = extractAll(*graph);
    const std::string xml = toGraphMl(*graph, extract);
    QVERIFY(textsOf(xml, "data").contains(oddName));

    const QString converter = QStandardPaths::findExecutable("graphml2gv");
    if (converter.isEmpty())
        QSKIP("Graphviz's graphml2gv is not on PATH");
    QCOMPARE(outputOf(converter, {}, xml).count(" -> "), std::ssize(extract.edges));
}

void ExportTest::writesDotThatGraphvizDraws()
{
    const GraphFixture graph = project();
    const QStringList labels = textsOf(renderSvg(toDot(*graph, extractAll(*graph))).value(), "text");
    QVERIFY2(labels.contains(oddName), qPrintable(labels.join('\n')));
    QVERIFY(labels.contains("Kind.run") && labels.contains("extends") && !labels.contains("alone"));
    QVERIFY(textsOf(renderSvg(folderMapToDot(*graph)).value(), "text").contains(oddName));
}

void ExportTest::writesSvgThatLibrsvgDraws()
{
    const QString converter = QStandardPaths::findExecutable("rsvg-convert");
    if (converter.isEmpty())
        QSKIP("rsvg-convert is not on PATH");
    const GraphFixture graph = project();
    QVERIFY(outputOf(converter, {}, renderSvg(toDot(*graph, extractAll(*graph))).value()).startsWith("\x89PNG"));
}

void ExportTest::writesScip()
{
    const QString protoc = QStandardPaths::findExecutable("protoc");
    if (protoc.isEmpty())
        QSKIP("protoc is not on PATH");
    const GraphFixture graph = project();
    const QString schemas = test::sourceDirectory() + "/tests/engine/graph/data";
    const QByteArray text = outputOf(
        protoc, { "--decode=Index", "--proto_path=" + schemas, "scip.proto" }, toScip(*graph, extractAll(*graph)))
                                .simplified();
    for (const char* expected :
        { "range: 2 range: 8 range: 11 symbol: \"ontoscope . . . `lib.py`/Kind#run().\" symbol_roles: 1 }",
            "range: 1 range: 25 range: 28 symbol: \"ontoscope . . . `lib.py`/Kind#run().\" }",
            "relationships { symbol: \"ontoscope . . . `lib.py`/Base#\" is_implementation: true }", "<i>&lt;``" })
        QVERIFY2(text.contains(expected), text.constData());
}

ONTOSCOPE_TEST(ExportTest)
#include "ExportTest.moc"
