#include "tests/support/Fixture.h"
#include "tests/support/TestRunner.h"

using namespace ontoscope;
using namespace ontoscope::test;

class RustTraitsTest : public QObject {
    Q_OBJECT

private slots:
    void choosesAmongImpls();
    void needsTheTraitInScope();
    void choosesAConversionByItsArgument();
    void appliesBlanketImpls();
    void projectsAssociatedTypes();
    void seesThroughPointers();
    void carriesTypesThroughTheLibrary();
    void infersFromLaterUse();
    void callsOperators();
    void keepsExternalValuesOutside();
};

void RustTraitsTest::choosesAmongImpls()
{
    checkNavigation(R"~(
--- Cargo.toml
[package]
name = "shop"
edition = "2021"
--- src/lib.rs
trait Speak { fn «declared|speak»(&self); fn «twice»(&self) { self.‸declared|speak() } }
trait Shout { fn speak(&self); }
struct Cat;
struct Dog;
impl Speak for Cat { fn «cat|speak»(&self) {} }
impl Speak for Dog { fn «dog|speak»(&self) {} }
impl Shout for Dog { fn «shout|speak»(&self) {} }
impl Dog { fn «own|speak»(&self) {} }
fn run<T>(one: T, two: &dyn Speak, three: impl Speak + Send, dog: Dog) where T: Speak {
    Cat.‸cat|speak(); Cat.‸twice|twice(); dog.‸own|speak();
    one.‸declared|speak(); two.‸declared|speak(); three.‸declared|speak();
    <Dog as Shout>::‸shout|speak(&dog); Speak::‸dog|speak(&dog);
    Cat.‸absent|fly(); Cat.‸external|into();
}
)~");
}

void RustTraitsTest::needsTheTraitInScope()
{
    checkNavigation(R"~(
--- Cargo.toml
[package]
name = "shop"
edition = "2021"
--- src/lib.rs
mod a { pub trait A { fn go(&self); } impl A for crate::Car { fn go(&self) {} } }
mod b { pub trait B { fn go(&self); } impl B for crate::Car { fn «go»(&self) {} } }
use b::B as _;
pub struct Car;
fn run() { Car.‸go|go() }
)~");
}

void RustTraitsTest::choosesAConversionByItsArgument()
{
    checkNavigation(R"~(
--- Cargo.toml
[package]
name = "shop"
edition = "2021"
--- src/lib.rs
struct Id;
struct Name;
impl From<u8> for Id { fn «number|from»(_: u8) -> Id { Id } }
impl From<&str> for Id { fn «text|from»(_: &str) -> Id { Id } }
impl From<Name> for String { fn «name|from»(_: Name) -> String { todo!() } }
impl Default for Id { fn «default»() -> Id { Id } }
fn run() {
    Id::‸number|from(1); Id::‸text|from("a"); String::‸name|from(Name); String::‸external|from("a");
    let id: Id = Default::‸default|default();
}
)~");
}

void RustTraitsTest::appliesBlanketImpls()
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
trait Counting: Iterator { fn «second»(mut self) -> Option<Self::Item> { self.nth(1) } }
impl<I: Iterator> Counting for I {}
trait Describe { fn describe(&self); }
impl<T: Clone> Describe for T { fn «describe»(&self) {} }
fn run(cats: Vec<Cat>) { cats.iter().‸second|second().unwrap().‸purr|purr(); cats[0].‸describe|describe(); }
)~");
}

void RustTraitsTest::projectsAssociatedTypes()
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
trait Farm { type «Animal»: Clone; const «SIZE»: u8; fn «breed»(&self) -> Self::‸Animal|Animal; }
struct Home;
impl Farm for Home { type Animal = Cat; const SIZE: u8 = 1; fn breed(&self) -> Self::‸Animal|Animal { todo!() } }
fn first<F: Farm>(farm: F) -> F::‸Animal|Animal { F::‸SIZE|SIZE; farm.breed() }
fn all<F: Iterator>(mut farms: F) where F::Item: Farm { farms.next().unwrap().‸breed|breed(); }
fn run(some: impl Farm<‸Animal|Animal = Cat>, mut back: impl DoubleEndedIterator<Item = Cat>) {
    first(Home).‸purr|purr(); Home.breed().‸purr|purr(); some.breed().‸purr|purr();
    back.next().unwrap().‸purr|purr();
}
)~");
}

