package web

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"os"
	"runtime"

	"github.com/trace/trace/server"
	"github.com/trace/trace/server/internal/mcp"
	"github.com/trace/trace/server/internal/project"
	"github.com/trace/trace/server/internal/tools/journal"
)

type object = map[string]any

// An endpoint returns what is to be sent as JSON.
type endpoint func(r *http.Request) (any, error)

func api(answer endpoint) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if value, err := answer(r); err != nil {
			writeError(w, err)
		} else {
			writeJSON(w, http.StatusOK, value)
		}
	}
}

func writeJSON(w http.ResponseWriter, status int, value any) {
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(value) // The caller has gone.
}

func writeError(w http.ResponseWriter, err error) {
	status := http.StatusBadRequest
	if known, ok := errors.AsType[statusError](err); ok {
		status = known.status
	}
	writeJSON(w, status, object{"error": err.Error()})
}

func readBody(r *http.Request) ([]byte, error) {
	body, err := io.ReadAll(io.LimitReader(r.Body, mcp.MaxMessage+1))
	if len(body) > mcp.MaxMessage {
		return nil, failure(http.StatusRequestEntityTooLarge, "the request is longer than %d MiB", mcp.MaxMessage>>20)
	}
	return body, err
}

func (s *Server) health(*http.Request) (any, error) {
	return object{"status": "ok", "version": s.server.Version()}, nil
}

func (s *Server) stats(*http.Request) (any, error) {
	open, _ := s.server.Usage()
	return object{"pid": os.Getpid(), "version": s.server.Version(), "clients": open - 1, "projects": s.server.Loaded()}, nil
}

func memory(*http.Request) (any, error) {
	var m runtime.MemStats
	runtime.ReadMemStats(&m)
	return object{"heap_bytes": m.HeapAlloc, "runtime_bytes": m.Sys - m.HeapReleased, "goroutines": runtime.NumGoroutine()}, nil
}

func (s *Server) callTool(r *http.Request) (any, error) { return s.tool(r.PathValue("name"))(r) }

// tool returns the endpoint that calls a tool with the arguments in the body.
func (s *Server) tool(name string) endpoint {
	return func(r *http.Request) (any, error) {
		body, err := readBody(r)
		if err != nil {
			return nil, err
		}
		var given server.Arguments
		if len(body) > 0 && json.Unmarshal(body, &given) != nil {
			return nil, errors.New("the body must be one JSON object, with the tool's arguments")
		}
		args := object{"output_format": "json"}
		maps.Copy(args, given)
		var h head
		if named, ok := args["project"].(string); ok && r.PathValue("name") == "" { // trace-mcp's hooks name it there.
			h.Params.Meta.Project = named
			delete(args, "project")
		}
		session, err := s.admitted(r, h)
		if err != nil {
			return nil, err
		}
		ctx, isViewer := r.Context(), r.Header.Get(viewerHeader) != ""
		if isViewer {
			ctx = journal.Unrecorded(ctx)
		}
		switch result := session.Call(ctx, name, args); {
		case result.IsError && isViewer:
			return object{"_error": result.Text}, nil
		case result.IsError:
			return nil, errors.New(result.Text)
		case result.JSON:
			return json.RawMessage(result.Text), nil
		default:
			return object{"text": result.Text}, nil
		}
	}
}

func (s *Server) admitted(r *http.Request, h head) (*server.Session, error) {
	session, err := s.open(projectOf(r, h))
	if err == nil {
		session.Admit()
	}
	return session, err
}

func (s *Server) worktree(r *http.Request) (any, error) {
	session, err := s.admitted(r, head{})
	if err != nil {
		return nil, err
	}
	p, err := session.Project()
	if err != nil {
		return nil, err
	}
	delta, err := p.Delta(r.Context())
	return struct {
		Root     string `json:"root"`
		IsLinked bool   `json:"is_worktree"`
		*project.Delta
	}{p.Root, delta != nil, delta}, err
}

// A statusError is an error with its HTTP status.
type statusError struct {
	error
	status int
}

func failure(status int, format string, args ...any) error {
	return statusError{fmt.Errorf(format, args...), status}
}
