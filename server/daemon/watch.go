package daemon

import (
	"context"
	"errors"
	"log/slog"
	"time"
)

// probeInterval is how often a client that waits for an answer asks whether the daemon still works.
const probeInterval = 2 * time.Second

// A watched is a client's end of a connection.
type watched struct {
	*conn
	client *Client
}

// Watch closes the connection if the daemon hangs while waiting reports true. A call may
// take any time, as a first index does, so the daemon is asked for its status on the side.
func (w watched) Watch(ctx context.Context, waiting func() bool) {
	ticks := time.NewTicker(probeInterval)
	defer ticks.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticks.C:
		}
		if !waiting() {
			continue
		}
		if _, err := w.client.Status(ctx); errors.Is(err, errSilent) && ctx.Err() == nil {
			slog.Warn("working alone", "why", err)
			w.client.hung.Store(true)
			w.Close()
			return
		}
	}
}
