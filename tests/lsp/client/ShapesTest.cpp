#include "lsp/client/protocol/Shapes.h"
#include "tests/support/TestRunner.h"

using namespace ontoscope;
using rpc::Json;

class ShapesTest : public QObject {
    Q_OBJECT

private slots:
    void leavesOneShape_data();
    void leavesOneShape();
    void refusesWhatHasNoShape();
};

namespace {

/// `R0` to `R2` stand for ranges, of which the first holds the second.
Json withRanges(QString text)
{
    const QString range = R"({"start": {"line": %1, "character": 0}, "end": {"line": %2, "character": 0}})";
    text.replace("R0", range.arg(0).arg(5)).replace("R1", range.arg(1).arg(2)).replace("R2", range.arg(6).arg(7));
    return Json::parse(text.replace('\'', '"').toStdString());
}

} // namespace

void ShapesTest::leavesOneShape_data()
{
    QTest::addColumn<QString>("method");
    QTest::addColumn<QString>("given");
    QTest::addColumn<QString>("expected");
    const QString hover = "{'contents': {'kind': 'markdown', 'value': '%1'}}";
    QTest::newRow("marked strings") << "hover" << "{'contents': ['a', {'language': 'c', 'value': 'b'}]}"
                                    << hover.arg(R"(a\n\n```c\nb\n```)");
    QTest::newRow("plain text stays text")
        << "hover" << "{'contents': {'kind': 'plaintext', 'value': '*a* ```'}}" << hover.arg(R"(````\n*a* ```\n````)");
    QTest::newRow("blank hover") << "hover" << "{'contents': []}" << "null";
    QTest::newRow("one location") << "definition" << "{'uri': 'u', 'range': R1}" << "[{'uri': 'u', 'range': R1}]";
    QTest::newRow("links") << "definition" << "[{'targetUri': 'u', 'targetRange': R0, 'targetSelectionRange': R1}]"
                           << "[{'uri': 'u', 'range': R1}]";
    QTest::newRow("no locations") << "references" << "null" << "[]";
    QTest::newRow("bare items")
        << "completion" << "[{'label': 'a', 'textEdit': {'insert': R1, 'replace': R0, 'newText': 'b'}}]"
        << "{'isIncomplete': false, 'items': [{'label': 'a', 'textEdit': {'range': R0, 'newText': 'b'}}]}";
    QTest::newRow("bare command") << "codeAction" << "[{'title': 't', 'command': 'c'}]"
                                  << "[{'title': 't', 'command': {'title': 't', 'command': 'c'}}]";
    QTest::newRow("flat symbols")
        << "documentSymbol"
        << "[{'name': 'm', 'kind': 6, 'location': {'range': R1}}, {'name': 'g', 'kind': 12, 'location': {'range': R2}},"
           " {'name': 'C', 'kind': 5, 'location': {'range': R0}}]"
        << "[{'name': 'C', 'kind': 5, 'range': R0, 'selectionRange': R0, 'children':"
           " [{'name': 'm', 'kind': 6, 'range': R1, 'selectionRange': R1}]},"
           " {'name': 'g', 'kind': 12, 'range': R2, 'selectionRange': R2}]";
    QTest::newRow("changes") << "rename" << "{'changes': {'u': [{'range': R1, 'newText': 'b'}]}}"
                             << "{'documentChanges': [{'textDocument': {'uri': 'u', 'version': null},"
                                " 'edits': [{'range': R1, 'newText': 'b'}]}]}";
    QTest::newRow("bare range") << "prepareRename" << "R1" << "{'range': R1}";
}

void ShapesTest::leavesOneShape()
{
    QFETCH(QString, method);
    QFETCH(QString, given);
    QFETCH(QString, expected);
    QCOMPARE(lsp::client::normalisedResult("textDocument/" + method.toStdString(), withRanges(given)).dump(),
        withRanges(expected).dump());
}

void ShapesTest::refusesWhatHasNoShape()
{
    for (const char* given : { "7", "[7]", "[{'uri': 7, 'range': R1}]", "{'uri': 'u', 'range': {}}" })
        QVERIFY_THROWS_EXCEPTION(
            Json::exception, lsp::client::normalisedResult("textDocument/definition", withRanges(given)));
}

ONTOSCOPE_TEST(ShapesTest)
#include "ShapesTest.moc"
