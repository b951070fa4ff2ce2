package java.lang;

import java.io.*;
import java.lang.annotation.*;
import java.lang.reflect.*;
import java.util.*;
import java.util.function.*;
import java.util.stream.*;

@Complete class Object {
  boolean equals(Object other); int hashCode(); String toString(); Class<?> getClass(); Object clone();
  void notify(); void notifyAll(); void wait(); void wait(long millis); void wait(long millis, int nanos); void finalize();
}
@Complete interface Comparable<T> { int compareTo(T other); }
@Complete interface Iterable<T> { Iterator<T> iterator(); default void forEach(Consumer<T> action); default Spliterator<T> spliterator(); }
@Complete interface Runnable { void run(); }
@Complete interface AutoCloseable { void close(); }
@Complete interface Cloneable {}
interface Readable {}
interface Appendable { Appendable append(CharSequence text); Appendable append(char c); }
interface CharSequence { int length(); char charAt(int index); boolean isEmpty(); CharSequence subSequence(int start, int end); IntStream chars(); IntStream codePoints(); }
@Complete class Record {}
@Complete class Enum<E> implements Comparable<E>, Serializable {
  String name(); int ordinal(); int compareTo(E other); Class<E> getDeclaringClass(); Optional<?> describeConstable();
  static <T> T valueOf(Class<T> type, String name);
}
class String implements CharSequence, Comparable<String>, Serializable {
  String substring(int start); String substring(int start, int end); String trim(); String strip(); String stripLeading(); String stripTrailing();
  String toLowerCase(Locale... locale); String toUpperCase(Locale... locale); String concat(String text); String repeat(int count); String intern();
  String replace(char old, char with); String replace(CharSequence old, CharSequence with); String replaceAll(String regex, String with); String replaceFirst(String regex, String with);
  String formatted(Object... arguments); String[] split(String regex, int... limit); Stream<String> lines(); char[] toCharArray(); byte[] getBytes(Object... charset);
  int indexOf(Object sought, int... from); int lastIndexOf(Object sought, int... from); int codePointAt(int index); int compareToIgnoreCase(String other);
  boolean isBlank(); boolean contains(CharSequence text); boolean startsWith(String prefix, int... from); boolean endsWith(String suffix); boolean matches(String regex);
  boolean equalsIgnoreCase(String other); <R> R transform(Function<String, R> function);
  static String valueOf(Object... value); static String format(Object format, Object... arguments); static String join(CharSequence delimiter, Object... parts);
}
class StringBuilder implements CharSequence, Appendable {
  StringBuilder append(Object value, int... range); StringBuilder insert(int at, Object value); StringBuilder delete(int start, int end); StringBuilder deleteCharAt(int index);
  StringBuilder replace(int start, int end, String with); StringBuilder reverse(); String substring(int start, int... end); int indexOf(String text, int... from);
}
class StringBuffer implements CharSequence, Appendable { StringBuffer append(Object value, int... range); }
class Number implements Serializable { byte byteValue(); short shortValue(); int intValue(); long longValue(); float floatValue(); double doubleValue(); }
class Boolean implements Comparable<Boolean>, Serializable { static final Boolean TRUE, FALSE; boolean booleanValue(); static Boolean valueOf(Object value); static boolean parseBoolean(String text); }
class Character implements Comparable<Character>, Serializable { static final char MIN_VALUE, MAX_VALUE; char charValue(); static Character valueOf(char c); }
class Byte extends Number implements Comparable<Byte> { static final byte MIN_VALUE, MAX_VALUE; static Byte valueOf(Object value); }
class Short extends Number implements Comparable<Short> { static final short MIN_VALUE, MAX_VALUE; static Short valueOf(Object value); }
class Integer extends Number implements Comparable<Integer> {
  static final int MIN_VALUE, MAX_VALUE, SIZE, BYTES; static Integer valueOf(Object value, int... radix); static int parseInt(String text, int... radix);
  static String toString(int value, int... radix); static String toHexString(int value); static int compare(int left, int right); static int sum(int left, int right);
}
class Long extends Number implements Comparable<Long> {
  static final long MIN_VALUE, MAX_VALUE; static Long valueOf(Object value, int... radix); static long parseLong(String text, int... radix);
  static String toString(long value, int... radix); static String toHexString(long value); static int compare(long left, long right);
}
class Float extends Number implements Comparable<Float> { static final float MIN_VALUE, MAX_VALUE, NaN; static Float valueOf(Object value); static float parseFloat(String text); }
class Double extends Number implements Comparable<Double> { static final double MIN_VALUE, MAX_VALUE, NaN; static Double valueOf(Object value); static double parseDouble(String text); }
class Math {
  static final double PI, E; static int round(float x); static long round(double x);
  static int min(int a, int b); static long min(long a, long b); static float min(float a, float b); static double min(double a, double b);
  static int max(int a, int b); static long max(long a, long b); static float max(float a, float b); static double max(double a, double b);
  static int abs(int x); static long abs(long x); static float abs(float x); static double abs(double x);
  static double sqrt(double x); static double pow(double x, double y); static double floor(double x); static double ceil(double x); static double random();
}
class Class<T> implements Type, Serializable {
  T cast(Object value); T newInstance(); T[] getEnumConstants(); Constructor<T> getConstructor(Class<?>... types); Constructor<T> getDeclaredConstructor(Class<?>... types);
  <U> Class<U> asSubclass(Class<U> type); <A> A getAnnotation(Class<A> type); <A> A getDeclaredAnnotation(Class<A> type); <A> A[] getAnnotationsByType(Class<A> type);
  String getName(); String getSimpleName(); String getCanonicalName(); ClassLoader getClassLoader(); Class<?> getSuperclass(); Class<?> getComponentType(); boolean isInstance(Object value);
  Method getMethod(String name, Class<?>... types); Method[] getMethods(); Method[] getDeclaredMethods(); Field[] getDeclaredFields(); static Class<?> forName(Object... arguments);
}
class ClassValue<T> { T get(Class<?> type); }
class ThreadLocal<T> { T get(); void set(T value); T initialValue(); static <S> ThreadLocal<S> withInitial(Supplier<S> supplier); }
class InheritableThreadLocal<T> extends ThreadLocal<T> {}
class ScopedValue<T> { T get(); T orElse(T other); }
class StableValue<T> { T orElseSet(Supplier<T> supplier); T orElseThrow(); }
class Thread implements Runnable { void run(); String getName(); static Thread currentThread(); }
class System {
  static final PrintStream out, err; static final InputStream in; static long currentTimeMillis(); static long nanoTime();
  static String getProperty(String key, String... fallback); static String getenv(String name); static Map<String, String> getenv(); static String lineSeparator();
}
@Complete class Throwable implements Serializable {
  String getMessage(); String getLocalizedMessage(); Throwable getCause(); Throwable initCause(Throwable cause); Throwable fillInStackTrace(); void printStackTrace(Object... to);
  StackTraceElement[] getStackTrace(); void setStackTrace(StackTraceElement[] trace); void addSuppressed(Throwable other); Throwable[] getSuppressed();
}
class StackTraceElement { String getClassName(); String getMethodName(); String getFileName(); int getLineNumber(); }

