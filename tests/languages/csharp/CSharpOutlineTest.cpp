#include "tests/support/Fixture.h"
#include "tests/support/TestRunner.h"

using namespace ontoscope;
using namespace ontoscope::test;

class CSharpOutlineTest : public QObject {
    Q_OBJECT

private slots:
    void listsEveryKind();
    void readsBrokenSource();
    void describesDeclarations();
};

void CSharpOutlineTest::listsEveryKind()
{
    checkOutline(R"code(
--- A.cs
namespace App;
public delegate void Handler(int x);
public record Point(int X);
enum Colour { Red, Green = 2 }
interface IShape { void Draw(); }
struct Size { }
class Shape(int captured) {
    const int Sides = 3;
    int width, height;
    public Shape() : this(1) { var local = new { Hidden = 1 }; void Helper() { } }
    ~Shape() { }
    public (int a, int b) Area { get; }
    public event Handler Changed;
    public int this[int i] => i;
    public static Shape operator +(Shape a, Shape b) => a;
}
)code",
        R"(
namespace App
  delegate Handler
  record Point
    property X
  enum Colour
    enum-member Red
    enum-member Green
  interface IShape
    method Draw
  struct Size
  class Shape
    constant Sides
    field width
    field height
    constructor Shape
      function Helper
    method Shape
    property Area
    event Changed
    method this
    method +
)");
}

void CSharpOutlineTest::readsBrokenSource()
{
    checkOutline(R"code(
--- A.cs
class A {
    void Before() { int x = ; Call(1, }
    void After() { }
}
)code",
        R"(
class A
  method Before
  method After
)");
}

void CSharpOutlineTest::describesDeclarations()
{
    const Fixture fixture(R"code(
--- A.cs
class «A» {
    /// <summary>Runs.</summary>
    [Fact, Obsolete("no")]
    protected override async Task «Run»<T>(int count = 1) { }
    static void «Main»() { }
    public static readonly int «Limit» = 3;
}
)code");
    const Semantics& semantics = fixture.resolver().semantics();
    const SourceText& text = fixture.snapshot()->file(fixture.file("A.cs")).text;
    const Decl& run = semantics.decl(fixture.symbol("Run"));
    QCOMPARE(text.text(run.signature), "protected override async Task Run<T>(int count = 1)");
    QCOMPARE(text.text(run.doc), "/// <summary>Runs.</summary>");
    QCOMPARE(run.visibility, Visibility::Protected);
    for (const DeclFlag flag : { DeclFlag::Test, DeclFlag::Deprecated, DeclFlag::Override, DeclFlag::Async })
        QVERIFY(run.has(flag));
    QCOMPARE(semantics.decl(fixture.symbol("A")).visibility, Visibility::Internal);
    QCOMPARE(semantics.decl(fixture.symbol("Main")).visibility, Visibility::Private);
    QVERIFY(semantics.decl(fixture.symbol("Main")).has(DeclFlag::EntryPoint));
    QCOMPARE(text.text(semantics.decl(fixture.symbol("Limit")).signature), "public static readonly int Limit = 3");
}

ONTOSCOPE_TEST(CSharpOutlineTest)
#include "CSharpOutlineTest.moc"
