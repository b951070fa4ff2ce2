package kotlinx.coroutines

interface CoroutineScope
interface Job
interface Deferred<T> : Job { fun await(): T }
fun CoroutineScope.launch(context: Any = X, start: Any = X, block: CoroutineScope.() -> Unit): Job
fun <T> CoroutineScope.async(context: Any = X, start: Any = X, block: CoroutineScope.() -> T): Deferred<T>
fun <T> withContext(context: Any, block: CoroutineScope.() -> T): T; fun <T> runBlocking(context: Any = X, block: CoroutineScope.() -> T): T
fun <T> coroutineScope(block: CoroutineScope.() -> T): T; fun <T> supervisorScope(block: CoroutineScope.() -> T): T; fun <T> withTimeout(timeout: Any, block: CoroutineScope.() -> T): T
fun <T> Iterable<Deferred<T>>.awaitAll(): List<T>
