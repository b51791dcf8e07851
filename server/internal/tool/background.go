package tool

import (
	"context"
	"sync"
)

// Background is the work that a [Store] does between calls. It is safe for concurrent use.
type Background struct {
	// Life ends when it is closed.
	Life context.Context

	end      context.CancelFunc
	starting sync.Mutex
	running  sync.WaitGroup
}

// NewBackground returns one with no work yet.
func NewBackground() *Background {
	b := &Background{}
	b.Life, b.end = context.WithCancel(context.Background())
	return b
}

// Start runs f, unless b is closed.
func (b *Background) Start(f func()) (started bool) {
	b.starting.Lock()
	defer b.starting.Unlock()
	if started = b.Life.Err() == nil; started {
		b.running.Go(f)
	}
	return started
}

// Close ends the work, and waits for it.
func (b *Background) Close() error {
	b.starting.Lock()
	b.end()
	b.starting.Unlock()
	b.running.Wait()
	return nil
}
