#include "lsp/rpc/Backlog.h"
#include "lsp/rpc/Frame.h"
#include "lsp/rpc/Stdio.h"
#include "lsp/rpc/TaskQueue.h"
#include "tests/support/TestRunner.h"

#include <QRandomGenerator>
#include <QTemporaryFile>

#include <unistd.h>

using namespace ontoscope::rpc;

using Code = FrameError::Code;

class RpcTest : public QObject {
    Q_OBJECT

private slots:
    void countsBytes();
    void decodesWhereverChunksEnd();
    void acceptsOtherHeaderFields();
    void namesTheBrokenRule_data();
    void namesTheBrokenRule();
    void describesAnErrorOnOneLine();
    void refusesBadMessages_data();
    void refusesBadMessages();
    void keepsTheTypeOfIdsAndNullResults();
    void matchesResponsesToRequests();
    void runsTasksInOrderAndTheLatestIdleTaskLast();
    void boundsTheBacklog();
    void answersACancelledRequestOnce();
    void keepsPrintsOffStdout();
};

void RpcTest::countsBytes()
{
    QCOMPARE(encodeFrame("\"é😀\""), "Content-Length: 8\r\n\r\n\"é😀\"");
}

void RpcTest::decodesWhereverChunksEnd()
{
    const std::vector<std::string> bodies { "{}", "\"é😀\"", "", "Content-Length: 1\r\n\r\n", std::string(9000, 'x') };
    std::string stream;
    for (const std::string& body : bodies)
        stream += encodeFrame(body);

    QRandomGenerator random(1);
    for (const int largestChunk : { 1, 2, 7, 50, 20000 }) {
        FrameDecoder decoder;
        std::vector<std::string> decoded;
        for (std::size_t start = 0, size = 0; start < stream.size(); start += size) {
            size = 1 + random.bounded(largestChunk);
            decoder.append(std::string_view(stream).substr(start, size));
            while (const auto frame = decoder.next().value())
                decoded.push_back(frame->body);
        }
        QVERIFY(decoded == bodies);
        QVERIFY(!decoder.finish());
    }
}

void RpcTest::acceptsOtherHeaderFields()
{
    FrameDecoder decoder;
    decoder.append("Content-Type: application/vscode-jsonrpc; charset=utf-8\r\ncontent-length:2 \r\n\r\n{}");
    QCOMPARE(decoder.next().value().value().body, "{}");
}

void RpcTest::namesTheBrokenRule_data()
{
    QTest::addColumn<QString>("bytes");
    QTest::addColumn<Code>("code");
    QTest::newRow("no length") << "Content-Type: x\r\n\r\n{}" << Code::MissingContentLength;
    QTest::newRow("word") << "Content-Length: two\r\n" << Code::InvalidContentLength;
    QTest::newRow("negative") << "Content-Length: -2\r\n" << Code::InvalidContentLength;
    QTest::newRow("empty") << "Content-Length: \r\n" << Code::InvalidContentLength;
    QTest::newRow("overflow") << "Content-Length: 99999999999999999999999\r\n" << Code::InvalidContentLength;
    QTest::newRow("two lengths") << "Content-Length: 2\r\nContent-Length: 3\r\n" << Code::InvalidContentLength;
    QTest::newRow("log line") << "warning: starting\n" << Code::InvalidHeader;
    QTest::newRow("no colon") << "hello\r\n" << Code::InvalidHeader;
    QTest::newRow("endless header") << QString(9000, 'x') << Code::HeaderTooLarge;
    QTest::newRow("huge body") << "Content-Length: 999999999999\r\n\r\n" << Code::BodyTooLarge;
    QTest::newRow("cut header") << "Content-Le" << Code::Truncated;
    QTest::newRow("cut body") << "Content-Length: 2\r\n\r\n{" << Code::Truncated;
}

void RpcTest::namesTheBrokenRule()
{
    QFETCH(QString, bytes);
    QFETCH(Code, code);
    FrameDecoder decoder;
    decoder.append(encodeFrame("{}") + bytes.toStdString());
    QVERIFY(decoder.next().value());

    const auto next = decoder.next();
    const FrameError error = next ? decoder.finish().value() : next.error();
    QCOMPARE(error.code, code);
    QCOMPARE(error.offset, 23U);
    QCOMPARE(error.excerpt, bytes.left(80).toStdString());
}

void RpcTest::describesAnErrorOnOneLine()
{
    const FrameError error { Code::MissingContentLength, 7, "a\r\n\xff" };
    QCOMPARE(error.describe(), "The frame at byte 7 has no Content-Length: \"a\\r\\n\uFFFD\"");
}

