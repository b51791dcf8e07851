package tracing

import (
	"context"

	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
	"github.com/trace/trace/telemetry"
)

// End is trace_end.
var End = &tool.Tool{
	Name:        "trace_end",
	Description: "Is a traced task over? Closes the trace with its outcome, and returns its duration and totals.",
	Scope:       tool.Global, Effect: tool.Adds, Presets: tool.Tracing,
	Handler: tool.Handle(end),
}

type endInput struct {
	TraceID string           `json:"trace_id" arg:"required"`
	Outcome telemetry.Status `json:"outcome" arg:"required" enum:"success,failure,partial,timeout"`
	Summary string           `json:"summary"`
}

func end(ctx context.Context, env *tool.Env, in endInput) (*answer.Answer, error) {
	receipt, err := record(ctx, env, in.TraceID, "", telemetry.End{Outcome: in.Outcome, Summary: in.Summary})
	return answer.Record(struct {
		TraceID  string           `json:"trace_id"`
		Outcome  telemetry.Status `json:"outcome"`
		Duration float64          `json:"duration_ms"`
		telemetry.Totals
	}{in.TraceID, in.Outcome, receipt.Trace.DurationMS, receipt.Trace.Totals}), err
}
