#include "tests/lsp/harness/Editor.h"
#include "tests/support/TestRunner.h"

#include <csignal>

using namespace ontoscope;
using namespace ontoscope::test;

class LifecycleTest : public QObject {
    Q_OBJECT

private slots:
    void runsAsAnEditorRunsIt();
    void exitWithoutShutdownGivesOne();
    void refusesRequestsOutOfTurn();
    void endsCleanlyWithItsInput();
    void endsCleanlyOnSignals();
    void endsWithItsClient_data();
    void endsWithItsClient();
    void readsFramesThatArriveByteByByte();
    void survivesBadMessages();
    void endsOnABrokenFrame();
    void closesPastTheBacklogLimit();
    void cancelsAndShutsDownWhileARequestIsOpen();
    void failsAWaitingRequestWhoseDocumentChanges();
    void shutsDownDuringALongIndex();
    void reportsProgress();
};

namespace {

int errorCode(const Json& response)
{
    return response.at("error").at("code");
}

Json initialize(LspProcess& server, const Json& processId = nullptr)
{
    return server.call(
        "initialize", { { "processId", processId }, { "rootUri", nullptr }, { "capabilities", Json::object() } });
}

/// A rename that needs the user's answer stays open for as long as a test likes.
Json startOpenRequest(Editor& editor)
{
    Json params = editor.at("a.py", "def |area");
    params["newName"] = "size";
    Json id = editor.server.sendRequest("textDocument/rename", params);
    editor.server.takeCall("window/showMessageRequest");
    return id;
}

Editor::Files doubtfulProject()
{
    return { { "a.py", "class A:\n    def area(self): ...\ndef f(x):\n    x.area()\n" } };
}

/// A project whose index takes far longer than the server needs to read a few messages.
Editor::Files slowProject()
{
    std::string text;
    for (int line = 0; line < 20000; ++line)
        text += "def f" + std::to_string(line) + "(a, b): return [a.x + b.y for a in b]\n";
    Editor::Files files { { "a.py", "x = 1\n" } };
    for (int file = 0; file < 8; ++file)
        files["big" + std::to_string(file) + ".py"] = text + "n = " + std::to_string(file) + '\n';
    return files;
}

} // namespace

void LifecycleTest::runsAsAnEditorRunsIt()
{
    LspProcess server({ "--stdio" });
    const Json result = initialize(server).at("result");
    QCOMPARE(result["serverInfo"]["name"].get<std::string>(), "ontoscope");
    QCOMPARE(result["capabilities"]["positionEncoding"].get<std::string>(), "utf-16");
    server.notify("initialized", Json::object());
    QVERIFY(server.call("shutdown").at("result").is_null());
    server.notify("exit");

    QCOMPARE(server.finish(), 0);
    QVERIFY(server.untaken().empty());
    QCOMPARE(server.errorOutput(), "");
}

void LifecycleTest::exitWithoutShutdownGivesOne()
{
    for (const bool isInitialized : { false, true }) {
        LspProcess server;
        if (isInitialized)
            initialize(server);
        server.notify("exit");
        QCOMPARE(server.finish(), 1);
    }
}

void LifecycleTest::refusesRequestsOutOfTurn()
{
    LspProcess server;
    QCOMPARE(errorCode(server.call("workspace/symbol", { { "query", "" } })), -32002);
    QCOMPARE(errorCode(server.call("shutdown")), -32002);
    initialize(server);
    QCOMPARE(errorCode(initialize(server)), -32600);
    server.call("shutdown");
    QCOMPARE(errorCode(server.call("workspace/symbol", { { "query", "" } })), -32600);
}

void LifecycleTest::endsCleanlyWithItsInput()
{
    for (const char* rest : { "", "Content-Length: 9\r\n\r\n{" }) {
        LspProcess server;
        initialize(server);
        server.sendRaw(rest);
        server.closeInput();
        QCOMPARE(server.finish(), 0);
        QCOMPARE(server.errorOutput().contains("cut off"), *rest != '\0');
    }
}

void LifecycleTest::endsCleanlyOnSignals()
{
    for (const int signal : { SIGINT, SIGTERM }) {
        LspProcess server;
        initialize(server);
        kill(static_cast<pid_t>(server.processId()), signal);
        QCOMPARE(server.finish(), 0);
    }
}

void LifecycleTest::endsWithItsClient_data()
{
    QTest::addColumn<bool>("isArgument");
    QTest::newRow("argument") << true;
    QTest::newRow("initialize") << false;
}

void LifecycleTest::endsWithItsClient()
{
    QFETCH(bool, isArgument);
    QProcess client;
    client.start("cat");
    QVERIFY(client.waitForStarted());
    LspProcess server(
        isArgument ? QStringList("--clientProcessId=" + QString::number(client.processId())) : QStringList());
    initialize(server, isArgument ? Json() : Json(client.processId()));

    client.closeWriteChannel();
    QVERIFY(client.waitForFinished());
    QCOMPARE(server.finish(), 0);
}

