package kotlin

// Read-only and mutable views are one type here, as they are at run time.
typealias Collection<T> = java.util.Collection<T>; typealias MutableCollection<T> = Collection<T>; typealias MutableIterable<T> = Iterable<T>
typealias Iterator<T> = java.util.Iterator<T>; typealias MutableIterator<T> = Iterator<T>; typealias ListIterator<T> = java.util.ListIterator<T>; typealias MutableListIterator<T> = ListIterator<T>
typealias List<T> = java.util.List<T>; typealias MutableList<T> = List<T>; typealias Set<T> = java.util.Set<T>; typealias MutableSet<T> = Set<T>
typealias Map<K, V> = java.util.Map<K, V>; typealias MutableMap<K, V> = Map<K, V>
typealias ArrayList<T> = java.util.ArrayList<T>; typealias ArrayDeque<T> = java.util.LinkedList<T>; typealias HashSet<T> = java.util.HashSet<T>; typealias LinkedHashSet<T> = java.util.LinkedHashSet<T>
typealias HashMap<K, V> = java.util.HashMap<K, V>; typealias LinkedHashMap<K, V> = java.util.LinkedHashMap<K, V>
typealias AbstractCollection<T> = java.util.AbstractCollection<T>; typealias AbstractList<T> = java.util.AbstractList<T>; typealias AbstractSet<T> = java.util.AbstractSet<T>; typealias AbstractMap<K, V> = java.util.AbstractMap<K, V>
typealias AbstractMutableCollection<T> = AbstractCollection<T>; typealias AbstractMutableList<T> = AbstractList<T>; typealias AbstractMutableSet<T> = AbstractSet<T>; typealias AbstractMutableMap<K, V> = AbstractMap<K, V>
data class IndexedValue<T>(val index: Int, val value: T)

fun <T> arrayOf(vararg elements: T): Array<T>; fun <T> emptyArray(): Array<T>; fun <T> arrayOfNulls(size: Int): Array<T?>; fun <T> Array(size: Int, init: (Int) -> T): Array<T>
fun booleanArrayOf(vararg elements: Boolean): BooleanArray; fun charArrayOf(vararg elements: Char): CharArray; fun byteArrayOf(vararg elements: Byte): ByteArray; fun shortArrayOf(vararg elements: Short): ShortArray
fun intArrayOf(vararg elements: Int): IntArray; fun longArrayOf(vararg elements: Long): LongArray; fun floatArrayOf(vararg elements: Float): FloatArray; fun doubleArrayOf(vararg elements: Double): DoubleArray
fun <T> listOf(vararg elements: T): List<T>; fun <T> listOfNotNull(vararg elements: T?): List<T>; fun <T> emptyList(): List<T>; fun <T> mutableListOf(vararg elements: T): List<T>; fun <T> arrayListOf(vararg elements: T): ArrayList<T>
fun <T> List(size: Int, init: (Int) -> T): List<T>; fun <T> MutableList(size: Int, init: (Int) -> T): List<T>; fun <T> buildList(capacity: Int = X, builderAction: List<T>.() -> Unit): List<T>
fun <T> setOf(vararg elements: T): Set<T>; fun <T> setOfNotNull(vararg elements: T?): Set<T>; fun <T> emptySet(): Set<T>; fun <T> mutableSetOf(vararg elements: T): Set<T>; fun <T> hashSetOf(vararg elements: T): HashSet<T>
fun <T> linkedSetOf(vararg elements: T): LinkedHashSet<T>; fun <T> sortedSetOf(vararg elements: T): java.util.TreeSet<T>; fun <T> buildSet(capacity: Int = X, builderAction: Set<T>.() -> Unit): Set<T>
fun <K, V> mapOf(vararg pairs: Pair<K, V>): Map<K, V>; fun <K, V> emptyMap(): Map<K, V>; fun <K, V> mutableMapOf(vararg pairs: Pair<K, V>): Map<K, V>; fun <K, V> hashMapOf(vararg pairs: Pair<K, V>): HashMap<K, V>
fun <K, V> linkedMapOf(vararg pairs: Pair<K, V>): LinkedHashMap<K, V>; fun <K, V> sortedMapOf(vararg pairs: Pair<K, V>): java.util.SortedMap<K, V>; fun <K, V> buildMap(capacity: Int = X, builderAction: Map<K, V>.() -> Unit): Map<K, V>

