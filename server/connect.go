package server

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"net/http"
	"strings"
	"sync"

	"github.com/trace/trace/server/internal/mcp"
	"github.com/trace/trace/server/internal/project"
	"github.com/trace/trace/server/internal/tool"
	"github.com/trace/trace/server/registry"
)

// ServeMCP speaks MCP over a pair of streams until in ends or ctx is done. If the session has no Root, the
// client's roots count before its Dir. Indexing starts at once, and only the calls that need the graph wait for it.
func (s *Session) ServeMCP(ctx context.Context, in io.Reader, out io.Writer) error {
	defer s.server.Use()()
	b := &binder{session: s, release: func() {}}
	defer b.close()
	return mcp.Serve(ctx, mcp.Binding{Session: s.current, AskRoots: s.options.Root == "", Bind: b.bind}, in, out)
}

// A binder keeps the session of a connection, which changes with the client's roots.
type binder struct {
	mu            sync.Mutex
	session       *Session
	bound, closed bool
	release       func()
}

func (b *binder) bind(roots []string) (current func() *tool.Session, changed bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	before, next := b.session, b.session.within(roots)
	if !b.closed && (!b.bound || next != b.session) {
		b.release()
		if p, err := next.Project(); err == nil && (roots == nil || next != b.session) { // Otherwise the client has named it.
			next.current().Notice = "The project is " + p.Root + "."
		}
		swept, release := next.connect(), next.Hold()
		b.session, b.bound, b.release = next, true, func() { release(); swept() }
	}
	return b.session.current, b.session != before
}

func (b *binder) close() {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.closed = true
	b.release()
}

// StreamableHTTP returns the handler of the session's requests, and what ends it. An empty id makes it stateless.
func (s *Session) StreamableHTTP(id string) (handler http.Handler, end func()) {
	s.connect()
	s.Hold()() // This starts the indexing.
	return mcp.NewHTTP(s.current, id)
}

// Admit registers the session's project, as the first message of an MCP client does, or withholds
// it until the user has. It must come before the session is used.
func (s *Session) Admit() {
	s.renewal.mu.Lock()
	defer s.renewal.mu.Unlock()
	s.renewal.admitted = true
	s.admit(s.renewal.latest)
}

func (s *Session) admit(tools *tool.Session) {
	p, err := tools.Project()
	if err != nil || s.options.Remote || len(s.options.Members) > 1 {
		return
	}
	slog.Debug("serving", "root", p.Root)
	projects := registry.Of(tools.Settings)
	notice, err := projects.Connect(p.Root)
	tools.Notice = strings.TrimSpace(tools.Notice + "\n" + notice)
	if errors.Is(err, registry.ErrRefused) {
		tools.Project = func() (*project.Project, error) {
			if _, err := projects.Connect(p.Root); err != nil {
				return nil, err
			}
			return p, nil
		}
	} else if err != nil {
		slog.Warn("the project was not registered", "root", p.Root, "error", err)
	}
}

// connect admits the session, and starts the sweep if one is due. wait returns when that has ended.
func (s *Session) connect() (wait func()) {
	s.Admit()
	var sweeping sync.WaitGroup
	sweeping.Go(func() { sweep(s.tools.Settings) })
	return sweeping.Wait
}
