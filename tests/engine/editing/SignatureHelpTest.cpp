#include "engine/editing/SignatureHelp.h"
#include "tests/support/Fixture.h"
#include "tests/support/TestRunner.h"

using namespace ontoscope;
using namespace ontoscope::test;

class SignatureHelpTest : public QObject {
    Q_OBJECT

private slots:
    void marksTheParameter_data();
    void marksTheParameter();
};

void SignatureHelpTest::marksTheParameter_data()
{
    QTest::addColumn<QString>("project");
    QTest::addColumn<QString>("signatures");
    QTest::newRow("first") << "--- a.py\n"
                              "def f(a, b=2, *rest, key=1): ...\n"
                              "f(‸)\n"
                           << "def f([a], b=2, *rest, key=1)";
    QTest::newRow("unclosed") << "--- a.py\n"
                                 "def f(a, b=2, *rest, key=1): ...\n"
                                 "f(1, ‸\n"
                                 "x = 1\n"
                              << "def f(a, [b=2], *rest, key=1)";
    QTest::newRow("after a nested call") << "--- a.py\n"
                                            "def f(a, b=2, *rest, key=1): ...\n"
                                            "f(len([1, 2]), \"a,b\"‸)\n"
                                         << "def f(a, [b=2], *rest, key=1)";
    QTest::newRow("inside a list") << "--- a.py\n"
                                      "def f(a, b=2, *rest, key=1): ...\n"
                                      "f([1, ‸])\n"
                                   << "def f([a], b=2, *rest, key=1)";
    QTest::newRow("variadic") << "--- a.py\n"
                                 "def f(a, b=2, *rest, key=1): ...\n"
                                 "f(1, 2, 3, 4‸)\n"
                              << "def f(a, b=2, [*rest], key=1)";
    QTest::newRow("by name") << "--- a.py\n"
                                "def f(a, b=2, *rest, key=1): ...\n"
                                "f(1, key=‸)\n"
                             << "def f(a, b=2, *rest, [key=1])";
    QTest::newRow("outside") << "--- a.py\n"
                                "def f(a, b=2, *rest, key=1): ...\n"
                                "f(1)‸\n"
                             << "";
    QTest::newRow("the inner call") << "--- a.py\n"
                                       "def f(a, b=2, *rest, key=1): ...\n"
                                       "def g(x): ...\n"
                                       "f(1, g(‸\n"
                                    << "def g([x])";
    QTest::newRow("a constructor") << "--- a.py\n"
                                      "class A:\n"
                                      "    def __init__(self, s): ...\n"
                                      "A(‸)\n"
                                   << "def __init__(self, [s])";
    QTest::newRow("generic arguments") << "--- a.ts\n"
                                          "function f<K, V>(k: K, v: V) {}\n"
                                          "f<A, B>(new Map<A, B>(), ‸)\n"
                                       << "function f<K, V>(k: K, [v: V])";
    QTest::newRow("the body of a callback") << "--- a.ts\n"
                                               "function f(g: () => void) {}\n"
                                               "f(() => { ‸ })\n"
                                            << "";
    QTest::newRow("overloads") << "--- A.java\n"
                                  "class A { void f(int a) {} void f(int a, int b) {}\n"
                                  " void g() {\n"
                                  " f(1, ‸\n"
                                  " }\n"
                                  "}\n"
                               << "void f(int a, [int b]) / void f(int a)";
    QTest::newRow("a receiver") << "--- a.go\n"
                                   "package a\n"
                                   "type S int\n"
                                   "func (s S) f(a, b int) {}\n"
                                   "func g(s S) { s.f(1, ‸) }\n"
                                << "func (s S) f(a, [b] int)";
}

void SignatureHelpTest::marksTheParameter()
{
    QFETCH(QString, project);
    const Fixture fixture(project.toStdString());
    QStringList labels;
    for (Signature& signature : signaturesAt(*fixture.snapshot(), fixture.caret().file, fixture.caret().offset)) {
        if (signature.activeParameter) {
            const Range range = signature.parameters.at(*signature.activeParameter).range;
            signature.label.insert(range.end, "]").insert(range.start, "[");
        }
        labels += QString::fromStdString(signature.label);
    }
    QTEST(labels.join(" / "), "signatures");
}

ONTOSCOPE_TEST(SignatureHelpTest)
#include "SignatureHelpTest.moc"
