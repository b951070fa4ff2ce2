#include "tests/support/Fixture.h"
#include "tests/support/TestRunner.h"

using namespace ontoscope;
using namespace ontoscope::test;

class SwiftMembersTest : public QObject {
    Q_OBJECT

private slots:
    void labelsChooseOverloads();
    void closures();
    void implicitMembers();
    void enumerationPayloads();
    void initialisers();
    void protocolsAndAssociatedTypes();
    void extensions();
    void operatorsTuplesAndSubscripts();
    void propertyWrappers();
};

void SwiftMembersTest::labelsChooseOverloads()
{
    checkNavigation(R"code(
--- A.swift
struct Path {
    func «to|move»(to point: Int) { }
    func «by|move»(by offset: Int, animated: Bool = false) { }
    func «bare|move»(_ steps: Int...) { }
    func «text|add»(_ value: String) { }
    func «real|add»(_ value: Double) { }
    func «whole|add»(_ value: Int) { }
    var «property|first»: Int { 0 }
    func «method|first»(where test: (Int) -> Bool) -> Int { 0 }
    static func «static|reset»() { ‸static|reset(); self.‸static|reset() }
    func «instance|reset»() {
        ‸to|move(to: 1); ‸by|move(by: 1); ‸bare|move(1, 2, 3); ‸instance|reset(); Self.‸static|reset()
        ‸text|add("a"); ‸real|add(1.5); ‸whole|add(1)
        _ = ‸property|first + self.‸method|first { $0 > 1 }
    }
}
)code");
}

void SwiftMembersTest::closures()
{
    checkNavigation(R"code(
--- A.swift
struct User { var «name|name» = ""; var «friends|friends»: [User] = [] }
struct Problem { var «code|code» = 0 }
func load(retries: Int = 0, done: @escaping (User) -> Void, «failed|failed»: ((Problem) -> Void)? = nil) { }
func f(users: [User], byName: [String: User]) {
    load { _ = $0.‸name|name }
    load(retries: 1) { user in _ = user.‸name|name } ‸failed|failed: { _ = $0.‸code|code }
    _ = users.filter { !$0.‸name|name.isEmpty }.flatMap { $0.‸friends|friends }.sorted { $0.name < $1.‸name|name }.first?.‸name|name
    _ = users.compactMap(\.‸friends|friends.first).last?.‸name|name
    _ = \User.‸name|name
    _ = users[0][keyPath: \.‸friends|friends][0].‸name|name
    byName.forEach { _, user in _ = user.‸name|name }
    _ = byName.map { $0.value.‸name|name }
    for (_, user) in users.enumerated() { _ = user.‸name|name + byName["a"]!.‸name|name }
    let make: (User) -> Problem = { _ = $0.‸name|name; return .init(‸code|code: 1) }
    _ = make(users[0]).‸code|code + [User]()[0].‸friends|friends.count
}
)code");
}

void SwiftMembersTest::implicitMembers()
{
    checkNavigation(R"code(
--- A.swift
enum Side { case «left|left», «right|right» }
enum Edge { case left, top }
func «side|pick»(_ side: Side) { ‸edge|pick(.top) }
func «edge|pick»(_ edge: Edge) { ‸side|pick(.‸right|right) }
struct Style { static let «plain|plain» = Style(); func «bold|bold»() -> Style { self } }
struct Options: OptionSet { static let «fast|fast» = Options() }
func draw(side: Side? = .‸left|left, style: Style, options: Options = [], all: [Side: Style] = [:]) -> Side {
    _ = draw(side: .‸right|right, style: .‸plain|plain.‸bold|bold(), options: [.‸fast|fast], all: [.‸left|left: .‸plain|plain])
    var current: Side = side == .‸left|left ? .‸right|right : .‸left|left
    current = side ?? .‸right|right
    _ = [Side.left].contains(.‸right|right)
    return .‸left|left
}
)code");
}

void SwiftMembersTest::enumerationPayloads()
{
    checkNavigation(R"code(
--- A.swift
struct User { var «name|name» = "" }
enum State<Value> { case «idle|idle», «loaded|loaded»(Value, «count|count»: Int), «stale|stale»(Value) }
enum Level: String, CaseIterable { case low; var «title|title»: String { ‸external|rawValue } }
func f(state: State<User>, result: Result<User, Error>, any: Any, pair: (User?, Level)) {
    switch state {
    case .‸idle|idle: break
    case .‸loaded|loaded(let «user|user», _), .‸stale|stale(let ‸user|user): _ = ‸user|user.‸name|name
    }
    if case let .success(user) = result { _ = user.‸name|name }
    if case State.‸stale|stale(let old) = state { _ = old.‸name|name }
    switch any { case let user as User: _ = user.‸name|name; default: break }
    switch pair { case let (user?, level): _ = user.‸name|name + level.‸title|title; default: break }
    _ = State.‸loaded|loaded(User(), ‸count|count: 1)
    _ = Level.allCases.map { $0.‸title|title } + Level(rawValue: "")!.‸title|title
}
)code");
}