val Collection<*>.size: Int; val Collection<*>.indices: IntRange; val List<*>.lastIndex: Int
fun <T> List<T>.component1(): T; fun <T> List<T>.component2(): T; fun <T> List<T>.component3(): T; fun <T> List<T>.component4(): T; fun <T> List<T>.component5(): T
fun <T> List<T>.getOrNull(index: Int): T?; fun <T> List<T>.getOrElse(index: Int, defaultValue: (Int) -> T): T; fun <T> List<T>.removeAt(index: Int): T; fun <T> List<T>.removeFirstOrNull(): T?; fun <T> List<T>.removeLastOrNull(): T?
fun <T> List<T>.asReversed(): List<T>; fun <T> List<T>.takeLast(n: Int): List<T>; fun <T> List<T>.dropLast(n: Int): List<T>; fun <T> List<T>?.orEmpty(): List<T>; fun <T> Set<T>?.orEmpty(): Set<T>
fun <T> List<T>.sortBy(selector: (T) -> Any?); fun <T> List<T>.sortByDescending(selector: (T) -> Any?); fun <T> List<T>.sortWith(comparator: Comparator<T>)
fun <T> Collection<T>.toTypedArray(): Array<T>; fun <T> Collection<T>.random(): T; fun <T> Collection<T>.removeAll(predicate: (T) -> Boolean): Boolean; fun <T> Collection<T>.retainAll(predicate: (T) -> Boolean): Boolean
fun <T> Set<T>.plus(other: Any?): Set<T>; fun <T> Set<T>.minus(other: Any?): Set<T>; fun <T> Iterable<T>.plus(other: Any?): List<T>; fun <T> Iterable<T>.minus(other: Any?): List<T>
fun <T> Iterator<T>.iterator(): Iterator<T>; fun <T> Iterator<T>.forEach(operation: (T) -> Unit); fun <T> Iterator<T>.asSequence(): Sequence<T>
fun <T> Array<T>.asList(): List<T>; fun <T> Array<T>.copyOf(newSize: Int = X): Array<T>; fun <T> Array<T>?.orEmpty(): Array<T>
fun <C, R> C.ifEmpty(defaultValue: () -> R): C; fun <C, R> C.ifBlank(defaultValue: () -> R): C

