using System.Collections.Generic;

namespace System.Linq
{
    public interface IGrouping<TKey, T> : IEnumerable<T> { TKey Key { get; } }
    public interface ILookup<TKey, T> : IEnumerable<IGrouping<TKey, T>> { IEnumerable<T> this[TKey key] { get; } }
    public interface IOrderedEnumerable<T> : IEnumerable<T> { }
    public interface IQueryable<T> : IEnumerable<T> { }

    public static class Enumerable
    {
        public static IEnumerable<T> Where<T>(this IEnumerable<T> source, Func<T, bool> predicate);
        public static IEnumerable<T> TakeWhile<T>(this IEnumerable<T> source, Func<T, bool> predicate);
        public static IEnumerable<T> SkipWhile<T>(this IEnumerable<T> source, Func<T, bool> predicate);
        public static IEnumerable<T> Where<T>(this IEnumerable<T> source, Func<T, int, bool> predicate);
        public static IEnumerable<R> Select<T, R>(this IEnumerable<T> source, Func<T, R> selector);
        public static IEnumerable<R> Select<T, R>(this IEnumerable<T> source, Func<T, int, R> selector);
        public static IEnumerable<R> SelectMany<T, R>(this IEnumerable<T> source, Func<T, IEnumerable<R>> selector);
        public static IEnumerable<R> SelectMany<T, C, R>(this IEnumerable<T> source, Func<T, IEnumerable<C>> collectionSelector, Func<T, C, R> resultSelector);
        public static IOrderedEnumerable<T> OrderBy<T, K>(this IEnumerable<T> source, Func<T, K> keySelector, IComparer<K> comparer = null);
        public static IOrderedEnumerable<T> OrderByDescending<T, K>(this IEnumerable<T> source, Func<T, K> keySelector, IComparer<K> comparer = null);
        public static IOrderedEnumerable<T> ThenBy<T, K>(this IEnumerable<T> source, Func<T, K> keySelector, IComparer<K> comparer = null);
        public static IOrderedEnumerable<T> ThenByDescending<T, K>(this IEnumerable<T> source, Func<T, K> keySelector, IComparer<K> comparer = null);
        public static IEnumerable<T> Distinct<T>(this IEnumerable<T> source, object option = null);
        public static IEnumerable<T> Order<T>(this IEnumerable<T> source, object option = null);
        public static IEnumerable<T> OrderDescending<T>(this IEnumerable<T> source, object option = null);
        public static IEnumerable<T> Reverse<T>(this IEnumerable<T> source, object option = null);
        public static IEnumerable<T> AsEnumerable<T>(this IEnumerable<T> source, object option = null);
        public static IEnumerable<T> DefaultIfEmpty<T>(this IEnumerable<T> source, object option = null);
        public static IEnumerable<T> DistinctBy<T, K>(this IEnumerable<T> source, Func<T, K> keySelector);
        public static IEnumerable<T> Skip<T>(this IEnumerable<T> source, int count);
        public static IEnumerable<T> Take<T>(this IEnumerable<T> source, int count);
        public static IEnumerable<T> SkipLast<T>(this IEnumerable<T> source, int count);
        public static IEnumerable<T> TakeLast<T>(this IEnumerable<T> source, int count);
        public static IEnumerable<T> Concat<T>(this IEnumerable<T> source, IEnumerable<T> second, object comparer = null);
        public static IEnumerable<T> Union<T>(this IEnumerable<T> source, IEnumerable<T> second, object comparer = null);
        public static IEnumerable<T> Except<T>(this IEnumerable<T> source, IEnumerable<T> second, object comparer = null);
        public static IEnumerable<T> Intersect<T>(this IEnumerable<T> source, IEnumerable<T> second, object comparer = null);
        public static IEnumerable<T> Append<T>(this IEnumerable<T> source, T element);
        public static IEnumerable<T> Prepend<T>(this IEnumerable<T> source, T element);
        public static IEnumerable<T[]> Chunk<T>(this IEnumerable<T> source, int size);
        public static IEnumerable<(int Index, T Item)> Index<T>(this IEnumerable<T> source);
        public static IEnumerable<R> Cast<R>(this Collections.IEnumerable source);
        public static IEnumerable<R> OfType<R>(this Collections.IEnumerable source);
        public static T First<T>(this IEnumerable<T> source, Func<T, bool> predicate = null);
        public static T FirstOrDefault<T>(this IEnumerable<T> source, Func<T, bool> predicate = null);
        public static T Last<T>(this IEnumerable<T> source, Func<T, bool> predicate = null);
        public static T LastOrDefault<T>(this IEnumerable<T> source, Func<T, bool> predicate = null);
        public static T Single<T>(this IEnumerable<T> source, Func<T, bool> predicate = null);
        public static T SingleOrDefault<T>(this IEnumerable<T> source, Func<T, bool> predicate = null);
        public static T ElementAt<T>(this IEnumerable<T> source, int index);
        public static T ElementAtOrDefault<T>(this IEnumerable<T> source, int index);
        public static T Min<T>(this IEnumerable<T> source);
        public static T Max<T>(this IEnumerable<T> source);
        public static R Min<T, R>(this IEnumerable<T> source, Func<T, R> selector);
        public static R Max<T, R>(this IEnumerable<T> source, Func<T, R> selector);
        public static R Sum<T, R>(this IEnumerable<T> source, Func<T, R> selector);
        public static R Average<T, R>(this IEnumerable<T> source, Func<T, R> selector);
        public static T MinBy<T, K>(this IEnumerable<T> source, Func<T, K> keySelector);
        public static T MaxBy<T, K>(this IEnumerable<T> source, Func<T, K> keySelector);
        public static bool Any<T>(this IEnumerable<T> source, Func<T, bool> predicate = null);
        public static bool All<T>(this IEnumerable<T> source, Func<T, bool> predicate = null);
        public static int Count<T>(this IEnumerable<T> source, Func<T, bool> predicate = null);
        public static bool Contains<T>(this IEnumerable<T> source, T value, object comparer = null);
        public static T Aggregate<T>(this IEnumerable<T> source, Func<T, T, T> func);
        public static A Aggregate<T, A>(this IEnumerable<T> source, A seed, Func<A, T, A> func);
        public static R Aggregate<T, A, R>(this IEnumerable<T> source, A seed, Func<A, T, A> func, Func<A, R> resultSelector);
        public static T[] ToArray<T>(this IEnumerable<T> source);
        public static List<T> ToList<T>(this IEnumerable<T> source);
        public static HashSet<T> ToHashSet<T>(this IEnumerable<T> source, object comparer = null);
        public static IQueryable<T> AsQueryable<T>(this IEnumerable<T> source);
        public static Dictionary<K, T> ToDictionary<T, K>(this IEnumerable<T> source, Func<T, K> keySelector, IEqualityComparer<K> comparer = null);
        public static Dictionary<K, V> ToDictionary<T, K, V>(this IEnumerable<T> source, Func<T, K> keySelector, Func<T, V> elementSelector, IEqualityComparer<K> comparer = null);
        public static ILookup<K, T> ToLookup<T, K>(this IEnumerable<T> source, Func<T, K> keySelector, IEqualityComparer<K> comparer = null);
        public static ILookup<K, V> ToLookup<T, K, V>(this IEnumerable<T> source, Func<T, K> keySelector, Func<T, V> elementSelector, IEqualityComparer<K> comparer = null);
        public static IEnumerable<IGrouping<K, T>> GroupBy<T, K>(this IEnumerable<T> source, Func<T, K> keySelector, IEqualityComparer<K> comparer = null);
        public static IEnumerable<IGrouping<K, V>> GroupBy<T, K, V>(this IEnumerable<T> source, Func<T, K> keySelector, Func<T, V> elementSelector, IEqualityComparer<K> comparer = null);
        public static IEnumerable<R> GroupBy<T, K, R>(this IEnumerable<T> source, Func<T, K> keySelector, Func<K, IEnumerable<T>, R> resultSelector);
        public static IEnumerable<R> Zip<T, U, R>(this IEnumerable<T> source, IEnumerable<U> second, Func<T, U, R> resultSelector);
        public static IEnumerable<(T First, U Second)> Zip<T, U>(this IEnumerable<T> source, IEnumerable<U> second);
        public static IEnumerable<R> Join<T, U, K, R>(this IEnumerable<T> source, IEnumerable<U> inner, Func<T, K> outerKeySelector, Func<U, K> innerKeySelector, Func<T, U, R> resultSelector);
        public static IEnumerable<R> GroupJoin<T, U, K, R>(this IEnumerable<T> source, IEnumerable<U> inner, Func<T, K> outerKeySelector, Func<U, K> innerKeySelector, Func<T, IEnumerable<U>, R> resultSelector);
        public static IEnumerable<int> Range(int start, int count);
        public static IEnumerable<T> Repeat<T>(T element, int count);
        public static IEnumerable<T> Empty<T>();
    }
}

namespace System.Linq.Expressions
{
    public class Expression<TDelegate> : TDelegate { public TDelegate Compile(); }
}
