package journal

import (
	"hash/maphash"
	"slices"
	"sync"
	"time"
)

// maxRecent bounds the calls that are kept in memory. When it is reached, the oldest quarter goes.
const maxRecent = 20_000

// Recent keeps the latest calls in memory. Its zero value is ready, and it is safe for concurrent use.
type Recent struct {
	mu      sync.Mutex
	entries []Entry
	seed    maphash.Seed
}

// Add records a call, and returns it as it may be stored: with its sizes, but nothing of its arguments.
func (r *Recent) Add(e Entry) (bare Entry) {
	r.mu.Lock()
	defer r.mu.Unlock()
	switch len(r.entries) {
	case 0:
		r.seed = maphash.MakeSeed()
	case maxRecent:
		r.entries = slices.Delete(r.entries, 0, maxRecent/4)
	}
	r.entries = append(r.entries, e)
	if e.FileBytes > 0 {
		e.File = maphash.Comparable(r.seed, [3]string{e.Session, e.Root, e.Path})
	}
	e.Root, e.Subject, e.Path = "", "", ""
	return e
}

// Since returns the calls on the project at root from a time on, the oldest first.
func (r *Recent) Since(t time.Time, root string) (entries []Entry) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, e := range r.entries {
		if e.Root == root && !e.Time.Before(t) {
			entries = append(entries, e)
		}
	}
	return entries
}
