// Package quality judges the code of a snapshot: complexity, dead and untested symbols, clones,
// smells and antipatterns. Results are kept with the files or the snapshot that they are of.
package quality

import (
	"path"
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
)

// A Scope chooses the files to judge. The zero Scope is the project's own code without its tests.
type Scope struct {
	// Keep, if set, accepts paths.
	Keep func(path string) bool
	// Tests adds the files of tests.
	Tests bool
}

// Files returns, by path, those in the scope. Generated and vendored files, and fixtures, are in none.
func (sc Scope) Files(s *graph.Snapshot) (files []graph.Symbol) {
	for f := range s.Files() {
		if sc.has(f) {
			files = append(files, f)
		}
	}
	return files
}

func (sc Scope) has(s graph.Symbol) bool { return isOwn(s) && sc.hasPath(s.Path()) }

func (sc Scope) hasPath(file string) bool {
	return (sc.Tests || !graph.IsTestPath(file)) && (sc.Keep == nil || sc.Keep(file))
}

// isOwn reports whether s is in linked code that the project's people write and run.
func isOwn(s graph.Symbol) bool {
	return conventionsOf(s) != nil && !s.IsGenerated() && !strings.Contains(path.Base(s.Path()), ".min.") &&
		!isUnder(s.Path(), "vendor", "vendors", "_vendor", "third_party", "testdata", "fixtures", "__fixtures__")
}

// isUnder reports whether one of the folders of a path has one of the names.
func isUnder(file string, names ...string) bool {
	for folder := range strings.SplitSeq(file[:max(strings.LastIndexByte(file, '/'), 0)], "/") {
		if slices.Contains(names, folder) {
			return true
		}
	}
	return false
}
