#include "lsp/server/Documents.h"
#include "tests/lsp/harness/Editor.h"
#include "tests/support/TestRunner.h"

#include <QRandomGenerator>
#include <QRegularExpression>

using namespace ontoscope;
using namespace ontoscope::test;

/// Buffers, folders and files on disk, as the editor changes them.
class SyncTest : public QObject {
    Q_OBJECT

private slots:
    void randomEditsGiveTheEditorsText();
    void appliesChangesOneAfterAnother();
    void reportsAnEditThatItCannotApply();
    void countsColumnsAsAgreed();
    void keepsAMarkThatTheEditorSends();
    void buffersBeatTheDiskUntilClosed();
    void servesBuffersThatWereNeverSaved();
    void navigatesIntoABrokenSibling();
    void servesALoneFile();
    void findsTheProjectWithoutARoot();
    void followsWorkspaceFolders();
    void followsWatchedFiles();
    void answersInTheEditorsSpellingOfUris();
    void pushesDiagnosticsForEveryOpenFile();
    void answersPulledDiagnostics();
    void reportsABrokenConfiguration();
};

namespace {

Json replacement(int line, int from, int to, const char* text)
{
    return { { "text", text },
        { "range",
            { { "start", { { "line", line }, { "character", from } } },
                { "end", { { "line", line }, { "character", to } } } } } };
}

std::string symbolsIn(Editor& editor, const std::string& name)
{
    return column(editor.ask("textDocument/documentSymbol", editor.document(name)), "/name");
}

std::string definitionAt(Editor& editor, const std::string& name, const std::string& fragment)
{
    return editor.places(editor.ask("textDocument/definition", editor.at(name, fragment)));
}

Editor::Files twoModules()
{
    return { { "shapes.py", "def area(): ...\n" }, { "main.py", "import shapes\nshapes.area()\n" } };
}

} // namespace

void SyncTest::randomEditsGiveTheEditorsText()
{
    const QStringList pieces { "a", "é", "😀", "\n", "\r", "\r\n", QString(QChar(0xFEFF)) };
    const QRegularExpression lineEnd("\r\n|\r|\n");
    QRandomGenerator random(7);
    for (const ColumnUnit unit : { ColumnUnit::Utf8, ColumnUnit::Utf16 }) {
        QString text;
        lsp::Document document({ { "uri", "a" }, { "version", 0 }, { "text", "" } });
        const auto pick = [&](qsizetype from) {
            qsizetype at = std::min(from + random.bounded(from == 0 ? text.size() + 1 : 3), text.size());
            while (at > 0 && at < text.size() && (text[at].isLowSurrogate() || text.mid(at - 1, 2) == "\r\n"))
                ++at;
            return at;
        };
        const auto position = [&](qsizetype at) -> Json {
            const QStringList lines = text.left(at).split(lineEnd);
            return { { "line", lines.size() - 1 },
                { "character", unit == ColumnUnit::Utf8 ? lines.last().toUtf8().size() : lines.last().size() } };
        };
        for (int step = 0; step < 500; ++step) {
            const qsizetype start = pick(0);
            const qsizetype end = pick(start);
            const QString inserted = pieces[random.bounded(pieces.size())] + pieces[random.bounded(pieces.size())];
            const Json change = { { "text", inserted.toStdString() },
                { "range", { { "start", position(start) }, { "end", position(end) } } } };
            document.change(
                { { "textDocument", { { "version", step } } }, { "contentChanges", Json::array({ change }) } }, unit);
            text.replace(start, end - start, inserted);
            QCOMPARE(document.engineText().substr(3), text.toStdString());
        }
    }
}

void SyncTest::appliesChangesOneAfterAnother()
{
    Editor editor({ { "a.py", "one = 1\r\ntwo = 2\r\n" } });
    editor.open("a.py");
    editor.change("a.py",
        { replacement(0, 0, 0, "zero = 0\r\n"), replacement(1, 0, 3, "uno"), replacement(2, 99, 99, "; end = 3"),
            replacement(99, 0, 0, "last = 4") });
    QCOMPARE(symbolsIn(editor, "a.py"), "zero uno two end last");
}

