#include "tests/support/Fixture.h"
#include "tests/support/TestRunner.h"

using namespace ontoscope::test;

class JavaScriptTest : public QObject {
    Q_OBJECT

private slots:
    void declaresFieldsByAssignment();
    void readsPrototypes();
    void readsPropertiesOfFunctionsAndObjects();
    void infersFromLaterAssignments();
    void readsDocumentationTypes();
    void reportsOnlyNamesThatNothingCouldSupply();
    void readsExportsUnderOtherNames();
};

void JavaScriptTest::declaresFieldsByAssignment()
{
    checkNavigation(R"ts(
--- a.js
const kLink = Symbol();
export class Link { «send»() {} }
class Client {
    reset() { this.‸link|link = new Link(); this.«late» = 1; }
    constructor() { this.«link» = null; this[kLink] = new Link(); this.‸reset|use = this.use.bind(this); }
    «reset|use»() { this.‸link|link.‸send|send(); this.‸late|late; this[kLink].‸send|send(); this.‸unknown|other; }
}
class Retrying extends Client { again() { this.‸link|link = null; this.«tries» = 1; this.‸tries|tries; } }
)ts");
}

void JavaScriptTest::readsPrototypes()
{
    checkNavigation(R"ts(
--- a.js
const util = require("util");
function «Animal»(name) { this.«name» = name; }
Animal.prototype.«speak» = function () { return this.‸name|name; };
Animal.«create» = function () { return new this(); };
var Dog = function () { ‸Animal|Animal.call(this); };
util.inherits(Dog, Animal);
Object.assign(Dog.prototype, { «fetch»() { var self = this; return () => self.‸speak|speak(); } });
function Cat() {}
Cat.prototype = Object.create(Animal.prototype);
function Bird() {}
Bird.prototype = { constructor: Bird, «fly»: function () { this.‸fly|fly(); } };
new Dog().‸fetch|fetch(); new Cat().‸name|name; new Bird().‸fly|fly();
Animal.‸create|create().‸speak|speak();
Animal.prototype.‸speak|speak.call(null);
module.exports = Animal;
--- b.js
const Animal = require("./a");
Animal.prototype.«sleep» = function () { this.‸speak|speak(); };
new Animal().‸sleep|sleep();
)ts");
}

void JavaScriptTest::readsPropertiesOfFunctionsAndObjects()
{
    checkNavigation(R"ts(
--- a.js
var app = exports = module.exports = {};
app.«tools» = {};
app.tools.«trim» = function () {};
app.«start» = function () { this.‸tools|tools.‸trim|trim(); };
function log() {}
log.«level» = 1;
log.‸level|level;
window.«Widget» = function () {};
--- b.js
require("./a").‸start|start();
‸Widget|Widget();
)ts");
}

void JavaScriptTest::infersFromLaterAssignments()
{
    checkNavigation(R"ts(
--- a.js
export class Job { «run»() {} }
let current;
function begin() { current = new Job(); }
function go() { current.‸run|run(); }
const jobs = [];
jobs.push(new Job());
jobs.forEach((job) => job.‸run|run());
function any(job, options = {}) { job.‸?run|run(); options.‸?run|run(); }
)ts");
}

void JavaScriptTest::readsDocumentationTypes()
{
    checkNavigation(R"ts(
--- types.js
/**
 * @typedef {Object} «Point»
 * @property {number} «x» Across.
 * @property {Point} [«next»]
 */
/** @callback Visit
 * @param {Point} point */
export class «Grid» { «draw»() {} }
--- a.js
/** @import { Point, Visit as Each } from "./types.js" */
/**
 * @param {Array.<‸Point|Point>} points
 * @param {Object} options
 * @param {?import("./types").Grid} options.«grid»
 * @param {{ «origin»: Point,
 *     pick: (point: Point) => void }=} [more]
 * @returns {Promise<Point>}
 */
async function plot(points, { grid }, more) {
    points[0].‸next|next.‸x|x; grid.‸draw|draw(); more.‸origin|origin.‸x|x; more.pick({ ‸x|x: 1 });
    return { ‸x|x: 1 };
}
/** @type {Each} */
const visit = (point) => point.‸x|x;
/** @template T
 * @param {T[]} items
 * @return {T} */
function first(items) {}
first([await plot([], { ‸grid|grid: null })]).‸x|x;
/** @type {Point} */ (JSON.parse("")).‸x|x;
class Path { constructor() { /** @type {Map<string, Point>} */ this.points = new Map(); this.points.get("").‸x|x; } }
/** @type {‸unknown|Nonsense<((} */
let broken;
)ts");
}

void JavaScriptTest::reportsOnlyNamesThatNothingCouldSupply()
{
    checkNavigation(R"ts(
--- module.js
/* global supplied */
const fs = require("fs");
‸absent|misspelt(); ‸unknown|supplied; ‸external|Buffer;
if (typeof probed !== "undefined") ‸unknown|probed;
with (fs) { ‸unknown|anything; }
--- script.js
‸unknown|fromAnotherScript();
)ts");
}

void JavaScriptTest::readsExportsUnderOtherNames()
{
    checkNavigation(R"ts(
--- helpers.js
const helpers = module.exports;
helpers.«match» = () => helpers.‸match|match();
function count(exports) { exports.total = 1; }
--- compiled.js
__exportStar(require("./helpers"), exports);
--- open.js
for (const name of ["a"]) exports[name] = () => {};
--- main.js
const helpers = require("./helpers");
require("./compiled").‸match|match();
helpers.‸absent|total();
helpers.‸unknown|total;
require("./open").‸unknown|a();
)ts");
}

ONTOSCOPE_TEST(JavaScriptTest)
#include "JavaScriptTest.moc"
