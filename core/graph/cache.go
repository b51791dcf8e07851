package graph

import "sync"

// cacheSize bounds the bytes of one cache of a snapshot.
const cacheSize = 16 << 20

// A cache keeps what answers have read or worked out, and starts over when it is full.
type cache[K comparable, T any] struct {
	mu     sync.Mutex
	values map[K]T
	size   int
}

func (c *cache[K, T]) get(key K) (T, bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	value, ok := c.values[key]
	return value, ok
}

func (c *cache[K, T]) put(key K, value T, size int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.size += size; c.values == nil || c.size > cacheSize {
		c.values, c.size = map[K]T{}, size
	}
	c.values[key] = value
}
