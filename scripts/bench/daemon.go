package main

import (
	"context"
	"encoding/json"
)

// withDaemon runs use while trace's daemon has the subject's project loaded. The peers are measured as they are without one.
func (s *subject) withDaemon(ctx context.Context, use func() error) error {
	if s.program != trace {
		return use()
	}
	s.keepsDaemon = true
	defer s.stopDaemon(ctx)
	if _, err := finish(s.command(ctx, s.binary, "daemon", "start")); err != nil {
		return err
	}
	if _, err := s.update(ctx); err != nil {
		return err
	}
	return use()
}

// stopDaemon returns when the daemon has finished its writes, even after an interrupt.
func (s *subject) stopDaemon(ctx context.Context) {
	if s.keepsDaemon = false; s.program == trace {
		_, _ = finish(s.command(context.WithoutCancel(ctx), s.binary, "daemon", "stop")) // It also leaves when its home folder is removed.
	}
}

type daemonStatus struct {
	PID int
	// Projects has the most recently used first.
	Projects []struct{ LastParsed int }
}

func (s *subject) daemonStatus(ctx context.Context) (status daemonStatus, err error) {
	out, err := s.command(ctx, s.binary, "daemon", "status", "--json").Output()
	if err == nil {
		err = json.Unmarshal(out, &status)
	}
	return status, err
}

// in returns the subject at work in another folder below its own, with the same HOME.
func (s *subject) in(folder string) *subject {
	other := *s
	other.folder = folder
	return &other
}
