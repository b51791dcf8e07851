package web

import (
	"bufio"
	"bytes"
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"sync"
	"time"

	"github.com/mark3labs/mcp-go/mcp"
)

// heartbeat keeps proxies from closing a quiet stream.
const heartbeat = 25 * time.Second

// streams holds the input of each open stream by its id.
type streams = sync.Map

// openStream serves MCP's older transport, which is a session over stdio whose lines come as posts and go as events.
func (s *Server) openStream(w http.ResponseWriter, r *http.Request) {
	if project := projectOf(r, head{}); project != "" {
		if _, err := s.rootOf(project); err != nil {
			writeError(w, err)
			return
		}
	}
	ctx, cancel := context.WithCancel(r.Context())
	defer cancel()
	id := rand.Text()
	posted, inbox := io.Pipe()
	context.AfterFunc(ctx, func() { posted.Close() })
	s.streams.Store(id, inbox)
	defer s.streams.Delete(id)

	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("Cache-Control", "no-cache")
	w.Header().Set("X-Accel-Buffering", "no")
	out := &events{w: w}
	defer out.close()
	go out.beat(ctx)
	_ = out.print("event: endpoint\ndata: message?sessionId=%s\n\n", id) // A client that has gone ends ctx.

	in := bufio.NewReader(posted)
	first, err := in.ReadBytes('\n') // It may name the project.
	if err != nil {
		return
	}
	h := headOf(first)
	session, err := s.open(projectOf(r, h))
	if err != nil {
		_ = json.NewEncoder(out).Encode(mcp.NewJSONRPCError(mcp.NewRequestId(h.ID), mcp.INVALID_PARAMS, err.Error(), nil))
		return
	}
	_ = session.ServeMCP(ctx, io.MultiReader(bytes.NewReader(first), in), out) // Only the connection can fail.
}

func (s *Server) inboxOf(r *http.Request) (*io.PipeWriter, error) {
	inbox, ok := s.streams.Load(r.URL.Query().Get("sessionId"))
	if !ok {
		return nil, failure(http.StatusNotFound, "there is no such session; open /sse again")
	}
	return inbox.(*io.PipeWriter), nil
}

func (s *Server) postToStream(w http.ResponseWriter, r *http.Request) {
	var body []byte
	inbox, err := s.inboxOf(r)
	if err == nil {
		body, err = readBody(r)
	}
	if err == nil { // In JSON a line break is only space.
		_, err = inbox.Write(append(bytes.ReplaceAll(body, []byte("\n"), []byte(" ")), '\n'))
	}
	if err != nil {
		writeError(w, err)
		return
	}
	w.WriteHeader(http.StatusAccepted)
}

// endStream is the end of input: the stream answers what it has, and closes.
func (s *Server) endStream(w http.ResponseWriter, r *http.Request) {
	if inbox, err := s.inboxOf(r); err != nil {
		writeError(w, err)
	} else {
		inbox.Close()
	}
}

// events sends each line as one event. It is safe for concurrent use, also once the request has ended.
type events struct {
	mu sync.Mutex
	w  http.ResponseWriter
}

func (e *events) Write(line []byte) (int, error) {
	return len(line), e.print("event: message\ndata: %s\n", line)
}

func (e *events) print(format string, args ...any) error {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.w == nil {
		return io.ErrClosedPipe
	}
	fmt.Fprintf(e.w, format, args...)
	return http.NewResponseController(e.w).Flush()
}

func (e *events) beat(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(heartbeat):
			_ = e.print(":\n\n") // A client that has gone ends ctx.
		}
	}
}

func (e *events) close() {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.w = nil
}
