package web

import (
	"bytes"
	"crypto/rand"
	"io"
	"net/http"
	"time"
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
