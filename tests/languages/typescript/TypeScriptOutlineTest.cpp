#include "tests/support/Fixture.h"
#include "tests/support/TestRunner.h"

using namespace ontoscope;
using namespace ontoscope::test;

class TypeScriptOutlineTest : public QObject {
    Q_OBJECT

private slots:
    void listsDeclarations();
    void listsWhatAssignmentsDeclare();
    void listsTestBlocks();
    void readsBrokenSource();
    void describesEntities();
};

void TypeScriptOutlineTest::listsDeclarations()
{
    checkOutline(R"ts(
--- a.ts
export abstract class Shape<T> {
    static count = 0;
    constructor(public id: number, plain: T) { const local = { x: 1 }; }
    abstract area(): number;
    get name() { return ""; }
    onMove = () => {};
}
interface Sized { size: { width: number }; grow(by: { x: number }): void; (): void }
type Pair = { left: number };
enum Side { Left, Right = 2 }
namespace Tools { export function trim() {} }
export const limit = 3, twice = (n: number) => n * 2;
let settings = { depth: 1, reset() {} };
export default function () {}
)ts",
        R"(
class Shape
  field count
  constructor constructor
  field id
  method area
  property name
  method onMove
interface Sized
  field size
    field width
  method grow
alias Pair
  field left
enum Side
  enum-member Left
  enum-member Right
namespace Tools
  function trim
constant limit
function twice
variable settings
  field depth
  method reset
function default
)");
}

void TypeScriptOutlineTest::listsWhatAssignmentsDeclare()
{
    checkOutline(R"ts(
--- a.js
const fs = require("fs");
function Timer() { this.start = 0; }
Timer.prototype.stop = function () {};
exports.wait = async function* () {};
)ts",
        R"(
function Timer
  field start
method stop
function wait
)");
}

void TypeScriptOutlineTest::listsTestBlocks()
{
    checkOutline(R"ts(
--- a.test.js
describe("cart", () => {
    it.only("adds", async () => { const item = 1; });
    test.each([1])("removes %s", function () {}, 100);
    /a/.test("text");
});
)ts",
        R"(
test cart
  test adds
  test removes %s
)");
}

void TypeScriptOutlineTest::readsBrokenSource()
{
    checkOutline(R"ts(
--- a.ts
class Good { run() { const a = ; } }
function after() {}
)ts",
        R"(
class Good
  method run
function after
)");
}

void TypeScriptOutlineTest::describesEntities()
{
    const Fixture fixture(R"ts(
--- a.ts
/** Old. @deprecated */
@sealed
export class «Cart» extends Base { private static async «load»<T>(id: T): Promise<void> {} }
const «limit» = 3;
const «table» = {
    a: 1,
};
export { table };
/** @deprecated */
function «parse»(text: string): void;
function parse(bytes: number[]): void;
function parse(source: any) {}
)ts");
    const auto declOf = [&](std::string_view label) { return fixture.snapshot()->decl(fixture.symbol(label)); };
    const SourceText& text = fixture.snapshot()->file(fixture.file("a.ts")).text;
    QCOMPARE(text.text(declOf("Cart").signature), "class Cart extends Base");
    QCOMPARE(text.text(declOf("Cart").doc), "/** Old. @deprecated */");
    QVERIFY(declOf("Cart").has(DeclFlag::Deprecated));
    QVERIFY(!declOf("parse").has(DeclFlag::Deprecated));
    QCOMPARE(text.text(declOf("load").signature), "private static async load<T>(id: T): Promise<void>");
    QVERIFY(declOf("load").visibility == Visibility::Private);
    QVERIFY(declOf("load").has(DeclFlag::Static) && declOf("load").has(DeclFlag::Async));
    QCOMPARE(text.text(declOf("limit").signature), "const limit = 3");
    QVERIFY(declOf("limit").visibility == Visibility::Internal);
    QCOMPARE(text.text(declOf("table").signature), "const table");
    QVERIFY(declOf("table").visibility == Visibility::Public);
}

ONTOSCOPE_TEST(TypeScriptOutlineTest)
#include "TypeScriptOutlineTest.moc"
