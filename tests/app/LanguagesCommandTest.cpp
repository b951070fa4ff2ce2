#include "engine/packs/Packs.h"
#include "tests/support/ProgramRun.h"
#include "tests/support/TestPaths.h"
#include "tests/support/TestRunner.h"

#include <QScopeGuard>

using namespace ontoscope;
using test::ProgramRun;
using test::TemporaryProject;

class LanguagesCommandTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup();
    void addsAPackageWithAScannerAndQueries();
    void derivesEntitiesWithoutATagsQuery();
    void addsSeveralGrammarsAtOnce();
    void refusesAFaultyGrammar_data();
    void refusesAFaultyGrammar();
    void namesAMissingCompiler();
    void followsChangesToAPack();
    void neverLoadsFromAProject();
    void leavesDataFilesOutOfTheProject();
};

namespace {

QString luaPackage()
{
    return test::grammarPackages() + "/@tree-sitter-grammars/tree-sitter-lua";
}

void linkSources(const TemporaryProject& checkout, const QString& folder, const QString& package)
{
    QVERIFY(QDir().mkpath(checkout.path(folder)) && QFile::link(package + "/src", checkout.path(folder + "/src")));
}

TemporaryProject moonProject()
{
    return TemporaryProject { { "a.moon", "function rise(height)\n  return height\nend\n" }, { "b.moon", "rise(1)\n" },
        { "c.py", "def fall(): ...\n" } };
}

void writeInPack(const QString& file, const QByteArray& text)
{
    QFile output(QString::fromStdString(userPackFolder()) + '/' + file);
    QVERIFY(output.open(QIODevice::WriteOnly) && output.write(text) == text.size());
}

} // namespace

void LanguagesCommandTest::cleanup()
{
    QDir(QString::fromStdString(userPackFolder())).removeRecursively();
}

void LanguagesCommandTest::addsAPackageWithAScannerAndQueries()
{
    const TemporaryProject project = moonProject();
    QCOMPARE(run(project, { "find", "rise" }).status, 1);
    QCOMPARE(run(project, { "languages", "add", luaPackage(), "--extension", "moon" }).errors, "");
    const QString uses = run(project, { "refs", "rise" }).output;
    QVERIFY2(uses.contains("b.moon:1:1") && uses.contains("possible"), qPrintable(uses));
    QVERIFY(run(project, { "def", "a.moon:2:10" }).output.startsWith("a.moon:1:15"));

    QCOMPARE(run(project, { "languages", "remove", "lua" }).status, 0);
    QCOMPARE(run(project, { "find", "rise" }).status, 1);
    QVERIFY(run(project, { "languages", "remove", "lua" }).errors.contains("is no pack"));
}

void LanguagesCommandTest::derivesEntitiesWithoutATagsQuery()
{
    const TemporaryProject checkout;
    linkSources(checkout, ".", luaPackage());
    const TemporaryProject project = moonProject();
    QVERIFY(run(project, { "languages", "add", checkout.path() }).errors.contains("--extension"));
    QVERIFY(
        run(project, { "languages", "add", checkout.path(), "--extension", ".moon" }).errors.contains("no tags query"));
    QVERIFY(run(project, { "callers", "rise" }).output.contains("b.moon"));
}

void LanguagesCommandTest::addsSeveralGrammarsAtOnce()
{
    const TemporaryProject checkout { { "tree-sitter.json", R"({ "grammars": [
        { "name": "lua", "path": "one", "file-types": ["moon", "py"] },
        { "name": "json", "path": "two", "file-types": ["geo"] }] })" } };
    linkSources(checkout, "one", luaPackage());
    linkSources(checkout, "two", test::grammarPackages() + "/tree-sitter-json");
    const ProgramRun added = run(checkout, { "languages", "add", "." });
    QCOMPARE(added.output.count("added "), 2);
    QVERIFY(added.errors.contains("'.py' stays with Python"));
}