@interface Deprecated {} @interface FunctionalInterface {} @interface Override {} @interface SafeVarargs {} @interface SuppressWarnings {}
class ClassLoader {} class Compiler {} class IO {} class Module {} class ModuleLayer {} class Package {} class Process {} class ProcessBuilder {}
interface ProcessHandle {} class Runtime {} class RuntimePermission {} class SecurityManager {} class StackWalker {} class StrictMath {}
class ThreadGroup {} class Void {}

class AbstractMethodError extends IncompatibleClassChangeError {} class ArithmeticException extends RuntimeException {}
class ArrayIndexOutOfBoundsException extends IndexOutOfBoundsException {} class ArrayStoreException extends RuntimeException {}
class AssertionError extends Error {} class BootstrapMethodError extends LinkageError {} class ClassCastException extends RuntimeException {}
class ClassCircularityError extends LinkageError {} class ClassFormatError extends LinkageError {}
class ClassNotFoundException extends ReflectiveOperationException {} class CloneNotSupportedException extends Exception {}
class EnumConstantNotPresentException extends RuntimeException {} @Complete class Error extends Throwable {} @Complete class Exception extends Throwable {}
class ExceptionInInitializerError extends LinkageError {} class IllegalAccessError extends IncompatibleClassChangeError {}
class IllegalAccessException extends ReflectiveOperationException {} class IllegalArgumentException extends RuntimeException {}
class IllegalCallerException extends RuntimeException {} class IllegalMonitorStateException extends RuntimeException {}
class IllegalStateException extends RuntimeException {} class IllegalThreadStateException extends IllegalArgumentException {}
class IncompatibleClassChangeError extends LinkageError {} class IndexOutOfBoundsException extends RuntimeException {}
class InstantiationError extends IncompatibleClassChangeError {} class InstantiationException extends ReflectiveOperationException {}
class InternalError extends VirtualMachineError {} class InterruptedException extends Exception {}
class LayerInstantiationException extends RuntimeException {} class LinkageError extends Error {} class MatchException extends RuntimeException {}
class NegativeArraySizeException extends RuntimeException {} class NoClassDefFoundError extends LinkageError {}
class NoSuchFieldError extends IncompatibleClassChangeError {} class NoSuchFieldException extends ReflectiveOperationException {}
class NoSuchMethodError extends IncompatibleClassChangeError {} class NoSuchMethodException extends ReflectiveOperationException {}
class NullPointerException extends RuntimeException {} class NumberFormatException extends IllegalArgumentException {}
class OutOfMemoryError extends VirtualMachineError {} class ReflectiveOperationException extends Exception {}
@Complete class RuntimeException extends Exception {} class SecurityException extends RuntimeException {}
class StackOverflowError extends VirtualMachineError {} class StringIndexOutOfBoundsException extends IndexOutOfBoundsException {}
class ThreadDeath extends Error {} class TypeNotPresentException extends RuntimeException {} class UnknownError extends VirtualMachineError {}
class UnsatisfiedLinkError extends LinkageError {} class UnsupportedClassVersionError extends ClassFormatError {}
class UnsupportedOperationException extends RuntimeException {} class VerifyError extends LinkageError {} class VirtualMachineError extends Error {}
class WrongThreadException extends RuntimeException {}
