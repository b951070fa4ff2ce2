#include "engine/changes/Verdict.h"
#include "engine/workspace/Workspace.h"
#include "tests/support/TemporaryProject.h"
#include "tests/support/TestRunner.h"

using namespace ontoscope;

namespace {

struct JudgedProject {
    explicit JudgedProject(test::TemporaryProject::Files files)
        : disk(files)
        , snapshot(indexRoots({ disk.root() }))
    {
    }

    /// "+b.py:2" for each finding that a replacement introduces, and "-b.py:2" for each that it resolves.
    QStringList judge(const char* file, std::string_view oldText, const std::string& newText, bool isOneFile = false)
    {
        ChangeSet changes;
        const auto start = static_cast<std::uint32_t>(changes.text(disk.stdPath(file)).text().find(oldText));
        changes.edit(
            disk.stdPath(file), { { { start, start + static_cast<std::uint32_t>(oldText.size()) }, newText } });
        return judge(changes, isOneFile);
    }

    QStringList judge(const ChangeSet& changes, bool isOneFile = false)
    {
        const Verdict verdict = judgeChanges(snapshot, changes, { .onlyChangedFiles = isOneFile, .known = &known });
        QStringList lines;
        for (const auto& [sign, list] : { std::pair("+", &verdict.introduced), std::pair("-", &verdict.resolved) }) {
            for (const SourcedDiagnostic& finding : *list) {
                lines.append(sign + QString::fromUtf8(snapshot->relativePath(finding.place.path)) + ':'
                    + QString::number(finding.place.span.start.line + 1));
            }
        }
        return lines;
    }

    test::TemporaryProject disk;
    SnapshotPtr snapshot;
    KnownFindings known;
};

} // namespace

class VerdictTest : public QObject {
    Q_OBJECT

private slots:
    void followsAnInferredTypeIntoFilesThatNameNeither()
    {
        JudgedProject project { { "a.go", "package p\ntype A struct{ X int }\ntype B struct{}\nvar First = A{}\n" },
            { "b.go", "package p\nvar Second = First\n" }, { "c.go", "package p\nvar Third = Second.X\n" },
            { "go.mod", "module p\n" } };
        QCOMPARE(project.judge("a.go", "= A{}", "= B{}"), QStringList { "+c.go:2" });
        QCOMPARE(project.judge("a.go", "= A{}", "= B{}", true), QStringList());
    }

    void pairsFindingsThatOnlyMove()
    {
        JudgedProject project { { "a.py", "x = 1\nprint(absent)\n" } };
        QCOMPARE(project.judge("a.py", "x = 1", "x = 1\n\n"), QStringList());
        QCOMPARE(project.judge("a.py", "x = 1\nprint(absent)", "print(absent)\nx = 1"), QStringList());
        QCOMPARE(project.judge("a.py", "x = 1", "x = absent"), QStringList { "+a.py:1" });
        QCOMPARE(project.judge("a.py", "absent", "other"), QStringList({ "+a.py:2", "-a.py:2" }));
        ChangeSet changes;
        changes.move(project.disk.stdPath("a.py"), project.disk.stdPath("b.py"));
        QCOMPARE(project.judge(changes), QStringList());
    }

    void countsANewParseGap()
    {
        JudgedProject project { { "a.cpp", "int a = 1;\nint b = 2;\n" }, { "b.cpp", "int c = ? ? 1;\nint d;\n" } };
        QVERIFY(project.judge("a.cpp", "= 2", "= ? ? 2").contains("+a.cpp:2"));
        QCOMPARE(project.judge("b.cpp", "int d;", "int e;"), QStringList());
    }

    void judgesManifests()
    {
        JudgedProject project { { "Cargo.toml", "[package]\nname = \"a\"\n" }, { "src/lib.rs", "" } };
        QCOMPARE(project.judge("Cargo.toml", "[package]", "[package"), QStringList { "+Cargo.toml:1" });
    }

    void forgetsFindingsThatALaterSnapshotChanges()
    {
        JudgedProject project { { "a.py", "def f(): ...\n" }, { "b.py", "from a import f\nf(1)\n" } };
        QCOMPARE(project.judge("a.py", "f()", "f(x)"), QStringList { "-b.py:2" });
        project.disk.write("a.py", "def f(x): ...\n");
        project.snapshot
            = project.snapshot->withText(project.snapshot->findFile(project.disk.stdPath("a.py")), "def f(x): ...\n");
        QCOMPARE(project.judge("a.py", "f(x)", "f()"), QStringList { "+b.py:2" });
    }
};

ONTOSCOPE_TEST(VerdictTest)
#include "VerdictTest.moc"
