package tool

import (
	"errors"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/bmatcuk/doublestar/v4"
	"golang.org/x/text/unicode/norm"

	"github.com/trace/trace/core/graph"
)

// PathTest returns the test for a file_pattern: a glob or part of a path, which "!" before it turns around.
func PathTest(s *graph.Snapshot, filePattern string) (func(path string) bool, error) {
	pattern, excludes := strings.CutPrefix(filepath.ToSlash(filePattern), "!")
	if root := filepath.ToSlash(s.Checkout().Root) + "/"; len(pattern) >= len(root) && strings.EqualFold(pattern[:len(root)], root) {
		pattern = pattern[len(root):]
	}
	pattern = norm.NFC.String(strings.TrimPrefix(pattern, "./"))
	hasAccents := utf8.RuneCountInString(pattern) < len(pattern)
	isGlob, glob := strings.ContainsAny(pattern, "*?[{"), "**/"+pattern
	if isGlob && !doublestar.ValidatePattern(pattern) {
		return nil, fmt.Errorf("file_pattern %q is not a valid glob; one is src/**/*.{ts,tsx}", filePattern)
	}
	return func(file string) bool {
		if hasAccents {
			file = norm.NFC.String(file)
		}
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
	if folder, err := e.Rel(pattern); err == nil && len(e.Snapshot.Checkout().Below(folder)) > 0 {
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

// File returns the source file at a path, or the only one whose path ends so. Its error says why there is none.
func (e *Env) File(name string) (graph.Symbol, error) {
	rel, err := e.Rel(name)
	if err != nil {
		return graph.Symbol{}, err
	}
	if file, ok := e.Snapshot.File(rel); ok {
		return file, nil
	}
	if why := e.whyNoSource(rel); why != "" {
		return graph.Symbol{}, errors.New(why)
	}
	paths := e.Snapshot.Checkout().Paths
	if len(e.Snapshot.Checkout().Below(rel)) > 0 {
		return graph.Symbol{}, fmt.Errorf("%s is a folder; name a file in it, which get_outline lists", rel)
	}
	if rel == "." {
		return graph.Symbol{}, fmt.Errorf("%s has no files to index", e.Project.Root)
	}
	if slices.ContainsFunc(paths, func(p string) bool { return strings.HasSuffix(p, "/"+rel) }) {
		return e.Symbol(rel)
	}
	namesakes := slices.DeleteFunc(slices.Clone(paths), func(p string) bool { return path.Base(p) != path.Base(rel) })
	if len(namesakes) == 1 {
		return graph.Symbol{}, fmt.Errorf("the project has no file %s (did you mean %s?)", rel, namesakes[0])
	}
	return graph.Symbol{}, fmt.Errorf("the project has no file %s%s; paths start at %s", rel, DidYouMean(rel, slices.Values(paths)), e.Project.Root)
}

// whyNoSource explains a path that exists and has no symbols. For any other it returns "".
func (e *Env) whyNoSource(rel string) string {
	checkout := e.Snapshot.Checkout()
	if _, isSource := e.Snapshot.File(rel); isSource {
		return ""
	} else if skip, ok := checkout.SkipOf(rel); ok && skip.Path == rel {
		return fmt.Sprintf("%s is not indexed: %s", rel, skip.Reason)
	} else if ok {
		return fmt.Sprintf("%s is not indexed, because %s is not: %s", rel, skip.Path, skip.Reason)
	} else if checkout.Has(rel) {
		return rel + " is in no language that trace parses; search_text finds text in it"
	}
	return ""
}
