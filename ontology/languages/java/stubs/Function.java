package java.util.function;

interface Function<T, R> {
  R apply(T value); default <V> Function<T, V> andThen(Function<R, V> after); default <V> Function<V, R> compose(Function<V, T> before); static <U> Function<U, U> identity();
}
interface BiFunction<T, U, R> { R apply(T first, U second); default <V> BiFunction<T, U, V> andThen(Function<R, V> after); }
interface UnaryOperator<T> extends Function<T, T> { static <U> UnaryOperator<U> identity(); }
interface BinaryOperator<T> extends BiFunction<T, T, T> {}
interface Supplier<T> { T get(); }
interface Consumer<T> { void accept(T value); default Consumer<T> andThen(Consumer<T> after); }
interface BiConsumer<T, U> { void accept(T first, U second); default BiConsumer<T, U> andThen(BiConsumer<T, U> after); }
interface Predicate<T> {
  boolean test(T value); default Predicate<T> and(Predicate<T> other); default Predicate<T> or(Predicate<T> other); default Predicate<T> negate();
  static <U> Predicate<U> not(Predicate<U> target);
}
interface BiPredicate<T, U> { boolean test(T first, U second); }
interface BooleanSupplier { boolean getAsBoolean(); }
interface IntFunction<R> { R apply(int value); } interface ToIntFunction<T> { int applyAsInt(T value); } interface ToIntBiFunction<T, U> { int applyAsInt(T first, U second); }
interface IntSupplier { int getAsInt(); } interface IntConsumer { void accept(int value); } interface ObjIntConsumer<T> { void accept(T first, int second); }
interface IntPredicate { boolean test(int value); } interface IntUnaryOperator { int applyAsInt(int value); } interface IntBinaryOperator { int applyAsInt(int left, int right); }
interface LongFunction<R> { R apply(long value); } interface ToLongFunction<T> { long applyAsLong(T value); } interface ToLongBiFunction<T, U> { long applyAsLong(T first, U second); }
interface LongSupplier { long getAsLong(); } interface LongConsumer { void accept(long value); } interface ObjLongConsumer<T> { void accept(T first, long second); }
interface LongPredicate { boolean test(long value); } interface LongUnaryOperator { long applyAsLong(long value); } interface LongBinaryOperator { long applyAsLong(long left, long right); }
interface DoubleFunction<R> { R apply(double value); } interface ToDoubleFunction<T> { double applyAsDouble(T value); } interface ToDoubleBiFunction<T, U> { double applyAsDouble(T first, U second); }
interface DoubleSupplier { double getAsDouble(); } interface DoubleConsumer { void accept(double value); } interface ObjDoubleConsumer<T> { void accept(T first, double second); }
interface DoublePredicate { boolean test(double value); } interface DoubleUnaryOperator { double applyAsDouble(double value); } interface DoubleBinaryOperator { double applyAsDouble(double left, double right); }
