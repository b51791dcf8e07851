// What types flow through in dart:core, dart:async and dart:collection.

abstract class Object { String toString(); int get hashCode; Type get runtimeType; }
abstract class Type {}
abstract class Enum { String get name; int get index; }
abstract class bool {}
abstract class num { int toInt(); double toDouble(); int round(); }
abstract class int extends num { static int parse(String text) {} static int tryParse(String text) {} }
abstract class double extends num { static double parse(String text) {} }
abstract class Exception {}
abstract class Error {}
abstract class Comparable<T> { int compareTo(T other); }

abstract class String implements Comparable<String> {
  int get length;
  List<int> get codeUnits;
  String operator [](int index);
  String substring(int start, [int end]);
  String trim();
  String toLowerCase();
  String toUpperCase();
  String replaceAll(from, String replacement);
  String replaceFirst(from, String replacement);
  String padLeft(int width, [String padding]);
  String padRight(int width, [String padding]);
  List<String> split(pattern);
}

abstract class Iterator<E> { E get current; bool moveNext(); }

abstract class Iterable<E> {
  Iterable.generate(int count, [E Function(int) generator]);
  Iterator<E> _iterate();
  Iterator<E> get iterator;
  int get length;
  E get first;
  E get last;
  E get single;
  E get firstOrNull;
  E get lastOrNull;
  E get singleOrNull;
  Iterable<E> get nonNulls;
  Iterable<(int, E)> get indexed;
  E elementAt(int index);
  E firstWhere(bool Function(E) test, {E Function() orElse});
  E lastWhere(bool Function(E) test, {E Function() orElse});
  E singleWhere(bool Function(E) test, {E Function() orElse});
  E reduce(E Function(E, E) combine);
  T fold<T>(T initial, T Function(T, E) combine);
  bool any(bool Function(E) test);
  bool every(bool Function(E) test);
  void forEach(void Function(E) action);
  Iterable<T> map<T>(T Function(E) convert);
  Iterable<T> expand<T>(Iterable<T> Function(E) convert);
  Iterable<T> cast<T>();
  Iterable<T> whereType<T>();
  Iterable<E> where(bool Function(E) test);
  Iterable<E> take(int count);
  Iterable<E> skip(int count);
  Iterable<E> takeWhile(bool Function(E) test);
  Iterable<E> skipWhile(bool Function(E) test);
  Iterable<E> followedBy(Iterable<E> other);
  List<E> toList({bool growable});
  Set<E> toSet();
  String join([String separator]);
}

abstract class List<E> implements Iterable<E> {
  static List<E> of<E>(Iterable<E> elements) {}
  static List<E> filled<E>(int length, E fill) {}
  static List<E> generate<E>(int length, E Function(int) generator) {}
  List.from(Iterable elements);
  List.unmodifiable(Iterable elements);
  E operator [](int index);
  Iterable<E> get reversed;
  void add(E element);
  void sort([int Function(E, E) compare]);
  void removeWhere(bool Function(E) test);
  int indexWhere(bool Function(E) test, [int start]);
  E removeAt(int index);
  E removeLast();
  List<E> sublist(int start, [int end]);
  Map<int, E> asMap();
}

abstract class Set<E> implements Iterable<E> {
  static Set<E> of<E>(Iterable<E> elements) {}
  Set.from(Iterable elements);
  bool add(E element);
  void removeWhere(bool Function(E) test);
  Set<E> union(Set<E> other);
  Set<E> intersection(Set other);
  Set<E> difference(Set other);
}

abstract class Queue<E> implements Iterable<E> { E removeFirst(); E removeLast(); }
abstract class ListQueue<E> implements Queue<E> {}
abstract class HashSet<E> implements Set<E> {}
abstract class LinkedHashSet<E> implements Set<E> {}
abstract class UnmodifiableListView<E> implements List<E> { UnmodifiableListView(Iterable<E> source); }

class MapEntry<K, V> { MapEntry(this.key, this.value); final K key; final V value; }

abstract class Map<K, V> {
  static Map<K, V> of<K, V>(Map<K, V> other) {}
  static Map<K, V> fromEntries<K, V>(Iterable<MapEntry<K, V>> entries) {}
  Map.from(Map other);
  V operator [](K key);
  Iterable<K> get keys;
  Iterable<V> get values;
  Iterable<MapEntry<K, V>> get entries;
  V putIfAbsent(K key, V Function() ifAbsent);
  V update(K key, V Function(V) update, {V Function() ifAbsent});
  V remove(K key);
  void forEach(void Function(K, V) action);
  void removeWhere(bool Function(K, V) test);
  Map<A, B> map<A, B>(MapEntry<A, B> Function(K, V) convert);
}

abstract class HashMap<K, V> implements Map<K, V> {}
abstract class LinkedHashMap<K, V> implements Map<K, V> {}
abstract class SplayTreeMap<K, V> implements Map<K, V> {}
abstract class WeakReference<T> { WeakReference(T target); T get target; }
abstract class Expando<T> { T operator [](Object key); }

abstract class Future<T> {
  Future(FutureOr<T> Function() computation);
  static Future<T> value<T>([FutureOr<T> value]) {}
  static Future<T> sync<T>(FutureOr<T> Function() computation) {}
  static Future<List<T>> wait<T>(Iterable<Future<T>> futures) {}
  Future<R> then<R>(FutureOr<R> Function(T) onValue, {onError});
  Future<T> catchError(onError, {test});
  Future<T> whenComplete(action);
  Future<T> timeout(limit, {onTimeout});
}

abstract class Completer<T> { Completer.sync(); Future<T> get future; void complete([FutureOr<T> value]); }

abstract class Stream<T> {
  static Stream<T> fromIterable<T>(Iterable<T> elements) {}
  Iterator<T> _iterate();
  Future<T> get first;
  Future<T> get last;
  Future<T> get single;
  Future<List<T>> toList();
  Future<void> forEach(void Function(T) action);
  Future<T> firstWhere(bool Function(T) test, {T Function() orElse});
  StreamSubscription<T> listen(void Function(T) onData, {onError, onDone, cancelOnError});
  Stream<R> map<R>(R Function(T) convert);
  Stream<R> asyncMap<R>(FutureOr<R> Function(T) convert);
  Stream<R> cast<R>();
  Stream<T> where(bool Function(T) test);
  Stream<T> distinct([bool Function(T, T) equals]);
  Stream<T> asBroadcastStream();
}

abstract class StreamSubscription<T> { Future<void> cancel(); }
abstract class StreamController<T> { StreamController.broadcast(); Stream<T> get stream; void add(T event); }

void print(Object value) {}

// Not part of Dart, but most applications keep their objects in these classes of Flutter and its libraries.
abstract class State<T> { T get widget; }
abstract class ConsumerState<T> { T get widget; }
abstract class GlobalKey<T> { T get currentState; }
abstract class AsyncSnapshot<T> { T get data; T get requireData; }
class ValueNotifier<T> { ValueNotifier(T value); T value; }
abstract class Cubit<T> { T get state; }
abstract class Bloc<E, T> { T get state; }
abstract class Notifier<T> { T state; }
abstract class StateNotifier<T> { T state; }
abstract class GetView<T> { T get controller; }
