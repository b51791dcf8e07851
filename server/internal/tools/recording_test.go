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

// BenchmarkRecording compares lookups with and without recording, in turns, and
// charges the recorded ones for writing the log too. No transport dilutes the difference.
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

	round := func(s *tool.Session) time.Duration {
		start := time.Now()
		for range 100 {
			if result := s.Call(b.Context(), "get_symbol", args); result.IsError {
				b.Fatal(result.Text)
			}
		}
		if s == recorded { // Reading writes what is pending.
			if _, err := log.Stats(b.Context(), calls.Filter{Since: time.Now()}); err != nil {
				b.Fatal(err)
			}
		}
		return time.Since(start) / 100
	}
	round(recorded)
	var with, without []time.Duration
	for b.Loop() {
		with, without = append(with, round(recorded)), append(without, round(plain))
	}
	slices.Sort(with)
	slices.Sort(without)
	middle := len(with) / 2
	b.ReportMetric(without[middle].Seconds()*1e6, "lookup-µs")
	b.ReportMetric((float64(with[middle])/float64(without[middle])-1)*100, "%-added")
}
