package tool

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/trace/trace/core/graph"
)

// PathTest returns the test for a file_pattern: a glob or part of a path, which "!" before it turns around.
func PathTest(s *graph.Snapshot, filePattern string) (func(path string) bool, error) {
	pattern, excludes := strings.CutPrefix(filePattern, "!")
	pattern = strings.TrimPrefix(strings.TrimPrefix(pattern, s.Checkout().Root+"/"), "./")
	isGlob, glob := strings.ContainsAny(pattern, "*?[{"), "**/"+pattern
	if isGlob && !doublestar.ValidatePattern(pattern) {
		return nil, fmt.Errorf("file_pattern %q is not a valid glob; one is src/**/*.{ts,tsx}", filePattern)
	}
	return func(file string) bool {
		// Brackets are also how some frameworks name their routes' folders.
		return excludes != (strings.Contains(file, pattern) || isGlob && doublestar.MatchUnvalidated(glob, file))
	}, nil
}

// MainFiles returns the source files of a folder, or that fit a file_pattern, the
// most used first. It leaves out tests, unless there is nothing else.
func (e *Env) MainFiles(pattern string) ([]graph.Symbol, error) {
	keep, err := PathTest(e.Snapshot, pattern)
	if err != nil {
		return nil, err
	}
	if folder, err := e.Project.Rel(pattern); err == nil && len(e.Snapshot.Checkout().Below(folder)) > 0 {
		keep = func(path string) bool { return folder == "." || strings.HasPrefix(path, folder+"/") }
	}
	files := slices.DeleteFunc(slices.Collect(e.Snapshot.Files()), func(f graph.Symbol) bool { return !keep(f.Path()) })
	if len(files) == 0 {
		return nil, fmt.Errorf("no source file fits %q; get_project_map shows the folders", pattern)
	}
	e.Snapshot.MostUsedFirst(files)
	if tests := slices.IndexFunc(files, func(f graph.Symbol) bool { return graph.IsTestPath(f.Path()) }); tests > 0 {
		files = files[:tests]
	}
	return files, nil
}

// Targets is a [Target], or several symbols. Embed it in an input.
type Targets struct {
	Target
	Symbols []string `json:"symbol_ids" max:"200" doc:"several at once"`
}

// Targets returns what the arguments name.
func (e *Env) Targets(t Targets) ([]graph.Symbol, error) {
	var targets []Target
	if t.Target != (Target{}) || len(t.Symbols) == 0 {
		targets = append(targets, t.Target)
	}
	for _, name := range t.Symbols {
		targets = append(targets, Target{Symbol: name})
	}
	var err error
	symbols := make([]graph.Symbol, len(targets))
	for i := 0; i < len(targets) && err == nil; i++ {
		symbols[i], err = e.Target(targets[i])
	}
	return symbols, err
}
