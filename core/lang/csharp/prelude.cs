// What types flow through in the .NET libraries. Overloads that give the same type are written as one.

global using Object = System.Object;

namespace System
{
    public class Object
    {
        public string ToString();
        public Type GetType();
        public int GetHashCode();
        public bool Equals(object other);
        public static bool Equals(object a, object b);
        public static bool ReferenceEquals(object a, object b);
    }

    public interface IComparable { }
    public interface IFormattable { }
    public interface IDisposable { void Dispose(); }
    public interface IAsyncDisposable { }
    public interface IEquatable<T> { bool Equals(T other); }
    public interface IComparable<T> { int CompareTo(T other); }
    public class Enum : IComparable, IFormattable { }
    public class Type { public string Name { get; } public string FullName { get; } }
    public class Exception { public string Message { get; } public Exception InnerException { get; } }
    public struct Boolean : IComparable { }
    public struct Char : IComparable { }
    public struct Byte : IComparable, IFormattable { public static Byte Parse(params object[] text); }
    public struct SByte : IComparable, IFormattable { public static SByte Parse(params object[] text); }
    public struct Int16 : IComparable, IFormattable { public static Int16 Parse(params object[] text); }
    public struct UInt16 : IComparable, IFormattable { public static UInt16 Parse(params object[] text); }
    public struct Int32 : IComparable, IFormattable { public static Int32 Parse(params object[] text); }
    public struct UInt32 : IComparable, IFormattable { public static UInt32 Parse(params object[] text); }
    public struct Int64 : IComparable, IFormattable { public static Int64 Parse(params object[] text); }
    public struct UInt64 : IComparable, IFormattable { public static UInt64 Parse(params object[] text); }
    public struct Single : IComparable, IFormattable { public static Single Parse(params object[] text); }
    public struct Double : IComparable, IFormattable { public static Double Parse(params object[] text); }
    public struct Decimal : IComparable, IFormattable { public static Decimal Parse(params object[] text); }

    public class String : Collections.Generic.IEnumerable<char>, IComparable
    {
        public const string Empty;
        public int Length { get; }
        public char this[int index] { get; }
        public static string Format(params object[] parts);
        public static string Join(params object[] parts);
        public static string Concat(params object[] parts);
        public static bool IsNullOrEmpty(string text);
        public static bool IsNullOrWhiteSpace(string text);
        public bool Contains(params object[] part);
        public int IndexOf(params object[] part);
        public string Substring(int start, int length = 0);
        public string Replace(params object[] parts);
        public string Trim(params char[] characters);
        public string TrimStart(params char[] characters);
        public string TrimEnd(params char[] characters);
        public string ToLower();
        public string ToUpper();
        public string ToLowerInvariant();
        public string ToUpperInvariant();
        public string[] Split(params object[] separators);
    }

    public class Array { public int Length { get; } public static T[] Empty<T>(); }
    public class Array<T> : Array, Collections.Generic.IList<T>, Collections.Generic.IReadOnlyList<T> { }
    public struct Span<T> { public T this[int index] { get; } public Span<T> Slice(int start, int length = 0); public Collections.Generic.IEnumerator<T> GetEnumerator(); }
    public struct ReadOnlySpan<T> { public T this[int index] { get; } public ReadOnlySpan<T> Slice(int start, int length = 0); public Collections.Generic.IEnumerator<T> GetEnumerator(); }
    public struct Nullable<T> { public T Value { get; } }
    public class Lazy<T> { public Lazy(Func<T> make); public T Value { get; } }
    public class Tuple<A, B> { public A Item1 { get; } public B Item2 { get; } }

    public delegate void Action();
    public delegate R Func<R>();
    public delegate void Action<T1>(T1 a1);
    public delegate R Func<T1, R>(T1 a1);
    public delegate void Action<T1, T2>(T1 a1, T2 a2);
    public delegate R Func<T1, T2, R>(T1 a1, T2 a2);
    public delegate void Action<T1, T2, T3>(T1 a1, T2 a2, T3 a3);
    public delegate R Func<T1, T2, T3, R>(T1 a1, T2 a2, T3 a3);
    public delegate void Action<T1, T2, T3, T4>(T1 a1, T2 a2, T3 a3, T4 a4);
    public delegate R Func<T1, T2, T3, T4, R>(T1 a1, T2 a2, T3 a3, T4 a4);
    public delegate void Action<T1, T2, T3, T4, T5>(T1 a1, T2 a2, T3 a3, T4 a4, T5 a5);
    public delegate R Func<T1, T2, T3, T4, T5, R>(T1 a1, T2 a2, T3 a3, T4 a4, T5 a5);
    public delegate bool Predicate<T>(T value);
    public delegate int Comparison<T>(T a, T b);
    public delegate void EventHandler<T>(object sender, T e);
}

