package main

import (
	"context"
	"os"
	"runtime"
	"time"
)

// measureServed has trace's daemon index the corpus from nothing and then answer about it, as one that is too large to compare would be used. It needs Linux.
func measureServed(ctx context.Context, t *trial) error {
	cold, peak := t.table.row("cold index in the daemon, s", median), t.table.row("its peak memory, MB", median)
	first, usages, slow := t.table.row("then the first usages, ms", median), t.table.row("usages p50, ms", median), t.table.row("usages p95, ms", percentile(95))
	resident := t.table.row("resident memory after those and a search for each, MB", median)
	return t.rounds(1, func(s *subject) error {
		if s.program != trace || runtime.GOOS != "linux" {
			return nil
		} else if err := os.RemoveAll(s.file(s.indexDir)); err != nil {
			return err
		}
		start := time.Now()
		return s.withDaemon(ctx, func() error {
			cold.add(s, time.Since(start).Seconds())
			status, err := s.daemonStatus(ctx)
			if err != nil {
				return err
			}
			sleep(ctx, 2*settleTime)
			defer func() {
				peak.add(s, megabytes(memoryOf(status.PID, "VmHWM")))
				resident.add(s, megabytes(memoryOf(status.PID, "VmRSS")))
			}()
			return s.serving(ctx, func(c *session, _ time.Time) error {
				for i := range queryPasses * len(t.corpus.symbols) {
					symbol := t.corpus.symbols[i%len(t.corpus.symbols)]
					_, took, err := c.ask(s.usages, symbol)
					if err != nil {
						return err
					} else if _, _, err := c.ask(s.lookup, symbol); err != nil {
						return err
					} else if i == 0 {
						first.add(s, milliseconds(took))
					}
					usages.add(s, milliseconds(took))
					slow.add(s, milliseconds(took))
				}
				return nil
			})
		})
	})
}
