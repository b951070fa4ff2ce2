#include "tests/support/Fixture.h"
#include "tests/support/TestRunner.h"

using namespace ontoscope;
using namespace ontoscope::test;

class JavaScopesTest : public QObject {
    Q_OBJECT

private slots:
    void keepsVariablesMethodsAndTypesApart();
    void scopesPatternVariablesByFlow();
    void matchesRecordsAndSwitches();
    void searchesNestedLocalAndAnonymousClasses();
    void followsSuperAndConstructors();
    void knowsRecordsEnumsAndAnnotations();
    void leavesRoomForLombok();
    void doesNotBindMembersOfLibraries();
};

void JavaScopesTest::keepsVariablesMethodsAndTypesApart()
{
    checkNavigation(R"(
--- A.java
class «type|size» { }
class A {
    int «field|size»;
    int «method|size»() { return ‸field|size; }
    ‸type|size run(int «parameter|count») {
        ‸method|size();
        { int «local|size» = ‸parameter|count; ‸local|size++; }
        «outer»: for (;;) { if (‸field|size > 0) break ‸outer|outer; }
        return ‸absent|missing;
    }
}
)");
}

void JavaScopesTest::scopesPatternVariablesByFlow()
{
    checkNavigation(R"(
--- A.java
class Circle { int «radius»; }
class A {
    Object «field|c»;
    void matched(Object o) {
        if (o instanceof Circle «inner|c» && ‸inner|c.‸radius|radius > 0) { ‸inner|c.hashCode(); } else { ‸field|c.hashCode(); }
        boolean round = o instanceof Circle «brief|c» && ‸brief|c.radius > 0;
        ‸field|c.hashCode();
    }
    void guarded(Object o) {
        if (!(o instanceof Circle «after|c»)) return;
        ‸after|c.‸radius|radius++;
    }
}
)");
}

void JavaScopesTest::matchesRecordsAndSwitches()
{
    checkNavigation(R"(
--- A.java
enum Kind { «ROUND», SQUARE }
record Point(int «x», int y) { }
record Box<T>(T item) { }
class A {
    static final int «LIMIT» = 1, ROUND = 2;
    int run(Kind kind, int count, Box<Point> box, Object o, java.time.Month month) {
        switch (kind) { case ‸ROUND|ROUND: break; case ‸absent|OVAL: break; }
        switch (count) { case ‸LIMIT|LIMIT: int «shared» = 0; default: ‸shared|shared = 1; }
        switch (month) { case ‸external|MAY -> { } }
        if (box instanceof Box(var point)) return point.‸x|x();
        var made = switch (o) { case Point «p» when ‸p|p.x() > 0 -> p; default -> { yield new Point(0, 0); } };
        return made.‸x|x();
    }
}
)");
}

void JavaScopesTest::searchesNestedLocalAndAnonymousClasses()
{
    checkNavigation(R"(
--- A.java
class Base { private int depth; int «inherited|width»; static class «Part» { } }
class A {
    int «depth», width;
    void «outer|paint»() { }
    class «Inner» extends Base {
        ‸Part|Part part;
        void «inner|paint»() { ‸depth|depth = ‸inherited|width; ‸inner|paint(); A.this.‸outer|paint(); }
    }
    void run(A other, int «captured») {
        class «Local» { int «value» = ‸captured|captured; }
        new ‸Local|Local().‸value|value++;
        other.new ‸Inner|Inner().‸inner|paint();
        var made = new Base() { int «extra» = ‸inherited|width; };
        made.‸extra|extra++;
    }
}
)");
}

void JavaScopesTest::followsSuperAndConstructors()
{
    checkNavigation(R"(
--- A.java
interface Left { default void «left|go»() { } }
interface Right { default void «right|go»() { } }
class Base { «byName|Base»(String name) { } «byId|Base»(int id) { } public void «base|go»() { } }
class A extends Base implements Left, Right {
    «own|A»(int id) { ‸byId|super(id); }
    A() { ‸own|this(0); Runnable task = Left.super::‸left|go; }
    public void go() { super.‸base|go(); Right.super.‸right|go(); Left.super.‸left|go(); }
}
)");
}

void JavaScopesTest::knowsRecordsEnumsAndAnnotations()
{
    checkNavigation(R"(
--- A.java
record Range(int «low», int «high») {
    Range { if (‸low|low > ‸high|high) throw new ‸external|IllegalArgumentException(); }
    public int «accessor|high»() { return ‸high|high; }
}
enum Level { LOW; int «rank»() { return ‸external|ordinal(); } }
@interface «Retry» { int «times»(); }
class A {
    @‸Retry|Retry(‸times|times = 2)
    void run(Range range) {
        range.‸low|low();
        range.‸accessor|high();
        range.‸absent|middle();
        for (var level : Level.values()) level.‸rank|rank();
        Level.valueOf("LOW").‸rank|rank();
    }
}
)");
}

void JavaScopesTest::leavesRoomForLombok()
{
    checkNavigation(R"(
--- A.java
import lombok.Data;
class City { void «visit»() { } }
@Data class Person { private City home; }
class Plain { private City home; }
class A {
    void run(Person person, Plain plain) {
        person.getHome().‸visit|visit();
        person.‸unknown|canEqual(null);
        plain.‸absent|getHome();
    }
}
)");
}

void JavaScopesTest::doesNotBindMembersOfLibraries()
{
    checkNavigation(R"(
--- A.java
import org.widgets.Widget;
class Mine { void «draw»() { } }
class A extends Widget {
    void «own|resize»(int width) { }
    void run(Widget widget, String text) {
        widget.‸external|draw();
        text.‸external|draw();
        ‸external|repaint();
        ‸own|resize(1);
        ‸external|resize(1, 2);
        ‸external|resize(text);
    }
}
)");
}

ONTOSCOPE_TEST(JavaScopesTest)

#include "JavaScopesTest.moc"
