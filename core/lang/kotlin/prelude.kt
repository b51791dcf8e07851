// The parts of Kotlin's standard library that types flow through, in terms of the JVM's classes.
// `make signatures` turns this into signatures.zip. A missing function only loses its result type.
package kotlin

typealias Any = Object
typealias Int = Integer
typealias Char = Character
typealias MutableIterable<T> = Iterable<T>
typealias MutableIterator<T> = Iterator<T>
typealias MutableCollection<T> = Collection<T>
typealias MutableList<T> = List<T>
typealias MutableSet<T> = Set<T>
typealias MutableMap<K, V> = Map<K, V>
typealias Sequence<T> = Iterable<T>

class Unit
class Nothing
class Array<T> : List<T>
class ByteArray : List<Byte>
class CharArray : List<Char>
class IntArray : List<Int>
class LongArray : List<Long>
class ArrayDeque<T> : List<T>
class ClosedRange<T> : Iterable<T>
class Regex
data class Pair<A, B>(val first: A, val second: B)
data class Triple<A, B, C>(val first: A, val second: B, val third: C)
data class IndexedValue<T>(val index: Int, val value: T)

class KClass<T> {
    val java: Class<T>
}

class Lazy<T>(val value: T) {
    fun getValue(owner: Any, property: Any): T
}

class Result<T> {
    fun getOrNull(): T
    fun getOrThrow(): T
    fun getOrElse(f: (Throwable) -> T): T
    fun getOrDefault(value: T): T
    fun onSuccess(f: (T) -> Unit): Result<T>
    fun onFailure(f: (Throwable) -> Unit): Result<T>
    fun <R> map(f: (T) -> R): Result<R>
    fun <R> fold(onSuccess: (T) -> R, onFailure: (Throwable) -> R): R
}

fun <T, R> T.let(f: (T) -> R): R
fun <T, R> T.run(f: T.() -> R): R
fun <T, R> T.use(f: (T) -> R): R
fun <T> T.also(f: (T) -> Unit): T
fun <T> T.apply(f: T.() -> Unit): T
fun <T> T.takeIf(f: (T) -> Boolean): T
fun <T> T.takeUnless(f: (T) -> Boolean): T
fun <T> T.copy(vararg changes: Any): T
fun <A, B> A.to(that: B): Pair<A, B>
fun <T> T.until(end: T): ClosedRange<T>
fun <T> T.downTo(end: T): ClosedRange<T>
val <T> T.javaClass: Class<T>
val <T : Enum<T>> T.entries: List<T>
val Enum<*>.name: String
val Enum<*>.ordinal: Int
fun <R> run(f: () -> R): R
fun <T, R> with(receiver: T, f: T.() -> R): R
fun <R> runCatching(f: () -> R): Result<R>
fun <R> synchronized(lock: Any, f: () -> R): R
fun <R> java.util.concurrent.locks.Lock.withLock(f: () -> R): R
fun <T> lazy(mode: Any = 0, f: () -> T): Lazy<T>
fun <T> requireNotNull(value: T, message: () -> Any = {}): T
fun <T> checkNotNull(value: T, message: () -> Any = {}): T
fun require(value: Boolean, message: () -> Any = {})
fun check(value: Boolean, message: () -> Any = {})
fun assert(value: Boolean, message: () -> Any = {})
fun error(message: Any)
fun TODO(reason: String = "")
fun print(message: Any)
fun println(message: Any = "")
fun repeat(times: Int, f: (Int) -> Unit)
fun <T> compareBy(f: (T) -> Any): Comparator<T>
fun <T> compareByDescending(f: (T) -> Any): Comparator<T>
fun <T> minOf(vararg values: T): T
fun <T> maxOf(vararg values: T): T
fun buildString(f: StringBuilder.() -> Unit): String
fun <T> buildList(f: List<T>.() -> Unit): List<T>
fun <T> buildSet(f: Set<T>.() -> Unit): Set<T>
fun <K, V> buildMap(f: Map<K, V>.() -> Unit): Map<K, V>
fun byteArrayOf(vararg items: Byte): ByteArray
fun intArrayOf(vararg items: Int): IntArray

