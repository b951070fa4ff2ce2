#include "tests/support/Fixture.h"
#include "tests/support/TestRunner.h"

using namespace ontoscope;
using namespace ontoscope::test;

class RustScopesTest : public QObject {
    Q_OBJECT

private slots:
    void shadowsFromTheEndOfALet();
    void keepsNamespacesApart();
    void bindsPatterns();
    void findsLabelsAndLifetimes();
};

void RustScopesTest::shadowsFromTheEndOfALet()
{
    checkNavigation(R"~(
--- Cargo.toml
[package]
name = "shop"
edition = "2021"
--- src/lib.rs
fn run(«a|x»: u8) {
    let «b|x» = ‸a|x + 1;
    { let «c|x» = ‸b|x; ‸c|x; }
    if let Some(«d|x») = Some(‸b|x) && ‸d|x > 0 { ‸d|x; } else { ‸b|x; }
    let Some(«e|x») = Some(1) else { ‸b|x; return };
    ‸e|x; ‸absent|y; ‸later|later();
    fn «later»() {}
}
)~");
}

void RustScopesTest::keepsNamespacesApart()
{
    checkNavigation(R"~(
--- Cargo.toml
[package]
name = "shop"
edition = "2021"
--- src/lib.rs
struct «Literal» { «field|len»: u8 }
impl Literal { fn «method|len»(&self) -> u8 { self.‸field|len + self.‸method|len() } }
enum Token { «variant|Literal»(‸Literal|Literal) }
mod «module|parse» {}
fn «function|parse»() { ‸function|parse(); Token::‸variant|Literal; }
use ‸module|parse::*;
struct «Error»;
impl TryFrom<u8> for ‸Error|Error { type Error = ‸Error|Error; }
fn r#«match»() { r#‸match|match() }
)~");
}

void RustScopesTest::bindsPatterns()
{
    checkNavigation(R"~(
--- Cargo.toml
[package]
name = "shop"
edition = "2021"
--- src/lib.rs
struct Cat { «lives»: u8 }
impl Cat { fn «purr»(&self) {} }
struct Boxed<T>(T);
const «NINE»: u8 = 9;
enum Pet<T> { «One»(T), Two(u8, u8, T), Named { «pet»: T }, «Gone» }
use Pet::*;
fn visit(pet: &Pet<Cat>, (_, Boxed(first)): (u8, Boxed<Cat>), all: &[Cat]) {
    first.‸purr|purr();
    match pet {
        ‸One|One(«cat») | Pet::Two(.., ‸cat|cat) if cat.‸lives|lives > 0 => ‸cat|cat.‸purr|purr(),
        Named { ‸pet|pet: whole @ Cat { lives: ‸NINE|NINE } } => whole.‸purr|purr(),
        Named { pet } => pet.‸purr|purr(),
        ‸Gone|Gone => {}
    }
    if let [head, rest @ ..] = all { head.‸purr|purr(); rest[0].‸purr|purr(); }
    Cat { ‸lives|lives: 1 }.‸absent|claws;
}
)~");
}

void RustScopesTest::findsLabelsAndLifetimes()
{
    checkNavigation(R"~(
--- Cargo.toml
[package]
name = "shop"
edition = "2021"
--- src/lib.rs
struct Reader<«struct|'a»>(&‸struct|'a str);
impl<«impl|'a»> Reader<‸impl|'a> {
    fn next(&self) -> &‸impl|'a str {
        let found = «outer|'outer»: loop { loop { break ‸outer|'outer self; } };
        found.‸rest|rest()
    }
    fn «rest»(&self) {}
}
struct Grid<const «N»: usize>([u8; ‸N|N]);
fn empty<const «M»: usize>() -> Grid<‸M|M> {}
)~");
}

ONTOSCOPE_TEST(RustScopesTest)
#include "RustScopesTest.moc"