void RustTraitsTest::seesThroughPointers()
{
    checkNavigation(R"~(
--- Cargo.toml
[package]
name = "shop"
edition = "2021"
--- src/lib.rs
use std::{cell::RefCell, ops::Deref, pin::Pin, rc::Rc, sync::{Arc, Mutex}};
#[derive(Clone, Default)]
struct Cat { «lives»: u8 }
impl Cat { fn new() -> Self { todo!() } fn «purr»(&self) {} }
struct Dog;
impl Dog { fn purr(&self) {} }
struct Basket(Cat);
impl Deref for Basket { type Target = Cat; fn deref(&self) -> &Cat { self.0.‸purr|purr(); &self.0 } }
fn run(a: Box<Basket>, b: Rc<RefCell<Cat>>, c: Arc<Mutex<Cat>>, d: Pin<&mut Cat>, e: *const Cat, f: Box<dyn Fn() -> Cat>) {
    a.‸lives|lives; (**a).‸purr|purr(); Rc::clone(&b).borrow_mut().‸purr|purr(); c.clone().lock().unwrap().‸purr|purr();
    d.as_mut().‸purr|purr(); (*e).‸purr|purr(); f().‸purr|purr(); b.borrow().clone().‸purr|purr();
}
)~");
}

void RustTraitsTest::carriesTypesThroughTheLibrary()
{
    checkNavigation(R"~(
--- Cargo.toml
[package]
name = "shop"
edition = "2021"
--- src/lib.rs
use std::collections::HashMap;
#[derive(Clone, Default)]
struct Cat { «lives»: u8 }
impl Cat { fn new() -> Self { todo!() } fn «purr»(&self) {} }
struct Dog;
impl Dog { fn purr(&self) {} }
type Result<T> = std::result::Result<T, ()>;
async fn fetch() -> Result<Option<Cat>> { todo!() }
fn pick<T>(items: &[T]) -> &T { todo!() }
fn apply<F, R>(f: F) -> R where F: FnOnce(&Cat) -> R { todo!() }
async fn run(cats: &[Cat], named: HashMap<String, Vec<Cat>>) -> Result<()> {
    fetch().await?.ok_or(())?.‸purr|purr();
    for (i, cat) in cats[1..].iter().filter(|cat| cat.‸lives|lives > 0).enumerate() { cat.‸purr|purr() }
    for (_, list) in &named { list.last().map(|cat| cat.‸purr|purr()); }
    named.values().flatten().zip(cats).map(|(a, b)| b).peekable().peek().unwrap().‸purr|purr();
    let all: Vec<_> = cats.iter().cloned().collect();
    all[0].‸purr|purr();
    cats.iter().collect::<Vec<_>>()[0].‸purr|purr();
    apply(|cat| { cat.‸purr|purr(); Cat::default() }).‸purr|purr();
    named["a"].‸external|len();
    pick(&all).‸purr|purr();
}
)~");
}

void RustTraitsTest::infersFromLaterUse()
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
struct Holder<T> { inner: T }
fn keep(_: &[Cat]) {}
fn run(wild: bool) {
    let mut pushed = Vec::new();
    pushed[0].‸purr|purr();
    pushed.push(Cat::new());
    let mut assigned = None;
    if wild { assigned = Some(Cat::new()); }
    assigned.unwrap().‸purr|purr();
    let passed = vec![];
    keep(&passed);
    passed[0].‸purr|purr();
        let stroke = |_, cat| cat.‸purr|purr();
    stroke(1, Cat::new());
    let either = if wild { None } else { Some(Holder { inner: Cat::new() }) };
    either.unwrap().inner.‸purr|purr();
}
)~");
}

void RustTraitsTest::callsOperators()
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
impl std::ops::Add<u8> for Dog { type Output = Cat; fn add(self, _: u8) -> Cat { todo!() } }
impl std::ops::Index<usize> for Dog { type Output = Cat; fn index(&self, _: usize) -> &Cat { todo!() } }
fn run() { (Dog + 1).‸purr|purr(); Dog[0].‸purr|purr(); }
)~");
}

void RustTraitsTest::keepsExternalValuesOutside()
{
    checkNavigation(R"~(
--- Cargo.toml
[package]
name = "shop"
edition = "2021"
[dependencies]
zoo = "1"
--- src/lib.rs
use zoo::{Lion, Tame};
#[derive(Clone, Default)]
struct Cat { «lives»: u8 }
impl Cat { fn new() -> Self { todo!() } fn «purr»(&self) {} }
struct Dog;
impl Dog { fn purr(&self) {} }
fn run<T: Tame>(lion: Lion, tame: T) { tame.‸external|purr(); zoo::open().map_err(|_| Dog)?.‸external|purr();
    lion.‸external|purr(); Cat::new().‸unknown|tame(); zoo::adopt(Cat::new()).‸?purr|purr(); }
)~");
}

ONTOSCOPE_TEST(RustTraitsTest)
#include "RustTraitsTest.moc"
