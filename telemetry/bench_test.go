package telemetry_test

import (
	"fmt"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/trace/trace/telemetry"
)

// together runs f n times in all, from 16 goroutines.
func together(n int, f func(writer, i int)) {
	var next atomic.Int64
	var writers sync.WaitGroup
	for writer := range 16 {
		writers.Go(func() {
			for i := int(next.Add(1)); i <= n; i = int(next.Add(1)) {
				f(writer, i)
			}
		})
	}
	writers.Wait()
}

func BenchmarkSixteenWriters(b *testing.B) {
	r, _ := newRecorder(b)
	var traces [16]string
	for i := range traces {
		traces[i] = start(b, r, "agent")
	}
	b.ResetTimer()
	together(b.N, func(writer, _ int) { add(b, r, traces[writer], "", grep) })
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "events/s")
}

func BenchmarkOneWriter(b *testing.B) {
	r, _ := newRecorder(b)
	trace := start(b, r, "agent")
	for b.Loop() {
		add(b, r, trace, "", grep)
	}
}

func BenchmarkPageOf10000Events(b *testing.B) {
	r, _ := newRecorder(b)
	trace := start(b, r, "agent")
	var spans [100]string
	for i := range spans {
		spans[i] = add(b, r, trace, spans[i/2], telemetry.Span{Name: "step"})
	}
	together(10_000, func(_, i int) { add(b, r, trace, spans[i%100], grep) })
	for b.Loop() {
		if got, err := r.Store.Trace(b.Context(), trace, telemetry.Page{Offset: 9000, Limit: 200}); err != nil || len(got.Events) != 200 {
			b.Fatal(len(got.Events), err)
		}
	}
}

func BenchmarkSearch100000Traces(b *testing.B) {
	r, _ := newRecorder(b)
	outcomes := []telemetry.Status{telemetry.Success, telemetry.Failure, telemetry.Partial}
	together(100_000, func(_, i int) {
		if _, err := r.End(b.Context(), start(b, r, fmt.Sprint("agent", i%100)), telemetry.End{Outcome: outcomes[i%3]}); err != nil {
			b.Error(err)
		}
	})
	for _, filter := range []telemetry.Filter{{}, {AgentID: "agent7"}, {Status: telemetry.Failure}, {AgentID: "agent7", Status: telemetry.Timeout}} {
		b.Run(fmt.Sprintf("agent=%s,status=%s", filter.AgentID, filter.Status), func(b *testing.B) {
			for b.Loop() {
				if _, _, err := r.Store.Search(b.Context(), filter, telemetry.Page{Limit: 100}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
