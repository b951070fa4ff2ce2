using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Threading.Tasks;

namespace System.Runtime.CompilerServices
{
    public struct TaskAwaiter { public void GetResult(); }
    public struct TaskAwaiter<T> { public T GetResult(); }
    public struct ConfiguredTaskAwaitable<T> { public TaskAwaiter<T> GetAwaiter(); }
    public class StrongBox<T> { public T Value; }
    public class ConditionalWeakTable<K, V> { public bool TryGetValue(K key, out V value); public V GetOrCreateValue(K key); public V GetValue(K key, Func<K, V> createValueCallback); }
}

namespace System.Buffers
{
    public class ArrayPool<T> { public static ArrayPool<T> Shared { get; } public T[] Rent(int minimumLength); }
}

namespace System.Threading
{
    public struct CancellationToken { public static CancellationToken None { get; } public bool IsCancellationRequested { get; } }
    public class CancellationTokenSource : IDisposable { public CancellationToken Token { get; } public static CancellationTokenSource CreateLinkedTokenSource(params CancellationToken[] tokens); }
    public class ThreadLocal<T> { public T Value { get; set; } }
    public class AsyncLocal<T> { public T Value { get; set; } }
    public static class Volatile { public static T Read<T>(ref T location); }
    public static class Interlocked { public static T Exchange<T>(ref T location, T value); public static T CompareExchange<T>(ref T location, T value, T comparand); public static T Increment<T>(ref T location); public static T Decrement<T>(ref T location); }
}

namespace System.Threading.Tasks
{
    public class Task
    {
        public static Task CompletedTask { get; }
        public TaskAwaiter GetAwaiter();
        public Task ContinueWith(Action<Task> continuationAction, params object[] options);
        public static Task Delay(object delay, CancellationToken cancellationToken = default);
        public static Task<T> FromResult<T>(T result);
        public static Task<T> Run<T>(Func<Task<T>> function, CancellationToken cancellationToken = default);
        public static Task<T> Run<T>(Func<T> function, CancellationToken cancellationToken = default);
        public static Task<T[]> WhenAll<T>(IEnumerable<Task<T>> tasks);
        public static Task<T[]> WhenAll<T>(params Task<T>[] tasks);
        public static Task<Task<T>> WhenAny<T>(IEnumerable<Task<T>> tasks);
        public static Task<Task<T>> WhenAny<T>(params Task<T>[] tasks);
    }
    public class Task<T> : Task
    {
        public T Result { get; }
        public TaskAwaiter<T> GetAwaiter();
        public ConfiguredTaskAwaitable<T> ConfigureAwait(object options);
        public Task<T> WaitAsync(params object[] limits);
        public Task<R> ContinueWith<R>(Func<Task<T>, R> continuationFunction, params object[] options);
    }
    public struct ValueTask { public TaskAwaiter GetAwaiter(); public Task AsTask(); public static ValueTask<T> FromResult<T>(T result); }
    public struct ValueTask<T> { public T Result { get; } public TaskAwaiter<T> GetAwaiter(); public ConfiguredTaskAwaitable<T> ConfigureAwait(bool continueOnCapturedContext); public Task<T> AsTask(); }
    public class TaskCompletionSource<T> { public Task<T> Task { get; } public void SetResult(T result); public bool TrySetResult(T result); }
    public static class Parallel { public static void ForEach<T>(IEnumerable<T> source, Action<T> body); public static void ForEach<T>(IEnumerable<T> source, object options, Action<T> body); }
    public static class TaskAsyncEnumerableExtensions
    {
        public static IAsyncEnumerable<T> WithCancellation<T>(this IAsyncEnumerable<T> source, CancellationToken cancellationToken);
        public static IAsyncEnumerable<T> ConfigureAwait<T>(this IAsyncEnumerable<T> source, bool continueOnCapturedContext);
    }
}

namespace System.Threading.Channels
{
    public class ChannelReader<T> { public bool TryRead(out T item); public ValueTask<T> ReadAsync(CancellationToken cancellationToken = default); public IAsyncEnumerable<T> ReadAllAsync(CancellationToken cancellationToken = default); }
    public class ChannelWriter<T> { public bool TryWrite(T item); public ValueTask WriteAsync(T item, CancellationToken cancellationToken = default); }
    public class Channel<T> { public ChannelReader<T> Reader { get; } public ChannelWriter<T> Writer { get; } }
    public static class Channel { public static Channel<T> CreateBounded<T>(object options); public static Channel<T> CreateUnbounded<T>(object options = null); }
}
