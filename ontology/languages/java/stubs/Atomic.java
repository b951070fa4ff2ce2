package java.util.concurrent.atomic;

import java.util.function.*;

class AtomicReference<V> {
  AtomicReference() {} AtomicReference(V value) {} V get(); void set(V value); V getAndSet(V value); boolean compareAndSet(V expected, V value);
  V updateAndGet(UnaryOperator<V> update); V getAndUpdate(UnaryOperator<V> update); V accumulateAndGet(V value, BinaryOperator<V> update);
}
class AtomicReferenceArray<E> { E get(int index); E getAndSet(int index, E value); }
class AtomicBoolean { boolean get(); }
class AtomicInteger extends Number { int get(); int incrementAndGet(); int getAndIncrement(); int decrementAndGet(); }
class AtomicLong extends Number { long get(); long incrementAndGet(); long getAndIncrement(); }
