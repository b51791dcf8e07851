package linktest

import (
	"testing"

	"github.com/trace/trace/core/internal/link"
)

// Benchmark times what a new file costs: a new layout, and eight imports of each
// file asked again. The imports are drawn from specifiers.
func Benchmark(b *testing.B, newLayout func(link.Workspace) link.Layout, w link.Workspace, specifiers []string) {
	for b.Loop() {
		l, next := newLayout(w), 0
		for path := range w.Sources {
			for range 8 {
				l.Resolve(path, specifiers[next%len(specifiers)])
				next += 7
			}
		}
	}
}