val CharSequence.length: Int
val Collection<*>.size: Int
val Map<*, *>.size: Int
val <K, V> Map<K, V>.keys: Set<K>
val <K, V> Map<K, V>.values: Collection<V>
val <K, V> Map<K, V>.entries: Set<Map.Entry<K, V>>
fun <K, V> Map.Entry<K, V>.component1(): K
fun <K, V> Map.Entry<K, V>.component2(): V
fun <K, V> Map<K, V>.iterator(): Iterator<Map.Entry<K, V>>
fun <K, V> Map<K, V>.getValue(key: K): V
fun <K, V> Map<K, V>.getOrPut(key: K, f: () -> V): V
fun <K, V> Map<K, V>.getOrElse(key: K, f: () -> V): V
fun <K, V> Map<K, V>.forEach(f: (Map.Entry<K, V>) -> Unit)
fun <K, V> Map<K, V>.any(f: (Map.Entry<K, V>) -> Boolean): Boolean
fun <K, V> Map<K, V>.filter(f: (Map.Entry<K, V>) -> Boolean): Map<K, V>
fun <K, V> Map<K, V>.filterKeys(f: (K) -> Boolean): Map<K, V>
fun <K, V> Map<K, V>.filterValues(f: (V) -> Boolean): Map<K, V>
fun <K, V, R> Map<K, V>.map(f: (Map.Entry<K, V>) -> R): List<R>
fun <K, V, R> Map<K, V>.mapNotNull(f: (Map.Entry<K, V>) -> R): List<R>
fun <K, V, R> Map<K, V>.flatMap(f: (Map.Entry<K, V>) -> Iterable<R>): List<R>
fun <K, V, R> Map<K, V>.mapKeys(f: (Map.Entry<K, V>) -> R): Map<R, V>
fun <K, V, R> Map<K, V>.mapValues(f: (Map.Entry<K, V>) -> R): Map<K, R>
fun <K, V> Map<K, V>.toList(): List<Pair<K, V>>
fun <K, V> Iterable<Pair<K, V>>.toMap(): Map<K, V>

fun <T> Iterable<T>.withIndex(): List<IndexedValue<T>>
fun <T> Iterable<T>.forEach(f: (T) -> Unit)
fun <T> Iterable<T>.forEachIndexed(f: (Int, T) -> Unit)
fun <T> Iterable<T>.count(f: (T) -> Boolean = {}): Int
fun <T> Iterable<T>.indexOfFirst(f: (T) -> Boolean): Int
fun <T> Iterable<T>.partition(f: (T) -> Boolean): Pair<List<T>, List<T>>
fun <T> Iterable<T>.chunked(size: Int): List<List<T>>
fun <T> Iterable<T>.reduce(f: (T, T) -> T): T
fun <T> Iterable<T>.sortedWith(order: Comparator<T>): List<T>
fun <T> Iterable<T>.toTypedArray(): Array<T>
fun <T> Iterable<Iterable<T>>.flatten(): List<T>
fun <R> Iterable<*>.filterIsInstance(): List<R>
fun <T, R> Iterable<T>.fold(initial: R, f: (R, T) -> R): R
fun <T, R> Iterable<T>.sumOf(f: (T) -> R): R
fun <T, R> Iterable<T>.firstNotNullOfOrNull(f: (T) -> R): R
fun <T, R> Iterable<T>.mapIndexed(f: (Int, T) -> R): List<R>
fun <T, R> Iterable<T>.flatMap(f: (T) -> Iterable<R>): List<R>
fun <T, R> Iterable<T>.zip(other: Iterable<R>): List<Pair<T, R>>
fun <T, K> Iterable<T>.groupBy(f: (T) -> K): Map<K, List<T>>
fun <T, K> Iterable<T>.associateBy(f: (T) -> K): Map<K, T>
fun <T, V> Iterable<T>.associateWith(f: (T) -> V): Map<T, V>
fun <T, K, V> Iterable<T>.associate(f: (T) -> Pair<K, V>): Map<K, V>
fun <T> Iterable<T>.joinToString(separator: String = "", prefix: String = "", postfix: String = "", transform: (T) -> Any = {}): String
fun <T, A> Iterable<T>.joinTo(buffer: A, separator: String = "", prefix: String = "", postfix: String = "", transform: (T) -> Any = {}): A
fun <T, R> Iterable<T>.mapIndexedNotNull(f: (Int, T) -> R): List<R>
fun <T, R> Iterable<T>.firstNotNullOf(f: (T) -> R): R
fun <T, R> Iterable<T>.maxOf(f: (T) -> R): R
fun <T, R> Iterable<T>.minOf(f: (T) -> R): R
fun <T, C> Iterable<T>.mapTo(destination: C, f: (T) -> Any): C
fun <T, C> Iterable<T>.filterTo(destination: C, f: (T) -> Any): C
fun <T> Iterable<T>.filterIndexed(f: (Int, T) -> Any): List<T>
fun <T> Iterable<T>.indexOfLast(f: (T) -> Boolean): Int
fun <T> Iterable<T>.sortBy(f: (T) -> Any)
fun <T, R> Iterable<T>.map(f: (T) -> R): List<R>
fun <T, R> Iterable<T>.mapNotNull(f: (T) -> R): List<R>
fun <T> Iterable<T>.any(f: (T) -> Boolean = {}): Boolean
fun <T> Iterable<T>.all(f: (T) -> Boolean = {}): Boolean
fun <T> Iterable<T>.none(f: (T) -> Boolean = {}): Boolean
fun <T> Iterable<T>.first(f: (T) -> Any = {}): T
fun <T> Iterable<T>.firstOrNull(f: (T) -> Any = {}): T
fun <T> Iterable<T>.last(f: (T) -> Any = {}): T
fun <T> Iterable<T>.lastOrNull(f: (T) -> Any = {}): T
fun <T> Iterable<T>.single(f: (T) -> Any = {}): T
fun <T> Iterable<T>.singleOrNull(f: (T) -> Any = {}): T
fun <T> Iterable<T>.find(f: (T) -> Any = {}): T
fun <T> Iterable<T>.findLast(f: (T) -> Any = {}): T
fun <T> Iterable<T>.minBy(f: (T) -> Any = {}): T
fun <T> Iterable<T>.maxBy(f: (T) -> Any = {}): T
fun <T> Iterable<T>.minByOrNull(f: (T) -> Any = {}): T
fun <T> Iterable<T>.maxByOrNull(f: (T) -> Any = {}): T
fun <T> Iterable<T>.filter(f: (T) -> Any): List<T>
fun <T> Iterable<T>.filterNot(f: (T) -> Any): List<T>
fun <T> Iterable<T>.onEach(f: (T) -> Any): List<T>
fun <T> Iterable<T>.takeWhile(f: (T) -> Any): List<T>
fun <T> Iterable<T>.dropWhile(f: (T) -> Any): List<T>
fun <T> Iterable<T>.sortedBy(f: (T) -> Any): List<T>
fun <T> Iterable<T>.sortedByDescending(f: (T) -> Any): List<T>
fun <T> Iterable<T>.distinctBy(f: (T) -> Any): List<T>
fun <T> Iterable<T>.toList(): List<T>
fun <T> Iterable<T>.toMutableList(): List<T>
fun <T> Iterable<T>.asList(): List<T>
fun <T> Iterable<T>.asSequence(): List<T>
fun <T> Iterable<T>.asIterable(): List<T>
fun <T> Iterable<T>.filterNotNull(): List<T>
fun <T> Iterable<T>.distinct(): List<T>
fun <T> Iterable<T>.sorted(): List<T>
fun <T> Iterable<T>.reversed(): List<T>
fun <T> Iterable<T>.asReversed(): List<T>
fun <T> Iterable<T>.shuffled(): List<T>
fun <T> Iterable<T>.take(n: Int): List<T>
fun <T> Iterable<T>.takeLast(n: Int): List<T>
fun <T> Iterable<T>.drop(n: Int): List<T>
fun <T> Iterable<T>.dropLast(n: Int): List<T>
fun <T> Iterable<T>.toSet(): Set<T>
fun <T> Iterable<T>.toMutableSet(): Set<T>
fun <T> Iterable<T>.getOrNull(index: Int): T
fun <T> Iterable<T>.elementAt(index: Int): T
fun <T> Iterable<T>.removeAt(index: Int): T
fun <T> Iterable<T>.random(): T
fun <T> Iterable<T>.removeFirst(): T
fun <T> Iterable<T>.removeLast(): T
fun <T> T.orEmpty(): T
fun <K, V> Map<K, V>.toMap(): Map<K, V>
fun <K, V> Map<K, V>.toMutableMap(): Map<K, V>

