#include "tests/support/Fixture.h"
#include "tests/support/TestRunner.h"

using namespace ontoscope;

class CppNavigationTest : public QObject {
    Q_OBJECT

private slots:
    void membersDefinedApart();
    void namespacesAndUsing();
    void argumentsBringTheirNamespace();
    void overloadsByArgumentType();
    void overloadsByConstnessAndValue();
    void templatesCarryTheirArguments();
    void specialisationsHaveTheirOwnMembers();
    void standardTypesKeepOurs();
    void operatorsGiveTypes();
    void lambdasAndAuto();
    void directInitialisationIsNoPrototype();
    void inheritanceAndAbsence();
    void addingToStdDoesNotOwnIt();
    void cppUsesHeadersOfC();
    void basesAreKnownByTheirBareNames();
};

void CppNavigationTest::membersDefinedApart()
{
    test::checkNavigation(R"(
--- db.h
namespace store {
struct Options;
class Db {
public:
    explicit Db(int size);
    int get(const Options& options, int fallback = 0) const;
    static int opened;
private:
    struct Writer;
    typedef int «Key»;
    Writer* m_writer;
    int «size|m_size»;
};
}
--- db.cpp
#include "db.h"
namespace store {
struct «Options» { };
struct Db::«Writer» { ‸Key|Key «key»; int next() const; };
int Db::«opened» = 0;
Db::Db(int m_size) : ‸size|m_size(m_size) { ++‸opened|opened; }
int Db::Writer::next() const { return ‸Key|Key(‸key|key); }
}
int store::Db::«get»(const ‸Options|Options&, int other) const { return m_writer->‸key|key + ‸size|m_size; }
--- main.cpp
#include "db.h"
int f(store::Db& db, store::Options& options) { return db.‸get|get(options); }
)");
}

void CppNavigationTest::namespacesAndUsing()
{
    test::checkNavigation(R"(
--- lib.h
namespace lib::detail { int «helper»(); }
namespace lib { inline namespace v2 { int «versioned»(); } enum Mode { «Fast» }; enum class Kind { «Plain» }; }
namespace util { int «shared»(); int «picked»(); }
namespace lib { using namespace util; }
using util::picked;
--- a.cpp
#include "lib.h"
namespace d = lib::detail;
namespace { int «local»(); }
int f() { return d::‸helper|helper() + lib::‸versioned|versioned() + lib::v2::‸versioned|versioned() + ‸local|local(); }
int g() { return lib::‸Fast|Fast + lib::Mode::‸Fast|Fast + int(lib::Kind::‸Plain|Plain) + ‸picked|picked(); }
int h() { return lib::‸shared|shared(); }
--- b.cpp
namespace { int local(); }
)");
}

void CppNavigationTest::argumentsBringTheirNamespace()
{
    test::checkNavigation(R"(
--- a.cpp
namespace geo {
struct Point { friend int «norm»(Point) { return 0; } };
void «print»(const Point&);
}
void «plain|print»(int);
void f(geo::Point point) { ‸print|print(point); ‸plain|print(1); ‸norm|norm(point); }
)");
}

void CppNavigationTest::overloadsByArgumentType()
{
    test::checkNavigation(R"(
--- a.cpp
#include <string>
struct Base { };
struct Derived : Base { };
struct Slice { Slice(const char* text); Slice(const std::string& text); };
struct Strict { explicit Strict(const char* text); };
void «int|put»(int);
void «double|put»(double);
void «base|put»(const Base&);
void «pointer|put»(Base*);
void «slice|take»(Slice);
void take(Strict);
void take(int);
void f(Derived derived, std::string text, short small)
{
    ‸int|put(small);
    ‸double|put(1.5f);
    ‸base|put(derived);
    ‸pointer|put(&derived);
    ‸pointer|put(nullptr);
    ‸slice|take("text");
    ‸slice|take(text);
}
)");
}

void CppNavigationTest::overloadsByConstnessAndValue()
{
    test::checkNavigation(R"(
--- a.cpp
struct Box {
    int& «plain|get»();
    const int& «const|get»() const;
    void «copy|set»(const Box&);
    void «move|set»(Box&&);
    int peek() const { return ‸const|get(); }
};
void f(Box box, const Box& fixed) { box.‸plain|get(); fixed.‸const|get(); box.‸copy|set(box); box.‸move|set(Box()); }
)");
}

void CppNavigationTest::templatesCarryTheirArguments()
{
    test::checkNavigation(R"(
--- a.cpp
struct Item { int «id»; };
struct Other { int id; };
template<class T, int «N» = 2> struct Ring {
    struct Slot { T «value»; };
    using Element = T;
    Slot slots[‸N|N];
    T& first();
};
template<class U, int M> U& Ring<U, M>::«first»() { return slots[0].‸value|value; }
template<class T> using Pair = Ring<T>;
template<class T> T* pick(T* left, T* right);
int f(Pair<Item> ring, Ring<Item>::Element element)
{
    return ring.‸first|first().‸id|id + ring.slots[1].value.‸id|id + pick(&element, &element)->‸id|id;
}
)");
}

