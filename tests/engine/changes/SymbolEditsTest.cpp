#include "engine/changes/SymbolEdits.h"
#include "tests/support/Fixture.h"
#include "tests/support/TestRunner.h"

using namespace ontoscope;

namespace {

/// The file after an edit to its declaration `f`.
template<typename MakeHunk>
std::string afterSymbolEdit(const std::string& file, const std::string& text, const MakeHunk& makeHunk)
{
    const test::Fixture fixture("--- " + file + '\n' + text);
    const Symbol symbol = declarationsIn(fixture.resolver(), fixture.file(file), "f").at(0);
    const SourceFile& source = fixture.snapshot()->file(symbol.file);
    const Hunk hunk = makeHunk(source, symbol.id);
    return std::string(source.text.text()).replace(hunk.range.start, hunk.range.size(), hunk.text);
}

} // namespace

class SymbolEditsTest : public QObject {
    Q_OBJECT

private slots:
    void replacesABody_data()
    {
        for (const char* column : { "file", "before", "code", "after" })
            QTest::addColumn<std::string>(column);
        const auto row
            = [](const char* file, const std::string& before, const std::string& code, const std::string& after) {
                  QTest::newRow(file) << std::string(file) << before << code << after;
              };
        row("method.py", "class A:\n    def f(self):\n        # Old.\n        pass\n\n    x = 1\n",
            "if 1:\n    return '''\na'''",
            "class A:\n    def f(self):\n        if 1:\n            return '''\na'''\n\n    x = 1\n");
        row("line.py", "def f(): pass\n", "return 1", "def f():\n    return 1\n");
        row("whole.py", "@cache\ndef f():\n    pass\n", "def f(a):\n    return a", "@cache\ndef f(a):\n    return a\n");
        row("call.py", "def f():\n    pass\n", "f()", "def f():\n    f()\n");
        row("a.go", "package a\n\nfunc (t *T) f() int {\n\treturn 1\n}\n", "{\n\treturn 2\n}",
            "package a\n\nfunc (t *T) f() int {\n\treturn 2\n}\n");
        row("a.rs", "/// Doc.\n#[inline]\npub fn f() -> i32 { 1 }\n", "2",
            "/// Doc.\n#[inline]\npub fn f() -> i32 {\n    2\n}\n");
        row("arrow.ts", "export const f = (a: number) => {\n  return a;\n};\n", "return -a;",
            "export const f = (a: number) => {\n  return -a;\n};\n");
        row("whole.ts", "// Doc.\nexport function f() {}\n", "export function f(a) {\n  g();\n}",
            "// Doc.\nexport function f(a) {\n  g();\n}\n");
        row("A.java", "class A {\n  @Override\n  int f() {\n    return 1;\n  }\n}\n", "return 2;",
            "class A {\n  @Override\n  int f() {\n    return 2;\n  }\n}\n");
        row("a.kt", "fun f() = 1\n", "2", "fun f() = 2\n");
        row("a.cs", "class A {\n    int f() => 1;\n}\n", "2", "class A {\n    int f() => 2;\n}\n");
        row("a.swift", "func f() -> Int {\n  1\n}\n", "2", "func f() -> Int {\n  2\n}\n");
        row("a.c", "static int f(void)\n{\n    return 1;\n}\n", "return 2;",
            "static int f(void)\n{\n    return 2;\n}\n");
    }

    void replacesABody()
    {
        QFETCH(std::string, file);
        QFETCH(std::string, before);
        QFETCH(std::string, code);
        QFETCH(std::string, after);
        QCOMPARE(afterSymbolEdit(
                     file, before, [&](const SourceFile& source, DeclId id) { return replaceBody(source, id, code); }),
            after);
    }

    void deletesWithWhatBelongsToIt()
    {
        QCOMPARE(afterSymbolEdit("a.py", "a = 1\n\n# Doc.\n@cache\ndef f():\n    pass\n\nb = 2\n", deleteDeclaration),
            "a = 1\n\nb = 2\n");
        QCOMPARE(
            afterSymbolEdit("a.rs", "//! Module.\n/// Doc.\n#[inline]\nfn f() {}\n\nfn g() {}\n", deleteDeclaration),
            "//! Module.\nfn g() {}\n");
        QCOMPARE(afterSymbolEdit("a.ts", "export const f = 1; // Why.\nlet g;\n", deleteDeclaration), "let g;\n");
        QCOMPARE(
            afterSymbolEdit("A.java", "class A {\n  int g;\n\n  /** Doc. */\n  void f() {}\n}\n", deleteDeclaration),
            "class A {\n  int g;\n}\n");
        QCOMPARE(afterSymbolEdit("a.cpp", "template<class T>\nstruct f {};\nint g;\n", deleteDeclaration), "int g;\n");
    }

    void insertsAtTheSameDepth()
    {
        const std::string text = "class A:\n    @property\n    def f(self):\n        pass\n";
        const std::string code = "def g(self):\n    pass\n";
        QCOMPARE(afterSymbolEdit(
                     "a.py", text, [&](const SourceFile& source, DeclId id) { return insertBefore(source, id, code); }),
            "class A:\n    def g(self):\n        pass\n\n    @property\n    def f(self):\n        pass\n");
        QCOMPARE(afterSymbolEdit(
                     "a.py", text, [&](const SourceFile& source, DeclId id) { return insertAfter(source, id, code); }),
            text + "\n    def g(self):\n        pass\n");
    }

    void keepsWhatMayBeNeeded()
    {
        const test::Fixture fixture(R"(
--- a.py
class Base:
    def hook(self): ...
class Derived(Base):
    def «hook»(self): ...
    def «guessed»(self): ...
def «recursive»():
    recursive()
def use(thing):
    thing.guessed()
)");
        QVERIFY(reasonToKeep(fixture.resolver(), fixture.symbol("hook")).contains("overrides"));
        QVERIFY(reasonToKeep(fixture.resolver(), fixture.symbol("guessed")).contains("a.py:"));
        QCOMPARE(reasonToKeep(fixture.resolver(), fixture.symbol("recursive")), "");
    }
};

ONTOSCOPE_TEST(SymbolEditsTest)
#include "SymbolEditsTest.moc"
