package main

import (
	"context"
	"time"
)

// measureStart times a new server, with its index present, up to the answer to its first lookup.
// For trace that includes starting the daemon, unless the row says that one is running.
// Its first client comes as soon as the project is loaded, and so waits for what the daemon would prepare while idle.
func measureStart(ctx context.Context, t *trial) error {
	first := t.table.row("spawn to first MCP answer, ms", median)
	attached := t.table.row("spawn to first MCP answer, daemon running, ms", median)
	next := t.table.row("the same for its next client, ms", median)
	return t.rounds(t.runs, func(s *subject) error {
		if err := t.firstAnswer(ctx, s, first); err != nil {
			return err
		}
		return s.withDaemon(ctx, func() error {
			if err := t.firstAnswer(ctx, s, attached); err != nil || s.program != trace {
				return err
			}
			return t.firstAnswer(ctx, s, next)
		})
	})
}

func (t *trial) firstAnswer(ctx context.Context, s *subject, into *row) error {
	return s.serving(ctx, func(c *session, spawned time.Time) error {
		_, _, err := c.ask(s.lookup, t.corpus.symbols[0])
		into.add(s, milliseconds(time.Since(spawned)))
		return err
	})
}
