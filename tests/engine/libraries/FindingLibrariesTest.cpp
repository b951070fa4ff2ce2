#include "engine/queries/Navigation.h"
#include "tests/support/Fixture.h"
#include "tests/support/TestRunner.h"

#include <QProcess>

using namespace ontoscope;
using namespace ontoscope::test;

/// Each ecosystem's layout, and types that come back out of its libraries.
class FindingLibrariesTest : public QObject {
    Q_OBJECT

private slots:
    void nodeModules();
    void typePackagesAndTheCompilersOwn();
    void pnpmLinks();
    void virtualEnvironment();
    void pythonStubsGiveTypesAndSourceGivesThePlace();
    void goModuleCacheAndRoot();
    void goVendor();
    void cargoRegistryByLockFile();
    void rustSource();
    void mavenSourceJar();
    void includeFolders();
    void missingLibrariesStayExternal();
};

void FindingLibrariesTest::nodeModules()
{
    checkDefinitions(R"(
--- package.json
{ "type": "module", "dependencies": { "store": "1" } }
--- main.ts
import { ‸open|open, ‸Base|Base } from 'store';
import { ‸extra|extra } from 'store/more';
class User { «greet»() {} }
class Admin extends Base { run() { this.‸save|save(); } }
‸open|open<User>().‸first|first().‸greet|greet();
open<User>().‸each|each((user) => user.‸greet|greet());
extra(new Admin());
--- node_modules/store/package.json
{ "exports": { ".": { "types": "./dist/index.d.ts", "default": "./dist/index.js" }, "./more": "./dist/more.js" } }
--- node_modules/store/dist/index.d.ts
export * from './table.js';
export declare class «Base» {
    «save»(): void;
}
--- node_modules/store/dist/table.d.ts
export interface Table<T> {
    «first»(): T;
    «each»(visit: (row: T) => void): void;
}
export declare function «open»<T>(): Table<T>;
--- node_modules/store/dist/more.d.ts
export declare function «extra»(value: unknown): void;
)");
}

void FindingLibrariesTest::typePackagesAndTheCompilersOwn()
{
    checkDefinitions(R"(
--- package.json
{}
--- main.ts
import { ‸pad|pad } from '@text/pad';
import fs, { ‸readFileSync|readFileSync } from 'fs';
import { ‸wrap|wrap } from 'mapped';
fs.‸readFileSync|readFileSync(wrap(‸Buffer|Buffer));
pad(readFileSync('a')).‸trim|trim();
‸process|process.‸cwd|cwd();
--- node_modules/@text/pad/index.js
exports.pad = (text) => text;
--- node_modules/@types/text__pad/index.d.ts
export function «pad»(text: string): string;
--- node_modules/@types/node/index.d.ts
/// <reference path="fs.d.ts" />
declare namespace NodeJS {
    interface Process {
        «cwd»(): string;
    }
}
declare var «process»: NodeJS.Process;
--- node_modules/@types/node/fs.d.ts
declare module 'fs' {
    export function «readFileSync»(path: string): string;
    global {
        var «Buffer»: unknown;
    }
}
--- node_modules/mapped/package.json
{ "types": "dist/index.d.ts" }
--- node_modules/mapped/dist/index.d.ts
export declare function wrap(value: unknown): string;
--- node_modules/mapped/dist/index.d.ts.map
{ "sourceRoot": "", "sources": ["../src/index.ts"] }
--- node_modules/mapped/src/index.ts
export function «wrap»(value: unknown) { return `${value}`; }
--- node_modules/typescript/lib/lib.es5.d.ts
interface String {
    «trim»(): string;
}
)");
}

void FindingLibrariesTest::pnpmLinks()
{
    const MockHome home;
    const QString store = home.path("project/node_modules/.pnpm");
    QVERIFY(QDir().mkpath(store + "/outer@1.0.0/node_modules"));
    QVERIFY(QFile::link(store + "/outer@1.0.0/node_modules/outer", home.path("project/node_modules/outer")));
    QVERIFY(QFile::link(store + "/inner@2.0.0/node_modules/inner", store + "/outer@1.0.0/node_modules/inner"));
    checkDefinitions(Fixture(R"(
--- main.ts
import { make } from 'outer';
‸make|make().‸two|turn();
--- node_modules/.pnpm/outer@1.0.0/node_modules/outer/index.d.ts
import { Part } from 'inner';
export function «make»(): Part;
--- node_modules/.pnpm/inner@1.0.0/node_modules/inner/index.d.ts
export class Part { turn(): void; }
--- node_modules/.pnpm/inner@2.0.0/node_modules/inner/index.d.ts
export class Part { «two|turn»(): void; }
)",
        home));
}

