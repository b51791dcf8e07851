package tools_test

import (
	"cmp"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/trace/trace/server/config"
	"github.com/trace/trace/server/internal/observe"
	"github.com/trace/trace/server/internal/tool"
	"github.com/trace/trace/server/internal/tools"
	"github.com/trace/trace/telemetry/calls"
)

// BenchmarkRecording compares lookups with and without recording, in turns and with no
// transport to dilute the difference. It also times the writing that a server does in the background.
// BENCH_ROOT and BENCH_SYMBOL choose the project and the name.
func BenchmarkRecording(b *testing.B) {
	settings := config.Defaults(nil)
	settings.DataDir = b.TempDir()
	root := func() ([]string, error) { return []string{cmp.Or(os.Getenv("BENCH_ROOT"), "../../../core")}, nil }
	args := tool.Args{"symbol_id": cmp.Or(os.Getenv("BENCH_SYMBOL"), "Snapshot.Lookup")}
	host := &tool.Host{Catalog: tools.Catalog()}
	defer host.Close()
	recorded, _ := tool.NewSession(host, &settings, root)
	host.Catalog.Observe = nil
	plain, _ := tool.NewSession(host, &settings, root)
	log, _ := observe.Calls(recorded)

	lookup := func(s *tool.Session) time.Duration {
		start := time.Now()
		if result := s.Call(b.Context(), "get_symbol", args); result.IsError {
			b.Fatal(result.Text)
		}
		return time.Since(start)
	}
	const round = 500
	var with, without, writing []time.Duration
	for b.Loop() {
		for range round {
			with, without = append(with, lookup(recorded)), append(without, lookup(plain))
		}
		start := time.Now()
		if _, err := log.Stats(b.Context(), calls.Filter{Since: start}); err != nil { // Reading writes what is pending.
			b.Fatal(err)
		}
		writing = append(writing, time.Since(start)/round)
	}
	median := func(times []time.Duration) float64 {
		slices.Sort(times)
		return times[len(times)/2].Seconds() * 1e6
	}
	b.ReportMetric(median(without), "lookup-µs")
	b.ReportMetric((median(with)/median(without)-1)*100, "%-added")
	b.ReportMetric(median(writing), "background-µs")
}