void LifecycleTest::readsFramesThatArriveByteByByte()
{
    LspProcess server;
    for (const char byte : rpc::encodeFrame(R"({"jsonrpc":"2.0","id":"é😀","method":"initialize","params":{}})"))
        server.sendRaw({ &byte, 1 });
    QVERIFY(server.takeResponse("é😀").contains("result"));
}

void LifecycleTest::survivesBadMessages()
{
    Editor editor({ { "a.py", "x = 1\n" } });
    LspProcess& server = editor.server;
    server.sendRaw(rpc::encodeFrame("{oops"));
    const Json refusal = server.takeResponse(nullptr);
    QCOMPARE(errorCode(refusal), -32700);
    QVERIFY(refusal["error"]["data"].get<std::string>().contains("{oops"));

    QCOMPARE(errorCode(server.call("no/such")), -32601);
    QCOMPARE(errorCode(server.call("$/noSuch")), -32601);
    server.notify("no/such");
    QCOMPARE(errorCode(server.call("textDocument/hover")), -32602);
    Json params = editor.document("a.py");
    QCOMPARE(errorCode(server.call("textDocument/hover", params)), -32602);
    params["position"] = { { "line", -1 }, { "character", 0 } };
    QCOMPARE(errorCode(server.call("textDocument/hover", params)), -32602);

    QVERIFY(editor.ask("textDocument/documentSymbol", editor.document("absent.py")).is_null());
    QCOMPARE(column(editor.ask("textDocument/documentSymbol", editor.document("a.py")), "/name"), "x");
    QVERIFY(server.untaken().empty());
}

void LifecycleTest::endsOnABrokenFrame()
{
    LspProcess server;
    server.sendRaw(rpc::encodeFrame(R"({"jsonrpc":"2.0","method":"a"})") + "Content-Length: many\r\n\r\n");
    QCOMPARE(server.finish(), 1);
    QVERIFY(server.errorOutput().contains("at byte 52"));
    QVERIFY(server.errorOutput().contains("Content-Length: many"));
}

void LifecycleTest::closesPastTheBacklogLimit()
{
    Editor editor(doubtfulProject());
    const Json waiting = startOpenRequest(editor);
    editor.open("big.py", std::string(32 << 20, ' '));

    QCOMPARE(editor.server.finish(), 1);
    QVERIFY(editor.server.takeResponse(waiting)["error"]["message"].get<std::string>().contains("backlog"));
    QVERIFY(editor.server.takeCall("window/showMessage")["params"]["message"].get<std::string>().contains("backlog"));
}

void LifecycleTest::cancelsAndShutsDownWhileARequestIsOpen()
{
    Editor editor(doubtfulProject());
    const Json first = startOpenRequest(editor);
    const Json second = startOpenRequest(editor);
    editor.server.notify("$/cancelRequest", { { "id", first } });
    QCOMPARE(errorCode(editor.server.takeResponse(first)), -32800);

    QVERIFY(editor.server.call("shutdown").contains("result"));
    QCOMPARE(errorCode(editor.server.takeResponse(second)), -32800);
    editor.server.notify("exit");
    QCOMPARE(editor.server.finish(), 0);
    QVERIFY(editor.server.untaken().empty());
}

void LifecycleTest::failsAWaitingRequestWhoseDocumentChanges()
{
    Editor editor(slowProject());
    editor.open("a.py");
    const Json hover = editor.server.sendRequest("textDocument/hover", editor.at("a.py", "|x"));
    editor.replaceText("a.py", "y = 2\n");
    QCOMPARE(column(editor.ask("textDocument/documentSymbol", editor.document("a.py")), "/name"), "y");
    QCOMPARE(errorCode(editor.server.takeResponse(hover)), -32801);
}

void LifecycleTest::shutsDownDuringALongIndex()
{
    Editor editor(slowProject());
    const Json waiting = editor.server.sendRequest("workspace/symbol", { { "query", "x" } });
    QVERIFY(editor.server.call("shutdown").at("result").is_null());
    QCOMPARE(errorCode(editor.server.takeResponse(waiting)), -32800);
    editor.server.notify("exit");
    QCOMPARE(editor.server.finish(), 0);
}

void LifecycleTest::reportsProgress()
{
    Editor editor({ { "a.py", "" } }, R"({"capabilities":{"window":{"workDoneProgress":true}}})");
    const Json create = editor.server.takeCall("window/workDoneProgress/create");
    editor.ask("workspace/symbol", { { "query", "" } });
    QVERIFY(editor.server.untaken().empty());

    editor.server.send({ { "id", create["id"] }, { "result", nullptr } });
    Json progress = editor.server.takeCall("$/progress")["params"];
    QVERIFY(progress["token"] == create["params"]["token"]);
    QVERIFY(progress["value"]["kind"] == "begin");
    do {
        progress = editor.server.takeCall("$/progress")["params"];
    } while (progress["value"]["kind"] == "report");
    QVERIFY(progress["value"]["kind"] == "end");
}

ONTOSCOPE_TEST(LifecycleTest)
#include "LifecycleTest.moc"
