#include "tests/support/Fixture.h"
#include "tests/support/TestRunner.h"

using namespace ontoscope;
using namespace ontoscope::test;

class SwiftNamesTest : public QObject {
    Q_OBJECT

private slots:
    void packageTargets();
    void podsAreModules();
    void writesImports();
    void optionalBinding();
    void accessorsAndErrors();
    void conditionalArms();
    void absentOnlyWhenAllIsSeen();
};

void SwiftNamesTest::packageTargets()
{
    checkNavigation(R"code(
--- Package.swift
let package = Package(name: "Shop", targets: [
    .executableTarget(name: "App", dependencies: [.target(name: "Kit")]),
    .target(name: "Kit", path: "Libraries/kit"),
    .target(name: "Base"),
    .testTarget(name: "KitTests"),
])
--- Sources/Base/Base.swift
public struct «money|Money» { }
--- Libraries/kit/Kit.swift
@_exported import Base
public struct «cart|Cart» { }
public struct «kitConfig|Config» { }
struct «ledger|Ledger» { }
public extension Cart { func «total|total»() { } }
--- Sources/App/Config.swift
struct «appConfig|Config» { }
private struct Secret { }
struct Unimported { let cart: ‸external|Cart }
--- Sources/App/main.swift
import Kit
func run(cart: ‸cart|Cart, a: ‸appConfig|Config, b: Kit.‸kitConfig|Config, c: ‸external|Ledger, d: ‸external|Secret, e: ‸money|Money) {
    cart.‸total|total()
}
--- Tests/KitTests/KitTests.swift
@testable import Kit
import struct Base.‸money|Money
let ledger = ‸ledger|Ledger()
)code");
}

void SwiftNamesTest::podsAreModules()
{
    checkNavigation(R"code(
--- one/One.podspec
Pod::Spec.new do |s| s.name = 'One' end
--- one/A.swift
public class «one|Logger» { }
--- two/two-kit.podspec
Pod::Spec.new do |s| s.module_name = 'Two' end
--- two/A.swift
public class «two|Logger» { let other: ‸two|Logger }
--- app/A.swift
import Two
let logger = ‸two|Logger()
)code");
}

void SwiftNamesTest::writesImports()
{
    const Fixture fixture("--- Package.swift\n--- Sources/A/A.swift\nimport Foundation\n‸let a = 1\n--- "
                          "Sources/Kit/B.swift\npublic class «B» { }\n");
    const FileId file = fixture.file("Sources/A/A.swift");
    const Insertion insertion
        = fixture.resolver().semantics().moduleMap(file).importOf(file, fixture.symbol("B")).value();
    QCOMPARE(insertion.text, "import Kit\n");
    QCOMPARE(insertion.offset, fixture.caret().offset);
}

void SwiftNamesTest::optionalBinding()
{
    checkNavigation(R"code(
--- A.swift
class Node {
    var «next|next»: Node?
    var «value|value» = 0
    func f(«parameter|node»: Node?) {
        if let «bound|node» = ‸parameter|node, ‸bound|node.‸value|value > 0 { _ = ‸bound|node } else { _ = ‸parameter|node }
        if let ‸next|next { _ = ‸next|next.‸value|value }
        guard let «guarded|node» = ‸parameter|node?.‸next|next else { _ = ‸parameter|node; return }
        _ = ‸guarded|node.next!.‸value|value + (node.next ?? node).‸value|value
        _ = node.next.map { $0.‸value|value }
        let «shadow|value» = ‸value|value
        «outer|outer»: while let step = next { _ = step.‸value|value + ‸shadow|value; continue ‸outer|outer }
        run { [weak self, «capture|first» = node] in guard let self = self else { return }; _ = self.‸value|value + ‸capture|first.‸value|value }
    }
}
)code");
}

void SwiftNamesTest::accessorsAndErrors()
{
    checkNavigation(R"code(
--- A.swift
struct Size { var «width|width» = 0 }
enum Failure: Error { case «tooBig|tooBig»(Size) }
class View {
    var size = Size() { willSet { _ = newValue.‸width|width } didSet(«old|old») { _ = ‸old|old.‸width|width } }
    var other: Size { get { .init(‸width|width: 1) } set { _ = newValue.‸width|width } }
    func «load|load»() {
        defer { ‸load|load() }
        do { } catch Failure.‸tooBig|tooBig(let size) { _ = size.‸width|width } catch { _ = error }
    }
}
)code");
}

void SwiftNamesTest::conditionalArms()
{
    checkNavigation(R"code(
--- A.swift
#if os(Linux)
struct Clock { }
#elseif canImport(UIKit) && swift(>=5.5)
struct «clock|Clock» { }
#endif
let clock = ‸clock|Clock()
)code");
}

void SwiftNamesTest::absentOnlyWhenAllIsSeen()
{
    checkNavigation(R"code(
--- A.swift
struct Known { var size = 0 }
class Screen: UIViewController {
    func tableView(_ view: UITableView, rows section: Int) -> Int { 0 }
    func present(message: String) { }
    @objc func «tap|tap»(_ sender: Any) { }
    func f(known: Known) {
        _ = known.‸absent|sise
        ‸external|tableView.‸external|reloadData()
        ‸external|present(self, animated: true)
        _ = #selector(‸tap|tap(_:))
        _ = #selector(Screen.‸tap|tap)
        ‸external|print(self.‸external|view)
    }
}
)code");
}

ONTOSCOPE_TEST(SwiftNamesTest)
#include "SwiftNamesTest.moc"
