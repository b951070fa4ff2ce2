#include "tests/support/Fixture.h"
#include "tests/support/TestRunner.h"

using namespace ontoscope;

class CppMacrosTest : public QObject {
    Q_OBJECT

private slots:
    void bodiesHoldUses();
    void definitionsHoldUntilUndefined();
    void typesTravelThroughMacros();
    void argumentsMayNameMembers();
    void ownMacrosAreExpanded();
    void otherFilesMacrosDeclareTheirArguments();
    void otherFilesMacrosDeclareMembers();
    void annotationsAreSeenThrough();
    void testsSeeTheirFixture();
    void explodingMacrosEnd();
};

void CppMacrosTest::bodiesHoldUses()
{
    test::checkNavigation(R"(
--- a.c
struct log { int «count»; } «journal»;
int «flush»(int);
#define «RECORD»(«amount») do { int «before» = ‸journal|journal.‸count|count; ‸flush|flush(‸before|before + ‸amount|amount); } while (0)
#define TWICE(x) (‸flush|flush(x) + ‸unknown|local_of_caller)
void f(void) { ‸RECORD|RECORD(1); }
)");
}

void CppMacrosTest::definitionsHoldUntilUndefined()
{
    test::checkNavigation(R"(
--- a.c
int «function|size»(void);
int before(void) { return ‸function|size(); }
#define «first|size»() 1
int one = ‸first|size();
#undef ‸first|size
#define «second|size»() 2
int two = ‸second|size();
)");
}

void CppMacrosTest::typesTravelThroughMacros()
{
    test::checkNavigation(R"(
--- list.h
#define Vector(T) struct { T *«items»; int «length»; }
#define at(vector, index) (&(vector)->items[index])
#define last(vector) at(vector, (vector)->length - 1)
#define NEW(T) ((T *)malloc(sizeof(T)))
--- a.c
#include "list.h"
struct node { int «weight»; };
struct other { int weight; };
typedef Vector(struct node) Nodes;
int f(Nodes *nodes) { return nodes->‸length|length + nodes->‸items|items[0].‸weight|weight + last(nodes)->‸weight|weight; }
int g(void) { return NEW(struct node)->‸weight|weight; }
)");
}

void CppMacrosTest::argumentsMayNameMembers()
{
    test::checkNavigation(R"(
--- list.h
#define container_of(pointer, type, member) ({ void *p = (pointer); (type *)(p - offsetof(type, member)); })
#define entry(pointer, type, member) container_of(pointer, type, member)
#define for_each_entry(at, head, member) for (at = entry(head, typeof(*at), member); at; at = 0)
--- a.c
#include "list.h"
struct job { int «id»; void *«link»; };
struct other { int id; };
int f(void *link)
{
    struct job *«job»;
    for_each_entry(job, link, ‸link|link) {
        ‸job|job->‸id|id++;
    }
    return entry(link, struct job, ‸link|link)->‸id|id;
}
)");
}

void CppMacrosTest::ownMacrosAreExpanded()
{
    test::checkNavigation(R"(
--- a.cpp
#define COLOURS(X) X(«Red») X(Green)
#define ENUMERATOR(name) name,
enum Colour { COLOURS(ENUMERATOR) };
#define PROPERTY(type, name) private: type name##_; public: type name() const { return name##_; }
struct Size { int «width»; };
struct Other { int width; };
class Shape {
    PROPERTY(Size, «size»)
    int area() { return size_.‸width|width; }
};
int f(Shape shape) { return shape.‸size|size().‸width|width + ‸Red|Red; }
)");
}

void CppMacrosTest::otherFilesMacrosDeclareTheirArguments()
{
    test::checkNavigation(R"(
--- lock.h
struct lock { int «held»; };
struct other { int held; };
#define DEFINE_LOCK(name) struct lock name = { 0 }
#define MENTION(name) extern int unrelated
--- a.c
#include "lock.h"
static DEFINE_LOCK(guard);
MENTION(nothing);
int f(void) { return guard.‸held|held + ‸unknown|nothing; }
int g(void) { DEFINE_LOCK(own); return own.‸held|held; }
SYSCALL_DEFINE1(peek, struct lock *, «given») { return ‸given|given->‸held|held; }
)");
}

void CppMacrosTest::otherFilesMacrosDeclareMembers()
{
    test::checkNavigation(R"(
--- macros.h
#define STORED(type, name) type name##_;
#define PROPERTY(type, name) protected: STORED(type, name) public: type name() const { return name##_; }
#define Header int «references»
#define DEFINE_FLAG(name) int FLAGS_##name = 0
--- a.cpp
#include "macros.h"
DEFINE_FLAG(verbose);
struct Size { int «width»; };
struct Other { int width; };
struct Shape {
    Header;
    PROPERTY(Size, size)
};
struct Square : Shape { int side() { return size_.‸width|width + size().‸width|width; } };
int f(Square square) { return square.‸references|references; }
)");
}

void CppMacrosTest::annotationsAreSeenThrough()
{
    test::checkNavigation(R"(
--- a.cpp
#define «LIB_API»
LIB_BEGIN_NAMESPACE
class ‸LIB_API|LIB_API «Pool» final {
    Q_OBJECT
    LIB_DISABLE_COPY(Pool)
public slots:
    LIB_API LIB_INLINE Pool* WINAPI «grow»(const char __user* name) LIB_NOEXCEPT LOCKS(‸mutex|m_mutex);
    void run() { emit ‸grown|grown(); }
signals:
    void «grown»();
private:
    int «mutex|m_mutex»;
    int «count|m_count» GUARDED_BY(m_mutex) = 0;
};
LIB_END_NAMESPACE
int f(‸Pool|Pool pool) { return pool.‸grow|grow("a" SEPARATOR)->‸count|m_count + pool.‸unknown|metaObject(); }
)");
}

void CppMacrosTest::testsSeeTheirFixture()
{
    test::checkNavigation(R"(
--- a_test.cpp
#include <gtest/gtest.h>
struct «Store» : testing::Test { int «count»; };
int «helper»();
TEST_F(‸Store|Store, StartsEmpty) { EXPECT_EQ(‸count|count, ‸helper|helper()); }
TEST(Plain, Works) { EXPECT_THROW(‸helper|helper(), const Failure&); }
)");
}

void CppMacrosTest::explodingMacrosEnd()
{
    std::string text = "--- a.c\n#define M0(x) int x##a; int x##b;\n";
    for (int level = 1; level < 40; ++level) {
        const std::string inner = " M" + std::to_string(level - 1);
        text += "#define M" + std::to_string(level) + "(x)" + inner + "(x##x)" + inner + "(x)\n";
    }
    test::checkNavigation(text + "M12(v)\nM39(w)\nint «after»;\nint f(void) { return ‸after|after; }\n");
}

ONTOSCOPE_TEST(CppMacrosTest)
#include "CppMacrosTest.moc"
