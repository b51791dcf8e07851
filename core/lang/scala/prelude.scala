// The parts of Scala's standard library that types flow through, in terms of the JVM's classes.
// `make signatures` turns this into signatures.zip. A missing method only loses its result type.
// Packages below `scala` are written as objects, and anything that `for` can draw from has an iterator.
package scala

type Any = Object
type AnyRef = Object
type Int = Integer
type Char = Character
class AnyVal
class Unit

case class Tuple2[A, B](_1: A, _2: B)
case class Tuple3[A, B, C](_1: A, _2: B, _3: C)
case class Tuple4[A, B, C, D](_1: A, _2: B, _3: C, _4: D)
case class Tuple5[A, B, C, D, E](_1: A, _2: B, _3: C, _4: D, _5: E)

implicit class AnyOps[A](self: A) {
  def ->[B](that: B): (A, B)
  def copy(changes: Any*): A
}

implicit class StringOps(self: String) {
  def +(that: Any): String
  def stripMargin: String
  def stripPrefix(prefix: String): String
  def stripSuffix(suffix: String): String
  def toInt: Int
  def toLong: Long
}

implicit class NumberOps[A <: Number](self: A) {
  def +(that: Any): A
  def -(that: Any): A
  def *(that: Any): A
  def /(that: Any): A
  def %(that: Any): A
}

def println(message: Any = ""): Unit
def require(holds: Boolean, message: Any = ""): Unit
def assert(holds: Boolean, message: Any = ""): Unit
def implicitly[A]: A
def summon[A]: A
def classOf[A]: Class[A]

trait Iterable[A] {
  def iterator: Iterator[A]
  def map[B](f: A => B): Seq[B]
  def flatMap[B](f: A => Iterable[B]): Seq[B]
  def collect[B](f: A => B): Seq[B]
  def collectFirst[B](f: A => B): Option[B]
  def foreach(f: A => Any): Unit
  def count(f: A => Boolean): Int
  def foldLeft[B](zero: B)(f: (B, A) => B): B
  def foldRight[B](zero: B)(f: (A, B) => B): B
  def reduce(f: (A, A) => A): A
  def find(f: A => Boolean): Option[A]
  def groupBy[K](f: A => K): Map[K, Seq[A]]
  def zip[B](that: Iterable[B]): Seq[(A, B)]
  def zipWithIndex: Seq[(A, Int)]
  def mkString(parts: String*): String
  def sortWith(f: (A, A) => Boolean): this.type
  def filter(f: A => Any): this.type
  def filterNot(f: A => Any): this.type
  def withFilter(f: A => Any): this.type
  def takeWhile(f: A => Any): this.type
  def dropWhile(f: A => Any): this.type
  def sortBy(f: A => Any): this.type
  def distinctBy(f: A => Any): this.type
  def partition(f: A => Boolean): (this.type, this.type)
  def span(f: A => Boolean): (this.type, this.type)
  def exists(f: A => Boolean): Boolean
  def forall(f: A => Boolean): Boolean
  def minBy(f: A => Any): A
  def maxBy(f: A => Any): A
  def take(that: Any): this.type
  def drop(that: Any): this.type
  def takeRight(that: Any): this.type
  def dropRight(that: Any): this.type
  def ++(that: Any): this.type
  def :+(that: Any): this.type
  def +:(that: Any): this.type
  def ::(that: Any): this.type
  def :::(that: Any): this.type
  def +(that: Any): this.type
  def -(that: Any): this.type
  def +=(that: Any): this.type
  def tail: this.type
  def init: this.type
  def reverse: this.type
  def distinct: this.type
  def sorted: this.type
  def view: this.type
  def head: A
  def last: A
  def min: A
  def max: A
  def headOption: Option[A]
  def lastOption: Option[A]
  def isEmpty: Boolean
  def nonEmpty: Boolean
  def size: Int
  def length: Int
  def toList: List[A]
  def toSeq: Seq[A]
  def toSet: Set[A]
  def toVector: Vector[A]
  def toArray: Array[A]
}

implicit class PairsOps[K, V](self: Iterable[(K, V)]) {
  def toMap: Map[K, V]
}

implicit class NestedOps[A](self: Iterable[Iterable[A]]) {
  def flatten: Seq[A]
}

trait Iterator[A] extends Iterable[A] {
  def next(): A
}

trait Seq[A] extends Iterable[A] {
  def apply(index: Int): A
}

type IndexedSeq[A] = Seq[A]
object Nil extends List[Nothing]

trait List[A] extends Seq[A] {
  def map[B](f: A => B): List[B]
  def flatMap[B](f: A => Iterable[B]): List[B]
}

trait Vector[A] extends Seq[A] {
  def map[B](f: A => B): Vector[B]
  def flatMap[B](f: A => Iterable[B]): Vector[B]
}

trait Array[A] extends Seq[A] {
  def map[B](f: A => B): Array[B]
  def flatMap[B](f: A => Iterable[B]): Array[B]
}

