package java.util;

import java.io.Serializable;
import java.util.function.*;
import java.util.stream.*;

interface Iterator<E> { boolean hasNext(); E next(); void remove(); void forEachRemaining(Consumer<E> action); }
interface ListIterator<E> extends Iterator<E> { E previous(); }
interface Enumeration<E> { boolean hasMoreElements(); E nextElement(); Iterator<E> asIterator(); }
interface Spliterator<T> { boolean tryAdvance(Consumer<T> action); void forEachRemaining(Consumer<T> action); Spliterator<T> trySplit(); }
interface Collection<E> extends Iterable<E> {
  int size(); boolean isEmpty(); boolean contains(Object element); boolean add(E element); boolean addAll(Collection<E> elements); boolean remove(Object element); void clear();
  boolean removeIf(Predicate<E> filter); Stream<E> stream(); Stream<E> parallelStream(); Object[] toArray(); <T> T[] toArray(T[] array); <T> T[] toArray(IntFunction<T[]> generator);
}
interface SequencedCollection<E> extends Collection<E> {
  E getFirst(); E getLast(); E removeFirst(); E removeLast(); void addFirst(E element); void addLast(E element); SequencedCollection<E> reversed();
}
interface List<E> extends SequencedCollection<E> {
  E get(int index); E set(int index, E element); E remove(int index); void add(int index, E element); boolean addAll(int index, Collection<E> elements); int indexOf(Object element);
  List<E> subList(int from, int to); List<E> reversed(); ListIterator<E> listIterator(int... index); void sort(Comparator<E> order); void replaceAll(UnaryOperator<E> operator);
  static <T> List<T> of(T... elements); static <T> List<T> copyOf(Collection<T> elements);
}
interface Set<E> extends Collection<E> { static <T> Set<T> of(T... elements); static <T> Set<T> copyOf(Collection<T> elements); }
interface SequencedSet<E> extends Set<E>, SequencedCollection<E> {}
interface SortedSet<E> extends SequencedSet<E> { E first(); E last(); SortedSet<E> headSet(E to); SortedSet<E> tailSet(E from); SortedSet<E> subSet(E from, E to); Comparator<E> comparator(); }
interface NavigableSet<E> extends SortedSet<E> {
  E lower(E than); E floor(E of); E ceiling(E of); E higher(E than); E pollFirst(); E pollLast(); NavigableSet<E> descendingSet(); Iterator<E> descendingIterator();
}
interface Queue<E> extends Collection<E> { boolean offer(E element); E poll(); E peek(); E element(); E remove(); }
interface Deque<E> extends Queue<E>, SequencedCollection<E> { void push(E element); E pop(); E pollFirst(); E pollLast(); E peekFirst(); E peekLast(); Iterator<E> descendingIterator(); }
interface Map<K, V> {
  interface Entry<K, V> {
    K getKey(); V getValue(); V setValue(V value);
    static <A, B> Comparator<Entry<A, B>> comparingByKey(Comparator<A>... order); static <A, B> Comparator<Entry<A, B>> comparingByValue(Comparator<B>... order);
  }
  int size(); boolean isEmpty(); boolean containsKey(Object key); void clear(); V get(Object key); V getOrDefault(Object key, V fallback); V put(K key, V value); V putIfAbsent(K key, V value);
  void putAll(Map<K, V> entries); V remove(Object key); V replace(K key, V value); Set<K> keySet(); Collection<V> values(); Set<Entry<K, V>> entrySet();
  void forEach(BiConsumer<K, V> action); void replaceAll(BiFunction<K, V, V> function); V merge(K key, V value, BiFunction<V, V, V> function);
  V computeIfAbsent(K key, Function<K, V> function); V computeIfPresent(K key, BiFunction<K, V, V> function); V compute(K key, BiFunction<K, V, V> function);
  static <A, B> Map<A, B> of(); static <A, B> Map<A, B> of(A key, B value, Object... more); static <A, B> Map<A, B> copyOf(Map<A, B> map);
  static <A, B> Map<A, B> ofEntries(Entry<A, B>... entries); static <A, B> Entry<A, B> entry(A key, B value);
}
interface SequencedMap<K, V> extends Map<K, V> { Entry<K, V> firstEntry(); Entry<K, V> lastEntry(); Entry<K, V> pollFirstEntry(); Entry<K, V> pollLastEntry(); SequencedMap<K, V> reversed(); }
interface SortedMap<K, V> extends SequencedMap<K, V> { K firstKey(); K lastKey(); SortedMap<K, V> headMap(K to); SortedMap<K, V> tailMap(K from); SortedMap<K, V> subMap(K from, K to); }
interface NavigableMap<K, V> extends SortedMap<K, V> {
  Entry<K, V> lowerEntry(K key); Entry<K, V> floorEntry(K key); Entry<K, V> ceilingEntry(K key); Entry<K, V> higherEntry(K key);
  K lowerKey(K key); K floorKey(K key); K ceilingKey(K key); K higherKey(K key); NavigableMap<K, V> descendingMap(); NavigableSet<K> navigableKeySet();
  NavigableMap<K, V> headMap(K to, boolean inclusive); NavigableMap<K, V> tailMap(K from, boolean inclusive);
}
class AbstractCollection<E> implements Collection<E> {}
class AbstractList<E> extends AbstractCollection<E> implements List<E> {}
class AbstractSet<E> extends AbstractCollection<E> implements Set<E> {}
class AbstractQueue<E> extends AbstractCollection<E> implements Queue<E> {}
class AbstractMap<K, V> implements Map<K, V> {
  class SimpleEntry<A, B> implements Map.Entry<A, B> { SimpleEntry(A key, B value) {} }
  class SimpleImmutableEntry<A, B> implements Map.Entry<A, B> { SimpleImmutableEntry(A key, B value) {} }
}
class ArrayList<E> extends AbstractList<E> { ArrayList(int... capacity) {} ArrayList(Collection<E> elements) {} }
class LinkedList<E> extends AbstractList<E> implements Deque<E> { LinkedList() {} LinkedList(Collection<E> elements) {} }
class Vector<E> extends AbstractList<E> { E elementAt(int index); E firstElement(); E lastElement(); Enumeration<E> elements(); }
class Stack<E> extends Vector<E> { E push(E element); E pop(); E peek(); }
class ArrayDeque<E> extends AbstractCollection<E> implements Deque<E> { ArrayDeque(int... capacity) {} ArrayDeque(Collection<E> elements) {} }
class PriorityQueue<E> extends AbstractQueue<E> { PriorityQueue(int... capacity) {} PriorityQueue(Comparator<E> order) {} PriorityQueue(int capacity, Comparator<E> order) {} PriorityQueue(Collection<E> elements) {} }
class HashSet<E> extends AbstractSet<E> { HashSet(float... sizing) {} HashSet(Collection<E> elements) {} }
class LinkedHashSet<E> extends HashSet<E> implements SequencedSet<E> { LinkedHashSet(float... sizing) {} LinkedHashSet(Collection<E> elements) {} }
class TreeSet<E> extends AbstractSet<E> implements NavigableSet<E> { TreeSet() {} TreeSet(Comparator<E> order) {} TreeSet(Collection<E> elements) {} }
class EnumSet<E> extends AbstractSet<E> {
  static <T> EnumSet<T> of(T... elements); static <T> EnumSet<T> noneOf(Class<T> type); static <T> EnumSet<T> allOf(Class<T> type); static <T> EnumSet<T> range(T from, T to);
  static <T> EnumSet<T> copyOf(Collection<T> elements); static <T> EnumSet<T> complementOf(EnumSet<T> elements); EnumSet<E> clone();
}
class HashMap<K, V> extends AbstractMap<K, V> { HashMap(float... sizing) {} HashMap(Map<K, V> entries) {} }
class LinkedHashMap<K, V> extends HashMap<K, V> implements SequencedMap<K, V> { LinkedHashMap(Object... sizing) {} LinkedHashMap(Map<K, V> entries) {} }
class TreeMap<K, V> extends AbstractMap<K, V> implements NavigableMap<K, V> { TreeMap() {} TreeMap(Comparator<K> order) {} TreeMap(Map<K, V> entries) {} }
class EnumMap<K, V> extends AbstractMap<K, V> {} class IdentityHashMap<K, V> extends AbstractMap<K, V> {} class WeakHashMap<K, V> extends AbstractMap<K, V> {}
class Hashtable<K, V> implements Map<K, V> { Enumeration<K> keys(); Enumeration<V> elements(); }
class Properties extends Hashtable<Object, Object> { String getProperty(String key, String... fallback); Set<String> stringPropertyNames(); }

