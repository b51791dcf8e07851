// What types flow through in Swift's standard library. An associated type is written as
// an argument of its protocol, and a labelled tuple as a struct made from a tuple.

protocol Error {}
protocol Sendable {}
protocol Equatable {}
protocol Hashable: Equatable {}
protocol Comparable: Equatable {}
protocol Encodable {}
protocol Decodable {}
protocol Codable: Encodable, Decodable {}
protocol CustomStringConvertible { var description: String { get } }
protocol IteratorProtocol { associatedtype Element; func next() -> Element }

protocol CaseIterable { static var allCases: [Self] { get } }

extension Optional {
  func map<T>(_ transform: (Wrapped) -> T) -> T {}
  func flatMap<T>(_ transform: (Wrapped) -> T) -> T {}
}

struct Bool: Hashable {}
struct Int: Hashable, Comparable {}
struct Double: Hashable, Comparable {}
struct Character: Hashable, Comparable {}

typealias Pair<A, B> = (A, B)
struct KeyValue<Key, Value>: Pair<Key, Value> { let key: Key; let value: Value }
struct Enumerated<Element>: Pair<Int, Element> { let offset: Int; let element: Element }

protocol Sequence {
  associatedtype Element
  var lazy: Self { get }
  func makeIterator() -> IteratorProtocol<Element>
  func map<T>(_ transform: (Element) -> T) -> [T]
  func compactMap<T>(_ transform: (Element) -> T) -> [T]
  func flatMap<T>(_ transform: (Element) -> Sequence<T>) -> [T]
  func filter(_ isIncluded: (Element) -> Bool) -> [Element]
  func forEach(_ body: (Element) -> Void)
  func reduce<T>(_ initial: T, _ next: (T, Element) -> T) -> T
  func reduce<T>(into initial: T, _ update: (T, Element) -> Void) -> T
  func first(where predicate: (Element) -> Bool) -> Element
  func contains(_ element: Element) -> Bool
  func contains(where predicate: (Element) -> Bool) -> Bool
  func count(where predicate: (Element) -> Bool) -> Int
  func allSatisfy(_ predicate: (Element) -> Bool) -> Bool
  func sorted(by order: (Element, Element) -> Bool = nil) -> [Element]
  func min(by order: (Element, Element) -> Bool = nil) -> Element
  func max(by order: (Element, Element) -> Bool = nil) -> Element
  func reversed() -> [Element]
  func shuffled() -> [Element]
  func enumerated() -> [Enumerated<Element>]
  func joined(separator: String = "") -> String
}

protocol Collection: Sequence<Element> {
  associatedtype Element
  var first: Element { get }
  var count: Int { get }
  var isEmpty: Bool { get }
  func randomElement() -> Element
  func firstIndex(of element: Element) -> Any
  func firstIndex(where predicate: (Element) -> Bool) -> Any
  func dropFirst(_ count: Int = 1) -> Self
  func dropLast(_ count: Int = 1) -> Self
  func drop(while predicate: (Element) -> Bool) -> Self
  func prefix(_ count: Int) -> Self
  func prefix(while predicate: (Element) -> Bool) -> Self
  func suffix(_ count: Int) -> Self
  func split(separator: Element, maxSplits: Int = 0, omittingEmptySubsequences: Bool = true) -> [Self]
}

protocol BidirectionalCollection: Collection<Element> {
  associatedtype Element
  var last: Element { get }
  func last(where predicate: (Element) -> Bool) -> Element
}

protocol RandomAccessCollection: BidirectionalCollection<Element> { associatedtype Element }

protocol MutableCollection: Collection<Element> {
  associatedtype Element
  func sort(by order: (Element, Element) -> Bool = nil)
}

protocol RangeReplaceableCollection: Collection<Element> {
  associatedtype Element
  func append(_ element: Element)
  func append(contentsOf elements: Sequence<Element>)
  func insert(_ element: Element, at index: Any)
  func remove(at index: Any) -> Element
  func removeFirst() -> Element
  func removeLast() -> Element
  func popLast() -> Element
  func removeAll(where predicate: (Element) -> Bool = nil)
}