fun <T> listOf(vararg items: T): List<T>
fun <T> listOfNotNull(vararg items: T): List<T>
fun <T> mutableListOf(vararg items: T): List<T>
fun <T> arrayListOf(vararg items: T): List<T>
fun <T> emptyList(vararg items: T): List<T>
fun <T> sequenceOf(vararg items: T): List<T>
fun <T> setOf(vararg items: T): Set<T>
fun <T> mutableSetOf(vararg items: T): Set<T>
fun <T> hashSetOf(vararg items: T): Set<T>
fun <T> linkedSetOf(vararg items: T): Set<T>
fun <T> emptySet(vararg items: T): Set<T>
fun <T> arrayOf(vararg items: T): Array<T>
fun <T> emptyArray(vararg items: T): Array<T>
fun <T> arrayOfNulls(vararg items: T): Array<T>
fun <K, V> mapOf(vararg pairs: Pair<K, V>): Map<K, V>
fun <K, V> mutableMapOf(vararg pairs: Pair<K, V>): Map<K, V>
fun <K, V> hashMapOf(vararg pairs: Pair<K, V>): Map<K, V>
fun <K, V> linkedMapOf(vararg pairs: Pair<K, V>): Map<K, V>
fun <K, V> emptyMap(vararg pairs: Pair<K, V>): Map<K, V>

fun String.trimIndent(vararg arguments: Any): String
fun String.trimMargin(vararg arguments: Any): String
fun String.trimStart(vararg arguments: Any): String
fun String.trimEnd(vararg arguments: Any): String
fun String.lowercase(vararg arguments: Any): String
fun String.uppercase(vararg arguments: Any): String
fun String.removePrefix(vararg arguments: Any): String
fun String.removeSuffix(vararg arguments: Any): String
fun String.substringBefore(vararg arguments: Any): String
fun String.substringAfter(vararg arguments: Any): String
fun String.substringBeforeLast(vararg arguments: Any): String
fun String.substringAfterLast(vararg arguments: Any): String
fun String.padStart(vararg arguments: Any): String
fun String.padEnd(vararg arguments: Any): String
fun String.take(vararg arguments: Any): String
fun String.drop(vararg arguments: Any): String
fun String.toByteArray(charset: Any = 0): ByteArray
fun String.toRegex(): Regex
fun Comparable<*>.toInt(): Int
fun Comparable<*>.toLong(): Long
fun Comparable<*>.toDouble(): Double
fun Comparable<*>.toFloat(): Float
fun Comparable<*>.toByte(): Byte
