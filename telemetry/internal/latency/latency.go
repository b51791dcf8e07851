// Package latency sums up durations.
package latency

import (
	"maps"
	"math"
	"slices"
	"time"
)

// A Summary gives percentiles by nearest rank, in milliseconds.
type Summary struct {
	Calls  int     `json:"calls"`
	Errors int     `json:"errors"`
	P50    float64 `json:"p50_ms"`
	P95    float64 `json:"p95_ms"`
	P99    float64 `json:"p99_ms"`
	Max    float64 `json:"max_ms"`
	Total  float64 `json:"total_ms"`
}

// A Tally collects calls. The zero value is empty.
type Tally struct {
	calls, errors int
	durations     map[time.Duration]int
}

// Add notes count calls of one duration.
func (t *Tally) Add(d time.Duration, failed bool, count int) {
	if t.durations == nil {
		t.durations = map[time.Duration]int{}
	}
	t.durations[d] += count
	t.calls += count
	if failed {
		t.errors += count
	}
}

// Summary sums up the calls so far.
func (t *Tally) Summary() Summary {
	s := Summary{Calls: t.calls, Errors: t.errors}
	seen := 0
	for _, d := range slices.Sorted(maps.Keys(t.durations)) {
		reach := func(percent int, into *float64) {
			if seen*100 < percent*t.calls {
				*into = Millis(d)
			}
		}
		reach(50, &s.P50)
		reach(95, &s.P95)
		reach(99, &s.P99)
		reach(100, &s.Max)
		seen += t.durations[d]
		s.Total += Millis(d) * float64(t.durations[d])
	}
	s.Total = math.Round(s.Total*1000) / 1000
	return s
}

// Millis returns d in milliseconds, to the microsecond.
func Millis(d time.Duration) float64 { return float64(d.Microseconds()) / 1000 }
