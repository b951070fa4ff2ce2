#include "tests/support/ProgramRun.h"
#include "tests/support/TestRunner.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace ontoscope;
using test::ProgramRun;
using test::TemporaryProject;

class CommandLineTest : public QObject {
    Q_OBJECT

private slots:
    void printsHelpAndVersion();
    void refusesBadInput_data();
    void refusesBadInput();
    void summarisesTheIndex();
    void digestDependsOnlyOnTheSource();
    void carriesItsCacheToAnotherCheckout();
    void answersQueries();
    void listsUsesThroughAnInterface();
    void exitsWithOneForNothing();
    void checksAFolderOrAFile();
    void dumpsEachPhase();
    void servesTheHost();
    void keepsControlCharactersOffTheTerminal();
};

namespace {

TemporaryProject sample()
{
    return TemporaryProject { { "shapes.py",
                                  "class Circle:\n    def area(self): ...\nclass Square:\n    def area(self): ...\n" },
        { "main.py", "from shapes import Circle\ndef run(other):\n    '😀', Circle().area()\n    return other.area\n" },
        { "blob.py", QByteArray(1, '\0') }, { "empty/notes.txt", "" } };
}

} // namespace

void CommandLineTest::printsHelpAndVersion()
{
    const TemporaryProject project;
    const ProgramRun help = run(project, { "--help" });
    QCOMPARE(help.status, 0);
    QVERIFY(help.output.contains("callers") && help.output.contains("--lsp"));
    QVERIFY(run(project, { "--version" }).output.startsWith("ontoscope "));
    QCOMPARE(run(project, { "languages", "--json" }).json()["languages"].toArray().at(0).toObject()["id"], "rust");
}

void CommandLineTest::refusesBadInput_data()
{
    QTest::addColumn<QString>("message");
    QTest::newRow("index nowhere") << "nowhere does not exist";
    QTest::newRow("index empty") << "has no source files";
    QTest::newRow("index empty/notes.txt") << "not in a supported language";
    QTest::newRow("check blob.py") << "binary file";
    QTest::newRow("index --jobs 0") << "--jobs";
    QTest::newRow("--frobnicate") << "--frobnicate";
    QTest::newRow("find") << "QUERY";
    QTest::newRow("def area") << "shapes.py:4:9: shapes.Square.area";
    QTest::newRow("def main.py:99:1") << "outside the file";
    QTest::newRow("def other.py:1:1") << "not among the source files";
}

void CommandLineTest::refusesBadInput()
{
    QFETCH(const QString, message);
    const ProgramRun refused = run(sample(), QString(QTest::currentDataTag()).split(' '));
    QCOMPARE(refused.status, 2);
    QCOMPARE(refused.output, "");
    QVERIFY2(refused.errors.contains(message), qPrintable(refused.errors));
}

void CommandLineTest::summarisesTheIndex()
{
    const ProgramRun indexed = run(sample(), { "index", "--json", "--no-cache" });
    QCOMPARE(indexed.errors, "");
    const QJsonObject summary = indexed.json();
    QCOMPARE(summary["files"], 2);
    QCOMPARE(summary["lines"], 8);
    QCOMPARE(summary["entities"], 5);
    QCOMPARE(summary["references"]["candidates"], 1);
    QCOMPARE(summary["skipped"][0]["path"], "blob.py");
    QVERIFY(run(sample(), { "index" }).output.contains("skipped blob.py: binary file"));
}

void CommandLineTest::digestDependsOnlyOnTheSource()
{
    const TemporaryProject project = sample();
    const QString digest = run(project, { "index", "--json", "--jobs", "1" }).json()["digest"].toString();
    QCOMPARE(run(sample(), { "index", "--json", "--jobs", "4" }).json()["digest"], digest);
    project.write("shapes.py", "class Circle:\n    def size(self): ...\nclass Square:\n    def area(self): ...\n");
    QVERIFY(run(project, { "index", "--json" }).json()["digest"] != digest);
}