interface Comparator<T> {
  int compare(T left, T right); default Comparator<T> reversed(); default Comparator<T> thenComparing(Comparator<T> next);
  default <U> Comparator<T> thenComparing(Function<T, U> key, Comparator<U>... order); default Comparator<T> thenComparingInt(ToIntFunction<T> key);
  default Comparator<T> thenComparingLong(ToLongFunction<T> key); default Comparator<T> thenComparingDouble(ToDoubleFunction<T> key);
  static <S, U> Comparator<S> comparing(Function<S, U> key, Comparator<U>... order); static <S> Comparator<S> comparingInt(ToIntFunction<S> key);
  static <S> Comparator<S> comparingLong(ToLongFunction<S> key); static <S> Comparator<S> comparingDouble(ToDoubleFunction<S> key);
  static <S> Comparator<S> naturalOrder(); static <S> Comparator<S> reverseOrder(); static <S> Comparator<S> nullsFirst(Comparator<S> order); static <S> Comparator<S> nullsLast(Comparator<S> order);
}
class Optional<T> {
  T get(); T orElse(T other); T orElseGet(Supplier<T> supplier); T orElseThrow(Supplier<?>... exception); boolean isPresent(); boolean isEmpty(); Stream<T> stream();
  void ifPresent(Consumer<T> action); void ifPresentOrElse(Consumer<T> action, Runnable otherwise); Optional<T> filter(Predicate<T> predicate); Optional<T> or(Supplier<Optional<T>> supplier);
  <U> Optional<U> map(Function<T, U> mapper); <U> Optional<U> flatMap(Function<T, Optional<U>> mapper);
  static <U> Optional<U> of(U value); static <U> Optional<U> ofNullable(U value); static <U> Optional<U> empty();
}
class Objects {
  static <T> T requireNonNull(T value, Object... message); static <T> T requireNonNullElse(T value, T fallback); static <T> T requireNonNullElseGet(T value, Supplier<T> fallback);
  static boolean equals(Object left, Object right); static int hash(Object... values); static int hashCode(Object value); static String toString(Object value, String... fallback);
}
class Arrays {
  static <T> List<T> asList(T... elements); static <T> Stream<T> stream(T[] array, int... range); static <T> T[] copyOf(T[] array, int length); static <T> T[] copyOfRange(T[] array, int from, int to);
  static IntStream stream(int[] array, int... range); static LongStream stream(long[] array, int... range); static DoubleStream stream(double[] array, int... range);
  static <T> void sort(T[] array, int... range); static <T> void sort(T[] array, Comparator<T> order); static <T> void sort(T[] array, int from, int to, Comparator<T> order);
  static String toString(Object array); static boolean equals(Object left, Object right); static int hashCode(Object array);
}
class Collections {
  static <T> List<T> emptyList(); static <T> Set<T> emptySet(); static <K, V> Map<K, V> emptyMap(); static <T> Iterator<T> emptyIterator();
  static <T> List<T> singletonList(T element); static <T> Set<T> singleton(T element); static <K, V> Map<K, V> singletonMap(K key, V value); static <T> List<T> nCopies(int count, T element);
  static <T> Collection<T> unmodifiableCollection(Collection<T> of); static <T> List<T> unmodifiableList(List<T> of); static <T> Set<T> unmodifiableSet(Set<T> of); static <K, V> Map<K, V> unmodifiableMap(Map<K, V> of);
  static <T> List<T> synchronizedList(List<T> of); static <T> Set<T> synchronizedSet(Set<T> of); static <K, V> Map<K, V> synchronizedMap(Map<K, V> of); static <T> Set<T> newSetFromMap(Map<T, Boolean> map);
  static <T> void sort(List<T> list, Comparator<T>... order); static <T> T min(Collection<T> of, Comparator<T>... order); static <T> T max(Collection<T> of, Comparator<T>... order);
  static <T> int binarySearch(List<T> list, T key, Comparator<T>... order); static <T> Comparator<T> reverseOrder(Comparator<T>... order);
  static <T> ArrayList<T> list(Enumeration<T> elements); static <T> Enumeration<T> enumeration(Collection<T> elements);
}
class Spliterators { static <T> Spliterator<T> spliteratorUnknownSize(Iterator<T> iterator, int characteristics); }
class ServiceLoader<S> implements Iterable<S> {
  interface Provider<P> extends Supplier<P> { Class<P> type(); }
  Optional<S> findFirst(); Stream<Provider<S>> stream(); static <T> ServiceLoader<T> load(Class<T> service, ClassLoader... loader);
}
class Locale implements Serializable { static final Locale ROOT, US, ENGLISH; static Locale getDefault(Object... category); }
class NoSuchElementException extends RuntimeException {} class ConcurrentModificationException extends RuntimeException {}
