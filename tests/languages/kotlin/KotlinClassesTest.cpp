#include "tests/support/Fixture.h"
#include "tests/support/TestRunner.h"

using namespace ontoscope;
using namespace ontoscope::test;

class KotlinClassesTest : public QObject {
    Q_OBJECT

private slots:
    void findsCompanionsAndObjects();
    void scopesConstructorParameters();
    void destructuresAndCopiesDataClasses();
    void knowsEnums();
    void followsDelegates();
    void appliesSmartCasts();
    void carriesArgumentsIntoSmartCasts();
    void followsImports();
    void meetsJava();
    void trustsScriptsToTheirHost();
};

void KotlinClassesTest::findsCompanionsAndObjects()
{
    checkNavigation(R"(
--- A.kt
open class Base { companion object { const val «TAG» = "base" } }
class «Seat» : Base() {
    fun «instance|parse»() = ‸make|make().‸instance|parse()
    val tag = ‸TAG|TAG
    class Nested { val seat = ‸make|make() }
    companion object «Factory» {
        fun «make»() = Seat()
        fun «static|parse»(): Seat = make()
    }
}
object «Hall» { val «seats» = 1 }
fun Seat.Factory.«spare»() = make()
fun run() {
    ‸Seat|Seat.‸static|parse().‸instance|parse()
    Seat.‸Factory|Factory.‸make|make()
    Seat.‸spare|spare()
    ‸Hall|Hall.‸seats|seats
    Hall.‸absent|rows
}
)");
}

void KotlinClassesTest::scopesConstructorParameters()
{
    checkNavigation(R"(
--- A.kt
open class Base(size: Int)
class Box(val «label»: String, «parameter|size»: Int) : Base(‸parameter|size) {
    val «property|size» = ‸parameter|size + ‸label|label.length
    init { println(‸parameter|size) }
    fun grow() = ‸property|size
    var next: Box? = null
        set(«value») { field = ‸value|value; value?.‸label|label; field?.‸label|label }
}
val box = Box(‸label|label = "a", ‸parameter|size = 1)
)");
}

void KotlinClassesTest::destructuresAndCopiesDataClasses()
{
    checkNavigation(R"(
--- A.kt
class City { val «zip» = "" }
data class Person(val «name»: String, val city: City)
fun run(person: Person, people: Map<City, Person>) {
    val (_, city) = person
    city.‸zip|zip
    person.copy(‸name|name = "b").city.‸zip|zip
    for ((home, owner) in people) home.‸zip|zip + owner.‸name|name
    people.forEach { (home, owner) -> home.‸zip|zip + owner.‸name|name }
    (city to person).second.‸name|name
}
)");
}

void KotlinClassesTest::knowsEnums()
{
    checkNavigation(R"(
--- A.kt
enum class Level(val «rank»: Int) { «LOW»(0), HIGH(1) }
fun run() = Level.‸LOW|LOW.‸rank|rank + Level.entries.first().‸rank|rank + Level.valueOf("").‸rank|rank + Level.LOW.‸external|ordinal
)");
}

void KotlinClassesTest::followsDelegates()
{
    checkNavigation(R"(
--- A.kt
import kotlin.properties.Delegates
interface Engine { fun «start»() }
class Holder<T>(val item: T) { operator fun getValue(owner: Any?, property: Any): T = item }
class Car(«engine»: Engine) : Engine by ‸engine|engine {
    val spare by lazy { engine }
    val held by Holder(engine)
    var watched by Delegates.observable(engine) { _, old, _ -> old.‸start|start() }
    fun run() { ‸start|start(); spare.‸start|start(); held.‸start|start(); watched.‸start|start() }
}
)");
}

void KotlinClassesTest::appliesSmartCasts()
{
    checkNavigation(R"(
--- A.kt
sealed interface Shape { val «id»: Int }
class Circle(val «radius»: Int) : Shape
class Square(val «side»: Int) : Shape
class Holder(val shape: Shape)
fun area(shape: Shape) = when (shape) {
    is Circle if shape.‸radius|radius > 0 -> shape.‸radius|radius
    is Square -> shape.‸side|side + shape.‸id|id
    else -> shape.‸absent|side
}
fun Shape.size() = when (this) { is Circle -> ‸radius|radius; is Square -> this.‸side|side }
fun early(any: Any, holder: Holder, other: Shape, last: Shape) {
    if (any !is Circle || any.‸radius|radius == 0) return
    any.‸radius|radius
    if (holder.shape is Square && holder.shape.‸side|side > 0) holder.shape.‸side|side
    require(other is Square)
    other.‸side|side
    last as? Circle ?: return
    last.‸radius|radius
}
)");
}

void KotlinClassesTest::carriesArgumentsIntoSmartCasts()
{
    checkNavigation(R"(
--- A.kt
sealed class Outcome<T> { class Done<V>(val value: V) : Outcome<V>() }
class City { val «zip» = "" }
fun run(outcome: Outcome<City>) { if (outcome is Outcome.Done) outcome.value.‸zip|zip }
)");
}

void KotlinClassesTest::followsImports()
{
    checkNavigation(R"(
--- lib/Tools.kt
package lib
class «Tool»
fun «make»() = Tool()
fun Tool.«polish»() { }
fun Tool.«sharpen»() { }
fun Tool.hidden() { }
private fun secret() { }
object Kit { fun «open»() { } }
typealias «Alias» = Tool
--- lib/Same.kt
package lib
val same = ‸make|make().‸polish|polish() + ‸absent|secret()
--- app/Main.kt
package app
import lib.‸make|make
import lib.Tool as Gadget
import lib.polish
import lib.sharpen as hone
import lib.Kit.open
import org.library.paint
fun run(tool: Gadget, alias: lib.‸Alias|Alias) {
    ‸make|make().‸polish|polish()
    alias.‸polish|polish()
    tool.‸absent|hidden()
    tool.‸external|paint()
    ‸open|open()
    lib.‸make|make()
}
)");
}

void KotlinClassesTest::meetsJava()
{
    checkNavigation(R"(
--- p/Person.java
package p;
public class «Person» {
    private Person boss;
    public Person «boss|getBoss»() { return boss; }
    public String «title»() { return ""; }
    public static Person «hire»(int age) { return null; }
    public static Person «named|hire»(String name) { return null; }
    public void watch(Watcher watcher) { }
    public interface Watcher { void seen(Person person); }
    void run(Team team) {
        team.getLead().‸title|title();
        TeamKt.‸form|form().‸size|size();
        Team.‸empty|empty();
        Team.Companion.‸empty|empty();
        Office.INSTANCE.‸lock|lock();
        Office.‸open|unlock();
    }
}
--- p/Team.kt
package p
class Team(val lead: Person) {
    fun «size»() = lead.‸boss|boss.‸title|title()
    companion object { @JvmStatic fun «empty»() { } }
}
object Office { fun «lock»() { }; @JvmStatic @JvmName("unlock") fun «open»() { } }
fun «form»(): Team {
    Person.‸named|hire("a").watch { it.‸title|title() }
    ‸Person|Person().‸title|title()
    val watcher = Person.Watcher { person -> person.‸title|title() }
    return Team(Person.‸hire|hire(1))
}
)");
}

void KotlinClassesTest::trustsScriptsToTheirHost()
{
    checkNavigation(R"(
--- build.gradle.kts
val «local» = 1
‸external|plugins { println(‸local|local) }
)");
}

ONTOSCOPE_TEST(KotlinClassesTest)

#include "KotlinClassesTest.moc"
