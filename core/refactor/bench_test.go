package refactor_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/trace/trace/core/refactor"
)

// BenchmarkPreview plans edits to the corpora that `make bench` fetches, with their index loaded.
func BenchmarkPreview(b *testing.B) {
	cache, _ := os.UserCacheDir()
	for _, row := range [][2]string{
		{"gotools-v0.50.0", "rename go/ssa/func.go::Function::Syntax Source"},
		{"gotools-v0.50.0", "rename go/analysis/analysis.go::Pass#class Run"},
		{"rxjs-7.8.2", "rename src/internal/Observable.ts::Observable#class Stream"},
		{"rxjs-7.8.2", "move src/internal/util/lift.ts src/internal/lift.ts"},
		{"django-5.2.9", "rename django/utils/text.py::slugify make_slug"},
	} {
		b.Run(row[0]+"/"+strings.Fields(row[1])[2], func(b *testing.B) {
			root := filepath.Join(cache, "trace-bench", "corpora", row[0])
			if _, err := os.Stat(root); err != nil {
				b.Skip("no corpus at ", root)
			}
			editor, err := refactor.Open(b.Context(), openIndex(b, root))
			for err == nil && b.Loop() {
				var plan *refactor.Plan
				if plan, err = edit(b.Context(), editor, row[1]); err == nil {
					b.ReportMetric(float64(len(plan.Files)), "files")
				}
			}
			if err != nil {
				b.Fatal(err)
			}
		})
	}
}
