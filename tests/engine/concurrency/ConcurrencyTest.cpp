#include "engine/concurrency/Concurrency.h"
#include "tests/support/Fixture.h"
#include "tests/support/TestRunner.h"

using namespace ontoscope;

class ConcurrencyTest : public QObject {
    Q_OBJECT

private slots:
    void seesLocksAmongFields()
    {
        const test::Fixture fixture(R"(
--- a.go
package a
import "sync"
type A struct { mu sync.RWMutex }
func (a *A) «yes1|Get»() {}
type B struct { clock int }
func (b *B) «no1|Get»() {}
--- a.rs
struct A { count: std::sync::atomic::AtomicU32 }
impl A { fn «yes2|get»(&self) {} }
--- A.java
class A {
    synchronized void «yes3|get»() {}
    void «no2|put»() {}
}
--- a.cpp
class A {
    void «yes4|get»() {}
    std::mutex m_mutex;
};
)");
        for (const test::Marker& marker : fixture.markers()) {
            QVERIFY2(isSyncGuarded(fixture.resolver(), fixture.symbol(marker.label)) == marker.label.starts_with("yes"),
                marker.label.c_str());
        }
    }

    void namesWhatStartsTheWork()
    {
        const test::Fixture fixture(R"(
--- a.go
package a
func f() { go func() { ‸go|f() }(); ‸f() }
--- a.rs
fn f() { std::thread::spawn(move || ‸spawn|f()); drop(‸f()); }
--- a.py
def f(pool):
    pool.submit(‸submit|f)
    print(‸f)
--- a.kt
fun f() { launch { ‸launch|f() } }
--- a.cpp
void f() { std::jthread worker([] { ‸jthread|f(); }); }
)");
        for (const test::Marker& marker : fixture.markers())
            QCOMPARE(concurrentBoundaries(fixture.snapshot()->file(marker.file), { &marker.offset, 1 }).front(),
                marker.label);
    }
};

ONTOSCOPE_TEST(ConcurrencyTest)
#include "ConcurrencyTest.moc"
