// The types behind the keywords, and those of the System namespace that carry other types.
using System;
using System.Collections.Generic;

[CompleteStub]
public class @object
{
    public virtual string ToString();
    public virtual bool Equals(object obj);
    public virtual int GetHashCode();
    public Type GetType();
    protected object MemberwiseClone();
    public static bool Equals(object objA, object objB);
    public static bool ReferenceEquals(object objA, object objB);
}

public class @string : IEnumerable<char>, IComparable<string>, IEquatable<string>
{
    public static readonly string Empty;
    public int Length { get; }
    public char this[int index] { get; }
    public string this[Range range] { get; }
    public static string Format(params object[] values);
    public static string Join(params object[] values);
    public static string Concat(params object[] values);
    public static bool IsNullOrEmpty(string value);
    public static bool IsNullOrWhiteSpace(string value);
    public string Substring(params object[] arguments);
    public string Trim(params object[] arguments);
    public string TrimStart(params object[] arguments);
    public string TrimEnd(params object[] arguments);
    public string Replace(params object[] arguments);
    public string Remove(params object[] arguments);
    public string Insert(params object[] arguments);
    public string PadLeft(params object[] arguments);
    public string PadRight(params object[] arguments);
    public string ToLower(params object[] arguments);
    public string ToUpper(params object[] arguments);
    public string ToLowerInvariant(params object[] arguments);
    public string ToUpperInvariant(params object[] arguments);
    public bool Contains(params object[] arguments);
    public bool StartsWith(params object[] arguments);
    public bool EndsWith(params object[] arguments);
    public int IndexOf(params object[] arguments);
    public int LastIndexOf(params object[] arguments);
    public string[] Split(params object[] arguments);
    public char[] ToCharArray(params object[] arguments);
}

public struct @void { }
public struct @bool : IComparable<bool>, IEquatable<bool> { }
public struct @char : IComparable<char>, IEquatable<char> { }
public struct @sbyte : IComparable<sbyte>, IEquatable<sbyte> { }
public struct @byte : IComparable<byte>, IEquatable<byte> { public const byte MinValue, MaxValue; public static byte Parse(params object[] arguments); public static bool TryParse(string s, out byte result); }
public struct @short : IComparable<short>, IEquatable<short> { }
public struct @ushort : IComparable<ushort>, IEquatable<ushort> { }
public struct @int : IComparable<int>, IEquatable<int> { public const int MinValue, MaxValue; public static int Parse(params object[] arguments); public static bool TryParse(string s, out int result); }
public struct @uint : IComparable<uint>, IEquatable<uint> { public const uint MinValue, MaxValue; public static uint Parse(params object[] arguments); public static bool TryParse(string s, out uint result); }
public struct @long : IComparable<long>, IEquatable<long> { public const long MinValue, MaxValue; public static long Parse(params object[] arguments); public static bool TryParse(string s, out long result); }
public struct @ulong : IComparable<ulong>, IEquatable<ulong> { public const ulong MinValue, MaxValue; public static ulong Parse(params object[] arguments); public static bool TryParse(string s, out ulong result); }
public struct @nint : IComparable<nint>, IEquatable<nint> { public static readonly nint Zero; }
public struct @nuint : IComparable<nuint>, IEquatable<nuint> { }
public struct @float : IComparable<float>, IEquatable<float> { public const float MinValue, MaxValue, NaN, Epsilon, PositiveInfinity, NegativeInfinity; public static float Parse(params object[] arguments); public static bool TryParse(string s, out float result); }
public struct @double : IComparable<double>, IEquatable<double> { public const double MinValue, MaxValue, NaN, Epsilon, PositiveInfinity, NegativeInfinity; public static double Parse(params object[] arguments); public static bool TryParse(string s, out double result); }
public struct @decimal : IComparable<decimal>, IEquatable<decimal> { public const decimal MinValue, MaxValue; public static decimal Parse(params object[] arguments); public static bool TryParse(string s, out decimal result); }

