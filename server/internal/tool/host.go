package tool

import (
	"errors"
	"io"
	"sync"

	"github.com/trace/trace/server/internal/project"
)

// A Host is what the sessions of one process share. It is safe for concurrent use.
type Host struct {
	Version  string
	Catalog  *Catalog
	Projects project.Pool

	// written is raised when a tool may have stored something.
	written signal

	closing sync.Mutex
	mu      sync.Mutex
	stores  map[storeKey]io.Closer
}

// Close finishes pending writes and closes all that was opened.
func (h *Host) Close() error {
	h.closing.Lock()
	defer h.closing.Unlock()
	errs := []error{h.Projects.Close()}
	for {
		// Closing one waits for its background work, which may meanwhile ask for a store, and so open it again.
		h.mu.Lock()
		stores := h.stores
		h.stores = nil
		h.mu.Unlock()
		if len(stores) == 0 {
			return errors.Join(errs...)
		}
		for _, store := range stores {
			errs = append(errs, store.Close())
		}
	}
}
