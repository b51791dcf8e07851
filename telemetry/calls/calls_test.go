package calls_test

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/trace/trace/telemetry/calls"
)

func Example() {
	log := calls.New(calls.Options{}) // A Path keeps the calls on disk.
	defer log.Close()
	for ms := 1; ms <= 100; ms++ {
		log.Record(calls.Call{Tool: "search", Start: time.Now(), Duration: time.Duration(ms) * time.Millisecond, Failed: ms > 98, Bytes: 10})
	}
	stats, err := log.Stats(context.Background(), calls.Filter{Tool: "search"})
	fmt.Printf("%+v, %d bytes, %v\n", stats.Latency, stats.Bytes, err)
	// Output: {Calls:100 Errors:2 P50:50 P95:95 P99:99 Max:100 Total:5050}, 1000 bytes, <nil>
}

func TestRetention(t *testing.T) {
	options := calls.Options{Path: filepath.Join(t.TempDir(), "calls.sqlite"), MaxRows: 3, MaxAge: time.Hour}
	log := calls.New(options)
	for i, age := range []time.Duration{0, 0, 0, 2 * time.Hour, 0} {
		log.Record(calls.Call{Tool: "search", Start: time.Now().Add(-age), Bytes: i})
	}
	if err := log.Close(); err != nil {
		t.Fatal(err)
	}
	log = calls.New(options)
	defer log.Close()
	var kept []int
	err := log.Each(t.Context(), calls.Filter{}, func(c calls.Call) error { kept = append(kept, c.Bytes); return nil })
	if err != nil || !slices.Equal(kept, []int{2, 4}) {
		t.Error(kept, err)
	}
}

func TestADamagedLogIsStartedAfresh(t *testing.T) {
	path := filepath.Join(t.TempDir(), "calls.sqlite")
	if err := os.WriteFile(path, slices.Repeat([]byte("noise"), 1000), 0o600); err != nil {
		t.Fatal(err)
	}
	log := calls.New(calls.Options{Path: path})
	defer log.Close()
	log.Record(calls.Call{Tool: "search", Start: time.Now()})
	if stats, err := log.Stats(t.Context(), calls.Filter{}); err != nil || stats.Calls != 1 {
		t.Error(stats, err)
	}
}

func TestCallsThatCannotBeWrittenAreCounted(t *testing.T) {
	blocker := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(blocker, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	log := calls.New(calls.Options{Path: filepath.Join(blocker, "calls.sqlite")})
	defer log.Close()
	for range 50_000 {
		log.Record(calls.Call{Tool: "search", Start: time.Now()})
	}
	if stats, err := log.Stats(t.Context(), calls.Filter{}); err == nil || stats.Dropped != 50_000 {
		t.Error(stats, err)
	}
}

// BenchmarkRecord includes the writing, which a server does in the background.
func BenchmarkRecord(b *testing.B) {
	log := calls.New(calls.Options{Path: filepath.Join(b.TempDir(), "calls.sqlite")})
	defer log.Close()
	for i := 1; b.Loop(); i++ {
		if log.Record(calls.Call{Session: "3w5e11264sgsf", Tool: "get_symbol", Start: time.Now(), Bytes: i}); i%1000 == 0 {
			if _, err := log.Stats(b.Context(), calls.Filter{Since: time.Now()}); err != nil {
				b.Fatal(err)
			}
		}
	}
}
