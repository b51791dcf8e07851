// Not part of the standard library, but most programs pass their values through it.
package kotlinx.coroutines

interface CoroutineScope {
    fun launch(context: Any = 0, start: Any = 0, block: CoroutineScope.() -> Unit): Job
    fun <T> async(context: Any = 0, start: Any = 0, block: CoroutineScope.() -> T): Deferred<T>
}
interface Job
interface Deferred<T> : Job {
    fun await(): T
}

fun <T> withContext(context: Any, block: CoroutineScope.() -> T): T
fun <T> withTimeout(time: Any, block: CoroutineScope.() -> T): T
fun <T> withTimeoutOrNull(time: Any, block: CoroutineScope.() -> T): T
fun <T> coroutineScope(block: CoroutineScope.() -> T): T
fun <T> supervisorScope(block: CoroutineScope.() -> T): T
fun <T> runBlocking(context: Any = 0, block: CoroutineScope.() -> T): T
