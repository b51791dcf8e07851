package quality_test

import (
	"context"
	"os"
	"testing"

	"github.com/trace/trace/core"
	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/lang/all"
	"github.com/trace/trace/core/quality"
)

// openCorpus indexes the folder that TRACE_CORPUS names, with nothing derived from it yet.
func openCorpus(t testing.TB) (s *graph.Snapshot, done func() error) {
	root := os.Getenv("TRACE_CORPUS")
	if root == "" {
		t.Skip("set TRACE_CORPUS to the folder of a project")
	}
	index := must(core.Open(root, core.Options{Languages: all.Languages()}))
	return must(index.Snapshot(t.Context())), index.Close
}

// BenchmarkAnalyses times a cold index, and each analysis the first time, again, and on a new snapshot of the same files, as after an edit.
func BenchmarkAnalyses(b *testing.B) {
	var own quality.Scope
	_, done := openCorpus(b) // It compiles the grammars.
	_ = done()
	b.Run("index", func(b *testing.B) {
		for b.Loop() {
			_, done := openCorpus(b)
			_ = done()
		}
	})
	for _, analysis := range []struct {
		name string
		run  func(context.Context, *graph.Snapshot)
	}{
		{"dead", func(ctx context.Context, s *graph.Snapshot) { must(quality.LivenessOf(ctx, s)).Dead(own, quality.Low) }},
		{"untested", func(ctx context.Context, s *graph.Snapshot) { must(quality.TestedOf(ctx, s)).Gaps(own, false) }},
		{"complexity", func(ctx context.Context, s *graph.Snapshot) { must(quality.Functions(ctx, own.Files(s))) }},
		{"clones", func(ctx context.Context, s *graph.Snapshot) {
			must(quality.FindClones(ctx, own.Files(s), quality.CloneOptions{MinLines: 10, MinNodes: 30}))
		}},
		{"smells", func(ctx context.Context, s *graph.Snapshot) { must(quality.Smells(ctx, own.Files(s))) }},
		{"antipatterns", func(ctx context.Context, s *graph.Snapshot) { must(quality.Antipatterns(ctx, s, own)) }},
		{"debt", func(ctx context.Context, s *graph.Snapshot) {
			_, _, _ = quality.Debts(ctx, s, quality.DebtOptions{Depth: 2})
		}},
	} {
		b.Run(analysis.name, func(b *testing.B) {
			var spent [3]float64
			for range b.N {
				s, done := openCorpus(b)
				for i, s := range []*graph.Snapshot{s, s, graph.New(s, s.Program(), s.Checkout())} {
					start := b.Elapsed()
					analysis.run(b.Context(), s)
					spent[i] += (b.Elapsed() - start).Seconds() * 1000 / float64(b.N)
				}
				_ = done()
			}
			for i, unit := range []string{"first-ms", "warm-ms", "edited-ms"} {
				b.ReportMetric(spent[i], unit)
			}
			b.ReportMetric(0, "ns/op")
		})
	}
}
