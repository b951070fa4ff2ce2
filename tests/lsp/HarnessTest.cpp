#include "tests/lsp/harness/LspProcess.h"
#include "tests/support/TestRunner.h"

using namespace ontoscope::test;
using namespace std::chrono_literals;
using Kind = HarnessError::Kind;

/// The other tests mean something only if the harness notices a server that misbehaves.
class HarnessTest : public QObject {
    Q_OBJECT

private slots:
    void knowsTheRealProtocol();
    void failsOnBadOutput_data();
    void failsOnBadOutput();
    void givesUpOnASilentServer();
    void checksMessagesAgainstAModel();
};

namespace {

std::optional<Kind> failureOf(const std::function<void()>& action)
{
    try {
        action();
    } catch (const HarnessError& error) {
        return error.kind;
    }
    return std::nullopt;
}

} // namespace

void HarnessTest::failsOnBadOutput_data()
{
    const auto frame = [](const char* body) { return QString::fromStdString(ontoscope::rpc::encodeFrame(body)); };
    const QString reply = frame(R"({"jsonrpc":"2.0","id":1,"result":null})");
    QTest::addColumn<QString>("output");
    QTest::addColumn<Kind>("kind");
    QTest::newRow("nothing") << "" << Kind::StreamEnded;
    QTest::newRow("log line first") << "starting\n" + reply << Kind::InvalidFrame;
    QTest::newRow("one byte after") << reply + ' ' << Kind::InvalidFrame;
    QTest::newRow("other JSON") << frame("{}") << Kind::NotJsonRpc;
}

void HarnessTest::failsOnBadOutput()
{
    QFETCH(QString, output);
    QFETCH(Kind, kind);
    LspProcess server("printf", { "%s", output });
    QVERIFY(kind == failureOf([&server] {
        server.takeResponse(1);
        server.finish();
    }));
}

void HarnessTest::givesUpOnASilentServer()
{
    LspProcess server("sleep", { "600" });
    server.setTimeout(10ms);
    QVERIFY(Kind::TimedOut == failureOf([&server] { server.call("initialize"); }));
    QVERIFY(Kind::TimedOut == failureOf([&server] { server.finish(); }));
}

void HarnessTest::checksMessagesAgainstAModel()
{
    const Json description = Json::parse(R"({
        "requests": [{ "method": "ask", "result": { "kind": "array", "element": { "kind": "reference", "name": "B" } } }],
        "structures": [
            { "name": "A", "properties": [{ "name": "line", "type": { "kind": "base", "name": "uinteger" } }] },
            { "name": "B", "extends": [{ "name": "A" }], "properties": [] }]
    })");
    MetaModel model(description);
    model.noteSent({ { "id", 1 }, { "method", "ask" } });
    const auto faultIn
        = [&model](const char* result) { return model.faultIn({ { "id", 1 }, { "result", Json::parse(result) } }); };
    QCOMPARE(faultIn(R"([{"line":0}])"), "");
    QCOMPARE(faultIn(R"([{"line":-1}])"), "result/0/line is not uinteger");
    QCOMPARE(faultIn(R"([{}])"), "result/0/line is not present");
    QCOMPARE(faultIn(R"([{"line":0,"row":0}])"), "result/0/row is not in the protocol");
    QCOMPARE(faultIn("null"), "result is not a matching array");
}

void HarnessTest::knowsTheRealProtocol()
{
    if (!qEnvironmentVariableIsSet("ONTOSCOPE_NODE_MODULES") && !qEnvironmentVariableIsSet("ONTOSCOPE_LSP_META_MODEL"))
        QSKIP("There is no model of the protocol; scripts/test supplies one");
    MetaModel model;
    model.noteSent({ { "id", 1 }, { "method", "textDocument/hover" } });
    const auto faultIn = [&model](const Json& result) { return model.faultIn({ { "id", 1 }, { "result", result } }); };
    QCOMPARE(faultIn({ { "contents", "text" } }), "");
    QVERIFY(faultIn({ { "contents", "text" }, { "rnage", 1 } }).contains("rnage is not in the protocol"));
    QVERIFY(faultIn({ { "contents", 1 } }).contains("contents is not"));
}

ONTOSCOPE_TEST(HarnessTest)
#include "HarnessTest.moc"
