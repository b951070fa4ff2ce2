#include "ontology/languages/Language.h"
#include "tests/support/Fixture.h"
#include "tests/support/TestRunner.h"

#include <QRandomGenerator>

using namespace ontoscope;

class CppOutlineTest : public QObject {
    Q_OBJECT

private slots:
    void entitiesOfC();
    void entitiesOfCpp();
    void brokenSourceKeepsTheRest();
    void describesEntities();
    void validCodeHasNoProblems();
    void headersAreToldApart();
    void anyTextIsLowered();
};

void CppOutlineTest::entitiesOfC()
{
    test::checkOutline(R"(
--- a.c
#define LIMIT 4
#define SWAP(a, b) do { int t = a; a = b; b = t; } while (0)
typedef struct { int x; void (*draw)(int depth); } Shape;
union value { int number; };
enum colour { RED, GREEN };
typedef int (*Compare)(const void *, const void *);
static const int depth = 2;
char *names[LIMIT];
static int __init start(void) { int local = 0; return local; }
)",
        R"(
macro LIMIT
macro SWAP
struct Shape
  field x
  field draw
union value
  field number
enum colour
  enum-member RED
  enum-member GREEN
alias Compare
constant depth
variable names
function start
)");
}

void CppOutlineTest::entitiesOfCpp()
{
    test::checkOutline(R"(
--- a.cpp
namespace app {
template<class T> concept Sized = requires(T value) { value.size(); };
template<class T> class APP_EXPORT List final : public Base {
public:
    List();
    ~ List();
    bool operator == (const List&) const;
    explicit operator bool() const;
    using Element = T;
    static constexpr int limit = 3;
private:
    T* m_items;
};
}
TEST(Lists, StartEmpty) { }
TEST_CASE("lists grow", "[list]") { SECTION("once") { } }
)",
        R"(
namespace app
  concept Sized
  class List
    constructor List
    method ~List
    method operator==
    method operator bool
    alias Element
    constant limit
    field m_items
test Lists.StartEmpty
test lists grow
)");
}

void CppOutlineTest::brokenSourceKeepsTheRest()
{
    test::checkOutline(R"(
--- a.c
int before(void) { return 1 + ; }
struct kept { int field; };
int after(void) { return 2; }
)",
        R"(
function before
struct kept
  field field
function after
)");
}

void CppOutlineTest::describesEntities()
{
    const test::Fixture fixture(R"(
--- a.cpp
class Store {
    int «count»; ///< How many.
protected:
    /// Opens it.
    [[deprecated]]
    virtual int «open»(int mode) const { return mode; }
};
// Twice the value.
#define «TWICE»(x) (2 * (x))
static void «helper»() { }
)");
    const auto declOf = [&](std::string_view label) { return fixture.snapshot()->decl(fixture.symbol(label)); };
    const auto textOf = [&](Range range) {
        return fixture.snapshot()->file(fixture.file("a.cpp")).text.text().substr(range.start, range.size());
    };
    QCOMPARE(textOf(declOf("count").doc), "///< How many.");
    QCOMPARE(declOf("count").visibility, Visibility::Private);
    QCOMPARE(textOf(declOf("open").doc), "/// Opens it.");
    QCOMPARE(textOf(declOf("open").signature), "virtual int open(int mode) const");
    QCOMPARE(declOf("open").visibility, Visibility::Protected);
    QVERIFY(declOf("open").has(DeclFlag::Deprecated));
    QCOMPARE(textOf(declOf("TWICE").doc), "// Twice the value.");
    QCOMPARE(declOf("helper").visibility, Visibility::Internal);
}

void CppOutlineTest::validCodeHasNoProblems()
{
    const std::string_view snippets[] = {
        "void f(const char* = nullptr, Options options = {});",
        "void f() { auto p = new const Item*[3]; delete[] *p; x.operator=(y); (a->*b)(typeid(int)); (a->*(b->c))(); }",
        "struct A { void (Other::*method)(int); void get(this A& self); int cells[4] GUARDED_BY(lock); };",
        "export module shapes; import std; export int area();",
        "struct A { bool on : 1 = false; unsigned : 3; }; static int cells[] __initdata = { offsetof(A, b[1].c) };",
        "static DEFINE_PER_CPU(struct state, current) = { 1 }; int f(int x) { return (__force u32)x; }",
        "extern template class List<int>; template class List<long>;",
        "BENCHMARK_TEMPLATE(Sort, unsigned int)->Range(1, 8);",
        "void f() { foreach (const Item& item, items) use(item); va_arg(list, const char*); if consteval { } }",
        "const char* text = PREFIX \"a\" SUFFIX(1) END;",
        "typedef int CALLBACK_OF(visit)(int); int old OF((int a, int b));",
    };
    for (const std::string_view snippet : snippets)
        QVERIFY2(lowerText(*findLanguage("cpp"), snippet).problems().empty(), snippet.data());
    QVERIFY(!lowerText(*findLanguage("cpp"), "void f() {\n    first()\n    second();\n}").problems().empty());
}

void CppOutlineTest::headersAreToldApart()
{
    const auto recognises = findLanguage("cpp")->recognises;
    QVERIFY(recognises("class Shape;"));
    QVERIFY(recognises("#include <vector>\n"));
    QVERIFY(recognises("void draw(ui::Shape shape);"));
    QVERIFY(!recognises("/* class Shape */ struct node { int class; char *namespace; };"));
    QVERIFY(!recognises("#ifdef __cplusplus\nnamespace wrapped { class Shape; }\n#endif\nint draw(void);"));
}

void CppOutlineTest::anyTextIsLowered()
{
    constexpr std::string_view pieces[] = { "\n#define M(a) ", "\n#if A\n", "\n#else\n", "\n#endif\n", "\n#include <",
        "M", "M(", "API ", "a ", "a##", "#", "(", ")", "{", "}", "[", "]", "<", ">", ";", ",", ":", "::", "*", "=", "~",
        ".", "...", "\"", "/*", "\\\n", "\n", "struct ", "enum ", "int ", "operator", "template", "typedef ", "new ",
        "case ", "R\"(", "namespace ", "using ", "friend " };
    QRandomGenerator random(7);
    for (int round = 0; round < 600; ++round) {
        std::string text;
        for (int count = random.bounded(40); count > 0; --count)
            text += pieces[random.bounded(static_cast<int>(std::size(pieces)))];
        const Language& language = *findLanguage(round % 2 == 0 ? "c" : "cpp");
        std::string prepared = text;
        language.prepare(prepared);
        QVERIFY2(std::ranges::equal(text, prepared, [](char a, char b) { return (a == '\n') == (b == '\n'); }),
            text.c_str());
        const FileFacts facts = lowerText(language, text);
        for (const DeclId id : facts.decls())
            QVERIFY2(facts[id].nameRange.end <= text.size(), text.c_str());
    }
}

ONTOSCOPE_TEST(CppOutlineTest)
#include "CppOutlineTest.moc"
