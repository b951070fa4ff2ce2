using System.Collections.Generic;

namespace System.Collections
{
    public interface IEnumerable { IEnumerator GetEnumerator(); }
    public interface IEnumerator { object Current { get; } bool MoveNext(); void Reset(); }
}

namespace System.Collections.Generic
{
    public interface IEnumerable<T> : IEnumerable { IEnumerator<T> GetEnumerator(); }
    public interface IEnumerator<T> : IEnumerator, IDisposable { T Current { get; } }
    public interface IAsyncEnumerable<T> { IAsyncEnumerator<T> GetAsyncEnumerator(object cancellationToken = null); }
    public interface IAsyncEnumerator<T> : IAsyncDisposable { T Current { get; } }
    public interface IComparer<T> { int Compare(T x, T y); }
    public interface IEqualityComparer<T> { bool Equals(T x, T y); int GetHashCode(T obj); }
    public class Comparer<T> : IComparer<T> { public static Comparer<T> Default { get; } public static Comparer<T> Create(Comparison<T> comparison); }
    public class EqualityComparer<T> : IEqualityComparer<T> { public static EqualityComparer<T> Default { get; } }
    public interface IReadOnlyCollection<T> : IEnumerable<T> { int Count { get; } }
    public interface IReadOnlyList<T> : IReadOnlyCollection<T> { T this[int index] { get; } }
    public interface IReadOnlySet<T> : IReadOnlyCollection<T> { }
    public interface ICollection<T> : IEnumerable<T> { int Count { get; } void Add(T item); bool Remove(T item); bool Contains(T item); void Clear(); }
    public interface IList<T> : ICollection<T> { T this[int index] { get; set; } int IndexOf(T item); void Insert(int index, T item); }
    public interface ISet<T> : ICollection<T> { bool Add(T item); }
    public struct KeyValuePair<K, V> { public KeyValuePair(K key, V value); public K Key { get; } public V Value { get; } public void Deconstruct(out K key, out V value); }
    public static class KeyValuePair { public static KeyValuePair<K, V> Create<K, V>(K key, V value); }
    public interface IReadOnlyDictionary<K, V> : IReadOnlyCollection<KeyValuePair<K, V>>
    {
        V this[K key] { get; }
        IEnumerable<K> Keys { get; }
        IEnumerable<V> Values { get; }
        bool ContainsKey(K key);
        bool TryGetValue(K key, out V value);
    }
    public interface IDictionary<K, V> : ICollection<KeyValuePair<K, V>>
    {
        V this[K key] { get; set; }
        ICollection<K> Keys { get; }
        ICollection<V> Values { get; }
        void Add(K key, V value);
        bool Remove(K key);
        bool ContainsKey(K key);
        bool TryGetValue(K key, out V value);
    }
    public class Dictionary<K, V> : IDictionary<K, V>, IReadOnlyDictionary<K, V> { public bool TryAdd(K key, V value); public bool Remove(K key, out V value); }
    public class SortedDictionary<K, V> : IDictionary<K, V>, IReadOnlyDictionary<K, V> { }
    public class SortedList<K, V> : IDictionary<K, V>, IReadOnlyDictionary<K, V> { public IList<K> Keys { get; } public IList<V> Values { get; } }
    public class List<T> : IList<T>, IReadOnlyList<T>
    {
        public void AddRange(IEnumerable<T> collection);
        public T Find(Predicate<T> match);
        public T FindLast(Predicate<T> match);
        public List<T> FindAll(Predicate<T> match);
        public int FindIndex(Predicate<T> match);
        public int FindLastIndex(Predicate<T> match);
        public bool Exists(Predicate<T> match);
        public bool TrueForAll(Predicate<T> match);
        public int RemoveAll(Predicate<T> match);
        public void ForEach(Action<T> action);
        public void Sort(Comparison<T> comparison);
        public void Sort(IComparer<T> comparer = null);
        public List<R> ConvertAll<R>(Converter<T, R> converter);
        public List<T> GetRange(int index, int count);
        public ObjectModel.ReadOnlyCollection<T> AsReadOnly();
        public T[] ToArray();
    }
    public class HashSet<T> : ISet<T>, IReadOnlySet<T> { public int RemoveWhere(Predicate<T> match); public bool TryGetValue(T equalValue, out T actualValue); }
    public class SortedSet<T> : ISet<T>, IReadOnlySet<T> { public T Min { get; } public T Max { get; } }
    public class Queue<T> : IReadOnlyCollection<T> { public void Enqueue(T item); public T Dequeue(); public T Peek(); public bool TryDequeue(out T result); public bool TryPeek(out T result); public T[] ToArray(); }
    public class Stack<T> : IReadOnlyCollection<T> { public void Push(T item); public T Pop(); public T Peek(); public bool TryPop(out T result); public bool TryPeek(out T result); public T[] ToArray(); }
    public class PriorityQueue<T, P> { public void Enqueue(T element, P priority); public T Dequeue(); public T Peek(); public bool TryDequeue(out T element, out P priority); }
    public class LinkedListNode<T> { public T Value { get; set; } public LinkedListNode<T> Next { get; } public LinkedListNode<T> Previous { get; } }
    public class LinkedList<T> : ICollection<T>
    {
        public LinkedListNode<T> First { get; }
        public LinkedListNode<T> Last { get; }
        public LinkedListNode<T> AddFirst(T value);
        public LinkedListNode<T> AddLast(T value);
        public LinkedListNode<T> Find(T value);
    }
    public static class CollectionExtensions { public static V GetValueOrDefault<K, V>(this IReadOnlyDictionary<K, V> dictionary, K key, V defaultValue = default); }
}

