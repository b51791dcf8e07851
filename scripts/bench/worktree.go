package main

import (
	"context"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"strings"
)

const changedFiles = 20

// measureWorktree times a new session of trace in a new worktree up to its first answer, beside a cold index of the same files.
func measureWorktree(ctx context.Context, t *trial) error {
	cold := t.table.row("cold index of the main checkout, ms", median)
	first := t.table.row(fmt.Sprintf("spawn to first answer in a new worktree with %d changed files, ms", changedFiles), median)
	parsed := t.table.row("files parsed for it", percentile(100))
	return t.rounds(t.runs, func(s *subject) error {
		if s.program != trace {
			return nil
		}
		git := func(args ...string) error {
			_, err := finish(s.command(ctx, "git", append([]string{"-c", "user.name=bench", "-c", "user.email=bench@example.com", "-c", "gc.auto=0"}, args...)...))
			return err
		}
		s.edits++
		branch := s.in(fmt.Sprint("branch", s.edits))
		defer os.RemoveAll(s.file(branch.folder))
		for _, args := range [][]string{{"add", "."}, {"commit", "--allow-empty", "-qm", "bench"}, {"worktree", "add", "-q", "--detach", s.file(branch.folder)}} {
			if err := git(args...); err != nil {
				return err
			}
		}
		if err := t.changeFiles(ctx, branch); err != nil {
			return err
		}
		c, err := s.indexWithout(ctx, s.indexDir)
		if err != nil {
			return err
		}
		cold.add(s, milliseconds(c.wall))
		return s.withDaemon(ctx, func() error {
			branch.current, branch.keepsDaemon = true, true // The session is to find it without an index.
			if err := t.firstAnswer(ctx, branch, first); err != nil {
				return err
			}
			status, err := s.daemonStatus(ctx)
			if err == nil {
				parsed.add(s, float64(status.Projects[0].LastParsed))
			}
			return err
		})
	})
}

// changeFiles adds a function to source files from all over the checkout.
func (t *trial) changeFiles(ctx context.Context, s *subject) error {
	e := t.corpus.edit
	out, err := s.command(ctx, "git", "ls-files", "-z", "*"+path.Ext(e.path)).Output()
	files := strings.Split(strings.TrimSuffix(string(out), "\x00"), "\x00")
	for i := 0; i < changedFiles && err == nil; i++ {
		var text []byte
		file := filepath.Join(s.file(s.folder), files[i*len(files)/changedFiles])
		if text, err = os.ReadFile(file); err == nil {
			err = os.WriteFile(file, fmt.Appendf(text, e.function, fmt.Sprint("benchBranch", i), e.callee), 0o644)
		}
	}
	return err
}
