#include "tests/support/Fixture.h"
#include "tests/support/TestRunner.h"

using namespace ontoscope;
using namespace ontoscope::test;

class KotlinOutlineTest : public QObject {
    Q_OBJECT

private slots:
    void listsEveryKindOfEntity();
    void readsWhatTheGrammarMisreads();
    void describesDeclarations();
    void parsesItsStubs();
};

void KotlinOutlineTest::listsEveryKindOfEntity()
{
    checkOutline(R"(
--- Shapes.kt
package shapes
const val SIDES = 4
typealias Name = String
fun String.shout() { val local = 1; fun inner() { } }
val String.initial: Char get() = this[0]
data class Point(val x: Int, scale: Int) {
    var y = 0
        private set
    constructor() : this(0, 1)
    companion object { fun origin() = Point() }
}
sealed interface Shape { fun area(): Double }
enum class Colour { RED { override fun hue() = 0 }, GREEN; open fun hue() = 1 }
object Registry { fun `add one`() { } }
)",
        R"(
constant SIDES
alias Name
function shout
  function inner
property initial
class Point
  property x
  property y
  constructor constructor
  method origin
interface Shape
  method area
enum Colour
  enum-member RED
    method hue
  enum-member GREEN
  method hue
object Registry
  method add one
)");
}

void KotlinOutlineTest::readsWhatTheGrammarMisreads()
{
    checkOutline(R"(
--- A.kt
@Target(AnnotationTarget.CLASS)
annotation class Marker(val tags: Array<String> = [])
@Suppress("unused") internal object Quiet { val dynamic = 1 }
class Wrapper(list: List<Int>) : List<Int> by list {
    fun extra() = 1
}
class Late
@Inject
private constructor(val open: Boolean) {
    context(late: Late) fun run() { }
}
@Marker
)",
        R"(
class Marker
  property tags
object Quiet
  property dynamic
class Wrapper
  method extra
class Late
  property open
  method run
)");
}

void KotlinOutlineTest::describesDeclarations()
{
    const Fixture fixture(R"(
--- Api.kt
class Api {
    /** Sends it. */
    @Deprecated("no")
    internal suspend fun «send»(text: String): Int = 0
    private val «limit» = 3
    @Test fun «works»() { }
}
)");
    const SourceFile& file = fixture.snapshot()->file(fixture.file("Api.kt"));
    const auto decl = [&](std::string_view label) { return file.facts[fixture.symbol(label).id]; };
    QCOMPARE(file.text.text(decl("send").doc), "/** Sends it. */");
    QCOMPARE(file.text.text(decl("send").signature),
        "@Deprecated(\"no\")\n    internal suspend fun send(text: String): Int");
    QVERIFY(decl("send").visibility == Visibility::Internal);
    QVERIFY(decl("send").has(DeclFlag::Async) && decl("send").has(DeclFlag::Deprecated));
    QCOMPARE(file.text.text(decl("limit").signature), "private val limit = 3");
    QVERIFY(decl("limit").visibility == Visibility::Private && decl("limit").has(DeclFlag::ReadOnly));
    QVERIFY(decl("works").has(DeclFlag::Test) && !decl("works").has(DeclFlag::Deprecated));
}

void KotlinOutlineTest::parsesItsStubs()
{
    const Fixture fixture("--- A.kt\nclass A\n");
    int stubs = 0;
    for (const FileId id : fixture.snapshot()->files()) {
        const SourceFile& file = fixture.snapshot()->file(id);
        stubs += file.origin == Origin::Stub ? 1 : 0;
        QVERIFY2(file.facts.problems().empty(), file.path.c_str());
    }
    QVERIFY(stubs > 0);
}

ONTOSCOPE_TEST(KotlinOutlineTest)

#include "KotlinOutlineTest.moc"
