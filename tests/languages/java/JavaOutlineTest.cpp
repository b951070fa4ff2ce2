#include "tests/support/Fixture.h"
#include "tests/support/TestRunner.h"

using namespace ontoscope;
using namespace ontoscope::test;

class JavaOutlineTest : public QObject {
    Q_OBJECT

private slots:
    void listsEveryKindOfEntity();
    void readsClassThatIsNotClosed();
    void describesDeclarations();
    void findsOverriddenMethods();
};

void JavaOutlineTest::listsEveryKindOfEntity()
{
    checkOutline(R"(
--- Shapes.java
package shapes;
public class Shapes<T> {
    static final int SIDES = 4;
    int width, height[];
    Shapes() { int local = 0; class Local { } }
    <U> void draw(U pen) { Runnable task = new Runnable() { public void run() { } }; }
    enum Colour { RED { int hue() { return 0; } }, GREEN }
    record Point(int x, int y) { Point { } }
    interface Pen { int WIDTH = 1; void stroke(); }
    @interface Marker { String value() default ""; }
}
)",
        R"(
class Shapes
  constant SIDES
  field width
  field height
  constructor Shapes
    class Local
  method draw
    method run
  enum Colour
    enum-member RED
      method hue
    enum-member GREEN
  record Point
    field x
    field y
    constructor Point
  interface Pen
    constant WIDTH
    method stroke
  annotation Marker
    method value
)");
}

void JavaOutlineTest::readsClassThatIsNotClosed()
{
    checkOutline(R"(
--- Draft.java
class Draft {
    int count;
    void done() { }
    void typing(int step) {
        if (step > count) {
)",
        R"(
class Draft
  field count
  method done
  method typing
)");
}

void JavaOutlineTest::describesDeclarations()
{
    const Fixture fixture(R"(
--- Api.java
interface Api {
    /** Sends it. */
    @Deprecated
    void «send»(String text) throws Exception;
}
class Main {
    protected static final String «NAME» = "main";
    public static void «main»(String[] arguments) { }
    @Test void «works»() { }
}
)");
    const SourceFile& file = fixture.snapshot()->file(fixture.file("Api.java"));
    const auto decl = [&](std::string_view label) { return file.facts[fixture.symbol(label).id]; };
    QCOMPARE(file.text.text(decl("send").doc), "/** Sends it. */");
    QCOMPARE(file.text.text(decl("send").signature), "@Deprecated\n    void send(String text) throws Exception");
    QVERIFY(decl("send").visibility == Visibility::Public);
    QVERIFY(decl("send").has(DeclFlag::Abstract) && decl("send").has(DeclFlag::Deprecated));
    QCOMPARE(file.text.text(decl("NAME").signature), "protected static final String NAME = \"main\"");
    QVERIFY(decl("NAME").visibility == Visibility::Protected);
    QVERIFY(decl("main").has(DeclFlag::EntryPoint));
    QVERIFY(decl("works").has(DeclFlag::Test) && decl("works").visibility == Visibility::Internal);
}

void JavaOutlineTest::findsOverriddenMethods()
{
    const Fixture fixture(R"(
--- A.java
interface Sink<T> { void «base|put»(T value); void put(int a, int b); }
class Lines implements Sink<String> { public void «own|put»(String value) { } public void «other|put»(long value) { } }
)");
    QVERIFY(fixture.resolver().overridden(fixture.symbol("own")) == std::vector { fixture.symbol("base") });
    QVERIFY(fixture.resolver().overridden(fixture.symbol("other")).empty());
}

ONTOSCOPE_TEST(JavaOutlineTest)

#include "JavaOutlineTest.moc"
