#include "lsp/client/ServerChoices.h"
#include "lsp/client/Roster.h"
#include "tests/support/TemporaryProject.h"
#include "tests/support/TestRunner.h"

#include <QStringEncoder>

using namespace ontoscope;
using namespace ontoscope::lsp::client;
using Words = std::vector<std::string>;

class ServerChoicesTest : public QObject {
    Q_OBJECT

private slots:
    void readsEachFormOfArgument()
    {
        const ProviderOptions named
            = providerOptionsFrom({ .servers = { "ts:server,--stdio", "go@localhost:9", "rust" } }).value();
        QCOMPARE(named.servers.size(), 3);
        QCOMPARE(named.servers[0].command, (Words { "server", "--stdio" }));
        QCOMPARE(named.servers[1].address, "localhost:9");
        QVERIFY(!named.detects);
        QVERIFY(providerOptionsFrom({ .servers = { "auto", "go" } })->detects);
        QCOMPARE(providerOptionsFrom({ .servers = { "go", "gopls", "serve" } })->servers.at(0).command,
            (Words { "gopls", "serve" }));
        QVERIFY(providerOptionsFrom({ .servers = { "cobol:x" } }).error().contains("not a known language"));
        QVERIFY(providerOptionsFrom({ .servers = { "go@nowhere" } }).error().contains("HOST:PORT"));
    }

    void readsAFileHoweverItWasSaved()
    {
        const QString text = "{\r\n// ours\r\n\"lsp_request_workers\": 2, \"servers\": "
                             "[{\"extensions\": [\".CBL\"], \"language_id\": \"cobol\", \"command\": [\"bin/é\"]}]}";
        for (const auto encoding : { QStringConverter::Utf8, QStringConverter::Utf16LE }) {
            const test::TemporaryProject folder { { "s.json",
                QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text) } };
            const ProviderOptions options = providerOptionsFrom({ .config = folder.stdPath("s.json") }).value();
            QCOMPARE(options.requestWorkers, 2);
            QCOMPARE(options.servers.at(0).command, Words { folder.stdPath(QString("bin/é")) });
            Roster roster;
            QVERIFY(roster.choose(options.servers[0]));
            QCOMPARE(roster.languageOf("/a/b.cbl"), "cobol");
        }
    }

    void namesTheFaultInAFile()
    {
        for (const auto& [text, fault] : { std::pair("{", "line 1"), std::pair("[]", "list of \"servers\""),
                 std::pair(R"({"servers": [{"language_id": "go", "command": "gopls"}]})", "list of strings"),
                 std::pair(R"({"servers": [{"language": "go"}]})", "no key \"language\""),
                 std::pair(R"({"servers": [], "lsp_request_workers": 0})", "from 1 to 256") }) {
            const test::TemporaryProject folder { { "s.json", text } };
            const std::string error = providerOptionsFrom({ .config = folder.stdPath("s.json") }).error();
            QVERIFY2(error.contains("s.json") && error.contains(fault), error.c_str());
        }
    }

    void knowsAServerForEachLanguage()
    {
        const Roster roster;
        QCOMPARE(roster.languages().size(), 33);
        for (const std::string& language : roster.languages())
            QVERIFY2(!roster.launchFor(roster.ownerOf(language), true).command.empty(), language.c_str());
        QCOMPARE(roster.launchFor("osprey", true).command, (Words { "osprey", "lsp" }));
        QCOMPARE(roster.ownerOf("c"), roster.ownerOf("cpp"));
        QCOMPARE(roster.languageOf("/a/Dockerfile"), "dockerfile");
        QCOMPARE(roster.protocolIdOf("/a/b.TSX"), "typescriptreact");
    }
};

ONTOSCOPE_TEST(ServerChoicesTest)
#include "ServerChoicesTest.moc"
