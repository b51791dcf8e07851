package tool

import "io"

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

type storeKey struct {
	store   any
	dataDir string
}
