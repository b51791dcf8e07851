package main

import (
	"context"
	"time"
)

// measureStart times a new server, with its index present, up to the answer to its first lookup.
func measureStart(ctx context.Context, t *trial) error {
	first := t.table.row("spawn to first MCP answer, ms", median)
	return t.rounds(t.runs, func(s *subject) error {
		return s.serving(ctx, func(c *session, spawned time.Time) error {
			if _, _, err := c.ask(s.lookup, t.corpus.symbols[0]); err != nil {
				return err
			}
			first.add(s, milliseconds(time.Since(spawned)))
			return nil
		})
	})
}