void SwiftMembersTest::initialisers()
{
    checkNavigation(R"code(
--- A.swift
struct «Point» { var «x|x»: Int; var «y|y» = 0; let fixed = 1 }
struct Box<Content> { let content: Content }
class Base { «base|init»(«size|size»: Int) { }; convenience «empty|init»() { self.‸base|init(size: 0) } }
class Derived: Base { init(name: String) { super.‸base|init(‸size|size: 1) } }
let point = ‸Point|Point(‸x|x: 1, ‸y|y: 2)
let y = Box(content: point).content.‸y|y + Box<Point>(content: .init(x: 1)).content.‸x|x
let base: Base = .‸empty|init()
)code");
}

void SwiftMembersTest::protocolsAndAssociatedTypes()
{
    checkNavigation(R"code(
--- A.swift
struct User { var «name|name» = "" }
protocol Store<Item> { associatedtype «item|Item»; func «required|load»() -> ‸item|Item; func «resetRequired|reset»() }
extension Store { func «resetDefault|reset»() { }; func «all|all»() -> [Item] { [‸required|load()] } }
struct Inferred: Store { func «own|load»() -> User { User() } }
struct Generic<Item> { }
extension Generic: Store { func load() -> Item { fatalError() } }
func f<S: Store>(store: S, opaque: some Store<User>, inferred: Inferred, generic: Generic<User>) where S.Item == User {
    _ = store.‸required|load().‸name|name + opaque.load().‸name|name + inferred.‸own|load().‸name|name
    _ = inferred.‸all|all()[0].‸name|name + generic.‸all|all()[0].‸name|name
    store.‸resetRequired|reset()
    inferred.‸resetDefault|reset()
}
)code");
}

void SwiftMembersTest::extensions()
{
    checkNavigation(R"code(
--- A.swift
protocol Named { var «name|name»: String { get } }
struct User: Named { var name = ""; var «age|age» = 0 }
class Screen { func «show|show»() { } }
protocol Presenter { }
extension Presenter where Self: Screen { func present() { ‸show|show(); self.‸show|show() } }
extension Array where Element == User { var «eldest|eldest»: Int { map { $0.‸age|age }[0] } }
extension Sequence where Element: Named { func «names|names»() { for item in self { _ = item.‸name|name } } }
extension String { var «shouted|shouted»: String { self } }
extension Optional { var «isNil|isNil»: Bool { true } }
extension UIColor { static var «brand|brand»: UIColor { .black }; func «darker|darker»() { } }
extension UIView { func «pin|pin»(to other: UIView) { } }
extension User { struct «id|ID» { } }
func f(users: [User], maybe: User?, label: UILabel, id: User.‸id|ID) {
    _ = users.‸eldest|eldest; users.‸names|names(); _ = "a".‸shouted|shouted; _ = maybe.‸isNil|isNil
    UIColor.‸brand|brand.‸darker|darker()
    label.‸?pin|pin(to: label)
    label.‸external|pin(edges: 1)
}
)code");
}

void SwiftMembersTest::operatorsTuplesAndSubscripts()
{
    checkNavigation(R"code(
--- A.swift
struct Vector {
    var «x|x» = 0.0
    static func * (a: Vector, b: Vector) -> Area { Area() }
    static func «make|make»() -> Vector { Vector() }
    subscript(scaled factor: Int) -> Area { Area() }
    subscript(index: Int) -> Vector { self }
}
struct Area { var «size|size» = 0.0 }
struct Cache<T> { static func shared() -> T { fatalError() } }
func split() async throws -> («low|low»: Vector, high: Area) { fatalError() }
func f(v: Vector, area: Area) async throws {
    _ = area.‸size|size + v.‸x|x * -Vector.‸make|make().‸x|x + (v * v).‸size|size
    _ = v[scaled: 1].‸size|size + v[0].‸x|x + Cache<Area>.shared().‸size|size
    let pair = try await split()
    let (first, second) = pair
    _ = pair.‸low|low.‸x|x + pair.1.‸size|size + first.‸x|x + second.‸size|size + type(of: v).‸make|make().x
}
)code");
}

void SwiftMembersTest::propertyWrappers()
{
    checkNavigation(R"code(
--- A.swift
@propertyWrapper struct «Clamped»<Value> { var wrappedValue: Value; init(wrappedValue: Value, «limit|limit»: Int) { } }
struct Model { var «title|title» = "" }
struct Form {
    @‸Clamped|Clamped(‸limit|limit: 1) var level = 0
    @‸external|State var «model|model» = Model()
    func f() { _ = $‸model|model.‸title|title; _ = $model.‸unknown|wrappedValue }
}
)code");
}

ONTOSCOPE_TEST(SwiftMembersTest)
#include "SwiftMembersTest.moc"
