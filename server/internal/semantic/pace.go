package semantic

import (
	"context"
	"runtime"
	"sync/atomic"
	"time"

	"github.com/trace/trace/core/embed/local"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// calls counts those under way in the process that do not wait for vectors.
var calls atomic.Int32

// countedKey marks the context of a call that is among calls.
type countedKey struct{}

// Foreground is the middleware that has background embedding give way to each call.
func Foreground(next tool.Runner) tool.Runner {
	return func(ctx context.Context, call *tool.Call) (*answer.Answer, error) {
		if ctx.Value(countedKey{}) == nil {
			ctx = context.WithValue(ctx, countedKey{}, true)
			calls.Add(1)
			defer calls.Add(-1)
		}
		return next(ctx, call)
	}
}

// standBy takes the call of a context out of the count, until resume.
func standBy(ctx context.Context) (resume func()) {
	if ctx.Value(countedKey{}) == nil {
		return func() {}
	}
	calls.Add(-1)
	return func() { calls.Add(1) }
}

// longestYield bounds each pause, so that a call that never ends only slows embedding down.
const longestYield = 30 * time.Millisecond

// paced returns the context for a batch. Unless somebody waits for it, that has half the processors.
func paced(ctx context.Context, awaited bool) context.Context {
	if ctx.Value(countedKey{}) != nil { // It is a call's own work.
		return ctx
	}
	pace := local.Pace{Yield: func() {
		runtime.Gosched()
		for start := time.Now(); calls.Load() > 0 && time.Since(start) < longestYield; {
			time.Sleep(time.Millisecond)
		}
	}}
	if !awaited {
		pace.Threads = max(runtime.GOMAXPROCS(0)/2, 1)
	}
	return local.WithPace(ctx, pace)
}