void CppNavigationTest::specialisationsHaveTheirOwnMembers()
{
    test::checkNavigation(R"(
--- a.cpp
struct Item { };
template<class T> struct Traits { static int «general|size»(); };
template<> struct Traits<Item> { static int «item|size»(); static int «extra»(); };
template<class T> struct Traits<T*> { static int «pointer|size»(); };
int f() { return Traits<int>::‸general|size() + Traits<Item>::‸item|size() + Traits<Item>::‸extra|extra() + Traits<Item*>::‸pointer|size(); }
)");
}

void CppNavigationTest::standardTypesKeepOurs()
{
    test::checkNavigation(R"(
--- a.cpp
#include <map>
struct Item { int «id»; void «reset»(); int size(); };
struct Other { int id; };
int f(std::vector<std::unique_ptr<Item>>& items, std::map<int, Item> byKey, std::optional<Item> maybe)
{
    for (const auto& item : items)
        item->‸reset|reset();
    items[0].‸external|reset();
    for (auto& [key, item] : byKey)
        item.‸id|id++;
    auto made = std::make_shared<Item>();
    std::tuple<int, Item> both;
    return byKey.find(1)->second.‸id|id + maybe->‸id|id + (*made).‸id|id + items.‸external|size() + std::get<1>(both).‸id|id;
}
)");
}

void CppNavigationTest::operatorsGiveTypes()
{
    test::checkNavigation(R"(
--- a.cpp
struct Item { int «id»; Item operator+(const Item&) const; };
struct Other { int id; };
template<class T> struct Ref { T* operator->() const; T& operator*() const; T& «index|operator[]»(int); T operator()(); };
int f(Ref<Item> ref, Item* raw)
{
    return ref->‸id|id + (*ref + ref[0]).‸id|id + ref().‸id|id + (raw + 1)->‸id|id + ref.‸index|operator[](1).‸id|id;
}
)");
}

void CppNavigationTest::lambdasAndAuto()
{
    test::checkNavigation(R"(
--- a.cpp
#include <algorithm>
struct Item { int «id»; };
struct Other { int id; };
void each(std::function<void(Item&)> visit);
int f(std::vector<Item> items, int «limit»)
{
    each([‸limit|limit, «copy» = items[0]](auto& item) { item.‸id|id = ‸copy|copy.‸id|id; });
    std::sort(items.begin(), items.end(), [](const auto& a, const auto& b) { return a.‸id|id < b.‸id|id; });
    const auto first = [&] { return items.front(); };
    decltype(first()) again = first();
    return first().‸id|id + again.‸id|id + static_cast<Item*>(nullptr)->‸id|id;
}
)");
}

void CppNavigationTest::directInitialisationIsNoPrototype()
{
    test::checkNavigation(R"(
--- a.cpp
struct Lock { Lock(int, int); void «release»(); };
struct Settings { int «depth»; };
void apply(Settings);
void f(int «first», int second)
{
    Lock lock(‸first|first, second);
    lock.‸release|release();
    apply({ .‸depth|depth = 1 });
}
)");
}

void CppNavigationTest::inheritanceAndAbsence()
{
    test::checkNavigation(R"(
--- a.cpp
#include <vendor.h>
struct «Base» { Base(int); void «run»(int); void «shared»(); };
struct Derived : Base {
    Derived() : ‸Base|Base(1) { ‸shared|shared(); }
    using Base::run;
    void «own|run»();
};
struct Outside : Vendor { };
void f(Derived derived, Outside outside) { derived.‸run|run(1); derived.‸own|run(); derived.‸absent|walk(); outside.‸external|shared(); }
)");
}

void CppNavigationTest::addingToStdDoesNotOwnIt()
{
    test::checkNavigation(R"(
--- a.cpp
#include <functional>
struct Key { };
namespace std { template<> struct hash<Key> { }; }
‸external|std::‸external|hash<int> hasher;
)");
}

void CppNavigationTest::cppUsesHeadersOfC()
{
    test::checkNavigation(R"(
--- api.h
#ifdef __cplusplus
extern "C" {
#endif
struct «point» { int «x»; };
int measure(const struct point* point);
#ifdef __cplusplus
}
#endif
--- api.c
#include "api.h"
int «measure»(const struct point* point) { return point->x; }
--- main.cpp
#include "api.h"
int f(‸point|point p) { return ‸measure|measure(&p) + p.‸x|x; }
)");
}

void CppNavigationTest::basesAreKnownByTheirBareNames()
{
    test::checkNavigation(R"(
--- a.cpp
namespace far { struct «Base» { int size; }; }
struct Leaf : far::Base {
    Leaf() : ‸Base|Base() {}
    ‸Base|Base* next;
};
)");
}

ONTOSCOPE_TEST(CppNavigationTest)
#include "CppNavigationTest.moc"