fun <T> Iterable<T>.first(predicate: (T) -> Boolean = X): T; fun <T> Iterable<T>.firstOrNull(predicate: (T) -> Boolean = X): T?; fun <T> Iterable<T>.find(predicate: (T) -> Boolean): T?
fun <T> Iterable<T>.last(predicate: (T) -> Boolean = X): T; fun <T> Iterable<T>.lastOrNull(predicate: (T) -> Boolean = X): T?; fun <T> Iterable<T>.findLast(predicate: (T) -> Boolean): T?
fun <T> Iterable<T>.single(predicate: (T) -> Boolean = X): T; fun <T> Iterable<T>.singleOrNull(predicate: (T) -> Boolean = X): T?; fun <T> Iterable<T>.elementAt(index: Int): T; fun <T> Iterable<T>.elementAtOrNull(index: Int): T?
fun <T, R> Iterable<T>.firstNotNullOf(transform: (T) -> R?): R; fun <T, R> Iterable<T>.firstNotNullOfOrNull(transform: (T) -> R?): R?
fun <T> Iterable<T>.any(predicate: (T) -> Boolean = X): Boolean; fun <T> Iterable<T>.all(predicate: (T) -> Boolean): Boolean; fun <T> Iterable<T>.none(predicate: (T) -> Boolean = X): Boolean
fun <T> Iterable<T>.count(predicate: (T) -> Boolean = X): Int; fun <T> Iterable<T>.indexOfFirst(predicate: (T) -> Boolean): Int; fun <T> Iterable<T>.indexOfLast(predicate: (T) -> Boolean): Int
fun <T> Iterable<T>.forEachIndexed(action: (Int, T) -> Unit); fun <T> Iterable<T>.partition(predicate: (T) -> Boolean): Pair<List<T>, List<T>>
fun <T, R> Iterable<T>.fold(initial: R, operation: (R, T) -> R): R; fun <T, R> Iterable<T>.foldIndexed(initial: R, operation: (Int, R, T) -> R): R; fun <T, R> List<T>.foldRight(initial: R, operation: (T, R) -> R): R
fun <T> Iterable<T>.reduce(operation: (T, T) -> T): T; fun <T> Iterable<T>.reduceOrNull(operation: (T, T) -> T): T?; fun <T, R> Iterable<T>.sumOf(selector: (T) -> R): R
fun <T> Iterable<T>.maxOrNull(): T?; fun <T> Iterable<T>.maxBy(selector: (T) -> Any?): T; fun <T> Iterable<T>.maxByOrNull(selector: (T) -> Any?): T?; fun <T> Iterable<T>.maxWithOrNull(comparator: Comparator<T>): T?
fun <T> Iterable<T>.minOrNull(): T?; fun <T> Iterable<T>.minBy(selector: (T) -> Any?): T; fun <T> Iterable<T>.minByOrNull(selector: (T) -> Any?): T?; fun <T> Iterable<T>.minWithOrNull(comparator: Comparator<T>): T?
fun <T, R> Iterable<T>.maxOf(selector: (T) -> R): R; fun <T, R> Iterable<T>.maxOfOrNull(selector: (T) -> R): R?; fun <T, R> Iterable<T>.minOf(selector: (T) -> R): R; fun <T, R> Iterable<T>.minOfOrNull(selector: (T) -> R): R?
fun <T> Iterable<T>.joinToString(separator: Any = X, prefix: Any = X, postfix: Any = X, limit: Int = X, truncated: Any = X, transform: (T) -> Any = X): String
fun <T, K, V> Iterable<T>.associate(transform: (T) -> Pair<K, V>): Map<K, V>; fun <T, V> Iterable<T>.associateWith(valueSelector: (T) -> V): Map<T, V>; fun <K, V> Iterable<Pair<K, V>>.toMap(): Map<K, V>
fun <T, K> Iterable<T>.associateBy(keySelector: (T) -> K): Map<K, T>; fun <T, K, V> Iterable<T>.associateBy(keySelector: (T) -> K, valueTransform: (T) -> V): Map<K, V>
fun <T, K> Iterable<T>.groupBy(keySelector: (T) -> K): Map<K, List<T>>; fun <T, K, V> Iterable<T>.groupBy(keySelector: (T) -> K, valueTransform: (T) -> V): Map<K, List<V>>; fun <T> Iterable<T>.groupingBy(keySelector: (T) -> Any?): Grouping
fun <T> Iterable<T>.toList(): List<T>; fun <T> Iterable<T>.toMutableList(): List<T>; fun <T> Iterable<T>.toSet(): Set<T>; fun <T> Iterable<T>.toMutableSet(): Set<T>; fun <T> Iterable<T>.toHashSet(): HashSet<T>
fun <T, C> Iterable<T>.toCollection(destination: C): C; fun <T, C> Iterable<T>.mapTo(destination: C, transform: (T) -> Any?): C; fun <T, C> Iterable<T>.filterTo(destination: C, predicate: (T) -> Boolean): C
fun <T> Iterable<T>.asSequence(): Sequence<T>; fun <T> Iterable<T>.asIterable(): Iterable<T>; fun <T> Iterable<T>.reversed(): List<T>; fun <T> Iterable<T>.shuffled(): List<T>
fun <T> Iterable<T>.union(other: Iterable<T>): Set<T>; fun <T> Iterable<T>.intersect(other: Iterable<T>): Set<T>; fun <T> Iterable<T>.subtract(other: Iterable<T>): Set<T>
fun <A, B> Iterable<Pair<A, B>>.unzip(): Pair<List<A>, List<B>>