namespace System
{
    global using Boolean = bool;
    global using Char = char;
    global using SByte = sbyte;
    global using Byte = byte;
    global using Int16 = short;
    global using UInt16 = ushort;
    global using Int32 = int;
    global using UInt32 = uint;
    global using Int64 = long;
    global using UInt64 = ulong;
    global using IntPtr = nint;
    global using UIntPtr = nuint;
    global using Single = float;
    global using Double = double;
    global using Decimal = decimal;
    global using Object = object;
    global using String = string;

    public delegate void Action();
    public delegate void Action<T1>(T1 arg1);
    public delegate void Action<T1, T2>(T1 arg1, T2 arg2);
    public delegate void Action<T1, T2, T3>(T1 arg1, T2 arg2, T3 arg3);
    public delegate void Action<T1, T2, T3, T4>(T1 arg1, T2 arg2, T3 arg3, T4 arg4);
    public delegate void Action<T1, T2, T3, T4, T5>(T1 arg1, T2 arg2, T3 arg3, T4 arg4, T5 arg5);
    public delegate void Action<T1, T2, T3, T4, T5, T6>(T1 arg1, T2 arg2, T3 arg3, T4 arg4, T5 arg5, T6 arg6);
    public delegate void Action<T1, T2, T3, T4, T5, T6, T7>(T1 arg1, T2 arg2, T3 arg3, T4 arg4, T5 arg5, T6 arg6, T7 arg7);
    public delegate void Action<T1, T2, T3, T4, T5, T6, T7, T8>(T1 arg1, T2 arg2, T3 arg3, T4 arg4, T5 arg5, T6 arg6, T7 arg7, T8 arg8);
    public delegate TResult Func<TResult>();
    public delegate TResult Func<T1, TResult>(T1 arg1);
    public delegate TResult Func<T1, T2, TResult>(T1 arg1, T2 arg2);
    public delegate TResult Func<T1, T2, T3, TResult>(T1 arg1, T2 arg2, T3 arg3);
    public delegate TResult Func<T1, T2, T3, T4, TResult>(T1 arg1, T2 arg2, T3 arg3, T4 arg4);
    public delegate TResult Func<T1, T2, T3, T4, T5, TResult>(T1 arg1, T2 arg2, T3 arg3, T4 arg4, T5 arg5);
    public delegate TResult Func<T1, T2, T3, T4, T5, T6, TResult>(T1 arg1, T2 arg2, T3 arg3, T4 arg4, T5 arg5, T6 arg6);
    public delegate TResult Func<T1, T2, T3, T4, T5, T6, T7, TResult>(T1 arg1, T2 arg2, T3 arg3, T4 arg4, T5 arg5, T6 arg6, T7 arg7);
    public delegate TResult Func<T1, T2, T3, T4, T5, T6, T7, T8, TResult>(T1 arg1, T2 arg2, T3 arg3, T4 arg4, T5 arg5, T6 arg6, T7 arg7, T8 arg8);
    public delegate bool Predicate<T>(T obj);
    public delegate int Comparison<T>(T x, T y);
    public delegate TOutput Converter<TInput, TOutput>(TInput input);
    public delegate void EventHandler(object sender, EventArgs e);
    public delegate void EventHandler<TEventArgs>(object sender, TEventArgs e);

    public class Tuple<T1> { public T1 Item1; }
    public class Tuple<T1, T2> { public T1 Item1; public T2 Item2; }
    public class Tuple<T1, T2, T3> { public T1 Item1; public T2 Item2; public T3 Item3; }
    public class Tuple<T1, T2, T3, T4> { public T1 Item1; public T2 Item2; public T3 Item3; public T4 Item4; }
    public struct ValueTuple<T1, T2> : Language.Tuple<T1, T2> { }
    public struct ValueTuple<T1, T2, T3> : Language.Tuple<T1, T2, T3> { }
    public struct ValueTuple<T1, T2, T3, T4> : Language.Tuple<T1, T2, T3, T4> { }
    public static class Tuple
    {
        public static Tuple<T1> Create<T1>(T1 arg1);
        public static Tuple<T1, T2> Create<T1, T2>(T1 arg1, T2 arg2);
        public static Tuple<T1, T2, T3> Create<T1, T2, T3>(T1 arg1, T2 arg2, T3 arg3);
        public static Tuple<T1, T2, T3, T4> Create<T1, T2, T3, T4>(T1 arg1, T2 arg2, T3 arg3, T4 arg4);
    }

