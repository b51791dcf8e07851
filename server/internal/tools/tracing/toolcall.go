package tracing

import (
	"context"

	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
	"github.com/trace/trace/telemetry"
)

// ToolCall is trace_tool_call.
var ToolCall = &tool.Tool{
	Name:        "trace_tool_call",
	Description: "Did a tool run during a traced task? Records the call. With tokens_used it also estimates the cost.",
	Scope:       tool.Global, Effect: tool.Adds, Presets: tool.Tracing,
	Handler: tool.Handle(toolCall),
}

type toolCallInput struct {
	TraceID string       `json:"trace_id" arg:"required"`
	Tool    string       `json:"tool_name" arg:"required"`
	Args    *tool.Object `json:"args" arg:"required"`
	// Preview is not required, since an empty argument counts as missing and a result may be empty.
	Preview  string           `json:"result_preview" doc:"at most 500 characters"`
	Duration float64          `json:"duration_ms" arg:"required"`
	Status   telemetry.Status `json:"status" arg:"required" enum:"success,error,timeout"`
	SpanID   string           `json:"span_id"`
	Tokens   int              `json:"tokens_used"`
	Model    string           `json:"model" doc:"whose price applies to tokens_used"`
}

func toolCall(ctx context.Context, env *tool.Env, in toolCallInput) (*answer.Answer, error) {
	receipt, err := record(ctx, env, in.TraceID, in.SpanID, telemetry.ToolCall{
		Tool: in.Tool, Args: encode(in.Args), Preview: in.Preview, DurationMS: in.Duration, Status: in.Status, Tokens: in.Tokens, Model: in.Model,
	})
	if err != nil {
		return nil, err
	}
	cost := receipt.Event.Data.(telemetry.ToolCall).Cost
	a := answer.Record(struct {
		EventID string   `json:"event_id"`
		Cost    *float64 `json:"estimated_cost_usd,omitempty"`
	}{receipt.Event.ID, cost})
	if cost == nil && in.Tokens > 0 {
		a.Warn("there is no price for the model %q, so the call has no cost", in.Model)
	}
	return a, nil
}