// A sequence shares the functions above that end it; those that go on give a sequence again.
interface Sequence<T> : Iterable<T> {
  fun filter(predicate: (T) -> Boolean): Sequence<T>; fun filterNot(predicate: (T) -> Boolean): Sequence<T>; fun filterIndexed(predicate: (Int, T) -> Boolean): Sequence<T>
  fun filterNotNull(): Sequence<T>; fun <R> filterIsInstance(): Sequence<R>; fun distinct(): Sequence<T>; fun distinctBy(selector: (T) -> Any?): Sequence<T>
  fun <R> map(transform: (T) -> R): Sequence<R>; fun <R> mapNotNull(transform: (T) -> R?): Sequence<R>; fun <R> flatMap(transform: (T) -> Iterable<R>): Sequence<R>
  fun <R> mapIndexed(transform: (Int, T) -> R): Sequence<R>; fun <R> mapIndexedNotNull(transform: (Int, T) -> R?): Sequence<R>; fun withIndex(): Sequence<IndexedValue<T>>
  fun sorted(): Sequence<T>; fun sortedBy(selector: (T) -> Any?): Sequence<T>; fun sortedByDescending(selector: (T) -> Any?): Sequence<T>; fun sortedWith(comparator: Comparator<T>): Sequence<T>
  fun take(n: Int): Sequence<T>; fun drop(n: Int): Sequence<T>; fun takeWhile(predicate: (T) -> Boolean): Sequence<T>; fun dropWhile(predicate: (T) -> Boolean): Sequence<T>
  fun onEach(action: (T) -> Unit): Sequence<T>; fun chunked(size: Int): Sequence<List<T>>; fun windowed(size: Int, step: Int = X, partialWindows: Boolean = X): Sequence<List<T>>
  fun <R> zip(other: Iterable<R>): Sequence<Pair<T, R>>; fun <R, V> zip(other: Iterable<R>, transform: (T, R) -> V): Sequence<V>; fun zipWithNext(): Sequence<Pair<T, T>>
}
fun <T> Iterable<T>.filter(predicate: (T) -> Boolean): List<T>; fun <T> Iterable<T>.filterNot(predicate: (T) -> Boolean): List<T>; fun <T> Iterable<T>.filterIndexed(predicate: (Int, T) -> Boolean): List<T>
fun <T> Iterable<T>.filterNotNull(): List<T>; fun <R> Iterable<*>.filterIsInstance(): List<R>; fun <T> Iterable<T>.distinct(): List<T>; fun <T> Iterable<T>.distinctBy(selector: (T) -> Any?): List<T>
fun <T, R> Iterable<T>.map(transform: (T) -> R): List<R>; fun <T, R> Iterable<T>.mapNotNull(transform: (T) -> R?): List<R>; fun <T, R> Iterable<T>.flatMap(transform: (T) -> Iterable<R>): List<R>
fun <T, R> Iterable<T>.mapIndexed(transform: (Int, T) -> R): List<R>; fun <T, R> Iterable<T>.mapIndexedNotNull(transform: (Int, T) -> R?): List<R>; fun <T> Iterable<T>.withIndex(): List<IndexedValue<T>>
fun <T> Iterable<T>.sorted(): List<T>; fun <T> Iterable<T>.sortedBy(selector: (T) -> Any?): List<T>; fun <T> Iterable<T>.sortedByDescending(selector: (T) -> Any?): List<T>; fun <T> Iterable<T>.sortedWith(comparator: Comparator<T>): List<T>
fun <T> Iterable<T>.take(n: Int): List<T>; fun <T> Iterable<T>.drop(n: Int): List<T>; fun <T> Iterable<T>.takeWhile(predicate: (T) -> Boolean): List<T>; fun <T> Iterable<T>.dropWhile(predicate: (T) -> Boolean): List<T>
fun <T> Iterable<T>.onEach(action: (T) -> Unit): List<T>; fun <T> Iterable<T>.chunked(size: Int): List<List<T>>; fun <T> Iterable<T>.windowed(size: Int, step: Int = X, partialWindows: Boolean = X): List<List<T>>
fun <T, R> Iterable<T>.zip(other: Iterable<R>): List<Pair<T, R>>; fun <T, R, V> Iterable<T>.zip(other: Iterable<R>, transform: (T, R) -> V): List<V>; fun <T> Iterable<T>.zipWithNext(): List<Pair<T, T>>
fun <T> Iterable<Iterable<T>>.flatten(): List<T>
class SequenceScope<T> { fun yield(value: T); fun yieldAll(elements: Any) }
fun <T> sequenceOf(vararg elements: T): Sequence<T>; fun <T> emptySequence(): Sequence<T>; fun <T> generateSequence(seed: T?, nextFunction: (T) -> T?): Sequence<T>; fun <T> generateSequence(nextFunction: () -> T?): Sequence<T>
fun <T> sequence(block: SequenceScope<T>.() -> Unit): Sequence<T>; fun <T> iterator(block: SequenceScope<T>.() -> Unit): Iterator<T>