namespace System.Collections
{
    public interface IEnumerable { }
}

namespace System.Collections.Generic
{
    public interface IEnumerator<T> { T Current { get; } bool MoveNext(); }
    public interface IEnumerable<T> : IEnumerable { IEnumerator<T> GetEnumerator(); }
    public interface IAsyncEnumerable<T> { IEnumerator<T> GetAsyncEnumerator(); }
    public interface IReadOnlyCollection<T> : IEnumerable<T> { int Count { get; } }
    public interface IReadOnlyList<T> : IReadOnlyCollection<T> { T this[int index] { get; } }
    public interface ICollection<T> : IEnumerable<T> { int Count { get; } void Add(T item); bool Remove(T item); bool Contains(T item); }
    public interface IList<T> : ICollection<T> { T this[int index] { get; } void Insert(int index, T item); }
    public interface ISet<T> : ICollection<T> { }
    public interface IReadOnlySet<T> : IReadOnlyCollection<T> { }
    public class HashSet<T> : ISet<T>, IReadOnlySet<T> { }
    public class SortedSet<T> : ISet<T>, IReadOnlySet<T> { }
    public class LinkedList<T> : ICollection<T>, IReadOnlyCollection<T> { }
    public class Queue<T> : IReadOnlyCollection<T> { public void Enqueue(T item); public T Dequeue(); public T Peek(); public bool TryDequeue(out T item); }
    public class Stack<T> : IReadOnlyCollection<T> { public void Push(T item); public T Pop(); public T Peek(); public bool TryPop(out T item); }

    public class List<T> : IList<T>, IReadOnlyList<T>
    {
        public void AddRange(IEnumerable<T> items);
        public void ForEach(Action<T> action);
        public void Sort(Comparison<T> comparison = null);
        public T Find(Predicate<T> match);
        public List<T> FindAll(Predicate<T> match);
        public int FindIndex(Predicate<T> match);
        public bool Exists(Predicate<T> match);
        public int RemoveAll(Predicate<T> match);
        public IReadOnlyList<T> AsReadOnly();
        public T[] ToArray();
    }

    public struct KeyValuePair<K, V> : (K, V) { public K Key { get; } public V Value { get; } }

    public interface IReadOnlyDictionary<K, V> : IReadOnlyCollection<KeyValuePair<K, V>>
    {
        V this[K key] { get; }
        IEnumerable<K> Keys { get; }
        IEnumerable<V> Values { get; }
        bool TryGetValue(K key, out V value);
        V GetValueOrDefault(K key, V fallback = default);
    }

    public interface IDictionary<K, V> : ICollection<KeyValuePair<K, V>>
    {
        V this[K key] { get; }
        ICollection<K> Keys { get; }
        ICollection<V> Values { get; }
        void Add(K key, V value);
        bool TryAdd(K key, V value);
        bool TryGetValue(K key, out V value);
    }

    public class Dictionary<K, V> : IDictionary<K, V>, IReadOnlyDictionary<K, V> { }
    public class SortedDictionary<K, V> : IDictionary<K, V>, IReadOnlyDictionary<K, V> { }
}

namespace System.Collections.Concurrent
{
    public class ConcurrentDictionary<K, V> : Generic.IDictionary<K, V>, Generic.IReadOnlyDictionary<K, V>
    {
        public V GetOrAdd(K key, Func<K, V> make);
        public bool TryRemove(K key, out V value);
    }

    public class ConcurrentQueue<T> : Generic.IReadOnlyCollection<T> { public bool TryDequeue(out T item); }
    public class ConcurrentBag<T> : Generic.IReadOnlyCollection<T> { public bool TryTake(out T item); }
}

namespace System.Collections.ObjectModel
{
    public class Collection<T> : Generic.IList<T>, Generic.IReadOnlyList<T> { }
    public class ReadOnlyCollection<T> : Generic.IList<T>, Generic.IReadOnlyList<T> { }
    public class ObservableCollection<T> : Collection<T> { }
}

namespace System.Collections.Immutable
{
    public struct ImmutableArray<T> : Generic.IReadOnlyList<T> { }
    public class ImmutableList<T> : Generic.IReadOnlyList<T> { }
    public class ImmutableDictionary<K, V> : Generic.IReadOnlyDictionary<K, V> { }
}

namespace System.Linq
{
    using System.Collections;
    using System.Collections.Generic;

