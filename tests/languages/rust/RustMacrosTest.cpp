#include "tests/support/Fixture.h"
#include "tests/support/TestRunner.h"

using namespace ontoscope;
using namespace ontoscope::test;

class RustMacrosTest : public QObject {
    Q_OBJECT

private slots:
    void readsArgumentsAsCode();
    void scopesMacrosByText();
    void expandsItems();
    void readsArgumentsThatNameMembers();
    void guessesAtMacrosOfOtherFiles();
    void endsAMacroThatCallsItself();
    void givesValues();
    void findsMacrosOfOtherCrates();
};

void RustMacrosTest::readsArgumentsAsCode()
{
    checkNavigation(R"~(
--- Cargo.toml
[package]
name = "shop"
edition = "2021"
--- src/lib.rs
#[derive(Clone, Default)]
struct Cat { «lives»: u8 }
impl Cat { fn new() -> Self { todo!() } fn «purr»(&self) {} }
struct Dog;
impl Dog { fn purr(&self) {} }
fn run(«cat»: Cat, «width»: usize, maybe: Option<Cat>) {
    assert_eq!(vec![vec![‸cat|cat; 2]][0][0].‸lives|lives, ‸absent|nine, "{‸cat|cat:?}");
    println!("{{cat}} {0:>‸width|width$} {name}", ‸cat|cat.‸lives|lives, name = ‸width|width);
    matches!(maybe, Some(«found») if ‸found|found.‸lives|lives > 0,);
    log::info!(target: "pets", ‸cat|cat.‸lives|lives => width);
}
)~");
}

void RustMacrosTest::scopesMacrosByText()
{
    checkNavigation(R"~(
--- Cargo.toml
[package]
name = "shop"
edition = "2021"
--- src/lib.rs
#[macro_use] mod macros;
macro_rules! «first|twice» { () => {} }
mod child;
fn one() { ‸first|twice!(); }
macro_rules! «second|twice» { () => {} }
mod inline { fn two() { ‸second|twice!(); crate::‸public|public!(); ‸external|vec![]; ‸absent|thrice!(); } }
fn «helper»() {}
--- src/macros.rs
macro_rules! «assert_eq» { («a|$a»:expr) => { $crate::‸helper|helper(‸a|$a) } }
#[macro_export] macro_rules! «public» { () => {} }
--- src/child.rs
fn run() { ‸first|twice!(); ‸assert_eq|assert_eq!(1); }
)~");
}

void RustMacrosTest::expandsItems()
{
    checkNavigation(R"~(
--- Cargo.toml
[package]
name = "shop"
edition = "2021"
--- src/lib.rs
macro_rules! ids {
    ($($(#[$meta:meta])* $vis:vis $name:ident: $inner:ty),* $(,)?) => { $(
        $(#[$meta])* $vis struct $name($inner);
        impl $name { fn «get»(&self) -> &$inner { &self.0 } }
    )* };
}
#[derive(Clone, Default)]
struct Cat { «lives»: u8 }
impl Cat { fn new() -> Self { todo!() } fn «purr»(&self) {} }
struct Dog;
impl Dog { fn purr(&self) {} }
ids! { #[derive(Clone)] pub «Pet»: Option<Cat>, Other: u8, }
fn run(pet: ‸Pet|Pet) { pet.‸get|get().unwrap().‸purr|purr(); ‸absent|Stray; }
)~");
}

void RustMacrosTest::readsArgumentsThatNameMembers()
{
    checkNavigation(R"~(
--- Cargo.toml
[package]
name = "shop"
edition = "2021"
--- src/lib.rs
#[derive(Clone, Default)]
struct Cat { «lives»: u8 }
impl Cat { fn new() -> Self { todo!() } fn «purr»(&self) {} }
struct Dog;
impl Dog { fn purr(&self) {} }
fn purr() {}
macro_rules! check { ($method:ident) => { Cat::$method(&Cat::new()) }; }
fn run() { check!(‸purr|purr); }
)~");
}

void RustMacrosTest::guessesAtMacrosOfOtherFiles()
{
    checkNavigation(R"~(
--- Cargo.toml
[package]
name = "shop"
edition = "2021"
--- src/lib.rs
#[macro_use] mod macros;
struct Flags;
settings!(Flags);
parser!(«number»() -> u8);
fn run(flags: Flags) { flags.‸?is_set|is_set(); ‸?number|number(); }
--- src/macros.rs
macro_rules! settings { ($name:ident $($body:block)?) => { impl $name { fn «is_set»(&self) { $($body)? done } } }; }
)~");
}

void RustMacrosTest::endsAMacroThatCallsItself()
{
    checkNavigation(R"~(
--- Cargo.toml
[package]
name = "shop"
edition = "2021"
--- src/lib.rs
macro_rules! grow { ($($t:tt)*) => { grow!($($t)* $($t)*); grow!($($t)* x); } }
grow!(a);
fn «run»() { ‸run|run(); ‸unknown|grown(); }
)~");
}

void RustMacrosTest::givesValues()
{
    checkNavigation(R"~(
--- Cargo.toml
[package]
name = "shop"
edition = "2021"
--- src/lib.rs
#[derive(Clone, Default)]
struct Cat { «lives»: u8 }
impl Cat { fn new() -> Self { todo!() } fn «purr»(&self) {} }
struct Dog;
impl Dog { fn purr(&self) {} }
macro_rules! tri { ($e:expr) => { match $e { Ok(value) => value, Err(error) => return Err(error) } }; }
macro_rules! kitten { () => { Cat::new() }; }
thread_local!(static LOCAL: Cat = Cat::new());
lazy_static! { static ref SHARED: Cat = Cat::new(); }
bitflags! { struct Mode: u8 { const «READ» = 1; } }
fn run(result: Result<Cat, ()>) {
    tri!(result).‸purr|purr(); kitten!().‸purr|purr();
    LOCAL.with(|cat| cat.‸purr|purr()); SHARED.‸purr|purr(); Mode::‸READ|READ;
}
)~");
}

void RustMacrosTest::findsMacrosOfOtherCrates()
{
    checkNavigation(R"~(
--- app/Cargo.toml
[package]
name = "app"
edition = "2021"
[dependencies]
derives = { path = "../derives" }
helpers = { path = "../helpers" }
--- app/src/lib.rs
#[macro_use] extern crate helpers;
use derives::Table;
#[derive(‸Table|Table)]
struct Row;
#[derives::‸route|route]
fn run() { ‸shout|shout!(); Row::‸unknown|generated(); }
--- derives/Cargo.toml
[package]
name = "derives"
--- derives/src/lib.rs
#[proc_macro_derive(«Table»)] pub fn derive_table() {}
#[proc_macro_attribute] pub fn «route»() {}
--- helpers/Cargo.toml
[package]
name = "helpers"
--- helpers/src/lib.rs
mod deep { #[macro_export] macro_rules! «shout» { () => {} } }
)~");
}

ONTOSCOPE_TEST(RustMacrosTest)
#include "RustMacrosTest.moc"