    public interface IDisposable { void Dispose(); }
    public interface IAsyncDisposable { Threading.Tasks.ValueTask DisposeAsync(); }
    public interface IEquatable<T> { bool Equals(T other); }
    public interface IComparable<T> { int CompareTo(T other); }
    public interface IProgress<T> { void Report(T value); }
    public interface IObservable<T> { IDisposable Subscribe(IObserver<T> observer); }
    public interface IObserver<T> { void OnNext(T value); void OnError(Exception error); void OnCompleted(); }
    public class Progress<T> : IProgress<T> { public Progress(Action<T> handler); }
    public class Lazy<T> { public Lazy(Func<T> valueFactory, params object[] mode); public T Value { get; } }
    public class WeakReference<T> { public bool TryGetTarget(out T target); }
    public struct Nullable<T> : Language.Nullable<T> { }
    public class Type { public string Name { get; } public string FullName { get; } public Type BaseType { get; } }
    public class Delegate { }
    [CompleteStub]
    public class Enum { public int CompareTo(object target); public object GetTypeCode(); public bool HasFlag(Enum flag); public static T Parse<T>(string value); public static T[] GetValues<T>(); public static bool TryParse<T>(string value, out T result); }
    public class EventArgs { public static readonly EventArgs Empty; }
    public struct Index { public static implicit operator Index(int value); }
    public struct Range { }
    public struct Guid { public static readonly Guid Empty; public static Guid NewGuid(); }
    public struct TimeSpan
    {
        public static readonly TimeSpan Zero, MinValue, MaxValue;
        public readonly double TotalMilliseconds, TotalSeconds;
        public readonly long Ticks;
        public static TimeSpan FromTicks(double value);
        public static TimeSpan FromMilliseconds(double value);
        public static TimeSpan FromSeconds(double value);
        public static TimeSpan FromMinutes(double value);
        public static TimeSpan FromHours(double value);
        public static TimeSpan FromDays(double value);
    }
    public struct DateTime
    {
        public static readonly DateTime Now, UtcNow, MinValue, MaxValue;
        public static DateTime operator +(DateTime time, TimeSpan span);
        public static DateTime operator -(DateTime time, TimeSpan span);
        public static TimeSpan operator -(DateTime later, DateTime earlier);
    }
    public struct DateTimeOffset
    {
        public static readonly DateTimeOffset Now, UtcNow, MinValue, MaxValue;
        public static DateTimeOffset operator +(DateTimeOffset time, TimeSpan span);
        public static DateTimeOffset operator -(DateTimeOffset time, TimeSpan span);
        public static TimeSpan operator -(DateTimeOffset later, DateTimeOffset earlier);
        public static implicit operator DateTimeOffset(DateTime time);
    }
    public static class Math { public static T Min<T>(T a, T b); public static T Max<T>(T a, T b); public static T Abs<T>(T value); public static T Clamp<T>(T value, T min, T max); }
    public static class Activator { public static T CreateInstance<T>(); public static object CreateInstance(Type type, params object[] arguments); }

    public class Exception { public string Message { get; } public Exception InnerException { get; } }
    public class ArgumentException : Exception { }
    public class InvalidOperationException : Exception { }
    public class NotSupportedException : Exception { }
    public class NotImplementedException : Exception { }
    public class OperationCanceledException : Exception { }
    public class TimeoutException : Exception { }
    public class FormatException : Exception { }
    public class AggregateException : Exception { }
    public class ArgumentNullException : ArgumentException { }
    public class ArgumentOutOfRangeException : ArgumentException { }
    public class ObjectDisposedException : InvalidOperationException { }

