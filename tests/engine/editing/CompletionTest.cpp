#include "engine/editing/Completion.h"
#include "tests/engine/editing/Edited.h"
#include "tests/support/Fixture.h"
#include "tests/support/TestRunner.h"

using namespace ontoscope;
using namespace ontoscope::test;

class CompletionTest : public QObject {
    Q_OBJECT

private slots:
    void offersExactly_data();
    void offersExactly();
    void putsNearerNamesFirst();
    void offersKeywordsWhereNoNameFits();
    void addsTheImport();
};

namespace {

Completions complete(const Fixture& fixture)
{
    return completionsAt(*fixture.snapshot(), fixture.caret().file, fixture.caret().offset);
}

QStringList labelsOf(const Completions& completions)
{
    QStringList labels;
    for (const CompletionItem& item : completions.items)
        labels += QString::fromStdString(item.label);
    return labels;
}

void addMemberRowsOfOtherLanguages()
{
    QTest::newRow("Go, embedded") << "--- a.go\n"
                                     "package a\n"
                                     "type I struct{ n int }\n"
                                     "type S struct{ I }\n"
                                     "func f(s S) {\n"
                                     "\ts.‸\n"
                                     "\treturn\n"
                                     "}\n"
                                  << "I n";
    QTest::newRow("Rust members") << "--- main.rs\n"
                                     "struct S { n: u8 }\n"
                                     "impl S { fn new() -> S { todo!() } fn get(&self) {} }\n"
                                     "fn f(s: S) {\n"
                                     "    s.‸\n"
                                     "    let x = 1;\n"
                                     "}\n"
                                  << "get into n to_owned to_string try_into";
    QTest::newRow("a Rust path") << "--- main.rs\n"
                                    "enum E { A, B }\n"
                                    "fn f() { let e = E::‸ }\n"
                                 << "A B from into to_owned to_string try_from try_into";
    QTest::newRow("Java") << "--- A.java\n"
                             "class B { int zebra; private int zebu; }\n"
                             "class A { void f(B b) {\n"
                             " b.zeb‸\n"
                             " int x = 1;\n"
                             "} }\n"
                          << "zebra";
    QTest::newRow("C#") << "--- A.cs\n"
                           "class B { public int Zebra; int Zebu; }\n"
                           "class A { void F(B b) {\n"
                           " b.Zeb‸\n"
                           " var x = 1;\n"
                           "} }\n"
                        << "Zebra";
    QTest::newRow("C") << "--- a.c\n"
                          "struct S { int n, m; };\n"
                          "void f(struct S *s) {\n"
                          " s->‸\n"
                          " return;\n"
                          "}\n"
                       << "m n";
    QTest::newRow("C++") << "--- a.cpp\n"
                            "class S { int m; public: S(); ~S(); int n; };\n"
                            "void f(S s) {\n"
                            " if (s.‸)\n"
                            "}\n"
                         << "n";
    QTest::newRow("Kotlin") << "--- a.kt\n"
                               "class B(val zebra: Int)\n"
                               "fun f(b: B) {\n"
                               " b.zeb‸\n"
                               "}\n"
                            << "zebra";
    QTest::newRow("Swift") << "--- a.swift\n"
                              "struct B { var zebra = 1 }\n"
                              "func f(b: B) {\n"
                              " b.zeb‸\n"
                              "}\n"
                           << "zebra";
    QTest::newRow("SQL") << "--- a.sql\n"
                            "CREATE TABLE t (a int, b int);\n"
                            "SELECT x.‸ FROM t x;\n"
                         << "a b";
}

void addRowsWithNothingToOffer()
{
    QTest::newRow("an unknown receiver") << "--- a.py\n"
                                            "class Box:\n"
                                            "    size = 1\n"
                                            "    def open(self): ...\n"
                                            "def f(b): b.‸\n"
                                         << "";
    QTest::newRow("a comment") << "--- a.py\n"
                                  "class Box:\n"
                                  "    size = 1\n"
                                  "    def open(self): ...\n"
                                  "# Box().‸\n"
                               << "";
    QTest::newRow("a string") << "--- a.py\n"
                                 "class Box:\n"
                                 "    size = 1\n"
                                 "    def open(self): ...\n"
                                 "\"Bo‸\"\n"
                              << "";
    QTest::newRow("an unclosed string") << "--- a.py\n"
                                           "class Box:\n"
                                           "    size = 1\n"
                                           "    def open(self): ...\n"
                                           "x = \"Bo‸\n"
                                        << "";
    QTest::newRow("a number") << "--- a.py\n"
                                 "class Box:\n"
                                 "    size = 1\n"
                                 "    def open(self): ...\n"
                                 "1.‸\n"
                              << "";
    QTest::newRow("a new function") << "--- a.py\n"
                                       "class Box:\n"
                                       "    size = 1\n"
                                       "    def open(self): ...\n"
                                       "def Bo‸\n"
                                    << "";
    QTest::newRow("a new parameter") << "--- a.py\n"
                                        "class Box:\n"
                                        "    size = 1\n"
                                        "    def open(self): ...\n"
                                        "def f(a, Bo‸): ...\n"
                                     << "";
    QTest::newRow("a new variable") << "--- a.ts\n"
                                       "class Box {}\n"
                                       "const Bo‸\n"
                                    << "";
}

void addRowsOnAccess()
{
    QTest::newRow("protected, from outside") << "--- a.ts\n"
                                                "class A { a = 1; protected b = 2; }\n"
                                                "new A().‸\n"
                                             << "a";
    QTest::newRow("protected, in a subclass") << "--- a.ts\n"
                                                 "class A { protected b = 2; private c = 3; }\n"
                                                 "class B extends A { f() { this.‸ } }\n"
                                              << "b f";
    QTest::newRow("protected, on another's instance") << "--- a.cs\n"
                                                         "class A { public int Zebra; protected int Zebu; }\n"
                                                         "class B : A { void F(A a) { a.Zeb‸ } }\n"
                                                      << "Zebra";
    QTest::newRow("protected, in a Java package") << "--- A.java\n"
                                                     "class B { protected int zebra; }\n"
                                                     "class A { void f(B b) { b.zeb‸ } }\n"
                                                  << "zebra";
    QTest::newRow("protected, in another package")
        << "--- p/B.java\n"
           "package p; public class B { public int zebra; protected int zebu; }\n"
           "--- A.java\n"
           "class A { void f(p.B b) { b.zeb‸ } }\n"
        << "zebra";
    QTest::newRow("private, in a sibling class")
        << "--- A.java\n"
           "class A { class B { private int zebra; } class C { void f(B b) { b.zeb‸ } } }\n"
        << "zebra";
    QTest::newRow("no instance members of a type") << "--- A.java\n"
                                                      "class B { static int zebra; int zebu; }\n"
                                                      "class A { int x = B.zeb‸ }\n"
                                                   << "zebra";
    QTest::newRow("private in a struct") << "--- a.cpp\n"
                                            "struct S { int n; struct T {}; protected: int p; private: int m; };\n"
                                            "void f(S s) { s.‸ }\n"
                                         << "n";
    QTest::newRow("a friend") << "--- a.cpp\n"
                                 "class S { int m; friend void f(S); };\n"
                                 "void f(S s) { s.‸ }\n"
                              << "m";
    QTest::newRow("a base's private name") << "--- a.cpp\n"
                                              "class S { int zebu; protected: int zebra; };\n"
                                              "struct T : S { int f(); };\n"
                                              "int T::f() { return zeb‸ }\n"
                                           << "zebra";
    QTest::newRow("Kotlin's protected")
        << "--- a.kt\n"
           "open class B(val zebra: Int, protected val zebu: Int, private val zebec: Int)\n"
           "fun f(b: B) { b.zeb‸ }\n"
        << "zebra";
    QTest::newRow("Swift's two kinds of private") << "--- a.swift\n"
                                                     "class B { fileprivate var zebra = 1; private var zebu = 2 }\n"
                                                     "func f(b: B) { b.zeb‸ }\n"
                                                  << "zebra";
}

void addRowsOnTypesAsValues()
{
    QTest::newRow("no interface as a value") << "--- a.ts\n"
                                                "class Zebra {}\n"
                                                "interface Zebu {}\n"
                                                "type Zebec = 1;\n"
                                                "const x = Zeb‸\n"
                                             << "Zebra";
    QTest::newRow("an interface in an import") << "--- a.ts\n"
                                                  "export interface Zebu {}\n"
                                                  "--- b.ts\n"
                                                  "import { Zeb‸ } from './a';\n"
                                               << "Zebu";
    QTest::newRow("no typedef or tag as a value") << "--- a.c\n"
                                                     "typedef int zebu;\n"
                                                     "struct zebec { int n; };\n"
                                                     "int zebra;\n"
                                                     "int f(void) { return zeb‸ }\n"
                                                  << "zebra";
    QTest::newRow("a typedef starts a statement") << "--- a.c\n"
                                                     "typedef int zebu;\n"
                                                     "void f(void) {\n"
                                                     " zeb‸\n"
                                                     "}\n"
                                                  << "zebu";
    QTest::newRow("no type parameter as a value") << "--- A.java\n"
                                                     "class A<Zebu> { int Zebra; int f() { return Zeb‸ } }\n"
                                                  << "Zebra";
}

} // namespace

