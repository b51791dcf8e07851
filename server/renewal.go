package server

import (
	"errors"
	"log/slog"
	"sync"

	"github.com/trace/trace/server/internal/semantic"
	"github.com/trace/trace/server/internal/summary"
	"github.com/trace/trace/server/internal/tool"
	"github.com/trace/trace/server/internal/tools/conversations"
)

// A renewal keeps a session that stays up to date with the files of its settings.
type renewal struct {
	mu       sync.Mutex
	latest   *tool.Session
	admitted bool
	holders  int
	release  func() // of latest's project, while there are holders
}

// current returns the tools as the settings' files now make them. A call keeps those that it started with.
func (s *Session) current() *tool.Session {
	r := &s.renewal
	r.mu.Lock()
	defer r.mu.Unlock()
	if !r.latest.Settings.Outdated() {
		return r.latest
	}
	next := s.server.reloaded(*s.options).tools
	if next.Continue(r.latest); r.admitted {
		s.admit(next)
	}
	if r.latest = next; r.holders > 0 {
		defer r.release() // Last, so that an index that stays the same stays current.
		r.release = hold(next)
	}
	return next
}

// reloaded returns a session with the settings that its project has now. If they are wrong, it answers every call with why.
func (s *Server) reloaded(opts SessionOptions) *Session {
	root, _ := opts.FindRoot() // Outside any project, the user's own settings still count.
	loaded, fault := opts.Settings.For(root)
	opts.Settings = loaded.Settings
	session, err := s.Session(opts)
	if fault = errors.Join(fault, err); err != nil {
		opts.Settings.Security.SecretPatterns = nil
		session, _ = s.Session(opts) // Nothing else can be wrong.
	}
	if fault != nil && opts.Remote { // The message may quote the host's settings.
		slog.Error("a remote caller was turned away", "error", fault)
		fault = ErrHostSettings
	}
	if fault != nil {
		session.tools.Refuse(fault)
	}
	return session
}

// Hold starts to index the session's project, and until release keeps it in memory and current.
func (s *Session) Hold() (release func()) {
	r := &s.renewal
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.holders++; r.holders == 1 {
		r.release = hold(r.latest)
	}
	return sync.OnceFunc(func() {
		r.mu.Lock()
		defer r.mu.Unlock()
		if r.holders--; r.holders == 0 {
			r.release()
		}
	})
}

func hold(tools *tool.Session) (release func()) {
	if p, err := tools.Project(); err == nil && tools.Preset() != tool.Tracing { // Its tools need no index.
		release, stopVectors, stopSummaries := p.Hold(), semantic.Follow(tools, p), summary.Follow(tools, p)
		stopMining := conversations.Follow(tools, p.Root)
		return func() { stopMining(); stopSummaries(); stopVectors(); release() }
	}
	return func() {}
}
