package files

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/trace/trace/core/internal/folders"
)

// Rules say which files to select. Package core documents them in its Options.
type Rules struct {
	Include, Exclude  []string
	IgnoreDirectories []string
	IgnorePatterns    []string
	NoGitignore       bool
	GlobalGitignore   string
	MaxFileSize       int64
	MaxFiles          int
	// Members, if not empty, are the only folders to look in.
	Members []string
	// Private is the folder that holds our own data, if it lies in the project.
	Private string
	// Needed accepts the files that are selected although Include does not name them.
	Needed func(path string) bool
}

// Check reports a malformed glob.
func (r *Rules) Check() error {
	for _, glob := range slices.Concat(r.Include, r.Exclude) {
		if !doublestar.ValidatePattern(filepath.ToSlash(glob)) {
			return fmt.Errorf("the glob %q is malformed: check its brackets and braces", glob)
		}
	}
	return nil
}

// matchGlob returns the first glob that matches a path or a folder that it lies in.
func matchGlob(globs []string, path string) (string, bool) {
	for _, glob := range globs {
		clean := strings.TrimSuffix(strings.TrimPrefix(filepath.ToSlash(glob), "./"), "/")
		if doublestar.MatchUnvalidated(clean, path) || doublestar.MatchUnvalidated(clean+"/**", path) {
			return glob, true
		}
	}
	return "", false
}

// A scope is what a folder inherits. While it is equal, only the folder's own entries can change what is selected there.
type scope struct {
	gitignore, traceignore *ignoreFile
	repo                   *repository // nil outside any
	// ignoredBy is set in a folder that git ignores but that holds tracked files.
	ignoredBy *pattern
	// wanted and output describe the folder itself: it was asked for by name, or it looks like build output.
	wanted, output bool
}

// judge returns the reason to skip an entry, or else the scope that it has if it is a folder.
func (r *Rules) judge(in scope, path string, e Entry, siblings []Entry) (reason string, inner scope) {
	folder := e.Type.IsDir()
	if reason := barred(e); reason != "" {
		return reason, inner
	}
	if path == r.Private {
		return "the data folder of trace", inner
	}
	if glob, ok := matchGlob(r.Exclude, path); ok {
		return "excluded by " + glob, inner
	}
	own := in.traceignore.match(path, e.Name, folder)
	if own != nil && !own.negated {
		return "ignored by " + own.source, inner
	}
	inner = scope{gitignore: in.gitignore, traceignore: in.traceignore, repo: in.repo, wanted: own.bringsBack()}
	if !inner.wanted {
		if p := cmp.Or(in.ignoredBy, in.gitignore.match(path, e.Name, folder)); p != nil && !p.negated {
			if !in.repo.tracks(path) {
				return "ignored by " + p.source, inner
			}
			inner.ignoredBy = p
		}
	}
	switch {
	case !folder:
		return r.judgeFile(path, e), inner
	case inner.wanted:
		return "", inner
	case slices.Contains(r.IgnoreDirectories, e.Name):
		return "on the configured skip list", inner
	case e.Name == "node_modules" && has(siblings, "package.json"):
		return reasonPackages, inner
	case toolFolder(e.Name) != "" && !in.repo.tracks(path) && !strings.HasSuffix("/"+path, "/src/vendor"): // that one is built with the rest
		return toolFolder(e.Name), inner
	}
	inner.output = isOutputName(e.Name) && slices.ContainsFunc(siblings, func(e Entry) bool { return IsProjectMarker(e.Name) }) && !in.repo.tracks(path)
	return "", inner
}

func (r *Rules) judgeFile(path string, e Entry) (reason string) {
	if _, ok := matchGlob(r.Include, path); !ok && len(r.Include) > 0 && (r.Needed == nil || !r.Needed(path)) {
		return "not included"
	}
	if reason = unfitName(e.Name); reason == "" && e.Stamp.Size > r.MaxFileSize {
		return reasonSize(r.MaxFileSize)
	}
	return reason
}

// isPassage reports whether a folder is entered only because it leads to members.
func (r *Rules) isPassage(folder string) bool {
	return len(r.Members) > 0 && !slices.ContainsFunc(r.Members, func(member string) bool { return folders.Holds(member, folder) })
}

func (r *Rules) leadsToMember(folder string) bool {
	return slices.ContainsFunc(r.Members, func(member string) bool { return folders.Holds(folder, member) })
}