void FindingLibrariesTest::virtualEnvironment()
{
    checkDefinitions(R"(
--- app.py
import orm, shlex
from orm import Model, Session

class User(‸Model|Model):
    def «greet»(self):
        self.‸save|save()

‸Session|Session().‸query|query(User).‸one|one().‸greet|greet()
shlex.‸quote|quote(orm.paths.‸join|join())
--- .venv/pyvenv.cfg
home = $HOME/python/bin
version = 3.12.1
--- .venv/lib/python3.12/site-packages/orm/__init__.py
from .core import Model as Model, Session as Session
from . import paths as _paths
paths = _paths
--- .venv/lib/python3.12/site-packages/orm/paths.py
def «join»(): ...
--- .venv/lib/python3.12/site-packages/orm/core.py
from typing import Generic, TypeVar
T = TypeVar("T")
class «Model»:
    def «save»(self) -> None: ...
class Query(Generic[T]):
    def «one»(self) -> T: ...
class «Session»:
    def «query»(self, entity: type[T]) -> Query[T]: ...
--- ~/python/lib/python3.11/os.py
--- ~/python/lib/python3.11/shlex.py
def quote(text): ...
--- ~/python/lib/python3.12/os.py
--- ~/python/lib/python3.12/shlex.py
def «quote»(text): ...
)");
}

void FindingLibrariesTest::pythonStubsGiveTypesAndSourceGivesThePlace()
{
    checkDefinitions(R"(
--- app.py
import web
web.‸get|get("a").‸json|json()
--- .venv/pyvenv.cfg
--- .venv/lib/python3.12/site-packages/web/__init__.py
class Reply:
    def «json»(self): ...
def «get»(url):
    return globals()["Reply"]()
--- .venv/lib/python3.12/site-packages/web-stubs/__init__.pyi
class Reply:
    def json(self) -> dict: ...
def get(url: str) -> Reply: ...
)");
}

void FindingLibrariesTest::goModuleCacheAndRoot()
{
    checkDefinitions(R"(
--- go.mod
module example.com/app
require example.com/Queue v1.2.0
--- main.go
package main
import (
    "example.com/Queue"
    "net/http"
)
type Job struct{}
func (Job) «Run»() {}
func main() {
    queue.‸New|New[Job]().‸Pop|Pop().‸Run|Run()
    reply, _ := http.‸Get|Get("a")
    reply.‸Cookies|Cookies()
}
--- ~/go/pkg/mod/example.com/!queue@v1.1.0/queue.go
package queue
func New() {}
--- ~/go/pkg/mod/example.com/!queue@v1.2.0/queue.go
package queue
type Queue[T any] struct{}
func «New»[T any]() *Queue[T] { return nil }
--- ~/go/pkg/mod/example.com/!queue@v1.2.0/pop.go
package queue
func (q *Queue[T]) «Pop»() T { panic(0) }
--- ~/.config/go/env
GOROOT=$HOME/sdk
--- ~/sdk/src/builtin/builtin.go
package builtin
--- ~/sdk/src/net/http/client.go
package http
func «Get»(url string) (*Response, error) { return nil, nil }
--- ~/sdk/src/net/http/response.go
package http
type Response struct{}
func (r *Response) «Cookies»() {}
)");
}

void FindingLibrariesTest::goVendor()
{
    checkDefinitions(R"(
--- go.mod
module example.com/app
require example.com/log v1.0.0
--- main.go
package main
import "example.com/log"
func main() { log.‸Say|Say() }
--- vendor/modules.txt
--- vendor/example.com/log/log.go
package log
func «Say»() {}
)");
}

void FindingLibrariesTest::cargoRegistryByLockFile()
{
    checkDefinitions(R"(
--- Cargo.toml
[package]
name = "app"
version = "0.1.0"
edition = "2021"
[dependencies]
tiny-pool = "1"
--- Cargo.lock
[[package]]
name = "app"
version = "0.1.0"
dependencies = ["tiny-pool"]
[[package]]
name = "tiny-pool"
version = "1.2.0"
source = "registry+index"
--- src/main.rs
use tiny_pool::{‸Pool|Pool, Reset};
struct Job;
impl Job { fn «run»(&self) {} }
fn main() {
    let pool = Pool::‸new|new(Job);
    pool.‸take|take().‸run|run();
    pool.‸reset|reset();
    tiny_pool::‸shout|shout!();
}
--- ~/.cargo/registry/src/index/tiny-pool-1.9.0/Cargo.toml
[package]
name = "tiny-pool"
version = "1.9.0"
--- ~/.cargo/registry/src/index/tiny-pool-1.9.0/src/lib.rs
pub struct Pool;
--- ~/.cargo/registry/src/index/tiny-pool-1.2.0/Cargo.toml
[package]
name = "tiny-pool"
version = "1.2.0"
edition = "2021"
--- ~/.cargo/registry/src/index/tiny-pool-1.2.0/src/lib.rs
mod pool;
mod taking;
pub use pool::Pool;
pub trait Reset {
    fn «reset»(&self) {}
}
impl<T> Reset for Pool<T> {}
#[macro_export]
macro_rules! «shout» { () => {} }
--- ~/.cargo/registry/src/index/tiny-pool-1.2.0/src/pool.rs
pub struct «Pool»<T>(T);
impl<T> Pool<T> {
    pub fn «new»(item: T) -> Self { Pool(item) }
}
--- ~/.cargo/registry/src/index/tiny-pool-1.2.0/src/taking.rs
impl<T> crate::Pool<T> {
    pub fn «take»(&self) -> &T { &self.0 }
}
)");
}

