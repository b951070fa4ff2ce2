package kotlin

typealias Any = Object
typealias Annotation = java.lang.annotation.Annotation
typealias Array<T> = builtin.Array<T>
typealias BooleanArray = Array<Boolean>; typealias CharArray = Array<Char>; typealias ByteArray = Array<Byte>; typealias ShortArray = Array<Short>
typealias IntArray = Array<Int>; typealias LongArray = Array<Long>; typealias FloatArray = Array<Float>; typealias DoubleArray = Array<Double>
typealias Comparator<T> = java.util.Comparator<T>
typealias NoSuchElementException = java.util.NoSuchElementException
typealias ConcurrentModificationException = java.util.ConcurrentModificationException

class Nothing
object Unit
class Boolean : Comparable<Boolean> { fun not(): Boolean; fun and(other: Boolean): Boolean; fun or(other: Boolean): Boolean }
class Char : Comparable<Char> { val code: Int; fun rangeTo(other: Char): CharRange }
class Byte : Number(), Comparable<Byte>
class Short : Number(), Comparable<Short>
class Int : Number(), Comparable<Int> {
  fun and(other: Int): Int; fun or(other: Int): Int; fun xor(other: Int): Int; fun shl(bits: Int): Int; fun shr(bits: Int): Int; fun ushr(bits: Int): Int; fun inv(): Int
  fun rangeTo(other: Int): IntRange; fun rangeUntil(other: Int): IntRange; fun until(other: Int): IntRange; fun downTo(other: Int): IntRange
  companion object { val MIN_VALUE: Int; val MAX_VALUE: Int }
}
class Long : Number(), Comparable<Long> {
  fun and(other: Long): Long; fun or(other: Long): Long; fun xor(other: Long): Long; fun shl(bits: Int): Long; fun shr(bits: Int): Long; fun ushr(bits: Int): Long
  fun rangeTo(other: Long): LongRange; fun until(other: Long): LongRange
  companion object { val MIN_VALUE: Long; val MAX_VALUE: Long }
}
class Float : Number(), Comparable<Float> { companion object { val MIN_VALUE: Float; val MAX_VALUE: Float; val NaN: Float } }
class Double : Number(), Comparable<Double> { companion object { val MIN_VALUE: Double; val MAX_VALUE: Double; val NaN: Double } }
fun Number.toByte(): Byte; fun Number.toShort(): Short; fun Number.toInt(): Int; fun Number.toLong(): Long; fun Number.toFloat(): Float; fun Number.toDouble(): Double
interface ClosedRange<T> { val start: T; val endInclusive: T; fun contains(value: T): Boolean }
class IntProgression : Iterable<Int> { val first: Int; val last: Int; fun step(step: Int): IntProgression }
class IntRange : IntProgression(), ClosedRange<Int>
class LongRange : Iterable<Long>, ClosedRange<Long>
class CharRange : Iterable<Char>, ClosedRange<Char>

// Stands behind `Interface { … }`.
class SamConstructor<T> { fun convert(function: T): T }

data class Pair<A, B>(val first: A, val second: B) : java.io.Serializable
data class Triple<A, B, C>(val first: A, val second: B, val third: C) : java.io.Serializable
infix fun <A, B> A.to(that: B): Pair<A, B>
fun <T, R> T.let(block: (T) -> R): R
fun <T, R> T.run(block: T.() -> R): R
fun <T> T.apply(block: T.() -> Unit): T
fun <T> T.also(block: (T) -> Unit): T
fun <T> T.takeIf(predicate: (T) -> Boolean): T?
fun <T> T.takeUnless(predicate: (T) -> Boolean): T?
fun <T, R> T.use(block: (T) -> R): R
fun <T, R> T.runCatching(block: T.() -> R): Result<R>
val <T> T.javaClass: Class<T>
fun <T> T.coerceIn(vararg bounds: Any?): T; fun <T> T.coerceAtLeast(minimum: T): T; fun <T> T.coerceAtMost(maximum: T): T
fun <R> run(block: () -> R): R
fun <T, R> with(receiver: T, block: T.() -> R): R
fun <R> runCatching(block: () -> R): Result<R>
fun <R> synchronized(lock: Any, block: () -> R): R
fun <R> suspend(block: () -> R): () -> R
fun repeat(times: Int, action: (Int) -> Unit)
fun require(value: Boolean, lazyMessage: () -> Any = X); fun check(value: Boolean, lazyMessage: () -> Any = X); fun assert(value: Boolean, lazyMessage: () -> Any = X)
fun <T> requireNotNull(value: T?, lazyMessage: () -> Any = X): T
fun <T> checkNotNull(value: T?, lazyMessage: () -> Any = X): T
fun error(message: Any): Nothing; fun TODO(reason: String = X): Nothing
fun print(message: Any?); fun println(message: Any? = X); fun readLine(): String?; fun readln(): String; fun readlnOrNull(): String?
fun <T> maxOf(first: T, vararg others: Any?): T; fun <T> minOf(first: T, vararg others: Any?): T
fun <T> enumValues(): Array<T>; fun <T> enumValueOf(name: String): T
val Enum<*>.name: String; val Enum<*>.ordinal: Int; val <T> Enum<T>.declaringJavaClass: Class<T>

