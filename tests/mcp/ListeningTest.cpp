#include "mcp/transport/HttpGuards.h"
#include "tests/support/TestRunner.h"

using namespace ontoscope::mcp;

class ListeningTest : public QObject {
    Q_OBJECT

private slots:
    void needsATokenBeyondLoopback()
    {
        for (const char* address : { "127.0.0.1", "127.8.0.1", "localhost", "::1" })
            QCOMPARE(refusalToListen({ .address = address }), "");
        for (const char* address : { "0.0.0.0", "::", "", "192.0.2.1", "127.0.0.1.example", "localhost\n" }) {
            QVERIFY2(refusalToListen({ .address = address }).contains("AGENT_LSP_TOKEN"), address);
            QCOMPARE(refusalToListen({ .address = address, .token = "secret" }), "");
        }
    }
};

ONTOSCOPE_TEST(ListeningTest)
#include "ListeningTest.moc"
