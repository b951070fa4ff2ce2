package java.util.concurrent;

import java.util.*;
import java.util.function.*;

interface Callable<V> { V call(); }
interface Executor { void execute(Runnable task); }
interface ExecutorService extends Executor { <T> Future<T> submit(Callable<T> task); <T> List<Future<T>> invokeAll(Collection<Callable<T>> tasks, Object... timeout); void shutdown(); }
interface ScheduledExecutorService extends ExecutorService { <T> ScheduledFuture<T> schedule(Callable<T> task, long delay, TimeUnit unit); }
class Executors {
  static ExecutorService newFixedThreadPool(Object... settings); static ExecutorService newCachedThreadPool(Object... factory); static ExecutorService newSingleThreadExecutor(Object... factory);
  static ExecutorService newVirtualThreadPerTaskExecutor(); static ScheduledExecutorService newScheduledThreadPool(Object... settings);
}
interface Future<V> { V get(); V get(long timeout, TimeUnit unit); V resultNow(); boolean isDone(); boolean cancel(boolean interrupts); }
interface ScheduledFuture<V> extends Future<V> {}
class FutureTask<V> implements Future<V>, Runnable { FutureTask(Callable<V> task) {} }
class ForkJoinTask<V> implements Future<V> { V join(); V invoke(); ForkJoinTask<V> fork(); }
class RecursiveTask<V> extends ForkJoinTask<V> {}
interface CompletionStage<T> {
  <U> CompletableFuture<U> thenApply(Function<T, U> function); <U> CompletableFuture<U> thenApplyAsync(Function<T, U> function, Executor... executor);
  <U> CompletableFuture<U> thenCompose(Function<T, CompletionStage<U>> function); <U> CompletableFuture<U> thenComposeAsync(Function<T, CompletionStage<U>> function, Executor... executor);
  CompletableFuture<Void> thenAccept(Consumer<T> action); CompletableFuture<Void> thenAcceptAsync(Consumer<T> action, Executor... executor); CompletableFuture<Void> thenRun(Runnable action);
  <U, V> CompletableFuture<V> thenCombine(CompletionStage<U> other, BiFunction<T, U, V> function); CompletableFuture<T> exceptionally(Function<Throwable, T> function);
  <U> CompletableFuture<U> handle(BiFunction<T, Throwable, U> function); <U> CompletableFuture<U> handleAsync(BiFunction<T, Throwable, U> function, Executor... executor);
  CompletableFuture<T> whenComplete(BiConsumer<T, Throwable> action); CompletableFuture<T> whenCompleteAsync(BiConsumer<T, Throwable> action, Executor... executor); CompletableFuture<T> toCompletableFuture();
}
class CompletableFuture<T> implements Future<T>, CompletionStage<T> {
  T join(); T getNow(T fallback); boolean complete(T value); CompletableFuture<T> orTimeout(long timeout, TimeUnit unit);
  static <U> CompletableFuture<U> completedFuture(U value); static <U> CompletableFuture<U> failedFuture(Throwable cause); static <U> CompletableFuture<U> supplyAsync(Supplier<U> supplier, Executor... executor);
  static CompletableFuture<Void> runAsync(Runnable action, Executor... executor); static CompletableFuture<Void> allOf(CompletableFuture<?>... futures);
}
interface ConcurrentMap<K, V> extends Map<K, V> {}
interface ConcurrentNavigableMap<K, V> extends ConcurrentMap<K, V>, NavigableMap<K, V> {}
class ConcurrentHashMap<K, V> extends AbstractMap<K, V> implements ConcurrentMap<K, V> { static <T> Set<T> newKeySet(int... capacity); }
class ConcurrentSkipListMap<K, V> extends AbstractMap<K, V> implements ConcurrentNavigableMap<K, V> {}
interface BlockingQueue<E> extends Queue<E> { E take(); E poll(long timeout, TimeUnit unit); void put(E element); }
interface BlockingDeque<E> extends BlockingQueue<E>, Deque<E> { E takeFirst(); E takeLast(); }
class ArrayBlockingQueue<E> implements BlockingQueue<E> {} class LinkedBlockingQueue<E> implements BlockingQueue<E> {} class PriorityBlockingQueue<E> implements BlockingQueue<E> {}
class SynchronousQueue<E> implements BlockingQueue<E> {} class DelayQueue<E> implements BlockingQueue<E> {} class LinkedBlockingDeque<E> implements BlockingDeque<E> {}
class ConcurrentLinkedQueue<E> implements Queue<E> {} class ConcurrentLinkedDeque<E> implements Deque<E> {} class ConcurrentSkipListSet<E> implements NavigableSet<E> {}
class CopyOnWriteArrayList<E> implements List<E> {} class CopyOnWriteArraySet<E> implements Set<E> {}
