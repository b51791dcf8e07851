package web

import (
	"bytes"
	"crypto/rand"
	"io"
	"net/http"
	"sync"
	"time"

	"github.com/trace/trace/server"
)

const (
	sessionHeader = "Mcp-Session-Id"
	// Few clients end their sessions. Past maxSessions, the one that has been unused longest makes room.
	maxSessions = 1000
	// statelessLife is how long the requests without a session share one, and so one look for the project that they name.
	statelessLife = time.Minute
)

// streamable serves MCP's streamable HTTP. A handshake makes a session, which keeps its project.
func (s *Server) streamable(w http.ResponseWriter, r *http.Request) {
	e, err := s.sessionFor(r)
	if err != nil {
		writeError(w, err)
		return
	}
	defer s.sessions.put(e)
	if r.Method == http.MethodGet { // A client that listens is attached.
		defer e.session.Hold()()
	}
	if e.handler.ServeHTTP(w, r); r.Method == http.MethodDelete {
		s.sessions.remove(e)
	}
}

func (s *Server) sessionFor(r *http.Request) (*entry, error) {
	if id := r.Header.Get(sessionHeader); id != "" {
		if e := s.sessions.take(sessionKey{id: id}); e != nil {
			return e, nil
		}
		return nil, failure(http.StatusNotFound, "there is no such session; send initialize again")
	} else if r.Method != http.MethodPost {
		return nil, failure(http.StatusMethodNotAllowed, "POST an initialize request first; the older SSE transport is at /sse")
	}
	body, err := readBody(r)
	if err != nil {
		return nil, err
	}
	r.Body = io.NopCloser(bytes.NewReader(body))
	h := headOf(body)
	key := sessionKey{project: projectOf(r, h)}
	if h.Method == "initialize" {
		key = sessionKey{id: rand.Text()}
	} else if e := s.sessions.take(key); e != nil {
		return e, nil
	}
	e := &entry{key: key, made: time.Now()}
	if e.session, err = s.open(projectOf(r, h)); err != nil {
		return nil, err
	}
	e.handler, e.end = e.session.StreamableHTTP(key.id)
	return e, s.sessions.add(e)
}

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
