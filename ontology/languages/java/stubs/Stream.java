package java.util.stream;

import java.util.*;
import java.util.function.*;

interface Stream<T> extends AutoCloseable {
  Stream<T> filter(Predicate<T> predicate); Stream<T> takeWhile(Predicate<T> predicate); Stream<T> dropWhile(Predicate<T> predicate); Stream<T> peek(Consumer<T> action);
  Stream<T> distinct(); Stream<T> sorted(Comparator<T>... order); Stream<T> limit(long count); Stream<T> skip(long count);
  Stream<T> parallel(); Stream<T> sequential(); Stream<T> unordered(); Stream<T> onClose(Runnable action);
  <R> Stream<R> map(Function<T, R> mapper); <R> Stream<R> flatMap(Function<T, Stream<R>> mapper); <R> Stream<R> mapMulti(BiConsumer<T, Consumer<R>> mapper);
  IntStream mapToInt(ToIntFunction<T> mapper); LongStream mapToLong(ToLongFunction<T> mapper); DoubleStream mapToDouble(ToDoubleFunction<T> mapper); IntStream flatMapToInt(Function<T, IntStream> mapper);
  void forEach(Consumer<T> action); void forEachOrdered(Consumer<T> action); long count(); List<T> toList(); Object[] toArray(); <A> A[] toArray(IntFunction<A[]> generator); Iterator<T> iterator();
  boolean anyMatch(Predicate<T> predicate); boolean allMatch(Predicate<T> predicate); boolean noneMatch(Predicate<T> predicate);
  Optional<T> findFirst(); Optional<T> findAny(); Optional<T> min(Comparator<T> order); Optional<T> max(Comparator<T> order);
  Optional<T> reduce(BinaryOperator<T> operator); T reduce(T identity, BinaryOperator<T> operator); <U> U reduce(U identity, BiFunction<U, T, U> accumulator, BinaryOperator<U> combiner);
  <R, A> R collect(Collector<T, A, R> collector); <R> R collect(Supplier<R> supplier, BiConsumer<R, T> accumulator, BiConsumer<R, R> combiner);
  static <U> Stream<U> of(U... elements); static <U> Stream<U> ofNullable(U element); static <U> Stream<U> empty(); static <U> Stream<U> concat(Stream<U> first, Stream<U> second);
  static <U> Stream<U> generate(Supplier<U> supplier); static <U> Stream<U> iterate(U seed, UnaryOperator<U> next); static <U> Stream<U> iterate(U seed, Predicate<U> hasNext, UnaryOperator<U> next);
  static <U> Builder<U> builder();
  interface Builder<U> extends Consumer<U> { Builder<U> add(U element); Stream<U> build(); }
}
interface IntStream {
  IntStream filter(IntPredicate predicate); IntStream map(IntUnaryOperator mapper); IntStream sorted(); IntStream distinct(); IntStream limit(long count); IntStream parallel();
  <U> Stream<U> mapToObj(IntFunction<U> mapper); Stream<Integer> boxed(); void forEach(IntConsumer action); int sum(); int[] toArray();
  static IntStream range(int from, int to); static IntStream rangeClosed(int from, int to); static IntStream of(int... values);
}
interface LongStream { <U> Stream<U> mapToObj(LongFunction<U> mapper); Stream<Long> boxed(); long sum(); static LongStream range(long from, long to); }
interface DoubleStream { <U> Stream<U> mapToObj(DoubleFunction<U> mapper); Stream<Double> boxed(); double sum(); }
class StreamSupport { static <T> Stream<T> stream(Spliterator<T> source, boolean parallel); }
interface Collector<T, A, R> {}
class Collectors {
  static <T> Collector<T, ?, List<T>> toList(); static <T> Collector<T, ?, List<T>> toUnmodifiableList(); static <T> Collector<T, ?, Set<T>> toSet(); static <T> Collector<T, ?, Set<T>> toUnmodifiableSet();
  static <T, C extends Collection<T>> Collector<T, ?, C> toCollection(Supplier<C> factory); static Collector<CharSequence, ?, String> joining(CharSequence... delimiters);
  static <T, K, U> Collector<T, ?, Map<K, U>> toMap(Function<T, K> key, Function<T, U> value, BinaryOperator<U>... merge);
  static <T, K, U> Collector<T, ?, Map<K, U>> toMap(Function<T, K> key, Function<T, U> value, BinaryOperator<U> merge, Supplier<?> factory);
  static <T, K, U> Collector<T, ?, Map<K, U>> toUnmodifiableMap(Function<T, K> key, Function<T, U> value, BinaryOperator<U>... merge);
  static <T, K, U> Collector<T, ?, Map<K, U>> toConcurrentMap(Function<T, K> key, Function<T, U> value, BinaryOperator<U>... merge);
  static <T, K> Collector<T, ?, Map<K, List<T>>> groupingBy(Function<T, K> key); static <T, K, D> Collector<T, ?, Map<K, D>> groupingBy(Function<T, K> key, Collector<T, ?, D> downstream);
  static <T, K, D> Collector<T, ?, Map<K, D>> groupingBy(Function<T, K> key, Supplier<?> factory, Collector<T, ?, D> downstream);
  static <T> Collector<T, ?, Map<Boolean, List<T>>> partitioningBy(Predicate<T> predicate); static <T, D> Collector<T, ?, Map<Boolean, D>> partitioningBy(Predicate<T> predicate, Collector<T, ?, D> downstream);
  static <T, U, R> Collector<T, ?, R> mapping(Function<T, U> mapper, Collector<U, ?, R> downstream); static <T, U, R> Collector<T, ?, R> flatMapping(Function<T, Stream<U>> mapper, Collector<U, ?, R> downstream);
  static <T, R> Collector<T, ?, R> filtering(Predicate<T> predicate, Collector<T, ?, R> downstream); static <T, R, S> Collector<T, ?, S> collectingAndThen(Collector<T, ?, R> downstream, Function<R, S> finisher);
  static <T> Collector<T, ?, Long> counting(); static <T> Collector<T, ?, Optional<T>> minBy(Comparator<T> order); static <T> Collector<T, ?, Optional<T>> maxBy(Comparator<T> order);
  static <T> Collector<T, ?, Integer> summingInt(ToIntFunction<T> mapper); static <T> Collector<T, ?, Long> summingLong(ToLongFunction<T> mapper); static <T> Collector<T, ?, Double> summingDouble(ToDoubleFunction<T> mapper);
  static <T> Collector<T, ?, Double> averagingInt(ToIntFunction<T> mapper); static <T> Collector<T, ?, Double> averagingDouble(ToDoubleFunction<T> mapper);
  static <T> Collector<T, ?, Optional<T>> reducing(BinaryOperator<T> operator); static <T> Collector<T, ?, T> reducing(T identity, BinaryOperator<T> operator);
}