void SyncTest::reportsAnEditThatItCannotApply()
{
    Editor editor({ { "a.py", "one = 1\n" } });
    const auto complaint
        = [&editor] { return editor.server.takeCall("window/showMessage")["params"]["message"].get<std::string>(); };
    editor.replaceText("a.py", "");
    QVERIFY(complaint().contains("a.py is not open"));

    editor.open("a.py", "one = 1\n");
    editor.change("a.py", { replacement(0, 0, 3, "two"), replacement(0, 3, 1, "") });
    QVERIFY(complaint().contains("ends before it starts"));
    QCOMPARE(symbolsIn(editor, "a.py"), "one");
}

void SyncTest::countsColumnsAsAgreed()
{
    const Editor::Files files { { "a.py", "'é😀'; x = 1; x\n" } };
    Editor wide(files);
    QCOMPARE(definitionAt(wide, "a.py", "1; |x"), "a.py:0:7");

    Editor narrow(files, R"({"capabilities":{"general":{"positionEncodings":["utf-32","utf-8"]}}})");
    QVERIFY(narrow.capabilities["positionEncoding"] == "utf-8");
    const Json position = { { "position", { { "line", 0 }, { "character", 17 } } } };
    QCOMPARE(narrow.places(narrow.ask("textDocument/definition", narrow.document("a.py"), position)), "a.py:0:10");
}

void SyncTest::keepsAMarkThatTheEditorSends()
{
    Editor editor({ { "a.py", "\uFEFFx = 1\nx\n" } });
    QCOMPARE(definitionAt(editor, "a.py", "\n|x"), "a.py:0:0");
    editor.open("a.py");
    QCOMPARE(definitionAt(editor, "a.py", "\n|x"), "a.py:0:1");
}

void SyncTest::buffersBeatTheDiskUntilClosed()
{
    Editor editor(twoModules());
    editor.open("shapes.py", "\n\ndef area(): ...\n");
    QCOMPARE(definitionAt(editor, "main.py", ".|area"), "shapes.py:2:4");
    editor.close("shapes.py");
    QCOMPARE(definitionAt(editor, "main.py", ".|area"), "shapes.py:0:4");
}

void SyncTest::servesBuffersThatWereNeverSaved()
{
    Editor editor({ { "main.py", "import fresh\nfresh.area()\n" } });
    editor.open("fresh.py", "def area(): ...\n");
    QCOMPARE(definitionAt(editor, "main.py", ".|area"), "fresh.py:0:4");
    editor.close("fresh.py");
    QCOMPARE(editor.ask("workspace/symbol", { { "query", "area" } }).size(), 0U);

    editor.open("untitled:Untitled-1", "def f(): ...\nf()\n");
    QCOMPARE(definitionAt(editor, "untitled:Untitled-1", "\n|f()"), "untitled:Untitled-1:0:4");
}

void SyncTest::navigatesIntoABrokenSibling()
{
    Editor editor(twoModules());
    editor.open("shapes.py");
    QCOMPARE(definitionAt(editor, "main.py", ".|area"), "shapes.py:0:4");
    editor.replaceText("shapes.py", "def ((\n");
    QCOMPARE(definitionAt(editor, "main.py", ".|area"), "shapes.py:0:4");
}

void SyncTest::servesALoneFile()
{
    Editor editor({ { "a.py", "def f(): ...\nf()\n" }, { "other.py", "def g(): ...\n" } }, R"({"rootUri":null})");
    editor.open("a.py");
    QCOMPARE(definitionAt(editor, "a.py", "\n|f()"), "a.py:0:4");
    QCOMPARE(column(editor.ask("workspace/symbol", { { "query", "" } }), "/name"), "f");
}

void SyncTest::findsTheProjectWithoutARoot()
{
    Editor editor(twoModules(), R"({"rootUri":null})");
    editor.write(".ontoscope.toml", "");
    editor.open("main.py");
    QCOMPARE(definitionAt(editor, "main.py", ".|area"), "shapes.py:0:4");
}

void SyncTest::followsWorkspaceFolders()
{
    Editor editor({ { "one/a.py", "first = 1\n" }, { "two/b.py", "second = 2\n" } }, R"({"rootUri":null})");
    const auto change = [&editor](const std::vector<std::string>& added, const std::vector<std::string>& removed) {
        Json event = { { "added", Json::array() }, { "removed", Json::array() } };
        for (const auto& [key, names] : { std::pair("added", added), std::pair("removed", removed) }) {
            for (const std::string& name : names)
                event[key].push_back({ { "uri", editor.uri(name) }, { "name", name } });
        }
        editor.server.notify("workspace/didChangeWorkspaceFolders", { { "event", event } });
        return column(editor.ask("workspace/symbol", { { "query", "" } }), "/name");
    };
    QCOMPARE(change({ "one", "two" }, {}), "first second");
    QCOMPARE(change({}, { "one" }), "second");
}

