package java.lang.reflect;

interface Type {}
interface AnnotatedElement { <A> A getAnnotation(Class<A> type); <A> A getDeclaredAnnotation(Class<A> type); <A> A[] getAnnotationsByType(Class<A> type); }
interface Member { String getName(); Class<?> getDeclaringClass(); int getModifiers(); }
class AccessibleObject implements AnnotatedElement {}
class Executable extends AccessibleObject implements Member { Class<?>[] getParameterTypes(); }
class Constructor<T> extends Executable { T newInstance(Object... arguments); }
class Method extends Executable { Object invoke(Object receiver, Object... arguments); Class<?> getReturnType(); }
class Field extends AccessibleObject implements Member { Object get(Object receiver); Class<?> getType(); }
