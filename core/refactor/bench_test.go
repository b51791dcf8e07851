package refactor_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/trace/trace/core/refactor"
)

// BenchmarkPreview plans edits to the corpora in the cache folder trace-corpora, with their index loaded.
func BenchmarkPreview(b *testing.B) {
	cache, _ := os.UserCacheDir()
	for _, row := range [][2]string{
		{"gotools", "rename go/ssa/func.go::Function::Syntax Source"},
		{"gotools", "rename go/analysis/analysis.go::Pass#class Run"},
		{"rxjs", "rename src/internal/Observable.ts::Observable#class Stream"},
		{"rxjs", "move src/internal/util/lift.ts src/internal/lift.ts"},
		{"django", "rename django/utils/text.py::slugify make_slug"},
	} {
		b.Run(row[0]+"/"+strings.Fields(row[1])[2], func(b *testing.B) {
			root := filepath.Join(cache, "trace-corpora", row[0])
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
