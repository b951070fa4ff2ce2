#include "engine/editing/Annotations.h"
#include "engine/editing/InlayHints.h"
#include "engine/editing/SemanticTokens.h"
#include "engine/queries/References.h"
#include "tests/engine/editing/Edited.h"
#include "tests/support/Fixture.h"
#include "tests/support/TestRunner.h"

using namespace ontoscope;
using namespace ontoscope::test;

class AnnotationsTest : public QObject {
    Q_OBJECT

private slots:
    void hints_data();
    void hints();
    void coloursNamesByWhatTheyMean();
    void linksImportsOfTheProject();
    void neverPromisesThatNothingRefers();
};

void AnnotationsTest::hints_data()
{
    QTest::addColumn<QString>("project");
    QTest::addColumn<QString>("lines");
    QTest::newRow("inferred types only") << "--- a.py\n"
                                            "class A: ...\n"
                                            "def f() -> list[A]: ...\n"
                                            "x = f()\n"
                                            "y = A()\n"
                                            "z: A = y\n"
                                            "w = unknown()\n"
                                         << "x<list[A]> = f()";
    QTest::newRow("parameters that are not evident") << "--- a.py\n"
                                                        "def f(size, name, x, key, *rest): ...\n"
                                                        "f(1, self.name, 2, key=3)\n"
                                                     << "f(<size>1, self.name, 2, key=3)";
    QTest::newRow("nothing from a guess") << "--- a.py\n"
                                             "class A:\n"
                                             "    def f(self, size): ...\n"
                                             "def g(a): a.f(1)\n"
                                          << "";
    QTest::newRow("commas in type arguments") << "--- a.ts\n"
                                                 "function f(map: unknown, size: number) {}\n"
                                                 "f(new Map<string, number>(), 1);\n"
                                              << "f(<map>new Map<string, number>(), <size>1);";
    QTest::newRow("Rust") << "--- main.rs\n"
                             "struct S;\n"
                             "fn new(size: u8) -> S { S }\n"
                             "fn main() { let s = new(1); }\n"
                          << "fn main() { let s<S> = new(<size>1); }";
}

void AnnotationsTest::hints()
{
    QFETCH(QString, project);
    const Fixture fixture(project.toStdString());
    const FileId file = fixture.snapshot()->projectFiles().front();
    std::vector<TextEdit> edits;
    for (const InlayHint& hint : inlayHints(fixture.resolver(), file, { 0, UINT32_MAX }))
        edits.push_back({ file, { hint.offset, hint.offset }, '<' + hint.text + '>' });
    QTEST(editedLines(*fixture.snapshot(), edits), "lines");
}

void AnnotationsTest::coloursNamesByWhatTheyMean()
{
    const Fixture fixture("--- a.py\n"
                          "class A:\n"
                          "    def m(self): ...\n"
                          "--- b.py\n"
                          "from a import A as B\n"
                          "def f(p): B().m(p, q)\n");
    const FileId file = fixture.file("b.py");
    std::string text;
    for (const SemanticToken& token : semanticTokens(fixture.resolver(), file, { 7, UINT32_MAX })) {
        text.append(fixture.snapshot()->file(file).text.text(token.range)).append(token.isDeclaration ? "=" : ":");
        text.append(kindName(fixture.snapshot()->decl(token.symbol).kind)) += ' ';
    }
    QCOMPARE(text, "A:class B:class f=function p=parameter B:class m:method p:parameter ");
}

void AnnotationsTest::linksImportsOfTheProject()
{
    const Fixture fixture("--- a.ts\n"
                          "export {};\n"
                          "--- b.ts\n"
                          "import \"fs\";\n"
                          "import \"‸./a\";\n"
                          "import \"./gone\";\n");
    const std::vector<ImportLink> links = importLinks(fixture.resolver(), fixture.file("b.ts"));
    QCOMPARE(links.size(), 1U);
    QCOMPARE(links[0].range.start, fixture.caret().offset);
    QCOMPARE(links[0].target, fixture.file("a.ts"));
}

void AnnotationsTest::neverPromisesThatNothingRefers()
{
    QCOMPARE(referenceCountText({}), "0 references");
    QCOMPARE(referenceCountText({ .unknown = 2 }), "0 references, 2 unresolved namesakes");
}

ONTOSCOPE_TEST(AnnotationsTest)
#include "AnnotationsTest.moc"
