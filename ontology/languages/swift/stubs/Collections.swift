protocol IteratorProtocol<Element> {
    associatedtype Element
    func next() -> Element?
}
struct AnyIterator<Element>: IteratorProtocol, Sequence {}
struct IndexingIterator<Elements: Sequence>: IteratorProtocol { typealias Element = Elements.Element }

protocol Sequence<Element> { associatedtype Element }
extension Sequence {
    var first: Element? { nil }
    var lazy: [Element] { [] }
    func makeIterator() -> AnyIterator<Element> {}
    func forEach(_ body: (Element) -> Void) {}
    func map<T>(_ transform: (Element) -> T) -> [T] {}
    func compactMap<T>(_ transform: (Element) -> T?) -> [T] {}
    func flatMap<T>(_ transform: (Element) -> [T]) -> [T] {}
    func filter(_ isIncluded: (Element) -> Bool) -> [Element] {}
    func reduce<R>(_ initial: R, _ next: (R, Element) -> R) -> R {}
    func reduce<R>(into initial: R, _ update: (R, Element) -> Void) -> R {}
    func first(where predicate: (Element) -> Bool) -> Element? {}
    func count(where predicate: (Element) -> Bool) -> Int {}
    func contains(_ element: Element) -> Bool {}
    func contains(where predicate: (Element) -> Bool) -> Bool {}
    func allSatisfy(_ predicate: (Element) -> Bool) -> Bool {}
    func min(by order: ((Element, Element) -> Bool)? = nil) -> Element? {}
    func max(by order: ((Element, Element) -> Bool)? = nil) -> Element? {}
    func sorted(by order: ((Element, Element) -> Bool)? = nil) -> [Element] {}
    func reversed() -> [Element] {}
    func shuffled() -> [Element] {}
    func enumerated() -> _Enumerated<Element> {}
    func joined() -> Element {}
    func joined(separator: String) -> String {}
    func prefix(_ length: Int) -> Self {}
    func prefix(while predicate: (Element) -> Bool) -> Self {}
    func suffix(_ length: Int) -> Self {}
    func drop(while predicate: (Element) -> Bool) -> Self {}
    func dropFirst(_ count: Int = 1) -> Self {}
    func dropLast(_ count: Int = 1) -> Self {}
    func split(separator: Element, maxSplits: Int = 0, omittingEmptySubsequences: Bool = true) -> [Self] {}
}

protocol Collection<Element>: Sequence { subscript(position: Int) -> Element { get } }
extension Collection {
    var count: Int { 0 }
    var isEmpty: Bool { true }
    var last: Element? { nil }
    var indices: Range<Int> { 0..<1 }
    subscript(bounds: Range<Any>) -> Self { self }
    func randomElement() -> Element? {}
    func last(where predicate: (Element) -> Bool) -> Element? {}
    func firstIndex(of element: Element) -> Int? {}
    func firstIndex(where predicate: (Element) -> Bool) -> Int? {}
    func lastIndex(where predicate: (Element) -> Bool) -> Int? {}
}
protocol BidirectionalCollection<Element>: Collection {}
protocol RandomAccessCollection<Element>: BidirectionalCollection {}
protocol MutableCollection<Element>: Collection {}
extension MutableCollection { func sort(by order: (Element, Element) -> Bool) {} }
protocol RangeReplaceableCollection<Element>: Collection {}
extension RangeReplaceableCollection {
    func append(_ element: Element) {}
    func append(contentsOf elements: [Element]) {}
    func insert(_ element: Element, at index: Int) {}
    func remove(at index: Int) -> Element {}
    func removeFirst() -> Element {}
    func removeLast() -> Element {}
    func popLast() -> Element? {}
    func removeAll(where predicate: (Element) -> Bool) {}
}

struct Array<Element>: RandomAccessCollection, MutableCollection, RangeReplaceableCollection, Hashable, Codable, Sendable {
    init(_ elements: any Sequence<Element>) {}
    init(repeating value: Element, count: Int) {}
}
typealias ArraySlice<Element> = Array<Element>
struct Range<Bound>: RandomAccessCollection {
    typealias Element = Bound
    let lowerBound: Bound
    let upperBound: Bound
}
typealias ClosedRange<Bound> = Range<Bound>

struct Set<Element>: Collection, Hashable, Codable, Sendable {
    init(_ elements: any Sequence<Element>) {}
    func insert(_ member: Element) -> (inserted: Bool, memberAfterInsert: Element) {}
    func remove(_ member: Element) -> Element? {}
    func popFirst() -> Element? {}
    func filter(_ isIncluded: (Element) -> Bool) -> Set<Element> {}
    func union(_ other: Set<Element>) -> Set<Element> {}
    func intersection(_ other: Set<Element>) -> Set<Element> {}
    func subtracting(_ other: Set<Element>) -> Set<Element> {}
}

// A closure may take the two halves of a pair as two parameters.
class _PairSequence<A, B> {
    func forEach(_ body: (A, B) -> Void) {}
    func map<T>(_ transform: (A, B) -> T) -> [T] {}
    func compactMap<T>(_ transform: (A, B) -> T?) -> [T] {}
    func flatMap<T>(_ transform: (A, B) -> [T]) -> [T] {}
    func filter(_ isIncluded: (A, B) -> Bool) -> Self {}
    func allSatisfy(_ predicate: (A, B) -> Bool) -> Bool {}
}
class _Pairs<A, B>: _PairSequence<A, B>, Sequence { typealias Element = (A, B) }
class _Enumerated<T>: _PairSequence<Int, T>, Sequence { typealias Element = (offset: Int, element: T) }

struct Dictionary<Key, Value>: _PairSequence<Key, Value>, Collection, Hashable, Codable, Sendable {
    typealias Element = (key: Key, value: Value)
    init(uniqueKeysWithValues pairs: any Sequence<(Key, Value)>) {}
    init<T>(grouping values: any Sequence<T>, by key: (T) -> Key) {}
    var keys: [Key]
    var values: [Value]
    subscript(key: Key) -> Value? { nil }
    subscript(key: Key, default fallback: Value) -> Value { fallback }
    func filter(_ isIncluded: (Element) -> Bool) -> [Key: Value] {}
    func mapValues<T>(_ transform: (Value) -> T) -> [Key: T] {}
    func compactMapValues<T>(_ transform: (Value) -> T?) -> [Key: T] {}
    func removeValue(forKey key: Key) -> Value? {}
    func updateValue(_ value: Value, forKey key: Key) -> Value? {}
    func merging(_ other: [Key: Value], uniquingKeysWith combine: (Value, Value) -> Value) -> [Key: Value] {}
}
