package kotlinx.coroutines.flow

interface Flow<T> {
  fun collect(action: (T) -> Unit = X); fun collectLatest(action: (T) -> Unit); fun first(predicate: (T) -> Boolean = X): T; fun firstOrNull(predicate: (T) -> Boolean = X): T?; fun toList(): List<T>
  fun <R> map(transform: (T) -> R): Flow<R>; fun <R> mapNotNull(transform: (T) -> R?): Flow<R>; fun <R> flatMapLatest(transform: (T) -> Flow<R>): Flow<R>; fun <R> filterIsInstance(): Flow<R>
  fun filter(predicate: (T) -> Boolean): Flow<T>; fun filterNotNull(): Flow<T>; fun onEach(action: (T) -> Unit): Flow<T>; fun distinctUntilChanged(): Flow<T>; fun flowOn(context: Any): Flow<T>
  fun <U, R> combine(flow: Flow<U>, transform: (T, U) -> R): Flow<R>; fun stateIn(scope: Any, started: Any = X, initialValue: T = X): StateFlow<T>
}
interface SharedFlow<T> : Flow<T>
interface StateFlow<T> : SharedFlow<T> { val value: T }
class MutableSharedFlow<T> : SharedFlow<T> { fun asSharedFlow(): SharedFlow<T> }
class MutableStateFlow<T>(value: T) : StateFlow<T> { fun asStateFlow(): StateFlow<T>; fun update(function: (T) -> T) }
fun <T> flowOf(vararg elements: T): Flow<T>
