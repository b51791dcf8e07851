package graph

import "sync"

// cacheSize bounds the bytes of one cache of a snapshot.
const cacheSize = 16 << 20

// A cache keeps what answers have read of files, and starts over when it is full.
type cache[T any] struct {
	mu     sync.Mutex
	byPath map[string]T
	size   int
}

func (c *cache[T]) get(path string) (T, bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	value, ok := c.byPath[path]
	return value, ok
}

func (c *cache[T]) put(path string, value T, size int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.size += size; c.byPath == nil || c.size > cacheSize {
		c.byPath, c.size = map[string]T{}, size
	}
	c.byPath[path] = value
}
