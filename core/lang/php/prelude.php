<?php
// What types flow through in PHP's standard library. `make signatures` reads this.

/** @template K @template V */
interface Traversable {
    /** @return Iterator<K, V> */
    function getIterator();
}
/** @template K @template V @extends Traversable<K, V> */
interface Iterator {
    /** @return V */
    function current();
}
/** @template K @template V @extends Traversable<K, V> */
interface IteratorAggregate {}
/** @template K @template V */
interface ArrayAccess {
    /** @return V */
    function offsetGet($key);
}
/** @template K @template V @implements Iterator<K, V> */
class Generator {}
/** @template K @template V @implements Iterator<K, V> @implements ArrayAccess<K, V> */
class ArrayIterator {
    /** @param array<K, V> $array */
    function __construct($array) {}
}
/** @template K @template V @implements IteratorAggregate<K, V> @implements ArrayAccess<K, V> */
class ArrayObject {
    /** @param array<K, V> $array */
    function __construct($array) {}
}
/** @template V @implements Iterator<int, V> */
class SplDoublyLinkedList {
    /** @return V */
    function pop() {}
    /** @return V */
    function shift() {}
    /** @return V */
    function top() {}
}
/** @template V @extends SplDoublyLinkedList<V> */
class SplStack {}
/** @template V @extends SplDoublyLinkedList<V> */
class SplQueue {
    /** @return V */
    function dequeue() {}
}
/** @template K @template V @implements Iterator<int, K> @implements ArrayAccess<K, V> */
class SplObjectStorage {}
/** @template K @template V @implements IteratorAggregate<K, V> @implements ArrayAccess<K, V> */
class WeakMap {}
/** @template T */
class WeakReference {
    /** @return T */
    function get() {}
}
interface BackedEnum {
    static function from($value): static;
    static function tryFrom($value): static;
    /** @return array<static> */
    static function cases();
}
interface Throwable {
    function getPrevious(): Throwable;
}
class Exception implements Throwable {}
class Error implements Throwable {}

/** @template A @template B
 * @param callable(A): B $callback
 * @param array<A> $array
 * @return array<B> */
function array_map($callback, $array) {}
/** @template V
 * @param array<V> $array
 * @param callable(V): bool $callback
 * @return array<V> */
function array_filter($array, $callback) {}
/** @template V
 * @param array<V> $array
 * @param callable(V): bool $callback
 * @return V */
function array_find($array, $callback) {}
/** @template V @template R
 * @param array<V> $array
 * @param callable(R, V): R $callback
 * @param R $initial
 * @return R */
function array_reduce($array, $callback, $initial) {}
/** @template V
 * @param array<V> $array
 * @param callable(V): void $callback */
function array_walk($array, $callback) {}
/** @template V
 * @param array<V> $array
 * @param callable(V, V): int $callback */
function usort($array, $callback) {}
/** @template V
 * @param array<V> $array
 * @param callable(V, V): int $callback */
function uasort($array, $callback) {}
/** @template V
 * @param Traversable<mixed, V> $iterator
 * @return array<V> */
function iterator_to_array($iterator) {}
/** @template V
 * @param array<V> $array
 * @return array<V> */
function array_values($array) {}
/** @template V
 * @param array<V> $array
 * @return array<V> */
function array_merge($array) {}
/** @template V
 * @param array<V> $array
 * @return array<V> */
function array_reverse($array) {}
/** @template V
 * @param array<V> $array
 * @return array<V> */
function array_slice($array) {}
/** @template V
 * @param array<V> $array
 * @return array<V> */
function array_unique($array) {}
/** @template V
 * @param array<V> $array
 * @return array<V> */
function array_diff($array) {}
/** @template V
 * @param array<V> $array
 * @return array<V> */
function array_intersect($array) {}
/** @template V
 * @param array<V> $array
 * @return array<V> */
function array_replace($array) {}
/** @template V
 * @param array<V> $array
 * @return V */
function array_pop($array) {}
/** @template V
 * @param array<V> $array
 * @return V */
function array_shift($array) {}
/** @template V
 * @param array<V> $array
 * @return V */
function array_first($array) {}
/** @template V
 * @param array<V> $array
 * @return V */
function array_last($array) {}
/** @template V
 * @param array<V> $array
 * @return V */
function current($array) {}
/** @template V
 * @param array<V> $array
 * @return V */
function end($array) {}
/** @template V
 * @param array<V> $array
 * @return V */
function reset($array) {}
/** @template V
 * @param array<V> $array
 * @return V */
function next($array) {}

// Laravel's models pass what they lack to a query of their own class.
/** @template T */
class EloquentBuilder {
    /** @return T */
    function find() {}
    /** @return T */
    function findOrFail() {}
    /** @return T */
    function first() {}
    /** @return T */
    function firstOrFail() {}
    /** @return T */
    function firstWhere() {}
    /** @return T */
    function firstOrNew() {}
    /** @return T */
    function firstOrCreate() {}
    /** @return T */
    function updateOrCreate() {}
    /** @return T */
    function create() {}
    /** @return T */
    function forceCreate() {}
    /** @return T */
    function make() {}
    /** @return T */
    function sole() {}
    /** @return T */
    function fresh() {}
    /** @return T */
    function refresh() {}
    /** @return T */
    function replicate() {}
    /** @return T */
    function fill() {}
    /** @return EloquentBuilder<T> */
    function query() {}
    /** @return EloquentBuilder<T> */
    function newQuery() {}
    /** @return EloquentBuilder<T> */
    function where() {}
    /** @return EloquentBuilder<T> */
    function orWhere() {}
    /** @return EloquentBuilder<T> */
    function whereIn() {}
    /** @return EloquentBuilder<T> */
    function whereNull() {}
    /** @return EloquentBuilder<T> */
    function whereNotNull() {}
    /** @return EloquentBuilder<T> */
    function whereHas() {}
    /** @return EloquentBuilder<T> */
    function with() {}
    /** @return EloquentBuilder<T> */
    function withCount() {}
    /** @return EloquentBuilder<T> */
    function withTrashed() {}
    /** @return EloquentBuilder<T> */
    function orderBy() {}
    /** @return EloquentBuilder<T> */
    function orderByDesc() {}
    /** @return EloquentBuilder<T> */
    function latest() {}
    /** @return EloquentBuilder<T> */
    function oldest() {}
    /** @return EloquentBuilder<T> */
    function select() {}
    /** @return EloquentBuilder<T> */
    function take() {}
    /** @return EloquentBuilder<T> */
    function limit() {}
    /** @return EloquentCollection<T> */
    function all() {}
    /** @return EloquentCollection<T> */
    function get() {}
    /** @return EloquentCollection<T> */
    function cursor() {}
}
/** @template T @implements IteratorAggregate<int, T> */
class EloquentCollection {
    /** @return T */
    function first() {}
    /** @return T */
    function last() {}
    /** @param callable(T): mixed $callback
     * @return EloquentCollection<T> */
    function each($callback) {}
    /** @param callable(T): mixed $callback
     * @return EloquentCollection<T> */
    function filter($callback) {}
    /** @param callable(T): mixed $callback */
    function map($callback) {}
}
