#include "tests/support/Fixture.h"
#include "tests/support/TestRunner.h"

using namespace ontoscope;
using namespace ontoscope::test;

class KotlinCallsTest : public QObject {
    Q_OBJECT

private slots:
    void choosesAmongMembersAndExtensions();
    void followsScopeFunctions();
    void followsBuildersWithReceivers();
    void carriesTypesThroughCollections();
    void matchesNamedAndDefaultArguments();
    void followsOperatorsAndInfixCalls();
    void callsFunctionDespiteValueOfSameName();
    void readsTemplatesLabelsAndAnnotations();
    void repairsGenericCallsAndPrefixes();
    void infersTypes();
};

void KotlinCallsTest::choosesAmongMembersAndExtensions()
{
    checkNavigation(R"(
--- A.kt
open class Animal { fun «member|feed»(grams: Int) { } }
class Dog : Animal()
fun Animal.feed(grams: Int) { }
fun Animal.«extension|feed»(food: String) { }
fun Animal.«animal|call»() { }
fun Dog.«dog|call»() { ‸member|feed(1); ‸extension|feed(""); this.‸member|feed(1) }
val <T> List<T>.«second»: T get() = this[1]
fun List<Dog>.«dogs|count»(kind: String) = 0
fun List<String>.«words|count»(kind: String) = 0
class Vet { fun Dog.«treat»() { }; fun visit(dog: Dog) = dog.‸treat|treat() }
fun run(dog: Dog, animal: Animal, dogs: List<Dog>) {
    dog.‸member|feed(1)
    dog.‸extension|feed("")
    dog.‸dog|call()
    animal.‸animal|call()
    dogs.‸second|second.‸dog|call()
    dogs.‸dogs|count("")
    dog.‸absent|treat()
    with(Vet()) { dog.‸treat|treat() }
}
)");
}

void KotlinCallsTest::followsScopeFunctions()
{
    checkNavigation(R"(
--- A.kt
class City { var «zip» = "" }
class Person { var «name» = ""; val «city» = City() }
class A {
    val «own|zip» = 0
    fun run(person: Person?, «parameter|name»: String) {
        person?.let { it.‸city|city }?.‸zip|zip
        person?.apply { this.‸name|name = ‸parameter|name }?.also { it.‸name|name }?.run { ‸city|city }?.‸zip|zip
        with(person!!) { city.apply { ‸zip|zip = ""; ‸city|city; this@with.‸name|name; this@A.‸own|zip } }
        person.let { run { it.‸name|name + ‸own|zip } }
        person.takeIf { it.‸name|name == "" }?.‸city|city ?: error("none")
    }
}
)");
}

void KotlinCallsTest::followsBuildersWithReceivers()
{
    checkNavigation(R"(
--- A.kt
class Row { fun «cell»(text: String) { } }
class Table { fun «row»(height: Int = 1, fill: Row.(Table) -> Unit) { Row().‸absent|nothing() } }
fun table(«build»: Table.() -> Unit) = Table().‸build|build()
fun page() = table {
    ‸row|row { ‸cell|cell(""); it.‸row|row(2) { } }
    ‸absent|cell("")
}
)");
}

void KotlinCallsTest::carriesTypesThroughCollections()
{
    checkNavigation(R"(
--- A.kt
class City { val «zip» = "" }
class Person(val «city»: City, val friends: Array<Person>)
fun run(people: List<Person>) {
    people.filter { it.‸city|city.zip != "" }.map { it.city }.first().‸zip|zip
    people.map(Person::‸city|city).forEach { it.‸zip|zip }
    people.groupBy { it.city }.mapValues { it.value[0] }.values.last().‸city|city
    people.asSequence().flatMap { it.friends.toList() }.sortedBy { it.‸city|city.zip }.toList()[0].‸city|city
    people[0].friends.firstOrNull { it.‸city|city.zip == "" }?.‸city|city
    mutableMapOf<String, City>().getOrPut("") { City() }.‸zip|zip
    listOf<Any>().filterIsInstance<City>().single().‸zip|zip
    for (friend in people[0].friends) friend.‸city|city
    (people.firstOrNull() ?: return).‸city|city
}
)");
}

void KotlinCallsTest::matchesNamedAndDefaultArguments()
{
    checkNavigation(R"(
--- A.kt
fun «sized|draw»(«width»: Int, height: Int = 1) { }
fun «titled|draw»(«title»: String = "", vararg tags: String) { }
fun run() { ‸sized|draw(height = 2, ‸width|width = 1); ‸titled|draw(‸title|title = ""); ‸titled|draw("a", "b"); ‸sized|draw(1) }
)");
}

void KotlinCallsTest::followsOperatorsAndInfixCalls()
{
    checkNavigation(R"(
--- A.kt
class Money(val «cents»: Int) {
    operator fun plus(other: Money) = this
    operator fun get(index: Int) = this
    operator fun invoke() = this
    infix fun «split»(ways: Int) = this
}
operator fun Int.times(money: Money) = money
fun run(money: Money) = (money + money).‸cents|cents + money[0].‸cents|cents + money().‸cents|cents + (money ‸split|split 2).‸cents|cents + (2 * money).‸cents|cents
)");
}

void KotlinCallsTest::callsFunctionDespiteValueOfSameName()
{
    checkNavigation(R"(
--- A.kt
class A {
    val «property|size» = 1
    fun «method|size»() = ‸property|size
    fun «label»(text: String) { }
    fun run(label: String, «action»: () -> Unit) { ‸method|size(); ‸label|label(label); ‸action|action() }
}
interface «type|Shape»
fun «factory|Shape»(sides: Int): ‸type|Shape = ‸factory|Shape(1)
)");
}

void KotlinCallsTest::readsTemplatesLabelsAndAnnotations()
{
    checkNavigation(R"(
--- A.kt
annotation class «Tag»(val «level»: Int)
const val «HIGH» = 1
@‸Tag|Tag(‸level|level = ‸HIGH|HIGH)
fun run(«name»: String, @‸Tag|Tag(0) items: List<Int>) {
    println("$‸name|name and ${‸name|name.length} cost \$nothing")
    «outer»@ for (item in items) { items.forEach «each»@{ return@‸each|each }; continue@‸outer|outer }
}
)");
}

void KotlinCallsTest::repairsGenericCallsAndPrefixes()
{
    checkNavigation(R"(
--- A.kt
class «City» { val «open» = true }
class Atlas { fun <T> «find»(key: Int): T = TODO(); fun <T> «each»(action: (T) -> Unit) { } }
fun run(atlas: Atlas, city: City) {
    atlas.‸find|find<‸City|City>(1).‸open|open
    atlas.‸each|each<City> { it.‸open|open }
    if (!city.‸open|open) return
}
)");
}

void KotlinCallsTest::infersTypes()
{
    checkTypes(R"(
--- A.kt
open class Animal
class Dog : Animal()
class Cat : Animal()
fun ‸Animal|pick(flag: Boolean) = if (flag) Dog() else Cat()
class Cage<T : Animal>(val occupant: T)
fun ‸Animal|release(cage: Cage<*>) = cage.occupant
val ‸Double|ratio = 1 + 2.0
val ‸List<Dog>|dogs = listOf(Dog())
val ‸Dog|guarded = try { Dog() } catch (e: Exception) { throw e }
)");
}

ONTOSCOPE_TEST(KotlinCallsTest)

#include "KotlinCallsTest.moc"
