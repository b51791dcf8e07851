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

type storeKey struct {
	store   any
	dataDir string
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

// A Store is something in the data folder that tools share, such as a database.
// Declare it by address beside them. It is opened on first use and closed with the Host.
type Store[T io.Closer] struct {
	Open func(dataDir string) (T, error)
	// ForRemote shares it with the sessions of remote callers. Otherwise they get one without a data folder, and so nothing of the host's.
	ForRemote bool
}

// Get returns the store of a session's data folder.
func (s *Store[T]) Get(session *Session) (T, error) {
	h, key := session.Host, storeKey{s, session.Settings.DataDir}
	if session.Remote && !s.ForRemote {
		key.dataDir = ""
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	if store, ok := h.stores[key]; ok {
		return store.(T), nil
	}
	store, err := s.Open(key.dataDir)
	if err != nil {
		return store, err
	}
	if h.stores == nil {
		h.stores = map[storeKey]io.Closer{}
	}
	h.stores[key] = store
	return store, nil
}
