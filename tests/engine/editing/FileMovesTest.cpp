#include "engine/editing/FileMoves.h"
#include "tests/engine/editing/Edited.h"
#include "tests/support/Fixture.h"
#include "tests/support/TestRunner.h"

using namespace ontoscope;
using namespace ontoscope::test;

class FileMovesTest : public QObject {
    Q_OBJECT

private slots:
    void keepImportsWorking_data();
    void keepImportsWorking();
};

namespace {

void addMovesInPython()
{
    QTest::newRow("a module changes package") << "--- p/__init__.py\n"
                                                 "--- p/a.py\n"
                                                 "n = 1\n"
                                                 "--- p/c.py\n"
                                                 "--- q/__init__.py\n"
                                                 "--- y.py\n"
                                                 "import p.a\n"
                                                 "p.a.n\n"
                                                 "--- z.py\n"
                                                 "from p import a\n"
                                                 "a.n\n"
                                              << "p/a.py" << "q/a.py" << "import q.a / q.a.n / from q import a";
    QTest::newRow("one of several items") << "--- p/__init__.py\n"
                                             "--- p/a.py\n"
                                             "n = 1\n"
                                             "--- p/c.py\n"
                                             "--- q/__init__.py\n"
                                             "--- z.py\n"
                                             "if 1:\n"
                                             "    from p import (c,\n"
                                             "        a)\n"
                                             "a.n\n"
                                          << "p/a.py" << "q/b.py" << "from p import c / from q import b as a";
    QTest::newRow("a top-level module joins a package") << "--- a.py\n"
                                                           "n = 1\n"
                                                           "--- q/__init__.py\n"
                                                           "--- z.py\n"
                                                           "import a\n"
                                                           "a.n\n"
                                                        << "a.py" << "q/a.py" << "import q.a / q.a.n";
    QTest::newRow("an importer leaves its package") << "--- p/__init__.py\n"
                                                       "--- p/a.py\n"
                                                       "n = 1\n"
                                                       "--- p/c.py\n"
                                                       "--- q/__init__.py\n"
                                                       "--- p/b.py\n"
                                                       "from .a import n\n"
                                                       "from . import c\n"
                                                    << "p/b.py" << "b.py" << "from p.a import n / from p import c";
}

void addMovesInRust()
{
    QTest::newRow("a module's name")
        << "--- Cargo.toml\n"
           "[package]\n"
           "name = \"c\"\n"
           "edition = \"2021\"\n"
           "--- src/lib.rs\n"
           "mod a;\n"
           "mod b;\n"
           "fn f() { a::g() }\n"
           "--- src/a.rs\n"
           "pub fn g() {}\n"
           "--- src/b.rs\n"
           "use crate::a::{self, g};\n"
           "fn h(a: u8) { a::g() }\n"
        << "src/a.rs" << "src/z.rs" << "use crate::z::{self, g}; / fn h(a: u8) { z::g() } / mod z; / fn f() { z::g() }";
    QTest::newRow("a module's folder") << "--- Cargo.toml\n"
                                          "[package]\n"
                                          "name = \"c\"\n"
                                          "edition = \"2021\"\n"
                                          "--- src/lib.rs\n"
                                          "mod a;\n"
                                          "use a::b::g;\n"
                                          "--- src/a/mod.rs\n"
                                          "pub mod b;\n"
                                          "--- src/a/b.rs\n"
                                          "pub fn g() {}\n"
                                       << "src/a" << "src/z" << "mod z; / use z::b::g;";
    QTest::newRow("into mod.rs") << "--- Cargo.toml\n"
                                    "[package]\n"
                                    "name = \"c\"\n"
                                    "edition = \"2021\"\n"
                                    "--- src/lib.rs\n"
                                    "mod a;\n"
                                    "--- src/a.rs\n"
                                 << "src/a.rs" << "src/a/mod.rs" << "";
    QTest::newRow("below another module")
        << "--- Cargo.toml\n"
           "[package]\n"
           "name = \"c\"\n"
           "edition = \"2021\"\n"
           "--- src/lib.rs\n"
           "mod a;\n"
           "mod b;\n"
           "fn f() { a::g() }\n"
           "--- src/a.rs\n"
           "pub fn g() { super::f() }\n"
           "--- src/b.rs\n"
           "use crate::a::g;\n"
        << "src/a.rs" << "src/b/a.rs"
        << "pub fn g() { crate::f() } / use crate::b::a::g; / pub(crate) mod a; / fn f() { crate::b::a::g() }";
    QTest::newRow("a public module keeps its old path")
        << "--- Cargo.toml\n"
           "[package]\n"
           "name = \"c\"\n"
           "edition = \"2021\"\n"
           "--- src/lib.rs\n"
           "pub mod a;\n"
           "pub mod b;\n"
           "--- src/a.rs\n"
           "--- src/b.rs\n"
        << "src/a.rs" << "src/b/a.rs" << "pub mod a; / pub use crate::b::a;";
}

void addMovesOnTheJvm()
{
    QTest::newRow("a class changes package")
        << "--- p/A.java\n"
           "package p;\n"
           "public class A { B b; }\n"
           "--- p/B.java\n"
           "package p;\n"
           "public class B { A a; }\n"
           "--- r/C.java\n"
           "package r;\n"
           "import p.A;\n"
           "class C { p.A a = new A(); }\n"
        << "p/A.java" << "q/A.java"
        << "package q; / import p.B; / import q.A; / import q.A; / class C { q.A a = new A(); }";
    QTest::newRow("a whole package") << "--- p/A.java\n"
                                        "package p;\n"
                                        "public class A { B b; }\n"
                                        "--- p/B.kt\n"
                                        "package p\n"
                                        "class B\n"
                                        "--- r/C.java\n"
                                        "package r;\n"
                                        "import p.*;\n"
                                        "class C { A a; }\n"
                                     << "p" << "x/y" << "package x.y; / package x.y / import x.y.*;";
    QTest::newRow("a Kotlin function") << "--- p/a.kt\n"
                                          "package p\n"
                                          "fun f() {}\n"
                                          "--- r/b.kt\n"
                                          "package r\n"
                                          "import p.f as g\n"
                                          "fun h() = g()\n"
                                       << "p/a.kt" << "q/a.kt" << "package q / import q.f as g";
    QTest::newRow("a package that is not its folder") << "--- src/a.kt\n"
                                                         "package p\n"
                                                         "fun f() {}\n"
                                                      << "src/a.kt" << "lib/a.kt" << "";
    QTest::newRow("a class takes its file's name") << "--- p/A.java\n"
                                                      "package p;\n"
                                                      "public class A {}\n"
                                                      "--- r/C.java\n"
                                                      "import p.A;\n"
                                                   << "p/A.java" << "p/Z.java" << "public class Z {} / import p.Z;";
}

} // namespace

