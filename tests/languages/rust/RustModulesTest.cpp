#include "tests/support/Fixture.h"
#include "tests/support/TestRunner.h"

using namespace ontoscope;
using namespace ontoscope::test;

class RustModulesTest : public QObject {
    Q_OBJECT

private slots:
    void followsTheModuleTree();
    void readsUseTrees();
    void linksWorkspaceMembers();
    void startsImportsAtTheRootIn2015();
    void prefersTheDefaultConfiguration();
    void readsIncludedFiles();
    void placesFilesWithoutAManifest();
    void missesTheFileOfAModule();
    void readsDefaultFeatures();
    void writesImports();
    void reportsABrokenManifest();
};

void RustModulesTest::followsTheModuleTree()
{
    checkNavigation(R"~(
--- Cargo.toml
[package]
name = "shop"
edition = "2021"
--- src/lib.rs
mod net;
#[path = "odd/place.rs"] mod moved;
mod outer { pub mod deep; }
fn «top»() { net::tcp::‸connect|connect(); moved::child::‸there|there(); outer::deep::‸below|below(); }
--- src/net.rs
pub mod tcp;
--- src/net/tcp/mod.rs
pub fn «connect»() { super::super::‸top|top(); crate::‸top|top(); ‸absent|top(); }
--- src/odd/place.rs
pub mod child;
--- src/odd/child.rs
pub fn «there»() {}
--- src/outer/deep.rs
pub fn «below»() {}
)~");
}

void RustModulesTest::readsUseTrees()
{
    checkNavigation(R"~(
--- Cargo.toml
[package]
name = "shop"
edition = "2021"
--- src/lib.rs
mod a {
    pub mod «b» { pub struct «One»; pub fn «two»() {} fn hidden() {} }
    pub use self::b::{‸One|One as Uno, *};
}
mod parse { pub fn «parse»() {} pub struct «Tree»; }
use a::{b::{self}, Uno, ‸two|two as deux};
use a::b::*;
use parse::‸parse|parse;
use parse::‸Tree|Tree;
use std::collections::‸external|HashMap;
fn run() { ‸b|b::‸two|two(); ‸absent|hidden(); ‸parse|parse(); }
mod tests { use super::*; fn check() { ‸Tree|Tree; ‸One|One; } }
)~");
}

void RustModulesTest::linksWorkspaceMembers()
{
    checkNavigation(R"~(
--- Cargo.toml
[workspace]
members = ["crates/*"]
[workspace.dependencies]
shop-core = { path = "crates/core" }
--- crates/app/Cargo.toml
[package]
name = "app"
edition = "2021"
[dependencies]
shop-core.workspace = true
tools = { package = "shop-tools", path = "../tools" }
serde = "1"
--- crates/app/src/main.rs
fn main() {
    shop_core::‸price|price(); ::tools::‸weigh|weigh(); app::‸own|own();
    ‸external|serde::‸external|price(); ‸absent|stranger::price();
}
--- crates/app/src/lib.rs
pub fn «own»() {}
--- crates/app/tests/flow.rs
mod common;
fn check() { app::‸own|own(); common::‸prepare|prepare(); }
--- crates/app/tests/common/mod.rs
pub fn «prepare»() {}
--- crates/core/Cargo.toml
[package]
name = "shop-core"
--- crates/core/src/lib.rs
pub fn «price»() {}
--- crates/tools/Cargo.toml
[package]
name = "shop-tools"
[lib]
path = "tools.rs"
--- crates/tools/tools.rs
pub fn «weigh»() {}
--- crates/stranger/Cargo.toml
[package]
name = "stranger"
--- crates/stranger/src/lib.rs
pub fn price() {}
)~");
}

void RustModulesTest::startsImportsAtTheRootIn2015()
{
    checkNavigation(R"~(
--- Cargo.toml
[package]
name = "old"
--- src/lib.rs
extern crate regex as re;
mod «util» { pub fn «help»() {} }
mod user {
    use util;
    use util::‸help|help;
    use re::‸external|Regex;
    fn run() { ::util::‸help|help(); ‸util|util::‸help|help(); }
}
)~");
}

void RustModulesTest::prefersTheDefaultConfiguration()
{
    checkNavigation(R"~(
--- Cargo.toml
[package]
name = "shop"
edition = "2021"
--- src/lib.rs
#[cfg(windows)] #[path = "windows.rs"] mod os;
#[cfg(all(unix, not(target_os = "macos")))] #[path = "unix.rs"] mod os;
cfg_if::cfg_if! {
    if #[cfg(target_arch = "wasm32")] { fn clock() {} } else { fn «clock»() {} }
}
fn run() { os::‸open|open(); ‸clock|clock(); }
--- src/windows.rs
pub fn open() {}
--- src/unix.rs
pub fn «open»() {}
)~");
}

void RustModulesTest::readsIncludedFiles()
{
    checkNavigation(R"~(
--- Cargo.toml
[package]
name = "shop"
edition = "2021"
--- src/lib.rs
include!("table.rs");
struct «Row»;
fn run() { ‸TABLE|TABLE; }
--- src/table.rs
const «TABLE»: ‸Row|Row = Row;
)~");
}

void RustModulesTest::placesFilesWithoutAManifest()
{
    checkNavigation(R"~(
--- src/main.rs
use rand::‸external|Rng;
mod game;
fn «setup»() {}
--- src/game.rs
fn play() { crate::‸setup|setup(); }
--- src/forgotten.rs
fn play() { super::‸setup|setup(); }
)~");
}

void RustModulesTest::missesTheFileOfAModule()
{
    const Fixture fixture("--- Cargo.toml\n[package]\nname = 'shop'\n--- src/lib.rs\nmod ‸lost;");
    const Marker& caret = fixture.caret();
    const ExprId use = fixture.snapshot()->file(caret.file).facts.useAt(caret.offset);
    QVERIFY(fixture.resolver().resolve({ caret.file, use }).isAbsent);
}

void RustModulesTest::readsDefaultFeatures()
{
    checkNavigation(R"~(
--- Cargo.toml
[package]
name = "shop"
edition = "2021"
[features]
default = ["full"]
full = ["colour"]
colour = []
sound = []
--- src/lib.rs
#[cfg(feature = "sound")] fn beep() {}
#[cfg(not(feature = "sound"))] fn «beep»() {}
mod plain { pub struct Pen; }
mod bright { pub struct «Pen»; }
#[cfg(not(feature = "colour"))] use plain::Pen;
#[cfg(feature = "colour")] use bright::Pen;
fn run() { ‸beep|beep(); ‸Pen|Pen; crate::‸Pen|Pen; }
)~");
}

void RustModulesTest::writesImports()
{
    const Fixture fixture("--- lib.rs\n//! Shop.\nmod net;\n--- net.rs\npub mod tcp { pub struct «Socket»; }");
    const FileId file = fixture.file("lib.rs");
    const auto import = fixture.resolver().semantics().moduleMap(file).importOf(file, fixture.symbol("Socket"));
    QVERIFY(import);
    QCOMPARE(import->text, "use crate::net::tcp::Socket;\n");
    QCOMPARE(import->offset, 10U);
}

void RustModulesTest::reportsABrokenManifest()
{
    const Fixture fixture("--- Cargo.toml\n[package\n--- src/lib.rs\n");
    const auto problems = fixture.resolver().semantics().moduleMap(fixture.file("src/lib.rs")).problems();
    QCOMPARE(problems.size(), 1U);
    QVERIFY(problems.front().message.starts_with("Line 1: "));
}

ONTOSCOPE_TEST(RustModulesTest)
#include "RustModulesTest.moc"
