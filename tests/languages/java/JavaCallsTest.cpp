#include "tests/support/Fixture.h"
#include "tests/support/TestRunner.h"

using namespace ontoscope;
using namespace ontoscope::test;

class JavaCallsTest : public QObject {
    Q_OBJECT

private slots:
    void prefersWideningToBoxingToVarargs();
    void choosesTheMostSpecificAcrossSuperclasses();
    void tellsLambdasApartByShape();
    void carriesTypesThroughStreams();
    void choosesReferencedOverloads();
    void substitutesGenerics();
};

void JavaCallsTest::prefersWideningToBoxingToVarargs()
{
    checkNavigation(R"(
--- A.java
class A {
    void «long|take»(long value) { }
    void «double|take»(double value) { }
    void «box|take»(Integer value) { }
    void «object|take»(Object value) { }
    void «text|take»(String value) { }
    void «many|take»(int... values) { }
    void «index|drop»(int index) { }
    void «item|drop»(Object item) { }
    void run(int count, Integer boxed, float ratio, int[] array) {
        ‸long|take(count);
        ‸long|take('c');
        ‸double|take(count * ratio);
        ‸box|take(boxed);
        ‸object|take(true);
        ‸text|take(count + "");
        ‸many|take(1, 2);
        ‸many|take();
        ‸index|drop(count);
        ‸item|drop(boxed);
        ‸index|drop("".length());
    }
}
)");
}

void JavaCallsTest::choosesTheMostSpecificAcrossSuperclasses()
{
    checkNavigation(R"(
--- A.java
class Animal { }
class Dog extends Animal { }
class Base { void «dog|feed»(Dog dog) { } }
class A extends Base {
    void «animal|feed»(Animal animal) { }
    void run(Dog dog, Animal animal, boolean flag) { ‸dog|feed(dog); ‸animal|feed(animal); ‸animal|feed(flag ? dog : animal); }
}
)");
}

void JavaCallsTest::tellsLambdasApartByShape()
{
    checkNavigation(R"(
--- A.java
import java.util.function.*;
class A {
    void «run|submit»(Runnable task) { }
    void «get|submit»(Supplier<String> task) { }
    void «pair|submit»(BiConsumer<A, A> task) { }
    void nothing() { }
    void run() { ‸run|submit(() -> { }); ‸get|submit(() -> "a"); ‸run|submit(() -> nothing()); ‸pair|submit((a, b) -> { }); }
}
)");
}

void JavaCallsTest::carriesTypesThroughStreams()
{
    checkNavigation(R"(
--- A.java
import java.util.*;
import java.util.stream.*;
class City { String «zip»() { return ""; } }
class Person { City «city»() { return null; } int «age»; List<Person> friends; }
class A {
    void run(List<Person> people, Map<String, List<Person>> groups) {
        people.stream().filter(p -> p.‸age|age > 0).map(p -> p.‸city|city()).forEach(c -> c.‸zip|zip());
        people.stream().map(Person::‸city|city).findFirst().orElseThrow().‸zip|zip();
        people.stream().flatMap(p -> p.friends.stream()).collect(Collectors.toList()).get(0).‸city|city();
        people.stream().collect(Collectors.groupingBy(p -> p.‸city|city())).forEach((c, all) -> { c.‸zip|zip(); all.get(0).‸age|age++; });
        people.sort(Comparator.comparing(p -> p.‸age|age));
        people.sort(Comparator.comparing(Person::city).thenComparing(p -> p.‸age|age));
        groups.entrySet().stream().map(Map.Entry::getValue).forEach(all -> all.get(0).‸city|city());
        for (var entry : groups.entrySet()) entry.getValue().getFirst().‸city|city();
        new ArrayList<>(people).get(0).‸city|city();
        Optional.of(people.get(0)).map(Person::city).ifPresent(c -> c.‸zip|zip());
        Stream.generate(City::new).toList().get(0).‸zip|zip();
    }
}
)");
}

void JavaCallsTest::choosesReferencedOverloads()
{
    checkNavigation(R"(
--- A.java
import java.util.function.*;
class A {
    static void «text|show»(String text) { }
    static void «number|show»(int number) { }
    int «none|size»() { return 0; }
    int «one|size»(String unit) { return 0; }
    Consumer<String> first = A::‸text|show;
    IntConsumer second = A::‸number|show;
    Function<A, Integer> unbound = A::‸none|size;
    Function<String, Integer> bound = this::‸one|size;
}
)");
}

void JavaCallsTest::substitutesGenerics()
{
    checkTypes(R"(
--- A.java
import java.util.*;
class Box<T> { T item; <U> Box<U> with(U other) { return null; } }
class Names extends Box<String> { }
class Shelf<K, B extends Names> { B box; }
class A<N extends Names> {
    <T> T first(T[] items) { return items[0]; }
    void run(N names, List<? extends Names> lists, Names[][] grid, Shelf<?, ?> shelf) {
        var ‸Names|bound = shelf.box;
        var ‸String|a = names.item;
        var ‸Box<Names>|b = lists.get(0).with(grid[0][0]);
        var ‸Names|c = first(grid[0]);
        var ‸Box<Long>|d = names.<Long>with(null);
        var ‸double|e = 1 + 2.0;
    }
}
)");
}

ONTOSCOPE_TEST(JavaCallsTest)

#include "JavaCallsTest.moc"
