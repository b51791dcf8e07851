package search_test

import (
	"cmp"
	"os"
	"testing"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/terms"
	"github.com/trace/trace/core/redact"
	"github.com/trace/trace/core/search"
)

// corpus returns the project that TRACE_BENCH_ROOT names, or else this module.
func corpus(b *testing.B) *graph.Snapshot {
	return snapshot(b, open(b, cmp.Or(os.Getenv("TRACE_BENCH_ROOT"), "..")))
}

func BenchmarkSearch(b *testing.B) {
	s := corpus(b)
	for _, name := range []string{"File", "File.close", "ReadFiel"} {
		b.Run("names/"+name, func(b *testing.B) {
			for b.Loop() {
				search.Names(s, search.Query{Text: name})
			}
		})
	}
	for _, question := range []string{"where is the token checked", "how are errors of a request turned into a response", "pasword hashing"} {
		b.Run("question/"+question, func(b *testing.B) {
			for b.Loop() {
				find(s, search.Query{Text: question}, 20)
			}
		})
	}
	for _, pattern := range []string{"deadline exceeded", "error", `\d{4}-\d\d-\d\dT`, `(get|set)_?cookie\(`} {
		b.Run("text/"+pattern, func(b *testing.B) {
			for b.Loop() {
				q := search.TextQuery{Pattern: pattern, Regex: true, Limit: 50, Redact: new(redact.Redactor).Text}
				if _, err := search.Text(b.Context(), s, q); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
	b.Run("terms", func(b *testing.B) { benchmarkTerms(b, s) })
}

// benchmarkTerms measures what search adds to a cold index.
func benchmarkTerms(b *testing.B, s *graph.Snapshot) {
	var sources [][]byte
	for _, f := range s.Program().Files() {
		source, err := s.Checkout().Read(f.Path)
		if err != nil {
			b.Fatal(err)
		}
		sources = append(sources, source)
	}
	var size int
	for b.Loop() {
		var x terms.Extractor
		size = 0
		for i, f := range s.Program().Files() {
			index := x.Extract(sources[i], f.Facts)
			size += len(index.Entries) + 4*len(index.Buckets) + 2*len(index.Lengths)
		}
	}
	b.ReportMetric(float64(size)/1e6, "MB")
}