    public interface IGrouping<K, T> : IEnumerable<T> { K Key { get; } }
    public interface IQueryable<T> : IEnumerable<T> { }
    public interface IOrderedEnumerable<T> : IEnumerable<T> { }
    public interface ILookup<K, T> : IEnumerable<IGrouping<K, T>> { IEnumerable<T> this[K key] { get; } }

    public static class Enumerable
    {
        public static IEnumerable<T> Empty<T>();
        public static IEnumerable<int> Range(int start, int count);
        public static IEnumerable<R> Cast<R>(this IEnumerable source);
        public static IEnumerable<R> OfType<R>(this IEnumerable source);
        public static IEnumerable<R> Select<T, R>(this IEnumerable<T> source, Func<T, R> selector);
        public static IEnumerable<R> Select<T, R>(this IEnumerable<T> source, Func<T, int, R> selector);
        public static IEnumerable<R> SelectMany<T, R>(this IEnumerable<T> source, Func<T, IEnumerable<R>> selector);
        public static IEnumerable<T> Where<T>(this IEnumerable<T> source, Func<T, bool> predicate);
        public static IEnumerable<T> TakeWhile<T>(this IEnumerable<T> source, Func<T, bool> predicate);
        public static IEnumerable<T> SkipWhile<T>(this IEnumerable<T> source, Func<T, bool> predicate);
        public static IEnumerable<T> Take<T>(this IEnumerable<T> source, int count);
        public static IEnumerable<T> Skip<T>(this IEnumerable<T> source, int count);
        public static IEnumerable<T> Distinct<T>(this IEnumerable<T> source);
        public static IEnumerable<T> Reverse<T>(this IEnumerable<T> source);
        public static IEnumerable<T> AsEnumerable<T>(this IEnumerable<T> source);
        public static IEnumerable<T> Concat<T>(this IEnumerable<T> source, IEnumerable<T> other);
        public static IEnumerable<T> Union<T>(this IEnumerable<T> source, IEnumerable<T> other);
        public static IEnumerable<T> Except<T>(this IEnumerable<T> source, IEnumerable<T> other);
        public static IEnumerable<T> Intersect<T>(this IEnumerable<T> source, IEnumerable<T> other);
        public static IEnumerable<T> Append<T>(this IEnumerable<T> source, T item);
        public static IEnumerable<T> Prepend<T>(this IEnumerable<T> source, T item);
        public static IEnumerable<T> DistinctBy<T, K>(this IEnumerable<T> source, Func<T, K> key);
        public static IOrderedEnumerable<T> OrderBy<T, K>(this IEnumerable<T> source, Func<T, K> key, object comparer = null);
        public static IOrderedEnumerable<T> OrderByDescending<T, K>(this IEnumerable<T> source, Func<T, K> key, object comparer = null);
        public static IOrderedEnumerable<T> ThenBy<T, K>(this IEnumerable<T> source, Func<T, K> key, object comparer = null);
        public static IOrderedEnumerable<T> ThenByDescending<T, K>(this IEnumerable<T> source, Func<T, K> key, object comparer = null);
        public static IEnumerable<IGrouping<K, T>> GroupBy<T, K>(this IEnumerable<T> source, Func<T, K> key);
        public static ILookup<K, T> ToLookup<T, K>(this IEnumerable<T> source, Func<T, K> key);
        public static IEnumerable<R> Zip<T, U, R>(this IEnumerable<T> source, IEnumerable<U> other, Func<T, U, R> selector);
        public static IEnumerable<(T First, U Second)> Zip<T, U>(this IEnumerable<T> source, IEnumerable<U> other);
        public static IEnumerable<R> Join<T, U, K, R>(this IEnumerable<T> source, IEnumerable<U> other, Func<T, K> key, Func<U, K> otherKey, Func<T, U, R> selector);
        public static T First<T>(this IEnumerable<T> source, Func<T, bool> predicate = null);
        public static T FirstOrDefault<T>(this IEnumerable<T> source, Func<T, bool> predicate = null);
        public static T Last<T>(this IEnumerable<T> source, Func<T, bool> predicate = null);
        public static T LastOrDefault<T>(this IEnumerable<T> source, Func<T, bool> predicate = null);
        public static T Single<T>(this IEnumerable<T> source, Func<T, bool> predicate = null);
        public static T SingleOrDefault<T>(this IEnumerable<T> source, Func<T, bool> predicate = null);
        public static T ElementAt<T>(this IEnumerable<T> source, int index);
        public static T MinBy<T, K>(this IEnumerable<T> source, Func<T, K> key);
        public static T MaxBy<T, K>(this IEnumerable<T> source, Func<T, K> key);
        public static R Min<T, R>(this IEnumerable<T> source, Func<T, R> selector = null);
        public static R Max<T, R>(this IEnumerable<T> source, Func<T, R> selector = null);
        public static R Sum<T, R>(this IEnumerable<T> source, Func<T, R> selector = null);
        public static A Aggregate<T, A>(this IEnumerable<T> source, A seed, Func<A, T, A> step);
        public static bool Any<T>(this IEnumerable<T> source, Func<T, bool> predicate = null);
        public static bool All<T>(this IEnumerable<T> source, Func<T, bool> predicate = null);
        public static int Count<T>(this IEnumerable<T> source, Func<T, bool> predicate = null);
        public static T[] ToArray<T>(this IEnumerable<T> source);
        public static List<T> ToList<T>(this IEnumerable<T> source);
        public static HashSet<T> ToHashSet<T>(this IEnumerable<T> source);
        public static IQueryable<T> AsQueryable<T>(this IEnumerable<T> source);
        public static Dictionary<K, T> ToDictionary<T, K>(this IEnumerable<T> source, Func<T, K> key);
        public static Dictionary<K, V> ToDictionary<T, K, V>(this IEnumerable<T> source, Func<T, K> key, Func<T, V> value);
    }
}

