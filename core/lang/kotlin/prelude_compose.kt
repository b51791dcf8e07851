// What Compose keeps the values of a user interface in.
package androidx.compose.runtime

interface State<T> {
    val value: T
    fun getValue(owner: Any, property: Any): T
}
interface MutableState<T> : State<T>

fun <T> remember(vararg keys: Any, calculation: () -> T): T
fun <T> mutableStateOf(value: T): MutableState<T>
fun <T> derivedStateOf(calculation: () -> T): State<T>
fun <T> rememberUpdatedState(value: T): State<T>
