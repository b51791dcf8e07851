package web

import (
	"net/http"
	"sync"
	"time"

	"github.com/trace/trace/server"
)

// A sessionKey has an id, or for stateless requests the project as they name it.
type sessionKey struct{ id, project string }

type entry struct {
	key     sessionKey
	made    time.Time
	session *server.Session
	handler http.Handler
	end     func()

	// sessions.mu guards these.
	requests int
	used     time.Time
}

// sessions is safe for concurrent use. Each take or add is matched by a put.
type sessions struct {
	mu      sync.Mutex
	entries map[sessionKey]*entry
}

func (s *sessions) take(key sessionKey) *entry {
	s.mu.Lock()
	defer s.mu.Unlock()
	e := s.entries[key]
	if e == nil || key.id == "" && time.Since(e.made) > statelessLife {
		return nil
	}
	e.requests++
	return e
}

func (s *sessions) put(e *entry) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if e.requests, e.used = e.requests-1, time.Now(); e.requests == 0 && s.entries[e.key] != e {
		e.end()
	}
}

func (s *sessions) add(e *entry) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	replaced := s.entries[e.key]
	if replaced == nil && len(s.entries) >= maxSessions {
		for _, other := range s.entries {
			if other.requests == 0 && (replaced == nil || other.used.Before(replaced.used)) {
				replaced = other
			}
		}
		if replaced == nil {
			e.end()
			return failure(http.StatusServiceUnavailable, "all %d sessions are in use", maxSessions)
		}
	}
	if replaced != nil {
		s.drop(replaced)
	} else if s.entries == nil {
		s.entries = map[sessionKey]*entry{}
	}
	e.requests, s.entries[e.key] = 1, e
	return nil
}

// drop needs s.mu. An entry ends with its last request.
func (s *sessions) drop(e *entry) {
	if delete(s.entries, e.key); e.requests == 0 {
		e.end()
	}
}

func (s *sessions) remove(e *entry) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.drop(e)
}

func (s *sessions) endAll() {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, e := range s.entries {
		s.drop(e)
	}
}
