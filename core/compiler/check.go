package compiler

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/folders"
	"github.com/trace/trace/core/internal/spawn"
)

// A Diagnostic is one complaint of a checker.
type Diagnostic struct {
	// Path is relative to the root. It is empty for a complaint about the project as a whole.
	Path         string
	Line, Column int
	// Severity is "error" or "warning".
	Severity, Code, Message string
	Checker                 string
}

// CheckOptions narrow one [Pass.Check].
type CheckOptions struct {
	// Checker is "tsc", "pyright", "mypy" or "go". If it is empty, one is chosen for each language.
	Checker string
	// Path is the only file or folder to report on, relative to the root.
	Path string
}

// A Report is the result of [Pass.Check].
type Report struct {
	// Checkers are those that ran to their end, and Failures says why others did not.
	Checkers []string
	Failures []error
	// Diagnostics are ordered by place.
	Diagnostics []Diagnostic
}

// Check runs type checkers. It fails unless at least one has run: no complaints must mean no errors.
func (p *Pass) Check(ctx context.Context, s *graph.Snapshot, opts CheckOptions) (Report, error) {
	var report Report
	if !p.options.Trusted {
		return report, ErrUntrusted
	}
	for _, choices := range checkers() {
		c, applies := p.choose(s, choices, opts)
		if !applies {
			continue
		}
		found, err := c.run(ctx, job{p, s, opts.Path})
		if err != nil {
			report.Failures = append(report.Failures, fmt.Errorf("%s: %w", c.name, err))
			continue
		}
		report.Checkers = append(report.Checkers, c.name)
		for _, d := range found {
			if d.Checker = c.name; d.Path == "" || folders.Holds(opts.Path, d.Path) {
				report.Diagnostics = append(report.Diagnostics, d)
			}
		}
	}
	if len(report.Checkers) == 0 {
		return report, cmp.Or(errors.Join(report.Failures...), errors.New("there is nothing there for "+cmp.Or(opts.Checker, "tsc, pyright, mypy or go")+" to check"))
	}
	slices.SortFunc(report.Diagnostics, func(a, b Diagnostic) int {
		return cmp.Or(cmp.Compare(a.Path, b.Path), a.Line-b.Line, a.Column-b.Column, cmp.Compare(a.Message, b.Message))
	})
	report.Diagnostics = slices.Compact(report.Diagnostics)
	return report, nil
}

// choose returns the one of a language's checkers that is asked for, or else the first that is installed, if there is code for it.
func (p *Pass) choose(s *graph.Snapshot, choices []checker, opts CheckOptions) (checker, bool) {
	at := slices.IndexFunc(choices, func(c checker) bool {
		_, err := p.site.Find(c.name)
		return c.name == opts.Checker || opts.Checker == "" && err == nil
	})
	c := choices[max(at, 0)]
	for file := range s.Files() {
		if slices.Contains(c.dialects, file.Dialect()) && folders.Holds(opts.Path, file.Path()) {
			return c, at >= 0 || opts.Checker == ""
		}
	}
	return c, false
}

// A job is one run of a checker.
type job struct {
	*Pass
	snapshot *graph.Snapshot
	path     string
}

// check runs a checker in a folder of the project. It may fail only if it also has complaints.
func (j job) check(ctx context.Context, dir string, parse func(output string) []Diagnostic, name string, args ...string) ([]Diagnostic, error) {
	site := spawn.Site{Dir: filepath.Join(j.site.Dir, dir), Env: j.site.Env}
	program, err := site.Find(name)
	if err != nil {
		if program, err = j.site.Find(name); err != nil {
			return nil, err
		}
	}
	output, err := run(ctx, site, defaultTimeout, program, args...)
	found := parse(strings.ReplaceAll(output, "\r\n", "\n"))
	if exit, ok := errors.AsType[*exec.ExitError](err); err != nil && (!ok || !exit.Exited() || len(found) == 0) {
		return nil, err
	}
	for i, d := range found {
		if d.Path == "" {
			continue
		} else if !filepath.IsAbs(d.Path) {
			d.Path = filepath.Join(site.Dir, d.Path)
		}
		found[i].Path, _ = relativeTo(j.site.Dir, d.Path)
	}
	return found, nil
}

// run returns the standard output of a program.
func run(ctx context.Context, site spawn.Site, timeout time.Duration, name string, args ...string) (string, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, timeout, fmt.Errorf("it had not finished after %v", timeout))
	defer cancel()
	cmd, stderr, err := site.Command(ctx, name, args...)
	if err != nil {
		return "", err
	}
	var output bytes.Buffer
	cmd.Stdout = &output
	if err = cmd.Run(); ctx.Err() != nil {
		return "", context.Cause(ctx)
	}
	return output.String(), stderr.Explain(err)
}
