package tool

import (
	"context"
	"log/slog"
	"slices"
	"time"

	"github.com/trace/trace/core/budget"
	"github.com/trace/trace/server/internal/answer"
)

// Ceilings gives each call a [budget.Guard], and marks the answer of one that the guard stopped.
// It comes after OpenScope, so that waiting for the index does not count.
func Ceilings(next Runner) Runner {
	return func(ctx context.Context, call *Call) (*answer.Answer, error) {
		var limits budget.Limits
		if c := call.Env.Settings.Compute; c.Enabled {
			limits = budget.Limits{Time: time.Duration(c.TimeoutMS) * time.Millisecond, MemoryMB: c.MemoryMB, Steps: c.MaxIterations}
		}
		ctx, guard := budget.With(ctx, limits)
		a, err := next(ctx, call)
		if exceeded := guard.Exceeded(); exceeded != nil && err == nil {
			slog.Warn("Compute budget exceeded", "tool", call.Tool.Name, "ceiling", exceeded.Ceiling, "limit", exceeded.Limit)
			text := "_budget_exceeded: this answer is partial, counts too; it " + exceeded.String()
			a.Parts = slices.Insert(a.Parts, 0, answer.Field("_budget_exceeded", text, exceeded)) // The first part is never cut.
		}
		return a, err
	}
}