namespace System.Threading.Tasks
{
    using System.Collections.Generic;

    public class Task
    {
        public static Task CompletedTask { get; }
        public static Task<T> FromResult<T>(T result);
        public static Task<T> Run<T>(Func<T> work, object token = null);
        public static Task<T[]> WhenAll<T>(IEnumerable<Task<T>> tasks);
        public static Task<T[]> WhenAll<T>(params Task<T>[] tasks);
        public Task ConfigureAwait(bool resume);
    }

    public class Task<T> : Task { public T Result { get; } public Task<T> ConfigureAwait(bool resume); public Runtime.CompilerServices.TaskAwaiter<T> GetAwaiter(); }
    public struct ValueTask { }
    public struct ValueTask<T> { public T Result { get; } public ValueTask<T> ConfigureAwait(bool resume); public Task<T> AsTask(); }
    public class TaskCompletionSource<T> { public Task<T> Task { get; } }
}

namespace System.Threading
{
    public class AsyncLocal<T> { public T Value { get; set; } }
    public class ThreadLocal<T> { public T Value { get; set; } }
}

namespace System.Runtime.CompilerServices
{
    public struct TaskAwaiter<T> { public T GetResult(); }
}

// Not part of the base library, but most applications get their objects through these.
namespace Microsoft.Extensions.Options
{
    public interface IOptions<T> { T Value { get; } }
}

namespace Moq
{
    public class Mock<T>
    {
        public T Object { get; }
        public void Setup<R>(System.Func<T, R> call);
        public void Verify(System.Action<T> call, params object[] times);
    }
}

namespace Microsoft.EntityFrameworkCore
{
    using System;
    using System.Collections.Generic;
    using System.Linq;
    using System.Threading.Tasks;

    public class DbSet<T> : IQueryable<T> { public T Find(params object[] key); public ValueTask<T> FindAsync(params object[] key); }

    public static class EntityFrameworkQueryableExtensions
    {
        public static IQueryable<T> Include<T, R>(this IEnumerable<T> source, Func<T, R> path);
        public static IQueryable<T> ThenInclude<T>(this IEnumerable<T> source, object path);
        public static IQueryable<T> AsNoTracking<T>(this IEnumerable<T> source);
        public static IQueryable<T> AsSplitQuery<T>(this IEnumerable<T> source);
        public static Task<List<T>> ToListAsync<T>(this IEnumerable<T> source, object token = null);
        public static Task<T[]> ToArrayAsync<T>(this IEnumerable<T> source, object token = null);
        public static Task<T> FirstAsync<T>(this IEnumerable<T> source, Func<T, bool> predicate = null, object token = null);
        public static Task<T> FirstOrDefaultAsync<T>(this IEnumerable<T> source, Func<T, bool> predicate = null, object token = null);
        public static Task<T> SingleAsync<T>(this IEnumerable<T> source, Func<T, bool> predicate = null, object token = null);
        public static Task<T> SingleOrDefaultAsync<T>(this IEnumerable<T> source, Func<T, bool> predicate = null, object token = null);
        public static Task<bool> AnyAsync<T>(this IEnumerable<T> source, Func<T, bool> predicate = null, object token = null);
        public static Task<int> CountAsync<T>(this IEnumerable<T> source, Func<T, bool> predicate = null, object token = null);
    }
}
