package conversations

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"github.com/trace/trace/server/internal/tool"
)

// miners are those of one process.
type miners struct {
	*tool.Background
	mu sync.Mutex
	// began has the start of the latest run by the project's root, so that its clients take turns.
	began map[string]time.Time
}

var minersStore = &tool.Store[*miners]{Open: func(string) (*miners, error) {
	return &miners{Background: tool.NewBackground(), began: map[string]time.Time{}}, nil
}}

// Follow mines for the project at root as memory.background says, until stop is called.
func Follow(session *tool.Session, root string) (stop func()) {
	settings := session.Settings.Memory.Background
	if !settings.Enabled || session.Remote {
		return func() {}
	}
	m, _ := minersStore.Get(session) // Opening it cannot fail.
	ctx, stop := context.WithCancel(m.Life)
	m.Start(func() {
		for {
			select {
			case <-ctx.Done():
				return
			case <-time.After(time.Duration(settings.TickSeconds * float64(time.Second))):
			}
			if !m.claim(root, settings.IntervalSeconds) {
				continue
			}
			if result := session.Call(ctx, Mine.Name, nil); result.IsError && ctx.Err() == nil {
				slog.Warn("conversations were not mined", "root", root, "why", result.Text)
			}
		}
	})
	return stop
}

func (m *miners) claim(root string, intervalSeconds float64) (due bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if due = time.Since(m.began[root]).Seconds() >= intervalSeconds; due {
		m.began[root] = time.Now()
	}
	return due
}