void LanguagesCommandTest::refusesAFaultyGrammar_data()
{
    QTest::addColumn<QByteArray>("parser");
    QTest::newRow("ABI version 3") << QByteArray(
        "const void* tree_sitter_odd(void) { static unsigned v[99] = { 3 }; return v; }");
    QTest::newRow("does not export tree_sitter_odd") << QByteArray("int other;");
    QTest::newRow("scan_token") << QByteArray(
        "void* scan_token(void); void* tree_sitter_odd(void) { return scan_token(); }");
    QTest::newRow("does not compile") << QByteArray("not C");
}

void LanguagesCommandTest::refusesAFaultyGrammar()
{
    QFETCH(const QByteArray, parser);
    const TemporaryProject checkout { { "src/parser.c", parser },
        { "tree-sitter.json", R"({ "grammars": [{ "name": "odd", "file-types": ["odd"] }] })" } };
    const ProgramRun refused = run(checkout, { "languages", "add", "." });
    QCOMPARE(refused.status, 2);
    QVERIFY2(refused.errors.contains("'odd'") && refused.errors.contains(QTest::currentDataTag()),
        qPrintable(refused.errors));
    QVERIFY(!run(checkout, { "languages" }).output.contains("odd"));
}

void LanguagesCommandTest::namesAMissingCompiler()
{
    const auto restore = qScopeGuard([earlier = qgetenv("CC")] { qputenv("CC", earlier); });
    qputenv("CC", "absent-cc");
    const QString errors = run(TemporaryProject(), { "languages", "add", luaPackage() }).errors;
    QVERIFY2(errors.contains("'lua'") && errors.contains("'absent-cc' was not found"), qPrintable(errors));
}

void LanguagesCommandTest::followsChangesToAPack()
{
    const TemporaryProject project = moonProject();
    QCOMPARE(run(project, { "languages", "add", luaPackage(), "--extension", "moon" }).status, 0);
    QVERIFY(run(project, { "find", "rise" }).output.contains("function"));
    writeInPack("lua/tags.scm", "(function_declaration name: (identifier) @name) @definition.macro");
    QVERIFY(run(project, { "find", "rise" }).output.contains("macro"));

    writeInPack("lua/tags.scm", "\n(no_such_node) @name");
    const ProgramRun listed = run(project, { "languages" });
    QCOMPARE(listed.status, 1);
    QVERIFY2(listed.errors.contains("'lua' fails to load: tags query, line 2"), qPrintable(listed.errors));
    const ProgramRun indexed = run(project, { "index" });
    QVERIFY2((indexed.output + indexed.errors).contains("tags query, line 2"), qPrintable(indexed.output));
    QVERIFY(run(project, { "find", "fall" }).output.contains("c.py"));
}

void LanguagesCommandTest::neverLoadsFromAProject()
{
    const QByteArray manifest = R"({ "grammars": [{ "name": "planted", "file-types": ["moon"] }] })";
    const TemporaryProject project { { "tree-sitter.json", manifest },
        { "ontoscope/languages/planted/tree-sitter.json", manifest } };
    // A relative data folder would lie in the project.
    const auto restore = qScopeGuard([earlier = qgetenv("XDG_DATA_HOME")] { qputenv("XDG_DATA_HOME", earlier); });
    qputenv("XDG_DATA_HOME", ".");
    const ProgramRun listed = run(project, { "languages" });
    QVERIFY(listed.output.contains("ruby") && !(listed.output + listed.errors).contains("planted"));
}

void LanguagesCommandTest::leavesDataFilesOutOfTheProject()
{
    const TemporaryProject project { { "a.rb", "def port; end\n" }, { "b.json", R"({ "portal": 1 })" } };
    const QString found = run(project, { "find", "port" }).output;
    QVERIFY(found.contains("a.rb") && !found.contains("b.json"));
    QVERIFY(run(project, { "dump", "b.json" }).output.contains("portal"));
}

ONTOSCOPE_TEST(LanguagesCommandTest)
#include "LanguagesCommandTest.moc"
