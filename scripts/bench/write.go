package main

import (
	"context"
	"strings"
	"time"
)

const writes = 1000

// measureWrites adds a caller under a running server and at once asks for the
// usages. An answer is right if it has the new caller and not the one replaced.
// A stale answer is quick for the wrong reason, so a program that gives any gets no time.
func measureWrites(ctx context.Context, t *trial) error {
	right := t.table.row("usages right straight after a write, %", mean)
	right.noRatio = true
	p50 := t.table.row("write, then usages p50, ms", median)
	p95 := t.table.row("write, then usages p95, ms", percentile(95))
	p50.samples = p95.samples
	callee := t.corpus.edit.callee
	return t.rounds(1, func(s *subject) error {
		return s.serving(ctx, func(c *session, _ time.Time) error {
			if _, _, err := c.ask(s.usages, callee); err != nil {
				return err
			}
			replaced, stale := "", false
			for i := 0; i < writes && (!stale || i < writes/10); i++ { // A tenth shows how often a program is wrong.
				caller, err := t.edit(s)
				if err != nil {
					return err
				}
				answer, took, err := c.ask(s.usages, callee)
				if err != nil {
					return err
				}
				score := 100.0
				if !strings.Contains(answer, caller) || replaced != "" && strings.Contains(answer, replaced) {
					score, stale = 0, true
				}
				right.add(s, score)
				p95.add(s, milliseconds(took))
				replaced = caller
			}
			if stale {
				delete(p95.samples, s.name)
			}
			return nil
		})
	})
}
