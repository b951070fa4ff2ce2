#include "engine/diagnostics/Diagnostics.h"
#include "engine/workspace/Workspace.h"
#include "tests/support/TemporaryProject.h"
#include "tests/support/TestRunner.h"

using namespace ontoscope;
using test::TemporaryProject;

class ExtremesTest : public QObject {
    Q_OBJECT

private slots:
    void leavesOutANameThatIsDeclaredTooOften()
    {
        const QByteArray crowd = QByteArray("function f() { return f(); }\n").repeated(limits::namesakes + 1);
        const TemporaryProject project { { "a.js", crowd + "function g() {}\n" }, { "b.js", "g();\n" } };
        const SnapshotPtr snapshot = indexRoots({ project.root() });
        QVERIFY(snapshot->declarationsNamed("f").empty());
        QCOMPARE(snapshot->declarationsNamed("g").size(), 1U);
        const std::vector<Diagnostic> found = projectDiagnostics(snapshot);
        QCOMPARE(found.size(), 1U);
        QCOMPARE(found.front().message, "'f' is declared too often to be followed");
    }

    void saysWhereFindingsAreLeftOut()
    {
        const TemporaryProject project { { "a.py", QByteArray("missing\n").repeated(limits::findings + 5) } };
        const std::vector<Diagnostic> found = projectDiagnostics(indexRoots({ project.root() }));
        QCOMPARE(found.size(), limits::findings);
        QVERIFY(found.back().message.ends_with("(any more of this kind are left out)"));
    }
};

ONTOSCOPE_TEST(ExtremesTest)
#include "ExtremesTest.moc"