void CompletionTest::offersExactly_data()
{
    QTest::addColumn<QString>("project");
    QTest::addColumn<QString>("labels");
    addRowsOnAccess();
    addRowsOnTypesAsValues();
    QTest::newRow("Python members") << "--- a.py\n"
                                       "class Box:\n"
                                       "    size = 1\n"
                                       "    def open(self): ...\n"
                                       "Box().‸\n"
                                    << "open size";
    QTest::newRow("before another statement") << "--- a.py\n"
                                                 "class Box:\n"
                                                 "    size = 1\n"
                                                 "    def open(self): ...\n"
                                                 "def f(b: Box):\n"
                                                 "    b.‸\n"
                                                 "    return 1\n"
                                              << "open size";
    QTest::newRow("in an unfinished condition") << "--- a.py\n"
                                                   "class Box:\n"
                                                   "    size = 1\n"
                                                   "    def open(self): ...\n"
                                                   "def f(b: Box):\n"
                                                   "    if b.‸\n"
                                                << "open size";
    QTest::newRow("in an unclosed call") << "--- a.py\n"
                                            "class Box:\n"
                                            "    size = 1\n"
                                            "    def open(self): ...\n"
                                            "print(1, [Box().‸\n"
                                            "x = 2\n"
                                         << "open size";
    QTest::newRow("in an f-string") << "--- a.py\n"
                                       "class Box:\n"
                                       "    size = 1\n"
                                       "    def open(self): ...\n"
                                       "f\"{Box().‸}\"\n"
                                    << "open size";
    QTest::newRow("inside a word") << "--- a.py\n"
                                      "class Box:\n"
                                      "    size = 1\n"
                                      "    def open(self): ...\n"
                                      "Box().si‸ze\n"
                                   << "size";
    addRowsWithNothingToOffer();
    QTest::newRow("a type") << "--- a.ts\n"
                               "class Zebra {}\n"
                               "const Zebu = 1;\n"
                               "let x: Zeb‸\n"
                            << "Zebra";
    QTest::newRow("no private members") << "--- a.ts\n"
                                           "class A { a = 1; private b = 2; static c = 3; }\n"
                                           "new A().‸\n"
                                        << "a";
    QTest::newRow("the fields of a record") << "--- a.ts\n"
                                               "interface Z { zebra: number }\n"
                                               "const z: Z = { zebr‸ };\n"
                                            << "zebra";
    QTest::newRow("a keyword argument") << "--- a.py\n"
                                           "def f(zebra): ...\n"
                                           "f(zebr‸)\n"
                                        << "zebra";
    addMemberRowsOfOtherLanguages();
    QTest::newRow("names to import") << "--- a.py\n"
                                        "class Box:\n"
                                        "    size = 1\n"
                                        "    def open(self): ...\n"
                                        "--- b.py\n"
                                        "from a import ‸\n"
                                     << "Box";
    QTest::newRow("dotted modules") << "--- p/__init__.py\n"
                                       "--- p/a.py\n"
                                       "--- p/q/__init__.py\n"
                                       "--- b.py\n"
                                       "from p.‸ import x\n"
                                    << "a q";
    QTest::newRow("paths without extensions") << "--- a.ts\n"
                                                 "export {};\n"
                                                 "--- lib/c.ts\n"
                                                 "--- b.ts\n"
                                                 "import { x } from \"./‸\";\n"
                                              << "a lib";
    QTest::newRow("paths with extensions") << "--- inc/a.h\n"
                                              "--- b.c\n"
                                              "#include \"inc/‸\"\n"
                                           << "a.h";
}

