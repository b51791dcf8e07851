package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"time"
)

// A subject is a program with its own copy of a corpus and its own HOME.
type subject struct {
	*program
	dir     string
	folder  string // of the checkout, in dir
	current bool   // whether the index matches the files
	edits   int
	// keepsDaemon is set during withDaemon.
	keepsDaemon bool
}

func newSubject(ctx context.Context, p *program, corpus, dir string) (*subject, error) {
	s := &subject{program: p, dir: dir, folder: "project"}
	if err := os.MkdirAll(s.file("home"), 0o700); err != nil {
		return nil, err
	}
	return s, s.copyCorpus(ctx, corpus)
}

func (s *subject) copyCorpus(ctx context.Context, corpus string) error {
	if err := os.CopyFS(s.file(s.folder), os.DirFS(corpus)); err != nil {
		return err
	}
	_, err := finish(s.command(ctx, "git", "init", "--quiet"))
	return err
}

func (s *subject) file(path string) string { return filepath.Join(s.dir, path) }

func (s *subject) command(ctx context.Context, binary string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, binary, args...)
	cmd.Dir = s.file(s.folder)
	cmd.Env = append([]string{"HOME=" + s.file("home"), "PATH=" + s.path, "LANG=C.UTF-8"}, s.env...)
	ownGroup(cmd)
	return cmd
}

// A cost is what one run of a program took.
type cost struct {
	wall time.Duration
	peak int64 // resident bytes of its largest process, or zero if the system does not say
}

func finish(cmd *exec.Cmd) (cost, error) {
	start := time.Now()
	out, err := cmd.CombinedOutput()
	if err != nil {
		return cost{}, fmt.Errorf("%s: %w\n%s", cmd, err, out)
	}
	return cost{time.Since(start), peakMemory(cmd.ProcessState)}, nil
}

// update brings the index up to date from the command line, from nothing if there is none.
func (s *subject) update(ctx context.Context) (cost, error) {
	args := s.refresh
	if _, err := os.Stat(s.file(s.indexDir)); err != nil {
		args = s.index
	}
	c, err := finish(s.command(ctx, s.binary, args...))
	s.current = err == nil
	return c, err
}

// ensureIndex lets any kind of row be measured without the others.
func (s *subject) ensureIndex(ctx context.Context) (err error) {
	if !s.current {
		_, err = s.update(ctx)
	}
	return err
}

// edit gives the corpus's file one new function, in place of that of the last edit, and returns its name.
func (t *trial) edit(s *subject) (string, error) {
	e := t.corpus.edit
	original, err := os.ReadFile(filepath.Join(t.source, e.path))
	if err != nil {
		return "", err
	}
	s.edits, s.current = s.edits+1, false
	name := fmt.Sprintf("benchCaller%04d", s.edits)
	return name, os.WriteFile(filepath.Join(s.file("project"), e.path), fmt.Appendf(original, e.function, name, e.callee), 0o644)
}
