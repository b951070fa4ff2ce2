package kotlin.properties

fun interface ReadOnlyProperty<T, V> { fun getValue(thisRef: T, property: Any): V }
interface ReadWriteProperty<T, V> : ReadOnlyProperty<T, V>
object Delegates {
  fun <T> notNull(): ReadWriteProperty<Any?, T>
  fun <T> observable(initialValue: T, onChange: (Any, T, T) -> Unit): ReadWriteProperty<Any?, T>
  fun <T> vetoable(initialValue: T, onChange: (Any, T, T) -> Boolean): ReadWriteProperty<Any?, T>
}
