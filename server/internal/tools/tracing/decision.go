package tracing

import (
	"context"

	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
	"github.com/trace/trace/telemetry"
)

// Decision is trace_decision.
var Decision = &tool.Tool{
	Name:        "trace_decision",
	Description: "Made a choice during a traced task? Records what was chosen, why, and what else was considered.",
	Scope:       tool.Global, Effect: tool.Adds, Presets: tool.Tracing,
	Handler: tool.Handle(decision),
}

type decisionInput struct {
	TraceID      string   `json:"trace_id" arg:"required"`
	Reasoning    string   `json:"reasoning" arg:"required"`
	Alternatives []string `json:"alternatives_considered" arg:"required"`
	Action       string   `json:"chosen_action" arg:"required"`
	Confidence   float64  `json:"confidence" arg:"required" doc:"0 to 1"`
	SpanID       string   `json:"span_id"`
}

func decision(ctx context.Context, env *tool.Env, in decisionInput) (*answer.Answer, error) {
	receipt, err := record(ctx, env, in.TraceID, in.SpanID, telemetry.Decision{
		Reasoning: in.Reasoning, Alternatives: in.Alternatives, Action: in.Action, Confidence: in.Confidence,
	})
	return answer.Record(map[string]string{"event_id": receipt.Event.ID}), err
}