val Map<*, *>.size: Int; val <K, V> Map<K, V>.keys: Set<K>; val <K, V> Map<K, V>.values: Collection<V>; val <K, V> Map<K, V>.entries: Set<Map.Entry<K, V>>
fun <K, V> Map.Entry<K, V>.component1(): K; fun <K, V> Map.Entry<K, V>.component2(): V; fun <K, V> Map<K, V>.iterator(): Iterator<Map.Entry<K, V>>
fun <K, V> Map<K, V>.getValue(vararg key: Any?): V; fun <K, V> Map<K, V>.getOrPut(key: K, defaultValue: () -> V): V; fun <K, V> Map<K, V>.getOrElse(key: K, defaultValue: () -> V): V
fun <K, V> Map<K, V>.forEach(action: (Map.Entry<K, V>) -> Unit); fun <K, V> Map<K, V>.any(predicate: (Map.Entry<K, V>) -> Boolean = X): Boolean; fun <K, V> Map<K, V>.all(predicate: (Map.Entry<K, V>) -> Boolean): Boolean
fun <K, V, R> Map<K, V>.map(transform: (Map.Entry<K, V>) -> R): List<R>; fun <K, V, R> Map<K, V>.mapNotNull(transform: (Map.Entry<K, V>) -> R?): List<R>; fun <K, V, R> Map<K, V>.flatMap(transform: (Map.Entry<K, V>) -> Iterable<R>): List<R>
fun <K, V, R> Map<K, V>.mapValues(transform: (Map.Entry<K, V>) -> R): Map<K, R>; fun <K, V, R> Map<K, V>.mapKeys(transform: (Map.Entry<K, V>) -> R): Map<R, V>
fun <K, V> Map<K, V>.filter(predicate: (Map.Entry<K, V>) -> Boolean): Map<K, V>; fun <K, V> Map<K, V>.filterKeys(predicate: (K) -> Boolean): Map<K, V>; fun <K, V> Map<K, V>.filterValues(predicate: (V) -> Boolean): Map<K, V>
fun <K, V> Map<K, V>.toMap(): Map<K, V>; fun <K, V> Map<K, V>.toMutableMap(): Map<K, V>; fun <K, V> Map<K, V>.toSortedMap(): Map<K, V>; fun <K, V> Map<K, V>?.orEmpty(): Map<K, V>; fun <K, V> Map<K, V>.toList(): List<Pair<K, V>>
fun <K, V> Map<K, V>.plus(other: Any?): Map<K, V>; fun <K, V> Map<K, V>.minus(other: Any?): Map<K, V>; fun <K, V> Map<K, V>.asSequence(): Sequence<Map.Entry<K, V>>
