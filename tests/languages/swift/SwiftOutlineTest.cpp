#include "tests/support/Fixture.h"
#include "tests/support/TestRunner.h"

using namespace ontoscope;
using namespace ontoscope::test;

class SwiftOutlineTest : public QObject {
    Q_OBJECT

private slots:
    void listsEveryKind();
    void readsBrokenSource();
    void describesDeclarations();
};

void SwiftOutlineTest::listsEveryKind()
{
    checkOutline(R"code(
--- A.swift
let limit = 3
var count = 0
typealias Handler = (Int) -> Void
protocol Shape { associatedtype Unit; var area: Double { get }; func draw() }
enum Kind { case one, two(Int) }
actor Store { }
class View {
    var width = 0, height = 0
    var size: (w: Int, h: Int) { let local = 1; return (local, local) }
    init() { }
    deinit { }
    subscript(index: Int) -> Int { index }
#if os(macOS)
    func `click twice`() { }
#else
    func tap() throws(Failure) { func helper() { } }
#endif
}
extension View: Shape { static func == (a: View, b: View) -> Bool { true } }
)code",
        R"(
constant limit
variable count
alias Handler
protocol Shape
  alias Unit
  property area
  method draw
enum Kind
  enum-member one
  enum-member two
actor Store
class View
  field width
  field height
  property size
  constructor init
  method deinit
  method subscript
  method click twice
  method tap
    function helper
extension View
  method ==
)");
}

void SwiftOutlineTest::readsBrokenSource()
{
    checkOutline(R"code(
--- A.swift
struct A {
    func before() { let x = call(1, ]) }
    func after() { }
}
)code",
        R"(
struct A
  method before
  method after
)");
}

void SwiftOutlineTest::describesDeclarations()
{
    const Fixture fixture(R"code(
--- A.swift
import XCTest
class «A»: XCTestCase {
    /// Runs.
    @available(*, deprecated)
    public override func «run»(to place: Int = 1) async -> Int { 1 }
    func «testRun»() { }
    public private(set) static var «limit» = 3
}
private extension A { func «hidden»() { } }
)code");
    const Semantics& semantics = fixture.resolver().semantics();
    const SourceText& text = fixture.snapshot()->file(fixture.file("A.swift")).text;
    const Decl& run = semantics.decl(fixture.symbol("run"));
    QCOMPARE(text.text(run.signature), "public override func run(to place: Int = 1) async -> Int");
    QCOMPARE(text.text(run.doc), "/// Runs.");
    for (const DeclFlag flag : { DeclFlag::Deprecated, DeclFlag::Override, DeclFlag::Async })
        QVERIFY(run.has(flag));
    QVERIFY(semantics.decl(fixture.symbol("testRun")).has(DeclFlag::Test));
    QCOMPARE(semantics.decl(fixture.symbol("A")).visibility, Visibility::Internal);
    QCOMPARE(semantics.decl(fixture.symbol("limit")).visibility, Visibility::Public);
    QCOMPARE(semantics.decl(fixture.symbol("hidden")).visibility, Visibility::Private);
}

ONTOSCOPE_TEST(SwiftOutlineTest)
#include "SwiftOutlineTest.moc"
