// Package memo remembers the results of pure functions.
package memo

import "sync"

// Func returns f with a memory. The result is safe for concurrent use, and f may
// call it. Goroutines that ask for a new key at the same moment may each run f,
// but all get the same value.
func Func[K comparable, V any](f func(K) V) func(K) V {
	var known sync.Map
	return func(key K) V {
		value, ok := known.Load(key)
		if !ok {
			value, _ = known.LoadOrStore(key, f(key))
		}
		return value.(V)
	}
}