void CompletionTest::offersExactly()
{
    QFETCH(QString, project);
    const Fixture fixture(project.toStdString());
    QStringList labels = labelsOf(complete(fixture));
    // What every Python class inherits is beside the point.
    labels.removeIf([](const QString& label) { return label.startsWith("__"); });
    labels.sort();
    QTEST(labels.join(' '), "labels");
}

void CompletionTest::putsNearerNamesFirst()
{
    const Fixture fixture("--- a.py\nzeb_outer = 1\ndef f(zeb_inner):\n    zeb_‸\n");
    QCOMPARE(labelsOf(complete(fixture)), QStringList({ "zeb_inner", "zeb_outer" }));
}

void CompletionTest::offersKeywordsWhereNoNameFits()
{
    const Fixture fixture("--- a.go\npackage a\nfun‸\n");
    QVERIFY(labelsOf(complete(fixture)).contains("func"));
}

void CompletionTest::addsTheImport()
{
    const Fixture fixture("--- a.py\nclass Zebra: ...\n--- b.py\nZebr‸\n");
    const TextEdit edit = complete(fixture).items.at(0).import.value();
    QCOMPARE(editedLines(*fixture.snapshot(), { &edit, 1 }), "from a import Zebra");
}

ONTOSCOPE_TEST(CompletionTest)
#include "CompletionTest.moc"
