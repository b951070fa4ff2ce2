#include "tests/support/Fixture.h"
#include "tests/support/TestRunner.h"

using namespace ontoscope;
using namespace ontoscope::test;

class RustOutlineTest : public QObject {
    Q_OBJECT

private slots:
    void listsEveryKind();
    void readsPastBrokenCode();
    void listsWhatMacrosDeclare();
    void describesItems();
};

void RustOutlineTest::listsEveryKind()
{
    checkOutline(R"~(
--- lib.rs
mod inner { pub const LIMIT: u8 = 1; static mut COUNT: u8 = 0; }
struct Point<T> { x: T }
struct Pair(u8, u8);
union Bits { whole: u32 }
enum Shape { Dot, Line(u8), Area { width: u8 } }
trait Draw { type Canvas; fn draw(&self); }
impl<T> Draw for Point<T> { type Canvas = (); fn draw(&self) { let local = 1; fn helper() {} } }
type Grid = Vec<Pair>;
macro_rules! twice { ($e:expr) => { fn hidden() {} }; }
extern "C" { fn abs(n: i32) -> i32; }
)~",
        R"(module inner
  constant LIMIT
  variable COUNT
struct Point
  field x
struct Pair
union Bits
  field whole
enum Shape
  variant Dot
  variant Line
  variant Area
    field width
trait Draw
  alias Canvas
  function draw
impl Point<T>
  alias Canvas
  function draw
    function helper
alias Grid
macro twice
function abs
)");
}

void RustOutlineTest::readsPastBrokenCode()
{
    checkOutline(R"~(
--- lib.rs
fn before() { let x = ; }
struct After { field: u8 }
)~",
        R"(function before
struct After
  field field
)");
}

void RustOutlineTest::listsWhatMacrosDeclare()
{
    checkOutline(R"~(
--- lib.rs
macro_rules! id { ($name:ident) => { struct $name(u32); impl $name { fn get(&self) {} } }; }
id!(UserId);
with_feature! { pub fn passed_on() {} }
)~",
        R"(macro id
struct UserId
function passed_on
)");
}

void RustOutlineTest::describesItems()
{
    const Fixture fixture(R"~(
--- lib.rs
/// Opens it.
/// Twice.
#[deprecated]
// A note.
pub(crate) async fn «open»<T>(path: T) -> u8 where T: Copy { 0 }
#[test]
fn «checks»() {}
trait Shape { fn «area»(&self); fn «unit»() {} }
)~");
    Semantics& semantics = fixture.resolver().semantics();
    const SourceText& source = fixture.snapshot()->file(fixture.file("lib.rs")).text;
    const auto declOf = [&](std::string_view label) { return semantics.decl(fixture.symbol(label)); };
    QCOMPARE(source.text(declOf("open").doc), "/// Opens it.\n/// Twice.");
    QCOMPARE(source.text(declOf("open").signature), "pub(crate) async fn open<T>(path: T) -> u8 where T: Copy");
    QCOMPARE(declOf("open").visibility, Visibility::Internal);
    QVERIFY(declOf("open").has(DeclFlag::Deprecated) && declOf("open").has(DeclFlag::Async));
    QVERIFY(declOf("checks").has(DeclFlag::Test));
    QCOMPARE(declOf("checks").visibility, Visibility::Private);
    QVERIFY(declOf("area").has(DeclFlag::Abstract) && !declOf("area").has(DeclFlag::Static));
    QVERIFY(declOf("unit").has(DeclFlag::Static) && !declOf("unit").has(DeclFlag::Abstract));
}

ONTOSCOPE_TEST(RustOutlineTest)
#include "RustOutlineTest.moc"
