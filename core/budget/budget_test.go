package budget_test

import (
	"context"
	"fmt"
	"runtime"
	"testing"
	"time"

	"github.com/trace/trace/core/budget"
)

func Example() {
	ctx, guard := budget.With(context.Background(), budget.Limits{Steps: 100})
	visited := 0
	for g := budget.From(ctx); !g.Stop(); visited++ {
		g.Tick(10)
	}
	fmt.Println(visited, guard.Exceeded().Ceiling)
	// Output: 10 max_iterations
}

func TestWorkThatFinishedIsNotPartial(t *testing.T) {
	_, guard := budget.With(t.Context(), budget.Limits{Steps: 1})
	if guard.Tick(1000); guard.Exceeded() != nil {
		t.Error("nothing was left out, yet a ceiling is reported")
	}
	unguarded := budget.From(t.Context())
	if unguarded.Tick(1 << 30); unguarded.Stop() {
		t.Error("a context without a guard has a ceiling")
	}
}

func TestTime(t *testing.T) {
	_, guard := budget.With(t.Context(), budget.Limits{Time: time.Millisecond})
	time.Sleep(2 * time.Millisecond)
	if guard.Tick(4096); !guard.Stop() || guard.Exceeded().Ceiling != "timeout_ms" || guard.Exceeded().ElapsedMS < 2 {
		t.Errorf("got %+v", guard.Exceeded())
	}
}

func TestOnlyGainedMemoryCounts(t *testing.T) {
	before := make([]byte, 64<<20)
	_, guard := budget.With(t.Context(), budget.Limits{MemoryMB: 32})
	if guard.Tick(4096); guard.Stop() {
		t.Fatalf("stopped for what was held before: %+v", guard.Exceeded())
	}
	gained := make([]byte, 64<<20)
	if guard.Tick(4096); !guard.Stop() || guard.Exceeded().Ceiling != "rss_mb" {
		t.Errorf("got %+v", guard.Exceeded())
	}
	runtime.KeepAlive(before)
	runtime.KeepAlive(gained)
}
