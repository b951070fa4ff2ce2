#include "tests/support/Fixture.h"
#include "tests/support/TestRunner.h"

using namespace ontoscope;
using namespace ontoscope::test;

class GoTest : public QObject {
    Q_OBJECT

private slots:
    void outlinesDeclarations();
    void scopesNames();
    void carriesTypes();
    void followsModulesAndWorkspaces();
    void prefersTheFilesOfOneBuild();
    void implementsInterfacesByMethods();
};

void GoTest::outlinesDeclarations()
{
    checkOutline(R"fixture(
--- a.go
package a
const Limit = 3
var _, count = 1, 2
type ID int
type Name = string
type Valve struct { Base; open, worn bool }
type Probe interface { Read() int }
func (v *Valve) Shut() { local := 1 }
)fixture",
        R"(
constant Limit
variable count
type ID
alias Name
struct Valve
  field Base
  field open
  field worn
interface Probe
  method Read
method Shut
)");
}

void GoTest::scopesNames()
{
    checkNavigation(R"fixture(
--- a.go
package a
type «type|text» struct{}
func f(«p|text» ‸type|text) («r|err» error) {
	«a|n», ‸r|err := g()
	if «b|n» := ‸a|n + 1; ‸b|n > 0 {
		goto ‸done|done
	}
«done»:
	print(‸p|text, ‸a|n, ‸absent|missing, ‸external|len)
}
func g() (int, error)
func many() (r, s, «third|t2», u, v, w, x, y, r1, s1, t1, u1, v1, w1, x1, y1, z1 int64) { ‸third|t2 = 1; return }
)fixture");
}

void GoTest::carriesTypes()
{
    checkNavigation(R"fixture(
--- a.go
package a
type Cat struct{ «name»  string }
func (c *Cat) «cat|Speak»() {}
type Dog struct{ *Cat }
type Fox struct{ Dog }
func (d Fox) «fox|Speak»() {}
type Litter []Cat
type Box[T any] struct{ item T }
func (b *Box[E]) Get() (E, bool) { return b.item, true }
func Map[A, B any](in []A, f func(A) B) []B
func Each(yield func(int, Fox) bool)
const «key» = "k"
func f(litter Litter, dens map[string]*Fox, dogs chan Dog, box Box[Fox], thing any) {
	for _, cat := range litter[1:] { cat.‸cat|Speak() }
	for _, fox := range Each { fox.‸fox|Speak() }
	if fox, ok := dens["a"]; ok { fox.‸fox|Speak(); print(fox.‸name|name, fox.‸absent|Tail) }
	(<-dogs).‸cat|Speak()
	item, _ := box.Get()
	item.‸fox|Speak()
	Map(litter, func(Cat) Fox { return Fox{} })[0].‸fox|Speak()
	new(Fox).‸fox|Speak()
	switch pet := thing.(type) {
	case *Cat: pet.‸cat|Speak()
	case Fox: pet.‸fox|Speak()
	}
	_ = map[string]Litter{‸key|key: {{‸name|name: "a"}}}
}
)fixture");
}

void GoTest::followsModulesAndWorkspaces()
{
    checkNavigation(R"fixture(
--- go.work
use (
	./app
	./lib
)
--- app/go.mod
module example.com/app
replace example.com/old => ../fork
--- app/main.go
package main
import (
	"‸absent|example.com/app/gone"
	"example.com/lib/v2/go-shapes"
	"example.com/old"
	"example.com/stranger"
)
func main() { geometry.‸Area|Area(); old.‸Run|Run(); stranger.‸external|Run(); geometry.‸absent|hidden() }
--- lib/go.mod
module example.com/lib/v2
--- lib/go-shapes/area.go
package geometry
func «Area»() {}
func hidden() {}
--- fork/old.go
package old
func «Run»() {}
--- stranger/go.mod
module example.com/stranger
--- stranger/s.go
package stranger
func Run() {}
)fixture");
}

void GoTest::prefersTheFilesOfOneBuild()
{
    checkNavigation(R"fixture(
--- p/a.go
package p
func use() { ‸unix|open(); ‸absent|helper() }
--- p/open_windows.go
package p
func «windows|open»() {}
--- p/use_windows.go
package p
func other() { ‸windows|open() }
--- p/sys.go
//go:build !windows && (linux || darwin)

package p
func «unix|open»() {}
--- p/a_test.go
package p
func helper() {}
--- p/b_test.go
package p_test
func f() { ‸absent|use() }
)fixture");
}

void GoTest::implementsInterfacesByMethods()
{
    const Fixture fixture(R"fixture(
--- a.go
package a
type «Closer» interface { «close|Close»(force bool) error; Name() string }
type «Door» struct{}
func (d *Door) «door|Close»(force bool) error { return nil }
func (d *Door) Name() string { return "" }
type Lid struct{}
func (l Lid) Close(code int) error { return nil }
func (l Lid) Name() string { return "" }
)fixture");
    Resolver& resolver = fixture.resolver();
    QVERIFY(resolver.implementations(fixture.symbol("Closer")) == std::vector { fixture.symbol("Door") });
    QVERIFY(resolver.implementations(fixture.symbol("close")) == std::vector { fixture.symbol("door") });
}

ONTOSCOPE_TEST(GoTest)
#include "GoTest.moc"
