#include "engine/system/Trust.h"
#include "tests/lsp/client/Bridge.h"
#include "tests/support/Processes.h"
#include "tests/support/ScriptedServer.h"
#include "tests/support/TestRunner.h"

#include <QDir>
#include <QProcess>

#include <future>

using namespace ontoscope;
using namespace ontoscope::test;
using namespace std::chrono_literals;
using rpc::Json;

class ServerPoolTest : public QObject {
    Q_OBJECT

private slots:
    void saysWhoAnswered();
    void convertsColumnsBothWays_data();
    void convertsColumnsBothWays();
    void answersAViewByKey();
    void keepsParallelAnswersApart();
    void limitsRequestsAtOnce_data();
    void limitsRequestsAtOnce();
    void asksOnlyWhatIsOffered();
    void startsADetectedServerOnlyWithTrust();
    void explainsAMissingServer();
    void answersTheServersOwnRequests();
    void waitsForLoadingBeforeReferences();
    void judgesThePresentText_data();
    void judgesThePresentText();
    void triesAnEditAndForgetsIt();
    void failsAtOnceOnACrashAndRestarts();
    void outlastsBadHabits_data();
    void outlastsBadHabits();
    void isNotBlockedByASilentServer_data();
    void isNotBlockedByASilentServer();
    void killsAStubbornServerAndItsChild();
    void attachesOverTcpAndLeavesItRunning();
    void scopesALargeWorkspaceWithoutWriting();
};

namespace {

const QByteArray smilingText = "x = '😀é' + BAD + x\n";

ProviderOptions scriptedOptions(const QStringList& habits = {})
{
    return { .servers
        = { { .language = "python", .command = scriptedCommand(habits), .settings = R"({"python": {"depth": 2}})" } },
        .detects = false };
}

Bridge scriptedBridge(const QStringList& habits = {})
{
    return { { { "a.py", smilingText } }, scriptedOptions(habits) };
}

Provided<std::string> hoverOnBad(const Bridge& bridge)
{
    return bridge.provider->hover(bridge.project.stdPath("a.py"), { 0, 12 }, bridge.patience);
}

std::map<std::string, ServerRequest> echoes(const Bridge& bridge, int count, int wait)
{
    std::map<std::string, ServerRequest> requests;
    for (int index = 0; index < count; ++index) {
        const std::string key = std::to_string(index);
        requests[key] = bridge.request("script/echo", { { "value", key }, { "wait", wait + (index * 7 % 5) } });
    }
    return requests;
}

} // namespace

void ServerPoolTest::saysWhoAnswered()
{
    const Bridge bridge = scriptedBridge();
    QCOMPARE(bridge.provider->status("py").state, ServerStatus::State::Idle);
    const Provided<std::string> answer = hoverOnBad(bridge);
    QCOMPARE(answer.value.value_or(""), "word BAD");
    QCOMPARE(answer.server, "node");
    QCOMPARE(reasonOf(answer), "");
    QCOMPARE(reasonOf(bridge.provider->hover(bridge.project.stdPath("a.py"), { 0, 2 }, bridge.patience)), "no_signal");

    const ServerStatus status = bridge.provider->status("python");
    QCOMPARE(status.version, "1.2");
    QCOMPARE(status.positionEncoding, "utf-16");
    const Json seen = bridge.ask("script/seen");
    QCOMPARE(seen["pid"], status.processId);
    QCOMPARE(seen["initialize"]["capabilities"]["general"]["positionEncodings"].dump(), R"(["utf-8","utf-16"])");
    QCOMPARE(std::ranges::count(seen["methods"], "textDocument/didOpen"), 1);
}

void ServerPoolTest::convertsColumnsBothWays_data()
{
    QTest::addColumn<QString>("encoding");
    QTest::newRow("utf-8") << "utf-8";
    QTest::newRow("utf-16") << "utf-16";
}

void ServerPoolTest::convertsColumnsBothWays()
{
    QFETCH(QString, encoding);
    const Bridge bridge = scriptedBridge({ encoding });
    QCOMPARE(hoverOnBad(bridge).value.value_or(""), "word BAD");
    const auto places = bridge.provider->places(
        PlaceKind::References, bridge.project.stdPath("a.py"), { 0, 18 }, true, bridge.patience);
    QCOMPARE(bridge.placesText(places.value.value()), "a.py:0:0 a.py:0:18");
    QCOMPARE(bridge.faultsIn("a.py"), "a.py:0:12");
    QCOMPARE(bridge.ask("textDocument/semanticTokens/full")["data"].dump(), "[0,12,3,0,0]");
    QCOMPARE(bridge.provider->status("python").positionEncoding, encoding.toStdString());
}