void CommandLineTest::carriesItsCacheToAnotherCheckout()
{
    const TemporaryProject original({ { "exported.py", "def onlyInThisTest(): ...\nonlyInThisTest()\n" } });
    const TemporaryProject checkout({ { "exported.py", "def onlyInThisTest(): ...\nonlyInThisTest()\n" } });
    const QString archive = original.path("my index é");
    QVERIFY(run(original, { "export-cache", archive, "--no-cache" }).output.startsWith("Exported 1 file in "));
    QCOMPARE(run(checkout, { "import-cache", archive }).output, "Imported 1 file\n");

    const QJsonObject imported = run(checkout, { "index", "--json" }).json();
    const QJsonObject fresh = run(checkout, { "index", "--json", "--no-cache" }).json();
    QCOMPARE(imported["parsed"], 0);
    QCOMPARE(fresh["parsed"], 1);
    QCOMPARE(imported["digest"], fresh["digest"]);

    const ProgramRun refused = run(checkout, { "import-cache", "exported.py" });
    QCOMPARE(refused.status, 2);
    QCOMPARE(refused.errors, "ontoscope: exported.py is not a cache that Ontoscope exported\n");
}

void CommandLineTest::answersQueries()
{
    const TemporaryProject project = sample();
    QCOMPARE(run(project, { "find", "sqr" }).output, "shapes.py:3:7: class shapes.Square\n");
    QCOMPARE(run(project, { "def", "main.py:3:20" }).output, "shapes.py:2:9: function shapes.Circle.area\n");
    QCOMPARE(run(project, { "refs", "Circle.area" }).output,
        QString::fromUtf8("main.py:3:20: call in main.run: '😀', Circle().area()\n"
                          "main.py:4:18: possible read in main.run: return other.area\n"));
    QCOMPARE(run(project, { "refs", "Circle.area", "--exact", "--json" }).json()["total"], 1);

    const QJsonObject found
        = run(sample(), { "callers", "Circle.area", "--json", "--root", QString::fromStdString(project.root()) })
              .json();
    QCOMPARE(found["total"], 1);
    QCOMPARE(found["results"][0]["name"], "main.run");
    QCOMPARE(found["results"][0]["file"], "main.py");
    QCOMPARE(found["results"][0]["certainty"], "exact");
}

void CommandLineTest::listsUsesThroughAnInterface()
{
    const TemporaryProject project { { "A.java",
        "interface I { void f(); }\nclass A implements I { public void f() {} void g(I i) { i.f(); } }\n" } };
    QVERIFY(run(project, { "refs", "A.f" }).output.startsWith("A.java:2:59: possible call in A.g"));
    QCOMPARE(run(project, { "refs", "A.f", "--exact" }).status, 1);
}

void CommandLineTest::exitsWithOneForNothing()
{
    for (const char* query : { "find zzz", "def zzz", "callers Square", "def main.py:2:1" }) {
        const ProgramRun empty = run(sample(), QString(query).split(' ') << "--json");
        QCOMPARE(empty.status, 1);
        QCOMPARE(empty.json()["total"], 0);
    }
}

void CommandLineTest::checksAFolderOrAFile()
{
    const TemporaryProject project = sample();
    QCOMPARE(run(project, { "check" }).status, 0);
    project.write(".ontoscope.toml", "");
    project.write("wrong.py", "from shapes import Circle\nCircle(), Cirlce()\n");
    const ProgramRun checked = run(project, { "check" });
    QCOMPARE(checked.status, 1);
    QCOMPARE(checked.output, "wrong.py:2:11: error: 'Cirlce' is not defined [undefined-name]\n");
    QCOMPARE(run(project, { "check", "wrong.py", "--json" }).json().value("diagnostics")[0]["code"], "undefined-name");
    QCOMPARE(run(project, { "check", "main.py" }).status, 0);
}

void CommandLineTest::dumpsEachPhase()
{
    const TemporaryProject project = sample();
    QVERIFY(run(project, { "dump", "shapes.py", "--tree" }).output.contains("name: identifier 1:7 Circle"));
    QVERIFY(run(project, { "dump", "shapes.py" }).output.contains("1:7 class 'Circle'"));
    QVERIFY(run(project, { "dump", "--uses" }).output.contains("main.py:3:20: .area call exact -> shapes.py:2:9"));
}

void CommandLineTest::servesTheHost()
{
    const ProgramRun served
        = run(TemporaryProject(), { "--host" }, "{\"version\":1,\"id\":3,\"method\":\"host.describe\"}\n");
    QCOMPARE(served.status, 0);
    QCOMPARE(served.json()["id"], 3);
    QVERIFY(served.json()["pid"].toInteger() > 0);
}

void CommandLineTest::keepsControlCharactersOffTheTerminal()
{
    const TemporaryProject project { { "a.py", "def f(x): ...\nf('\x1b[2J')\n" } };
    QCOMPARE(run(project, { "refs", "f" }).output, "a.py:2:1: call in a: f(' [2J')\n");
}

ONTOSCOPE_TEST(CommandLineTest)
#include "CommandLineTest.moc"
