package main

import (
	"context"
	"fmt"
	"io/fs"
	"os"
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
			memory.add(s, megabytes(procNumber(fmt.Sprintf("/proc/%d/statm", status.PID), 1)*int64(os.Getpagesize())))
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

// processorTime sums the time of a process's threads, which the kernel counts in nanoseconds.
func processorTime(pid int) (total time.Duration) {
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", pid))
	for _, thread := range threads {
		total += time.Duration(procNumber(thread, 0))
	}
	return total
}

// procNumber returns the first or second number in a file.
func procNumber(path string, index int) int64 {
	var numbers [2]int64
	text, _ := os.ReadFile(path)
	_, _ = fmt.Sscan(string(text), &numbers[0], &numbers[1])
	return numbers[index]
}
