package server

import (
	"errors"
	"log/slog"
	"sync"

	"github.com/trace/trace/server/internal/project"
	"github.com/trace/trace/server/registry"
)

// connect treats the session as that of a client that has just connected: it registers the
// project, or withholds it until the user has, and starts the sweep if one is due. It
// must come before the session is used. wait returns when the sweep has ended.
func (s *Session) connect() (wait func()) {
	projects := registry.Of(s.tools.Settings)
	if p, err := s.tools.Project(); err == nil {
		if s.tools.Notice, err = projects.Connect(p.Root); errors.Is(err, registry.ErrRefused) {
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
	var sweep sync.WaitGroup
	sweep.Go(func() {
		if err := projects.SweepIfDue(); err != nil {
			slog.Warn("the sweep of old projects was incomplete", "error", err)
		}
	})
	return sweep.Wait
}
