package main

import (
	"context"
	"fmt"
	"io/fs"
	"path/filepath"
	"runtime"
	"time"
)

// idleTime is long enough to take in one of the collections that Go forces every two minutes.
var idleTime = 2 * time.Minute

const (
	idleProjects = 5
	// settleTime lets the daemon finish its writes and return its memory.
	settleTime = 15 * time.Second
)

// measureIdle watches trace's daemon while it holds unrelated copies of the corpus, each of which has been searched. It needs Linux.
func measureIdle(ctx context.Context, t *trial) error {
	label := fmt.Sprintf("idle daemon with %d projects: ", idleProjects)
	cpu, written, memory := t.table.row(label+"% of a core", median), t.table.row(label+"files written", median), t.table.row(label+"resident MB", median)
	return t.rounds(1, func(s *subject) error {
		if s.program != trace || runtime.GOOS != "linux" {
			return nil
		}
		return s.withDaemon(ctx, func() error {
			if err := t.loadCopies(ctx, s); err != nil {
				return err
			}
			status, err := s.daemonStatus(ctx)
			if err != nil {
				return err
			}
			sleep(ctx, settleTime)
			start, before := time.Now(), processorTime(status.PID)
			sleep(ctx, idleTime)
			cpu.add(s, 100*(processorTime(status.PID)-before).Seconds()/time.Since(start).Seconds())
			memory.add(s, megabytes(memoryOf(status.PID, "VmRSS")))
			count := 0
			err = filepath.Walk(s.file("home"), func(_ string, info fs.FileInfo, err error) error {
				if err == nil && info.ModTime().After(start) {
					count++
				}
				return err
			})
			written.add(s, float64(count))
			return err
		})
	})
}

func (t *trial) loadCopies(ctx context.Context, s *subject) error {
	for i := range idleProjects {
		other := s
		if i > 0 {
			other = s.in(fmt.Sprint("copy", i))
			if err := other.copyCorpus(ctx, t.source); err != nil {
				return err
			}
		}
		if _, err := finish(other.command(ctx, s.binary, "search", t.corpus.symbols[0])); err != nil {
			return err
		}
	}
	return nil
}

func sleep(ctx context.Context, d time.Duration) {
	select {
	case <-ctx.Done():
	case <-time.After(d):
	}
}
