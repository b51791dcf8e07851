package security_test

import (
	"os"
	"testing"
	"time"

	"github.com/trace/trace/core"
	"github.com/trace/trace/core/lang/all"
	"github.com/trace/trace/core/security"
)

// BenchmarkScan times a repeated scan of the project in $TRACE_CORPUS. It also reports
// the cold index, the first scan and, if $TRACE_EDIT names a file that it may change, the scan after an edit.
func BenchmarkScan(b *testing.B) {
	root := os.Getenv("TRACE_CORPUS")
	if root == "" {
		b.Skip("set TRACE_CORPUS")
	}
	must := func(_ any, err error) {
		if err != nil {
			b.Fatal(err)
		}
	}
	index, err := core.Open(root, core.Options{Languages: all.Languages()})
	must(nil, err)
	defer func() { must(nil, index.Close()) }()
	metrics := map[string]time.Duration{}
	scan := func(name string) {
		start := time.Now()
		snapshot, err := index.Snapshot(b.Context())
		must(nil, err)
		indexed := time.Now()
		must(security.Findings(b.Context(), snapshot))
		if name != "" {
			metrics[name+"-index-ms"], metrics[name+"-scan-ms"] = indexed.Sub(start), time.Since(indexed)
		}
	}
	scan("first")
	if name := os.Getenv("TRACE_EDIT"); name != "" {
		text, err := os.ReadFile(name)
		must(nil, err)
		defer func() { must(nil, os.WriteFile(name, text, 0o644)) }()
		must(nil, os.WriteFile(name, append([]byte("\n"), text...), 0o644))
		scan("edited")
	}
	for b.Loop() {
		scan("")
	}
	for name, took := range metrics {
		b.ReportMetric(float64(took.Milliseconds()), name)
	}
}