void RpcTest::refusesBadMessages_data()
{
    QTest::addColumn<QString>("text");
    QTest::addColumn<int>("code");
    QTest::addColumn<QString>("id");
    QTest::newRow("not JSON") << "{oops" << -32700 << "null";
    QTest::newRow("too deep") << QString(100000, '[') + QString(100000, ']') << -32700 << "null";
    QTest::newRow("batch") << "[]" << -32600 << "null";
    QTest::newRow("number") << "3" << -32600 << "null";
    QTest::newRow("no version") << R"({"id":1,"method":"a"})" << -32600 << "1";
    QTest::newRow("no method") << R"({"jsonrpc":"2.0","id":"x"})" << -32600 << "\"x\"";
    QTest::newRow("fractional id") << R"({"jsonrpc":"2.0","id":1.5,"method":"a"})" << -32600 << "null";
    QTest::newRow("scalar params") << R"({"jsonrpc":"2.0","id":1,"method":"a","params":3})" << -32600 << "1";
}

void RpcTest::refusesBadMessages()
{
    QFETCH(QString, text);
    const auto message = decodeMessage(text.toStdString());
    QVERIFY(!message);
    QTEST(std::to_underlying(message.error().result.error().code), "code");
    QTEST(QString::fromStdString(serialize(message.error().id)), "id");
}

void RpcTest::keepsTheTypeOfIdsAndNullResults()
{
    for (const char* text : { R"({"id":"1","jsonrpc":"2.0","result":null})", R"({"id":1,"jsonrpc":"2.0","method":"a"})",
             R"({"jsonrpc":"2.0","method":"a","params":[1]})",
             R"({"error":{"code":5,"data":[],"message":"no"},"id":null,"jsonrpc":"2.0"})" })
        QCOMPARE(encodeMessage(decodeMessage(text).value()), text);
}

void RpcTest::matchesResponsesToRequests()
{
    std::vector<Json> ids;
    Peer peer([&ids](std::string_view text) { ids.push_back(Json::parse(text).at("id")); });
    std::string answers;
    peer.request("a", nullptr, [&answers](const Result& result) { answers += "a=" + serialize(*result); });
    peer.request("b", nullptr, [&answers](const Result& result) { answers += "b=" + serialize(*result); });

    peer.deliver({ ids.at(1), 2 });
    peer.deliver({ ids.at(0), 1 });
    peer.deliver({ ids.at(0), 3 });
    QCOMPARE(answers, "b=2a=1");
}

void RpcTest::runsTasksInOrderAndTheLatestIdleTaskLast()
{
    std::string order;
    std::stop_source stop;
    TaskQueue queue;
    queue.postWhenIdle([&] { order += 'x'; });
    queue.post([&] { order += 'a'; });
    queue.postWhenIdle([&] { stop.request_stop(); });
    queue.post([&] { order += 'b'; });
    queue.run(stop.get_token());
    QCOMPARE(order, "ab");
}

void RpcTest::boundsTheBacklog()
{
    Peer peer(nullptr);
    Backlog backlog(peer);
    std::vector<CallPtr> calls;
    for (int count = 0; count < 256; ++count)
        QVERIFY(calls.emplace_back(backlog.admit({}, 1)));
    QVERIFY(!backlog.admit({}, 1));

    calls.resize(1);
    QVERIFY(!backlog.admit({}, 32 << 20));
    QVERIFY(backlog.admit({}, (32 << 20) - 1));
}

void RpcTest::answersACancelledRequestOnce()
{
    std::vector<Json> sent;
    Peer peer([&sent](std::string_view text) { sent.push_back(Json::parse(text)); });
    Backlog backlog(peer);
    const CallPtr cancelled = backlog.admit({ 1, "a" }, 1);
    const CallPtr other = backlog.admit({ "1", "a" }, 1);

    backlog.cancel(1);
    cancelled->reply(5);
    QVERIFY(cancelled->stopToken().stop_requested());
    QVERIFY(!other->stopToken().stop_requested());
    QCOMPARE(sent.size(), 1U);
    QCOMPARE(sent[0]["error"]["code"].get<int>(), -32800);
}

void RpcTest::keepsPrintsOffStdout()
{
    QTemporaryFile output;
    QTemporaryFile errors;
    QVERIFY(output.open() && errors.open());
    std::fflush(stdout);
    const int realOutput = dup(STDOUT_FILENO);
    const int realErrors = dup(STDERR_FILENO);
    dup2(output.handle(), STDOUT_FILENO);
    dup2(errors.handle(), STDERR_FILENO);
    {
        std::printf("early ");
        GuardedStdout guarded;
        std::printf("noise\n");
        guarded.write("frame");
    }
    for (const auto& [saved, target] : { std::pair(realOutput, STDOUT_FILENO), std::pair(realErrors, STDERR_FILENO) }) {
        dup2(saved, target);
        close(saved);
    }

    QVERIFY(output.seek(0) && errors.seek(0));
    QCOMPARE(output.readAll(), "frame");
    QCOMPARE(errors.readAll(), "early noise\n");
}

ONTOSCOPE_TEST(RpcTest)
#include "RpcTest.moc"
