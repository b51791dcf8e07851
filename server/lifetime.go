package server

import (
	"context"
	"log/slog"
	"runtime/debug"
	"sync"
	"time"

	"github.com/trace/trace/server/config"
	"github.com/trace/trace/server/internal/project"
	"github.com/trace/trace/server/registry"
)

// usage counts the connections and requests that are open.
type usage struct {
	mu    sync.Mutex
	open  int
	ended time.Time
}

// Use marks the server as in use until done is called.
func (s *Server) Use() (done func()) {
	u := &s.usage
	u.mu.Lock()
	defer u.mu.Unlock()
	u.open++
	return func() {
		u.mu.Lock()
		defer u.mu.Unlock()
		u.open, u.ended = u.open-1, time.Now()
	}
}

// Usage returns the number of uses that are open, and when the latest of the others ended.
func (s *Server) Usage() (open int, ended time.Time) {
	s.usage.mu.Lock()
	defer s.usage.mu.Unlock()
	return s.usage.open, s.usage.ended
}

// Loaded describes a project that is in memory.
type Loaded = project.Loaded

// Loaded returns the projects that are in memory, the most recently used first.
func (s *Server) Loaded() []Loaded { return s.host.Projects.Loaded() }

// Unload takes the project at root out of memory, unless a client is using it.
func (s *Server) Unload(root string) (inUse bool) { return s.host.Projects.Unload(root) }

// Tend looks after a server that stays, until ctx is done: it unloads projects by the user's settings, and
// when work has ceased returns memory to the system and sweeps. While nothing happens it writes nothing.
func (s *Server) Tend(ctx context.Context, user *config.Settings) {
	projects := project.Bound{Idle: config.Minutes(user.ProjectIdleMinutes), Count: user.MaxLoadedProjects}
	worktrees := project.Bound{Idle: config.Minutes(user.WorktreeIndex.IdleMinutes), Count: user.WorktreeIndex.MaxLoaded}
	interval := CheckInterval(projects.Idle, worktrees.Idle)
	ticks := time.NewTicker(interval)
	defer ticks.Stop()
	for tidied := time.Now(); ; {
		select {
		case <-ctx.Done():
			return
		case <-ticks.C:
		}
		loaded := s.Loaded()
		ceased := len(loaded) > 0 && loaded[0].Used.After(tidied) && time.Since(loaded[0].Used) > interval
		if s.host.Projects.Trim(time.Now(), projects, worktrees) > 0 || ceased {
			sweep(user)
			debug.FreeOSMemory()
			tidied = time.Now()
		}
	}
}

// CheckInterval returns how often to look whether one of the timeouts has passed. Zero stands for none.
func CheckInterval(timeouts ...time.Duration) time.Duration {
	interval := 5 * time.Second
	for _, timeout := range timeouts {
		if timeout > 0 {
			interval = max(min(interval, timeout/4), 10*time.Millisecond)
		}
	}
	return interval
}

func sweep(settings *config.Settings) {
	if err := registry.Of(settings).SweepIfDue(); err != nil {
		slog.Warn("the sweep of old projects was incomplete", "error", err)
	}
}