interface Lazy<T> { val value: T; fun getValue(thisRef: Any?, property: Any): T; fun isInitialized(): Boolean }
fun <T> lazy(mode: Any? = X, initializer: () -> T): Lazy<T>
fun <T> lazyOf(value: T): Lazy<T>
class Result<T> {
  val isSuccess: Boolean; val isFailure: Boolean; fun getOrNull(): T?; fun getOrThrow(): T; fun getOrDefault(defaultValue: T): T; fun getOrElse(onFailure: (Throwable) -> T): T
  fun exceptionOrNull(): Throwable?; fun onSuccess(action: (T) -> Unit): Result<T>; fun onFailure(action: (Throwable) -> Unit): Result<T>; fun recover(transform: (Throwable) -> T): Result<T>
  fun <R> map(transform: (T) -> R): Result<R>; fun <R> mapCatching(transform: (T) -> R): Result<R>; fun <R> fold(onSuccess: (T) -> R, onFailure: (Throwable) -> R): R
  companion object { fun <V> success(value: V): Result<V>; fun <V> failure(exception: Throwable): Result<V> }
}

fun <T> compareBy(vararg selectors: (T) -> Any?): Comparator<T>
fun <T> compareByDescending(selector: (T) -> Any?): Comparator<T>
fun <T> Comparator<T>.thenBy(selector: (T) -> Any?): Comparator<T>
fun <T> Comparator<T>.thenByDescending(selector: (T) -> Any?): Comparator<T>
fun <T> naturalOrder(): Comparator<T>; fun <T> reverseOrder(): Comparator<T>; fun <T> nullsFirst(comparator: Comparator<T> = X): Comparator<T>; fun <T> nullsLast(comparator: Comparator<T> = X): Comparator<T>

fun buildString(capacity: Int = X, builderAction: StringBuilder.() -> Unit): String
fun String.plus(other: Any?): String; fun String.format(vararg arguments: Any?): String; fun String.trimIndent(): String; fun String.trimMargin(marginPrefix: String = X): String
fun String.lowercase(locale: Any = X): String; fun String.uppercase(locale: Any = X): String; fun String.removePrefix(prefix: Any): String; fun String.removeSuffix(suffix: Any): String
fun String.substringBefore(vararg delimiter: Any): String; fun String.substringAfter(vararg delimiter: Any): String; fun String.substringBeforeLast(vararg delimiter: Any): String; fun String.substringAfterLast(vararg delimiter: Any): String
fun String.take(n: Int): String; fun String.drop(n: Int): String; fun String?.orEmpty(): String; fun String.toRegex(vararg options: Any): Regex; fun String.toByteArray(charset: Any = X): ByteArray
fun String.toInt(radix: Int = X): Int; fun String.toIntOrNull(radix: Int = X): Int?; fun String.toLong(radix: Int = X): Long; fun String.toFloat(): Float; fun String.toDouble(): Double; fun String.toBoolean(): Boolean
val CharSequence.length: Int; val CharSequence.indices: IntRange
fun CharSequence.get(index: Int): Char; fun CharSequence.iterator(): Iterator<Char>; fun CharSequence.lines(): List<String>; fun CharSequence.lineSequence(): Sequence<String>
fun CharSequence.split(vararg delimiters: Any, ignoreCase: Boolean = X, limit: Int = X): List<String>
class Regex { fun find(input: CharSequence, startIndex: Int = X): MatchResult?; fun findAll(input: CharSequence, startIndex: Int = X): Sequence<MatchResult>; fun matchEntire(input: CharSequence): MatchResult? }
interface MatchResult { val value: String; val groupValues: List<String> }
class MatchGroup(val value: String)
