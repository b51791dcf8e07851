// Package indexed opens the projects of tests. It is apart from testkit, which packages below core use too.
package indexed

import (
	"github.com/trace/trace/core"
	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/testkit"
	"github.com/trace/trace/core/lang/all"
)

// Open returns an index of a project in all languages, which is closed when the test ends.
func Open(p testkit.Project) *core.Index {
	p.T.Helper()
	index, err := core.Open(p.Root, core.Options{Languages: all.Languages()})
	p.Must(err)
	p.T.Cleanup(func() { p.Must(index.Close()) })
	return index
}

// Snapshot returns the graph of a project as it is now, built afresh.
func Snapshot(p testkit.Project) *graph.Snapshot {
	p.T.Helper()
	s, err := Open(p).Snapshot(p.T.Context())
	p.Must(err)
	return s
}
