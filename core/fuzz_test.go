package core_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/trace/trace/core"
	"github.com/trace/trace/core/internal/testkit"
)

// FuzzStoredIndex writes over a part of a stored index, with its facts and links. The graph must be the same as before.
func FuzzStoredIndex(f *testing.F) {
	f.Add(uint(16), []byte{1})
	f.Add(uint(40), []byte("\xff\xff\xff\xff"))
	f.Add(uint(2000), []byte("other bytes"))
	project, opts := shop(f, 3), core.Options{DataDir: f.TempDir()}
	fresh, _ := run(project, opts)
	paths, _ := filepath.Glob(filepath.Join(opts.DataDir, "index", "*.trace-index"))
	whole, err := os.ReadFile(paths[0])
	project.Must(err)
	var used []int // Most of each page is empty.
	for at := range whole {
		if slices.Max(whole[max(0, at-4):at+1]) > 0 {
			used = append(used, at)
		}
	}
	f.Fuzz(func(t *testing.T, at uint, damage []byte) {
		p, damaged := testkit.Project{T: t, Root: project.Root}, slices.Clone(whole)
		copy(damaged[used[at%uint(len(used))]:], damage)
		p.Must(os.WriteFile(paths[0], damaged, 0o600))
		got, _ := run(p, opts)
		expectEqual(t, "the graph", describe(got), describe(fresh))
	})
}