void ServerPoolTest::answersAViewByKey()
{
    const Bridge bridge = scriptedBridge();
    QVERIFY(!bridge.provider->waitUntilReady("python", bridge.patience));
    ServerRequest slow = bridge.request("script/echo", { { "wait", 600'000 }, { "value", 1 } });
    slow.patience.timeout = 300ms;
    const auto answers = bridge.provider->requestAll(
        { { "slow", slow }, { "tokens", bridge.request("textDocument/semanticTokens/full", Json::object()) },
            { "hints", bridge.request("textDocument/inlayHint", Json::object()) },
            { "faults", bridge.request("textDocument/diagnostic", Json::object()) } });
    QCOMPARE(reasonOf(answers.at("slow")), "timeout");
    QVERIFY(answers.at("slow").degraded->detail.contains("script/echo"));
    for (const char* key : { "tokens", "hints", "faults" })
        QCOMPARE(reasonOf(answers.at(key)), "");
    QCOMPARE(Json::parse(*answers.at("hints").value)[0]["label"], "ab");
    QCOMPARE(std::ranges::count(bridge.ask("script/seen")["methods"], "$/cancelRequest"), 1);
}

void ServerPoolTest::keepsParallelAnswersApart()
{
    const Bridge bridge = scriptedBridge();
    const auto answers = bridge.provider->requestAll(echoes(bridge, 200, 0));
    QCOMPARE(answers.size(), 200);
    for (const auto& [key, answer] : answers)
        QCOMPARE(answer.value.value_or(""), '"' + key + '"');
    const Json seen = bridge.ask("script/seen");
    QCOMPARE(std::ranges::count(seen["methods"], "initialize"), 1);
    QCOMPARE(seen["batches"], 0);
}

void ServerPoolTest::limitsRequestsAtOnce_data()
{
    QTest::addColumn<unsigned>("workers");
    QTest::newRow("one") << 1U;
    QTest::newRow("three") << 3U;
}

void ServerPoolTest::limitsRequestsAtOnce()
{
    QFETCH(unsigned, workers);
    ProviderOptions options = scriptedOptions();
    options.requestWorkers = workers;
    const Bridge bridge({ { "a.py", "" } }, options);
    bridge.provider->requestAll(echoes(bridge, 12, 100));
    QCOMPARE(bridge.ask("script/seen")["mostAtOnce"], workers);
}

void ServerPoolTest::asksOnlyWhatIsOffered()
{
    const Bridge bridge = scriptedBridge({ "bare" });
    QCOMPARE(reasonOf(hoverOnBad(bridge)), "unsupported_capability");
    QCOMPARE(std::ranges::count(bridge.ask("script/seen")["methods"], "textDocument/hover"), 0);

    const Json hover = Json::array({ { { "id", "h" }, { "method", "textDocument/hover" } } });
    bridge.ask(
        "script/ask", { { "method", "client/registerCapability" }, { "params", { { "registrations", hover } } } });
    QCOMPARE(reasonOf(hoverOnBad(bridge)), "");
    bridge.ask(
        "script/ask", { { "method", "client/unregisterCapability" }, { "params", { { "unregisterations", hover } } } });
    QCOMPARE(reasonOf(hoverOnBad(bridge)), "unsupported_capability");
}

void ServerPoolTest::startsADetectedServerOnlyWithTrust()
{
    const TemporaryProject programs;
    const InstalledScriptedServer installed(programs.path());
    const Bridge bridge({ { "a.py", smilingText } }, {});
    const Provided<std::string> refused = hoverOnBad(bridge);
    QCOMPARE(reasonOf(refused), "request_interface_unavailable");
    QVERIFY(refused.degraded->detail.contains("--trust"));
    QCOMPARE(bridge.provider->status("python").state, ServerStatus::State::Untrusted);

    trustForThisRun(bridge.project.root());
    QCOMPARE(hoverOnBad(bridge).server, "pyright-langserver");
    QCOMPARE(reasonOf(hoverOnBad(bridge)), "");
    QVERIFY(bridge.provider->status("go").detail.contains("go install"));
}

void ServerPoolTest::explainsAMissingServer()
{
    const Bridge absent(
        { { "a.py", smilingText } }, { .servers = { { .language = "python", .command = { "no-such" } } } });
    QCOMPARE(reasonOf(hoverOnBad(absent)), "request_interface_unavailable");
    QCOMPARE(absent.faultsIn("a.py"), "no-such is not on PATH");

    const Bridge broken = scriptedBridge({ "broken" });
    QCOMPARE(reasonOf(hoverOnBad(broken)), "session_unavailable");
    QCOMPARE(broken.provider->status("python").detail, "node exited with status 7. It printed: a library is missing");
}

void ServerPoolTest::answersTheServersOwnRequests()
{
    const Bridge bridge = scriptedBridge();
    const auto answerTo = [&](const char* method, const char* params) {
        return bridge.ask("script/ask", { { "method", method }, { "params", Json::parse(params) } })["result"];
    };
    QCOMPARE(
        answerTo("workspace/configuration", R"({"items": [{"section": "python.depth"}, {"section": "x"}]})").dump(),
        "[2,null]");
    QCOMPARE(answerTo("workspace/workspaceFolders", "{}").size(), 1);
    QCOMPARE(answerTo("workspace/applyEdit", R"({"edit": {}})")["applied"], false);
    QVERIFY(answerTo("window/workDoneProgress/create", R"({"token": 1})").is_null());
    QVERIFY(answerTo("nobody/knows", "{}").is_null());
}

void ServerPoolTest::waitsForLoadingBeforeReferences()
{
    const Bridge bridge = scriptedBridge({ "busy" });
    const auto places = bridge.provider->places(
        PlaceKind::References, bridge.project.stdPath("a.py"), { 0, 0 }, true, bridge.patience);
    QCOMPARE(places.value.value().size(), 2);
    QCOMPARE(bridge.provider->status("python").state, ServerStatus::State::Ready);
}

void ServerPoolTest::judgesThePresentText_data()
{
    QTest::addColumn<QString>("way");
    QTest::newRow("pull") << "pull";
    QTest::newRow("push") << "push";
    QTest::newRow("push, at first nothing") << "push hasty";
}

void ServerPoolTest::judgesThePresentText()
{
    QFETCH(QString, way);
    const Bridge bridge = scriptedBridge(way.split(' '));
    QCOMPARE(bridge.faultsIn("a.py"), "a.py:0:12");
    bridge.project.write("a.py",
        "\xef\xbb\xbf"
        "BAD\r\n\rBAD");
    QCOMPARE(bridge.faultsIn("a.py"), "a.py:0:0 a.py:2:0");
    bridge.provider->setText(bridge.project.stdPath("a.py"), "fine");
    QCOMPARE(bridge.faultsIn("a.py"), "");
    bridge.provider->setText(bridge.project.stdPath("a.py"), std::nullopt);
    QCOMPARE(bridge.faultsIn("a.py"), "a.py:0:0 a.py:2:0");
}

void ServerPoolTest::triesAnEditAndForgetsIt()
{
    const Bridge bridge = scriptedBridge({ "push" });
    const TrialDiagnostics trial
        = bridge.provider->trial({ { bridge.project.stdPath("a.py"), "\nBAD" } }, {}, bridge.patience);
    QCOMPARE(bridge.errorsText(trial.before), "a.py:0:12");
    QCOMPARE(bridge.errorsText(trial.after), "a.py:1:0");
    QCOMPARE(bridge.faultsIn("a.py"), "a.py:0:12");
}

void ServerPoolTest::failsAtOnceOnACrashAndRestarts()
{
    const Bridge bridge = scriptedBridge();
    auto pending = std::async(std::launch::async,
        [&] { return bridge.provider->request(bridge.request("script/echo", { { "wait", 600'000 } })); });
    QTRY_COMPARE(bridge.ask("script/seen")["mostAtOnce"], 1);
    QCOMPARE(reasonOf(bridge.provider->request(bridge.request("script/crash", Json::object()))), "session_unavailable");
    const Provided<std::string> failed = pending.get();
    QCOMPARE(reasonOf(failed), "session_unavailable");
    QVERIFY(failed.degraded->detail.contains("out of luck"));
    QCOMPARE(bridge.provider->status("python").state, ServerStatus::State::Failed);

    QTRY_COMPARE_WITH_TIMEOUT(reasonOf(hoverOnBad(bridge)), "", 30'000);
    QCOMPARE(bridge.provider->status("python").restarts, 1);

    // However often it is asked for, one that keeps failing is started ever more rarely.
    const Bridge broken = scriptedBridge({ "broken" });
    for (int round = 0; round < 1000; ++round)
        QCOMPARE(reasonOf(hoverOnBad(broken)), "session_unavailable");
    QVERIFY(broken.provider->status("python").restarts < 10);
}

void ServerPoolTest::outlastsBadHabits_data()
{
    QTest::addColumn<QString>("habit");
    QTest::newRow("junk") << "junk";
    QTest::newRow("flood") << "flood";
}

void ServerPoolTest::outlastsBadHabits()
{
    QFETCH(QString, habit);
    const Bridge bridge = scriptedBridge({ habit });
    for (int round = 0; round < 5; ++round)
        QCOMPARE(hoverOnBad(bridge).value.value_or(""), "word BAD");
}

void ServerPoolTest::isNotBlockedByASilentServer_data()
{
    QTest::addColumn<QString>("habit");
    QTest::newRow("never reads") << "deaf";
    QTest::newRow("never starts") << "mute";
}

void ServerPoolTest::isNotBlockedByASilentServer()
{
    QFETCH(QString, habit);
    Bridge bridge = scriptedBridge({ habit });
    bridge.provider->waitUntilReady("python", { 1s });
    bridge.project.write("a.py", QByteArray("x = 1\n").repeated(200'000));
    bridge.patience.timeout = 200ms;
    QCOMPARE(reasonOf(hoverOnBad(bridge)), "timeout");
    const std::int64_t server = bridge.provider->status("python").processId;
    QVERIFY(isProcessRunning(server));
    bridge.provider.reset();
    QVERIFY(!isProcessRunning(server));
}

void ServerPoolTest::killsAStubbornServerAndItsChild()
{
    Bridge bridge = scriptedBridge({ "stubborn" });
    const Json seen = bridge.ask("script/seen");
    QVERIFY(isProcessRunning(seen["childPid"]));
    bridge.provider.reset();
    QVERIFY(!isProcessRunning(seen["pid"]));
    QTRY_VERIFY(!isProcessRunning(seen["childPid"]));
}

void ServerPoolTest::attachesOverTcpAndLeavesItRunning()
{
    const std::vector<std::string> command = scriptedCommand();
    QProcess server;
    server.start(QString::fromStdString(command[0]), { QString::fromStdString(command[1]), "tcp" });
    QVERIFY(server.waitForReadyRead());
    const ProviderOptions options { .servers
        = { { .language = "python", .address = "127.0.0.1:" + server.readLine().trimmed().toStdString() } } };
    for (int round = 0; round < 2; ++round)
        QCOMPARE(hoverOnBad({ { { "a.py", smilingText } }, options }).value.value_or(""), "word BAD");
    server.kill();
    QVERIFY(server.waitForFinished());
}

void ServerPoolTest::scopesALargeWorkspaceWithoutWriting()
{
    const Bridge bridge({ { "one/__init__.py", "" }, { "one/deep/a.py", "" }, { "two/a.py", "" } }, scriptedOptions());
    for (int index = 0; index < 500; ++index)
        bridge.project.write(QString("bulk/%1.py").arg(index), "");
    const auto includedFor = [&](const char* name) {
        const Json params = Json::parse(R"({"items": [{"section": "python.analysis.include"}]})");
        return bridge.ask(
            "script/ask", { { "method", "workspace/configuration" }, { "params", params } }, name)["result"][0];
    };
    const std::string one = bridge.project.stdPath("one");
    QCOMPARE(includedFor("one/deep/a.py"), Json::array({ one }));
    QCOMPARE(includedFor("two/a.py"), Json::array({ one, bridge.project.stdPath("two") }));
    QCOMPARE(QDir(bridge.project.path()).entryList(QDir::Files | QDir::Hidden), QStringList());
}

ONTOSCOPE_TEST(ServerPoolTest)
#include "ServerPoolTest.moc"
