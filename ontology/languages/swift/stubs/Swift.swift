// The standard library's types that carry other types. Names with an underscore stand for what it has no name for.
struct Void {}
protocol Any {}
protocol AnyObject {}
protocol Sendable {}
protocol Error: Sendable { var localizedDescription: String { get } }
protocol Equatable {}
protocol Hashable: Equatable {}
protocol Comparable: Equatable {}
protocol CustomStringConvertible { var description: String { get } }
protocol Identifiable {}
protocol Encodable {}
protocol Decodable {}
protocol Codable: Encodable, Decodable {}
struct AnyHashable: Hashable {}
protocol CaseIterable { static var allCases: [Self] { get } }
protocol RawRepresentable<RawValue> {
    associatedtype RawValue
    var rawValue: RawValue { get }
}
struct _RawValued<RawValue>: RawRepresentable, Hashable { var rawValue: RawValue }
protocol OptionSet: RawRepresentable {
    func contains(_ member: Self) -> Bool
    func insert(_ member: Self)
    func remove(_ member: Self) -> Self?
    func union(_ other: Self) -> Self
    func intersection(_ other: Self) -> Self
    func subtracting(_ other: Self) -> Self
}

protocol Numeric: Hashable, Comparable, Codable, Sendable, CustomStringConvertible { static var zero: Self { get } }
protocol BinaryInteger: Numeric {}
protocol FixedWidthInteger: BinaryInteger {
    static var min: Self { get }
    static var max: Self { get }
}
protocol FloatingPoint: Numeric {
    static var pi: Self { get }
    func rounded() -> Self
}
protocol BinaryFloatingPoint: FloatingPoint {}
struct Bool: Hashable, Codable, Sendable, CustomStringConvertible {}
struct Int: FixedWidthInteger {}
struct Int8: FixedWidthInteger {}
struct Int16: FixedWidthInteger {}
struct Int32: FixedWidthInteger {}
struct Int64: FixedWidthInteger {}
struct UInt: FixedWidthInteger {}
struct UInt8: FixedWidthInteger {}
struct UInt16: FixedWidthInteger {}
struct UInt32: FixedWidthInteger {}
struct UInt64: FixedWidthInteger {}
struct Float: BinaryFloatingPoint {}
struct Double: BinaryFloatingPoint {}
struct CGFloat: BinaryFloatingPoint {}
typealias TimeInterval = Double

struct Character: Hashable, Comparable, Sendable {}
protocol StringProtocol: BidirectionalCollection, Hashable, Comparable, CustomStringConvertible {
    func lowercased() -> String
    func uppercased() -> String
    func hasPrefix(_ prefix: String) -> Bool
    func hasSuffix(_ suffix: String) -> Bool
    func components(separatedBy separator: Any) -> [String]
    func trimmingCharacters(in set: Any) -> String
    func replacingOccurrences(of target: Any, with replacement: Any, options: Any = 0) -> String
    func appending(_ other: String) -> String
}
struct String: StringProtocol, RangeReplaceableCollection, Codable, Sendable { typealias Element = Character }
typealias Substring = String

enum Optional<Wrapped> {
    case none
    case some(Wrapped)
    func map<U>(_ transform: (Wrapped) -> U) -> U? {}
    func flatMap<U>(_ transform: (Wrapped) -> U?) -> U? {}
}

enum Result<Success, Failure> {
    case success(Success)
    case failure(Failure)
    init(catching body: () -> Success) {}
    func get() -> Success {}
    func map<U>(_ transform: (Success) -> U) -> Result<U, Failure> {}
    func mapError<E>(_ transform: (Failure) -> E) -> Result<Success, E> {}
    func flatMap<U>(_ transform: (Success) -> Result<U, Failure>) -> Result<U, Failure> {}
}

class KeyPath<Root, Value> { func callAsFunction(_ root: Root) -> Value {} }
class WritableKeyPath<Root, Value>: KeyPath<Root, Value> {}
class ReferenceWritableKeyPath<Root, Value>: WritableKeyPath<Root, Value> {}
struct UnsafePointer<Pointee> { var pointee: Pointee }
struct UnsafeMutablePointer<Pointee> { var pointee: Pointee }
struct Unmanaged<Instance> {
    func takeRetainedValue() -> Instance {}
    func takeUnretainedValue() -> Instance {}
}

func min<T>(_ x: T, _ rest: T...) -> T {}
func max<T>(_ x: T, _ rest: T...) -> T {}
func abs<T>(_ x: T) -> T {}
func zip<A: Sequence, B: Sequence>(_ first: A, _ second: B) -> _Pairs<A.Element, B.Element> {}
func stride<T>(from start: T, to end: T, by step: Any) -> [T] {}
func stride<T>(from start: T, through end: T, by step: Any) -> [T] {}
func unsafeBitCast<T>(_ x: Any, to type: T.Type) -> T {}
func unsafeDowncast<T>(_ x: AnyObject, to type: T.Type) -> T {}
func _applyKeyPath<Root, Value>(_ root: Root, _ path: (Root) -> Value) -> Value {}
func XCTUnwrap<T>(_ value: T?, _ message: String = "") -> T {}

struct Task<Success, Failure> {
    init(priority: Any? = nil, operation: () -> Success) {}
    static func detached(priority: Any? = nil, operation: () -> Success) -> Task<Success, Failure> {}
    var value: Success
    var result: Result<Success, Failure>
}
struct CheckedContinuation<T, E> {
    func resume(returning value: T) {}
    func resume(throwing error: E) {}
    func resume(with result: Result<T, E>) {}
}
func withCheckedContinuation<T>(_ body: (CheckedContinuation<T, Error>) -> Void) -> T {}
func withCheckedThrowingContinuation<T>(_ body: (CheckedContinuation<T, Error>) -> Void) -> T {}
protocol AsyncSequence<Element> { associatedtype Element }
struct AsyncStream<Element>: AsyncSequence {}
struct AsyncThrowingStream<Element, Failure>: AsyncSequence {}
struct TaskGroup<Element>: AsyncSequence {
    func addTask(priority: Any? = nil, operation: () -> Element) {}
    func next() -> Element? {}
}
func withTaskGroup<T, R>(of type: T.Type, body: (TaskGroup<T>) -> R) -> R {}
func withThrowingTaskGroup<T, R>(of type: T.Type, body: (TaskGroup<T>) -> R) -> R {}

protocol CodingKey {
    var stringValue: String { get }
    var intValue: Int? { get }
}
class JSONDecoder { func decode<T>(_ type: T.Type, from data: Any) -> T {} }
protocol Decoder { func container<Key>(keyedBy type: Key.Type) -> KeyedDecodingContainer<Key> }
protocol Encoder { func container<Key>(keyedBy type: Key.Type) -> KeyedEncodingContainer<Key> }
struct KeyedDecodingContainer<Key> {
    func decode<T>(_ type: T.Type, forKey key: Key) -> T {}
    func decodeIfPresent<T>(_ type: T.Type, forKey key: Key) -> T? {}
    func contains(_ key: Key) -> Bool {}
    func nestedContainer<K>(keyedBy type: K.Type, forKey key: Key) -> KeyedDecodingContainer<K> {}
}
struct KeyedEncodingContainer<Key> {
    func encode(_ value: Any, forKey key: Key) {}
    func encodeIfPresent(_ value: Any, forKey key: Key) {}
}
