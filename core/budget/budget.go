// Package budget puts ceilings on the work of one query, so that it can end with a partial result.
//
// A walk over the graph counts its steps, and asks before each part that it could leave out:
//
//	guard := budget.From(ctx)
//	for _, symbol := range queue {
//		if guard.Stop() {
//			break
//		}
//		edges := symbol.Incoming()
//		guard.Tick(1 + len(edges))
//	}
package budget

import (
	"context"
	"fmt"
	"runtime/metrics"
	"sync"
	"time"
)

// sampleEvery is the number of steps between two looks at the clock and at memory.
const sampleEvery = 4096

// Limits are the ceilings of one query. Zero means none.
type Limits struct {
	Time time.Duration
	// MemoryMB is what the process may gain while the query runs. What it
	// held before does not count, or one large index would fail every query.
	MemoryMB int
	Steps    int
}

// Exceeded tells which ceiling ended a query.
type Exceeded struct {
	// Ceiling is "timeout_ms", "rss_mb" or "max_iterations".
	Ceiling    string `json:"ceiling"`
	Limit      int    `json:"limit"`
	ElapsedMS  int64  `json:"elapsed_ms"`
	Iterations int    `json:"iterations"`
}

func (e Exceeded) String() string {
	return fmt.Sprintf("stopped at the ceiling %s of %d after %d ms", e.Ceiling, e.Limit, e.ElapsedMS)
}

// A Guard watches one query. It is safe for concurrent use, and a nil one never stops anything.
type Guard struct {
	limits Limits
	start  time.Time

	mu             sync.Mutex
	steps, sampled int
	// baseMB is the memory at the first sample, so that small queries need not read it.
	baseMB   int
	exceeded *Exceeded
}

type guardKey struct{}

// With starts the clock, and returns a context that carries the guard.
func With(ctx context.Context, limits Limits) (context.Context, *Guard) {
	g := &Guard{limits: limits, start: time.Now()}
	return context.WithValue(ctx, guardKey{}, g), g
}

// From returns the guard of a context, or nil.
func From(ctx context.Context) *Guard {
	g, _ := ctx.Value(guardKey{}).(*Guard)
	return g
}

// Tick counts steps that were taken.
func (g *Guard) Tick(steps int) {
	if g != nil {
		g.mu.Lock()
		defer g.mu.Unlock()
		g.steps += steps
	}
}

// Stop reports whether a ceiling has been reached. If so the result counts as partial, so ask only while work remains.
func (g *Guard) Stop() bool {
	if g == nil {
		return false
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	g.check("max_iterations", g.steps, g.limits.Steps)
	if g.steps-g.sampled >= sampleEvery {
		memory := memoryMB()
		if g.sampled == 0 {
			g.baseMB = memory
		}
		g.sampled = g.steps
		g.check("timeout_ms", int(time.Since(g.start).Milliseconds()), int(g.limits.Time.Milliseconds()))
		g.check("rss_mb", memory-g.baseMB, g.limits.MemoryMB)
	}
	return g.exceeded != nil
}

func (g *Guard) check(ceiling string, used, limit int) {
	if g.exceeded == nil && limit > 0 && used >= limit {
		g.exceeded = &Exceeded{ceiling, limit, time.Since(g.start).Milliseconds(), g.steps}
	}
}

// Exceeded returns the ceiling for which Stop was true, or nil.
func (g *Guard) Exceeded() *Exceeded {
	if g == nil {
		return nil
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.exceeded
}

// memoryMB returns what the Go runtime holds of the operating system's memory.
func memoryMB() int {
	samples := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
	metrics.Read(samples)
	return int((samples[0].Value.Uint64() - samples[1].Value.Uint64()) >> 20)
}
