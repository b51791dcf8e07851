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
	"github.com/trace/trace/server/internal/semantic"
	"github.com/trace/trace/server/internal/summary"
	"github.com/trace/trace/server/internal/tool"
	"github.com/trace/trace/server/internal/tools/conversations"
	"github.com/trace/trace/server/registry"
)

// ServeMCP speaks MCP over a pair of streams until in ends or ctx is done. If the session has no Root, the
// client's roots count before its Dir. Indexing starts at once, and only the calls that need the graph wait for it.
func (s *Session) ServeMCP(ctx context.Context, in io.Reader, out io.Writer) error {
	defer s.server.Use()()
	b := &binder{session: s, release: func() {}}
	defer b.close()
	return mcp.Serve(ctx, mcp.Binding{Session: s.tools, AskRoots: s.options.Root == "", Bind: b.bind}, in, out)
}

// A binder keeps the session of a connection, which changes with the client's roots.
type binder struct {
	mu            sync.Mutex
	session       *Session
	bound, closed bool
	release       func()
}

func (b *binder) bind(roots []string) *tool.Session {
	b.mu.Lock()
	defer b.mu.Unlock()
	next, err := b.session.within(roots)
	if err != nil { // The other project's settings are wrong. Answers for this one would be too.
		next, _ = b.session.server.Session(*b.session.options) // It was made from these once before.
		next.tools.Project = func() (*project.Project, error) { return nil, err }
		next.options.Dir = ""
	}
	if !b.closed && (!b.bound || next != b.session) {
		b.release()
		if p, err := next.Project(); err == nil && (roots == nil || next != b.session) { // Otherwise the client has named it.
			next.tools.Notice = "The project is " + p.Root + "."
		}
		swept, release := next.connect(), next.Hold()
		b.session, b.bound, b.release = next, true, func() { release(); swept() }
	}
	return b.session.tools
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
	return mcp.NewHTTP(s.tools, id)
}

// Hold starts to index the session's project, and until release keeps it in memory and current.
func (s *Session) Hold() (release func()) {
	preset, _ := tool.PresetNamed(s.tools.Settings.Tools.Preset)
	if p, err := s.Project(); err == nil && preset != tool.Tracing { // Its tools need no index.
		release, stopVectors, stopSummaries := p.Hold(), semantic.Follow(s.tools, p), summary.Follow(s.tools, p)
		stopMining := conversations.Follow(s.tools, p.Root)
		return func() { stopMining(); stopSummaries(); stopVectors(); release() }
	}
	return func() {}
}

// Admit registers the session's project, as the first message of an MCP client does, or withholds
// it until the user has. It must come before the session is used.
func (s *Session) Admit() {
	p, err := s.tools.Project()
	if err != nil || s.options.Remote || len(s.options.Members) > 1 {
		return
	}
	slog.Debug("serving", "root", p.Root)
	projects := registry.Of(s.tools.Settings)
	notice, err := projects.Connect(p.Root)
	s.tools.Notice = strings.TrimSpace(s.tools.Notice + "\n" + notice)
	if errors.Is(err, registry.ErrRefused) {
		s.tools.Project = func() (*project.Project, error) {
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
