// The flows of kotlinx.coroutines. Their extensions are written as members.
package kotlinx.coroutines.flow

interface Flow<T> {
    fun collect(f: (T) -> Unit = {})
    fun stateIn(vararg options: Any): StateFlow<T>
    fun collectAsState(vararg options: Any): androidx.compose.runtime.State<T>
    fun collectAsStateWithLifecycle(vararg options: Any): androidx.compose.runtime.State<T>
    fun collectLatest(f: (T) -> Unit)
    fun first(f: (T) -> Any = {}): T
    fun firstOrNull(f: (T) -> Any = {}): T
    fun toList(): List<T>
    fun filter(f: (T) -> Any): Flow<T>
    fun onEach(f: (T) -> Any): Flow<T>
    fun catch(f: (Throwable) -> Any): Flow<T>
    fun filterNotNull(): Flow<T>
    fun distinctUntilChanged(): Flow<T>
    fun flowOn(context: Any): Flow<T>
    fun debounce(time: Any): Flow<T>
    fun <R> map(f: (T) -> R): Flow<R>
    fun <R> mapNotNull(f: (T) -> R): Flow<R>
    fun <R> mapLatest(f: (T) -> R): Flow<R>
    fun <R> flatMapLatest(f: (T) -> Flow<R>): Flow<R>
}
interface SharedFlow<T> : Flow<T>
interface StateFlow<T> : SharedFlow<T> {
    val value: T
}
class MutableSharedFlow<T> : SharedFlow<T> {
    fun asSharedFlow(): SharedFlow<T>
}
class MutableStateFlow<T>(value: T) : StateFlow<T> {
    fun update(f: (T) -> T)
    fun asStateFlow(): StateFlow<T>
}

fun <T> flowOf(vararg items: T): Flow<T>
fun <A, B, R> combine(a: Flow<A>, b: Flow<B>, f: (A, B) -> R): Flow<R>
fun <A, B, C, R> combine(a: Flow<A>, b: Flow<B>, c: Flow<C>, f: (A, B, C) -> R): Flow<R>