struct Array<Element>: RandomAccessCollection<Element>, MutableCollection<Element>, RangeReplaceableCollection<Element> {
  init(_ elements: Sequence<Element>)
  init(repeating element: Element, count: Int)
  subscript(index: Int) -> Element { fatalError() }
  subscript(range: Range<Int>) -> Self { fatalError() }
}

struct ArraySlice<Element>: RandomAccessCollection<Element>, MutableCollection<Element>, RangeReplaceableCollection<Element> {
  subscript(index: Int) -> Element { fatalError() }
  subscript(range: Range<Int>) -> Self { fatalError() }
}

struct Range<Bound>: RandomAccessCollection<Bound> { let lowerBound: Bound; let upperBound: Bound }

struct Set<Element>: Collection<Element> {
  init(_ elements: Sequence<Element>)
  func insert(_ element: Element) -> Any {}
  func remove(_ element: Element) -> Element {}
  func union(_ other: Sequence<Element>) -> Self {}
  func intersection(_ other: Sequence<Element>) -> Self {}
  func subtracting(_ other: Sequence<Element>) -> Self {}
}

struct Dictionary<Key, Value>: Collection<KeyValue<Key, Value>> {
  let keys: [Key]
  let values: [Value]
  subscript(key: Key, default value: Value = nil) -> Value { fatalError() }
  func filter(_ isIncluded: (KeyValue<Key, Value>) -> Bool) -> Self {}
  func mapValues<T>(_ transform: (Value) -> T) -> [Key: T] {}
  func compactMapValues<T>(_ transform: (Value) -> T) -> [Key: T] {}
  func removeValue(forKey key: Key) -> Value {}
}

protocol StringProtocol: BidirectionalCollection<Character>, Hashable, Comparable {
  func lowercased() -> String
  func uppercased() -> String
  func hasPrefix(_ prefix: String) -> Bool
  func hasSuffix(_ suffix: String) -> Bool
  func filter(_ isIncluded: (Character) -> Bool) -> String
  func components(separatedBy separator: Any) -> [String]
  func trimmingCharacters(in set: Any) -> String
  func replacingOccurrences(of target: String, with replacement: String) -> String
}

struct String: StringProtocol, RangeReplaceableCollection<Character>, CustomStringConvertible {}
struct Substring: StringProtocol, RangeReplaceableCollection<Character> {}

enum Result<Success, Failure> {
  case success(Success), failure(Failure)
  init(catching body: () -> Success)
  func get() -> Success {}
  func map<T>(_ transform: (Success) -> T) -> Result<T, Failure> {}
  func mapError<E>(_ transform: (Failure) -> E) -> Result<Success, E> {}
  func flatMap<T>(_ transform: (Success) -> Result<T, Failure>) -> Result<T, Failure> {}
}

protocol AsyncSequence: Sequence<Element> { associatedtype Element }
struct AsyncStream<Element>: AsyncSequence<Element> {}
struct AsyncThrowingStream<Element, Failure>: AsyncSequence<Element> {}

struct Task<Success, Failure> {
  init(priority: Any = nil, operation: () -> Success)
  let value: Success
}

func zip<A, B>(_ first: Sequence<A>, _ second: Sequence<B>) -> [(A, B)] {}
func min<T>(_ values: T...) -> T {}
func max<T>(_ values: T...) -> T {}
func print(_ items: Any..., separator: String = " ", terminator: String = "\n") {}
func fatalError(_ message: String = "") {}
func precondition(_ condition: Bool, _ message: String = "") {}
func assert(_ condition: Bool, _ message: String = "") {}

// XCTest's, through which one side of a comparison gives its type to the other.
func XCTAssertEqual<T>(_ a: T, _ b: T, _ message: String = "") {}
func XCTAssertNotEqual<T>(_ a: T, _ b: T, _ message: String = "") {}
func XCTUnwrap<T>(_ value: T, _ message: String = "") -> T {}