trait Set[A] extends Iterable[A] {
  def map[B](f: A => B): Set[B]
  def flatMap[B](f: A => Iterable[B]): Set[B]
}

object Seq {
  def apply[A](items: A*): Seq[A]
  def empty[A]: Seq[A]
}

object List {
  def apply[A](items: A*): List[A]
  def empty[A]: List[A]
}

object Vector {
  def apply[A](items: A*): Vector[A]
  def empty[A]: Vector[A]
}

object Array {
  def apply[A](items: A*): Array[A]
  def empty[A]: Array[A]
}

object Set {
  def apply[A](items: A*): Set[A]
  def empty[A]: Set[A]
}

trait Map[K, V] extends Iterable[(K, V)] {
  def apply(key: K): V
  def get(key: K): Option[V]
  def getOrElse(key: K, fallback: Any): V
  def getOrElseUpdate(key: K, value: Any): V
  def updated(key: K, value: V): Map[K, V]
  def mapValues[W](f: V => W): Map[K, W]
  def keys: Set[K]
  def keySet: Set[K]
  def values: Seq[V]
}

object Map {
  def apply[K, V](pairs: (K, V)*): Map[K, V]
  def empty[K, V]: Map[K, V]
}

trait Option[A] extends Iterable[A] {
  def get: A
  def orNull: A
  def getOrElse(fallback: Any): A
  def orElse(other: Any): Option[A]
  def map[B](f: A => B): Option[B]
  def flatMap[B](f: A => Option[B]): Option[B]
  def collect[B](f: A => B): Option[B]
  def fold[B](empty: Any)(f: A => B): B
  def toRight[L](left: L): Either[L, A]
}

object Option {
  def apply[A](value: A): Option[A]
  def empty[A]: Option[A]
}

case class Some[A](value: A) extends Option[A]
object None extends Option[Nothing]

trait Either[L, A] extends Iterable[A] {
  def map[B](f: A => B): Either[L, B]
  def flatMap[B](f: A => Either[L, B]): Either[L, B]
  def fold[B](left: L => B, right: A => B): B
  def getOrElse(fallback: Any): A
  def toOption: Option[A]
  val left: Option[L]
}

case class Left[L, A](value: L) extends Either[L, A]
case class Right[L, A](value: A) extends Either[L, A]

object util {
  trait Try[A] extends Iterable[A] {
    def get: A
    def getOrElse(fallback: Any): A
    def map[B](f: A => B): Try[B]
    def flatMap[B](f: A => Try[B]): Try[B]
    def recover(f: Throwable => Any): Try[A]
    def toOption: Option[A]
  }

  object Try {
    def apply[A](value: A): Try[A]
  }

  object Using {
    def apply[R, A](resource: R)(f: R => A): Try[A]
    def resource[R, A](resource: R)(f: R => A): A
  }
}

object concurrent {
  trait Future[A] extends Iterable[A] {
    def map[B](f: A => B): Future[B]
    def flatMap[B](f: A => Future[B]): Future[B]
    def recover(f: Throwable => Any): Future[A]
    def recoverWith(f: Throwable => Any): Future[A]
    def onComplete(f: util.Try[A] => Any): Unit
  }

  object Future {
    def apply[A](value: A): Future[A]
    def successful[A](value: A): Future[A]
  }

  object Await {
    def result[A](future: Future[A], limit: Any): A
  }
}

implicit class JavaIterableOps[A](self: java.lang.Iterable[A]) {
  def asScala: Seq[A]
}

implicit class JavaMapOps[K, V](self: java.util.Map[K, V]) {
  def asScala: Map[K, V]
}

object collection {
  object mutable {
    class Buffer[A] extends Seq[A]
    class ArrayBuffer[A] extends Buffer[A]
    class ListBuffer[A] extends Buffer[A]
    class Map[K, V] extends scala.Map[K, V]
    class HashMap[K, V] extends Map[K, V]
    class Set[A] extends scala.Set[A]
    class HashSet[A] extends Set[A]
    object Buffer { def apply[A](items: A*): Buffer[A]; def empty[A]: Buffer[A] }
    object ArrayBuffer { def apply[A](items: A*): ArrayBuffer[A]; def empty[A]: ArrayBuffer[A] }
    object ListBuffer { def apply[A](items: A*): ListBuffer[A]; def empty[A]: ListBuffer[A] }
    object Set { def apply[A](items: A*): Set[A]; def empty[A]: Set[A] }
    object HashSet { def apply[A](items: A*): HashSet[A]; def empty[A]: HashSet[A] }
    object Map { def apply[K, V](pairs: (K, V)*): Map[K, V]; def empty[K, V]: Map[K, V] }
    object HashMap { def apply[K, V](pairs: (K, V)*): HashMap[K, V]; def empty[K, V]: HashMap[K, V] }
  }
}