    public class Array : Collections.IEnumerable
    {
        public int Length { get; }
        public static T[] Empty<T>();
        public static T Find<T>(T[] array, Predicate<T> match);
        public static T[] FindAll<T>(T[] array, Predicate<T> match);
        public static int FindIndex<T>(T[] array, Predicate<T> match);
        public static bool Exists<T>(T[] array, Predicate<T> match);
        public static void ForEach<T>(T[] array, Action<T> action);
        public static void Sort<T>(T[] array, Comparison<T> comparison);
        public static TOutput[] ConvertAll<T, TOutput>(T[] array, Converter<T, TOutput> converter);
    }
    public struct ArraySegment<T> : IList<T> { public T[] Array { get; } }
    public struct Span<T>
    {
        public int Length { get; }
        public T this[int index] { get; }
        public IEnumerator<T> GetEnumerator();
        public Span<T> this[Range range] { get; }
        public Span<T> Slice(int start, int length = 0);
        public T[] ToArray();
        public static implicit operator Span<T>(T[] array);
    }
    public struct ReadOnlySpan<T>
    {
        public int Length { get; }
        public T this[int index] { get; }
        public IEnumerator<T> GetEnumerator();
        public ReadOnlySpan<T> this[Range range] { get; }
        public ReadOnlySpan<T> Slice(int start, int length = 0);
        public T[] ToArray();
        public static implicit operator ReadOnlySpan<T>(T[] array);
        public static implicit operator ReadOnlySpan<T>(Span<T> other);
        public static implicit operator ReadOnlySpan<char>(string text);
    }
    public struct Memory<T>
    {
        public int Length { get; }
        public Span<T> Span { get; }
        public Memory<T> this[Range range] { get; }
        public Memory<T> Slice(int start, int length = 0);
        public T[] ToArray();
        public static implicit operator Memory<T>(T[] array);
    }
    public struct ReadOnlyMemory<T>
    {
        public int Length { get; }
        public ReadOnlySpan<T> Span { get; }
        public ReadOnlyMemory<T> this[Range range] { get; }
        public ReadOnlyMemory<T> Slice(int start, int length = 0);
        public T[] ToArray();
        public static implicit operator ReadOnlyMemory<T>(T[] array);
        public static implicit operator ReadOnlyMemory<T>(Memory<T> other);
    }
    public static class MemoryExtensions
    {
        public static Span<T> AsSpan<T>(this T[] array, int start = 0, int length = 0);
        public static ReadOnlySpan<char> AsSpan(this string text, int start = 0, int length = 0);
        public static Memory<T> AsMemory<T>(this T[] array, int start = 0, int length = 0);
    }
}

// What the language has syntax for: `T[]`, the result of an async lambda, `T?` and `(T1, T2)`.
namespace System.Language
{
    public class Array<T> : System.Array, IList<T>, IReadOnlyList<T>
    {
        public T this[params long[] indices] { get; set; }
        public T this[Index index] { get; set; }
        public T[] this[Range range] { get; }
    }
    public class Task<T> : Threading.Tasks.Task<T> { }
    public struct Nullable<T> { public T Value { get; } public bool HasValue { get; } public T GetValueOrDefault(T fallback = default); }
    public struct Tuple<T1, T2, T3, T4, T5, T6, T7, T8, T9, T10, T11, T12, T13, T14, T15> { public T1 Item1; public T2 Item2; public T3 Item3; public T4 Item4; public T5 Item5; public T6 Item6; public T7 Item7;
        public T8 Item8; public T9 Item9; public T10 Item10; public T11 Item11; public T12 Item12; public T13 Item13; public T14 Item14; public T15 Item15; }
}