void FindingLibrariesTest::rustSource()
{
    checkDefinitions(R"(
--- Cargo.toml
[package]
name = "app"
edition = "2021"
--- src/main.rs
use std::time::‸Duration|Duration;
fn main() {
    Duration::‸from_secs|from_secs(1).‸as_millis|as_millis();
}
--- ~/.rustup/settings.toml
default_toolchain = "stable"
--- ~/.rustup/toolchains/stable-x86_64/lib/rustlib/src/rust/library/std/Cargo.toml
[package]
name = "std"
edition = "2021"
--- ~/.rustup/toolchains/stable-x86_64/lib/rustlib/src/rust/library/std/src/lib.rs
pub use core::time;
--- ~/.rustup/toolchains/stable-x86_64/lib/rustlib/src/rust/library/core/Cargo.toml
[package]
name = "core"
edition = "2021"
--- ~/.rustup/toolchains/stable-x86_64/lib/rustlib/src/rust/library/core/src/lib.rs
pub mod time;
--- ~/.rustup/toolchains/stable-x86_64/lib/rustlib/src/rust/library/core/src/time.rs
pub struct «Duration»;
impl Duration {
    pub const fn «from_secs»(secs: u64) -> Duration { Duration }
    pub const fn «as_millis»(&self) -> u128 { 0 }
}
)");
}

void FindingLibrariesTest::mavenSourceJar()
{
    const TemporaryProject sources { { "org/acme/Box.java",
        "package org.acme;\npublic class Box<T> {\n    public T open() { return null; }\n}\n" } };
    QProcess archiver;
    archiver.setWorkingDirectory(sources.path());
    archiver.start("cmake", { "-E", "tar", "cf", "sources.jar", "--format=zip", "org" });
    QVERIFY(archiver.waitForFinished() && archiver.exitCode() == 0);

    const MockHome home;
    QVERIFY(QDir().mkpath(home.path(".m2/repository/org/acme/box/1.0")));
    QVERIFY(QFile::copy(sources.path("sources.jar"), home.path(".m2/repository/org/acme/box/1.0/box-1.0-sources.jar")));
    const Fixture fixture(R"(
--- pom.xml
<project><properties><box.version>1.0</box.version></properties><dependencies><dependency>
<groupId>org.acme</groupId><artifactId>box</artifactId><version>${box.version}</version>
</dependency></dependencies></project>
--- src/main/java/App.java
import org.acme.Box;
class App {
    void «run»(Box<App> box) { box.‸open().‸run|run(box); }
}
)",
        home);
    checkDefinitions(fixture);
    const Symbol open = nameAt(fixture.resolver(), fixture.caret().file, fixture.caret().offset).symbol();
    QVERIFY(open);
    const QFileInfo unpacked(QString::fromStdString(fixture.snapshot()->head(open.file).path));
    QCOMPARE(unpacked.fileName(), "Box.java");
    QVERIFY(unpacked.exists() && !unpacked.permission(QFile::WriteOwner));
}

void FindingLibrariesTest::includeFolders()
{
    checkDefinitions(R"(
--- .ontoscope.toml
libraries = ["~/sdk/include"]
--- main.c
#include <zap/zap.h>
int main(void) { return ‸zap_open|zap_open()->‸level|level + ‸ZAP_MAX|ZAP_MAX; }
--- ~/sdk/include/zap/zap.h
#include "types.h"
#define «ZAP_MAX» 9
struct zap* «zap_open»(void);
--- ~/sdk/include/zap/types.h
struct zap {
    int «level»;
};
)");
}

void FindingLibrariesTest::missingLibrariesStayExternal()
{
    checkDefinitions(R"(
--- package.json
{ "dependencies": { "absent": "1", "thin": "1" } }
--- main.ts
import { gone } from 'absent';
import { generated } from 'thin';
‸external|gone(‸external|generated);
--- node_modules/thin/index.d.ts
export const other: number;
--- app.py
import absent, thin
absent.‸external|gone(thin.‸external|generated)
--- .venv/pyvenv.cfg
--- .venv/lib/python3.12/site-packages/thin.py
def broken(:
)");
}

ONTOSCOPE_TEST(FindingLibrariesTest)
#include "FindingLibrariesTest.moc"