void FileMovesTest::keepImportsWorking_data()
{
    QTest::addColumn<QString>("project");
    QTest::addColumn<QString>("from");
    QTest::addColumn<QString>("to");
    QTest::addColumn<QString>("lines");
    addMovesInPython();
    addMovesInRust();
    addMovesOnTheJvm();
    QTest::newRow("a relative path, in its style")
        << "--- a.ts\n"
           "export {};\n"
           "--- b.ts\n"
           "import \"./a\";\n"
           "import \"./a.js\";\n"
           "import \"./c\";\n"
           "--- c.ts\n"
           "export {};\n"
        << "a.ts" << "lib/z.ts" << "import \"./lib/z\"; / import \"./lib/z.js\";";
    QTest::newRow("the importing file") << "--- a.ts\n"
                                           "export {};\n"
                                           "--- b.ts\n"
                                           "import \"./a\";\n"
                                        << "b.ts" << "lib/b.ts" << "import \"../a\";";
    QTest::newRow("a folder with an index") << "--- lib/index.ts\n"
                                               "import \"./a\";\n"
                                               "--- lib/a.ts\n"
                                               "export {};\n"
                                               "--- b.ts\n"
                                               "import \"./lib\";\n"
                                            << "lib" << "util" << "import \"./util\";";
    QTest::newRow("a mapped path") << "--- tsconfig.json\n"
                                      "{\"compilerOptions\":{\"paths\":{\"@/*\":[\"./src/*\"]}}}\n"
                                      "--- src/x/a.ts\n"
                                      "export {};\n"
                                      "--- b.ts\n"
                                      "import \"@/x/a\";\n"
                                   << "src/x/a.ts" << "src/y/a.ts" << "import \"@/y/a\";";
    QTest::newRow("a freely chosen name stays") << "--- a.ts\n"
                                                   "export const n = 1;\n"
                                                   "--- b.ts\n"
                                                   "import * as a from \"./a\";\n"
                                                   "a.n;\n"
                                                << "a.ts" << "z.ts" << "import * as a from \"./z\";";
    QTest::newRow("dotted names") << "--- p/__init__.py\n"
                                     "--- p/a.py\n"
                                     "n = 1\n"
                                     "--- p/b.py\n"
                                     "from .a import n\n"
                                     "--- p/q/__init__.py\n"
                                     "--- z.py\n"
                                     "from p.a import n\n"
                                  << "p/a.py" << "p/q/c.py" << "from .q.c import n / from p.q.c import n";
    QTest::newRow("a module known by its name") << "--- p/__init__.py\n"
                                                   "--- p/a.py\n"
                                                   "n = 1\n"
                                                   "--- y.py\n"
                                                   "import p.a\n"
                                                   "p.a.n\n"
                                                   "--- z.py\n"
                                                   "from p import a\n"
                                                   "a.n\n"
                                                << "p/a.py" << "p/c.py" << "import p.c / p.c.n / from p import c / c.n";
    QTest::newRow("a package") << "--- p/__init__.py\n"
                                  "--- p/a.py\n"
                                  "n = 1\n"
                                  "--- z.py\n"
                                  "from p.a import n\n"
                               << "p" << "q" << "from q.a import n";
    QTest::newRow("an include") << "--- inc/a.h\n"
                                   "int n;\n"
                                   "--- main.c\n"
                                   "#include \"inc/a.h\"\n"
                                << "inc/a.h" << "inc/b.h" << "#include \"inc/b.h\"";
    QTest::newRow("a Go package") << "--- go.mod\n"
                                     "module m\n"
                                     "--- a/x.go\n"
                                     "package a\n"
                                     "--- main.go\n"
                                     "package main\n"
                                     "import _ \"m/a\"\n"
                                  << "a" << "internal/a" << "import _ \"m/internal/a\"";
}

void FileMovesTest::keepImportsWorking()
{
    QFETCH(QString, project);
    const Fixture fixture(project.toStdString());
    QFETCH(QString, from);
    QFETCH(QString, to);
    const FileMove move { "/project/" + from.toStdString(), "/project/" + to.toStdString() };
    QTEST(editedLines(*fixture.snapshot(), editsForMoves(fixture.resolver(), { &move, 1 })), "lines");
}

ONTOSCOPE_TEST(FileMovesTest)
#include "FileMovesTest.moc"
