package wiring_test

import (
	"os"
	"testing"

	"github.com/trace/trace/core"
	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/lang/all"
	"github.com/trace/trace/core/wiring"
)

// BenchmarkProject times, on the project in TRACE_BENCH_PROJECT, a cold index, the first wiring after
// one, and the wiring of a later snapshot, for which no file is read again.
func BenchmarkProject(b *testing.B) {
	root := os.Getenv("TRACE_BENCH_PROJECT")
	if root == "" {
		b.Skip("TRACE_BENCH_PROJECT is not set")
	}
	index := func() *graph.Snapshot {
		opened := must(core.Open(root, core.Options{Languages: all.Languages()}))
		b.Cleanup(func() { must(0, opened.Close()) })
		return must(opened.Snapshot(b.Context()))
	}
	warm := index() // It compiles the grammars.
	b.Run("index", func(b *testing.B) {
		for b.Loop() {
			index()
		}
	})
	b.Run("first", func(b *testing.B) {
		for b.Loop() {
			b.StopTimer()
			s := index()
			b.StartTimer()
			must(wiring.Of(b.Context(), s)).Graph()
		}
	})
	must(wiring.Of(b.Context(), warm)).Graph()
	b.Run("later", func(b *testing.B) {
		for b.Loop() {
			must(wiring.Of(b.Context(), graph.New(warm, warm.Program(), warm.Checkout()))).Graph()
		}
	})
}
