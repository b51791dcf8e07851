package tools_test

import (
	"cmp"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/trace/trace/server/config"
	"github.com/trace/trace/server/internal/tool"
	"github.com/trace/trace/server/internal/tools"
)

// BenchmarkQuestions times the everyday tools with no transport, for profiling.
// BENCH_ROOT chooses the project, and BENCH_SYMBOLS the names, with spaces between.
func BenchmarkQuestions(b *testing.B) {
	settings := config.Defaults(nil)
	settings.DataDir = b.TempDir()
	host := &tool.Host{Catalog: tools.Catalog()}
	host.Catalog.Observe = nil
	defer host.Close()
	session, _ := tool.NewSession(host, &settings, func() ([]string, error) { return []string{cmp.Or(os.Getenv("BENCH_ROOT"), "../../../core")}, nil })
	symbols := strings.Fields(cmp.Or(os.Getenv("BENCH_SYMBOLS"), "Snapshot.Lookup IsTestPath"))
	session.Call(b.Context(), "get_index_health", nil)

	for _, q := range [][2]string{{"search", "query"}, {"find_usages", "symbol_id"}, {"get_change_impact", "symbol_id"}, {"get_task_context", "task"}} {
		b.Run(q[0], func(b *testing.B) {
			var times []time.Duration
			for b.Loop() {
				start := time.Now()
				if result := session.Call(b.Context(), q[0], tool.Args{q[1]: symbols[len(times)%len(symbols)]}); result.IsError {
					b.Fatal(result.Text)
				}
				times = append(times, time.Since(start))
			}
			slices.Sort(times)
			b.ReportMetric(times[len(times)/2].Seconds()*1e3, "p50-ms")
			b.ReportMetric(times[len(times)*95/100].Seconds()*1e3, "p95-ms")
		})
	}
}
