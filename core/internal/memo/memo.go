// Package memo remembers the results of pure functions.
package memo

import "sync"

// Func returns f with a memory. The result is safe for concurrent use, and f may
// call it. Goroutines that ask for a new key at the same moment may each run f,
// but all get the same value.
func Func[K comparable, V any](f func(K) V) func(K) V {
	// A sync.Map would allocate for every key that it is asked.
	var mutex sync.RWMutex
	known := map[K]V{}
	return func(key K) V {
		mutex.RLock()
		value, ok := known[key]
		mutex.RUnlock()
		if ok {
			return value
		}
		value = f(key)
		mutex.Lock()
		defer mutex.Unlock()
		if earlier, ok := known[key]; ok {
			return earlier
		}
		known[key] = value
		return value
	}
}
