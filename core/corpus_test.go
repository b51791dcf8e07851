package core_test

import (
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"testing"
	"time"

	"github.com/trace/trace/core"
	"github.com/trace/trace/core/internal/link"
	"github.com/trace/trace/core/internal/testkit"
)

// corpus returns a copy of the folder that TRACE_CORPUS names, and options with the grammars compiled and an index stored.
func corpus(t testing.TB) (testkit.Project, core.Options) {
	source := os.Getenv("TRACE_CORPUS")
	if source == "" {
		t.Skip("set TRACE_CORPUS to the folder of a project")
	}
	p, options := testkit.New(t), core.Options{DataDir: t.TempDir()}
	p.Must(os.CopyFS(p.Root, os.DirFS(source)))
	p.Git("init", "-q")
	time.Sleep(50 * time.Millisecond) // brand-new files are read again at each scan
	run(p, options)
	return p, options
}

// TestEditsOfARealProject renames things and deletes files in a copy of the folder that TRACE_CORPUS names.
func TestEditsOfARealProject(t *testing.T) {
	p, options := corpus(t)
	options.Watch = true
	x, r := open(p, options), rand.New(rand.NewPCG(1, 0))
	declared := regexp.MustCompile(`\b(def|class|func|type|function|const|return|import) \w+`)
	for range *seeds {
		for range 25 {
			sources := slices.DeleteFunc(slices.Clone(x.snapshot().Program().Files()), func(f *link.File) bool { return f == nil })
			path := sources[r.IntN(len(sources))].Path
			text, err := os.ReadFile(p.Path(path))
			p.Must(err)
			if names := declared.FindAllIndex(text, -1); len(names) == 0 || r.IntN(10) == 0 {
				p.Remove(path)
			} else {
				p.Write(path, string(slices.Insert(text, names[r.IntN(len(names))][1], 'X')))
			}
		}
		expectFresh(p, x.snapshot())
	}
}