void SyncTest::followsWatchedFiles()
{
    Editor editor(
        twoModules(), R"({"capabilities":{"workspace":{"didChangeWatchedFiles":{"dynamicRegistration":true}}}})");
    const Json registrations = editor.server.takeCall("client/registerCapability")["params"]["registrations"];
    QCOMPARE(column(registrations, "/method"), "workspace/didChangeWatchedFiles");
    editor.open("main.py");
    QCOMPARE(definitionAt(editor, "main.py", ".|area"), "shapes.py:0:4");

    editor.write("shapes.py", "def size(): ...\n");
    editor.server.notify("workspace/didChangeWatchedFiles",
        { { "changes", Json::array({ { { "uri", editor.uri("shapes.py") }, { "type", 2 } } }) } });
    QCOMPARE(definitionAt(editor, "main.py", ".|area"), "");
    editor.awaitDiagnostics("main.py", { "unknown-member" });
}

void SyncTest::answersInTheEditorsSpellingOfUris()
{
    lsp::Documents documents;
    documents.rootUris[pathOfUri("file://localhost/a%2Bb/")] = "file://localhost/a%2Bb/";
    QCOMPARE(pathOfUri("file:///a+b/c%20d/../%C3%A9%23.py"), "/a+b/é#.py");
    QCOMPARE(documents.uriOf("/a+b/é #.py"), "file://localhost/a%2Bb/%C3%A9%20%23.py");
    QCOMPARE(documents.uriOf("/a+bc/%.py"), "file:///a+bc/%25.py");
}

void SyncTest::pushesDiagnosticsForEveryOpenFile()
{
    Editor editor(twoModules());
    QVERIFY(!editor.capabilities.contains("diagnosticProvider"));
    editor.open("main.py");
    editor.open("shapes.py", "def area(): ...\n)\n");
    const Json published = editor.awaitDiagnostics("shapes.py", { "syntax-error" });
    QCOMPARE(published["version"].get<int>(), 2);
    QCOMPARE(rangeText(published["diagnostics"][0]["range"]), "1:0-1:1");

    editor.replaceText("shapes.py", "def size(): ...\n");
    QCOMPARE(editor.awaitDiagnostics("shapes.py", {})["version"].get<int>(), 3);
    editor.awaitDiagnostics("main.py", { "unknown-member" });
    editor.close("shapes.py");
    QVERIFY(!editor.awaitDiagnostics("shapes.py", {}).contains("version"));
}

void SyncTest::answersPulledDiagnostics()
{
    Editor editor({ { "a.py", "x = (1))\n" } }, R"({"capabilities":{"textDocument":{"diagnostic":{}}}})");
    editor.open("a.py");
    const Json report = editor.ask("textDocument/diagnostic", editor.document("a.py"));
    QCOMPARE(column(report["items"], "/code"), "syntax-error");
    QCOMPARE(column(report["items"], "/severity"), "1");

    const Json previous = { { "previousResultId", report["resultId"] } };
    QVERIFY(editor.ask("textDocument/diagnostic", editor.document("a.py"), previous)["kind"] == "unchanged");
    editor.replaceText("a.py", "x = 1\n");
    QVERIFY(editor.ask("textDocument/diagnostic", editor.document("a.py"), previous)["items"] == Json::array());
    QVERIFY(editor.ask("textDocument/diagnostic", editor.document("notes.txt"))["items"] == Json::array());
    QVERIFY(editor.server.untaken().empty());
}

void SyncTest::reportsABrokenConfiguration()
{
    Editor editor({ { ".ontoscope.toml", "exclude = [\n" } });
    editor.awaitDiagnostics(".ontoscope.toml", { "project-error" });
    editor.write(".ontoscope.toml", "");
    editor.server.notify("textDocument/didSave", editor.document(".ontoscope.toml"));
    editor.awaitDiagnostics(".ontoscope.toml", {});
}

ONTOSCOPE_TEST(SyncTest)
#include "SyncTest.moc"