namespace System.Collections.ObjectModel
{
    public class Collection<T> : IList<T>, IReadOnlyList<T> { protected IList<T> Items { get; } }
    public class ObservableCollection<T> : Collection<T> { }
    public class KeyedCollection<K, T> : Collection<T> { public T this[K key] { get; } }
    public class ReadOnlyCollection<T> : IList<T>, IReadOnlyList<T> { }
    public class ReadOnlyDictionary<K, V> : IDictionary<K, V>, IReadOnlyDictionary<K, V> { }
}

namespace System.Collections.Concurrent
{
    public class ConcurrentDictionary<K, V> : IDictionary<K, V>, IReadOnlyDictionary<K, V>
    {
        public bool TryAdd(K key, V value);
        public bool TryRemove(K key, out V value);
        public V GetOrAdd(K key, Func<K, V> valueFactory);
        public V GetOrAdd(K key, V value);
        public V AddOrUpdate(K key, Func<K, V> addValueFactory, Func<K, V, V> updateValueFactory);
        public V AddOrUpdate(K key, V addValue, Func<K, V, V> updateValueFactory);
    }
    public class ConcurrentQueue<T> : Queue<T> { }
    public class ConcurrentStack<T> : Stack<T> { }
    public class ConcurrentBag<T> : IReadOnlyCollection<T> { public void Add(T item); public bool TryTake(out T result); }
    public class BlockingCollection<T> : ConcurrentBag<T> { public T Take(object cancellationToken = null); public IEnumerable<T> GetConsumingEnumerable(object cancellationToken = null); }
}

namespace System.Collections.Immutable
{
    public interface IImmutableList<T> : IReadOnlyList<T> { IImmutableList<T> Add(T value); }
    public interface IImmutableDictionary<K, V> : IReadOnlyDictionary<K, V> { }
    public struct ImmutableArray<T> : IImmutableList<T> { public static readonly ImmutableArray<T> Empty; public int Length { get; } public ImmutableArray<T> Add(T item); public class Builder : List<T> { public ImmutableArray<T> ToImmutable(); } }
    public class ImmutableList<T> : IImmutableList<T> { public static readonly ImmutableList<T> Empty; public ImmutableList<T> Add(T value); public ImmutableList<T> Remove(T value); }
    public class ImmutableHashSet<T> : IReadOnlySet<T> { public static readonly ImmutableHashSet<T> Empty; public ImmutableHashSet<T> Add(T item); }
    public class ImmutableDictionary<K, V> : IImmutableDictionary<K, V> { public static readonly ImmutableDictionary<K, V> Empty; public ImmutableDictionary<K, V> Add(K key, V value); public ImmutableDictionary<K, V> SetItem(K key, V value); }
    public static class ImmutableArray
    {
        public static ImmutableArray<T> Create<T>(params T[] items);
        public static ImmutableArray<T>.Builder CreateBuilder<T>(int initialCapacity = 0);
        public static ImmutableArray<T> ToImmutableArray<T>(this IEnumerable<T> items);
    }
    public static class ImmutableList { public static ImmutableList<T> ToImmutableList<T>(this IEnumerable<T> source); }
}
