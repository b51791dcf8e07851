package tracing

import (
	"context"

	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
	"github.com/trace/trace/telemetry"
)

// Span is trace_span.
var Span = &tool.Tool{
	Name:        "trace_span",
	Description: "Entering a part of a traced task, such as research or validation? Opens a span, whose span_id groups later calls and decisions.",
	Scope:       tool.Global, Effect: tool.Adds, Presets: tool.Tracing,
	Handler: tool.Handle(span),
}

type spanInput struct {
	TraceID  string       `json:"trace_id" arg:"required"`
	Name     string       `json:"span_name" arg:"required"`
	ParentID string       `json:"parent_span_id"`
	Metadata *tool.Object `json:"metadata"`
}

func span(ctx context.Context, env *tool.Env, in spanInput) (*answer.Answer, error) {
	receipt, err := record(ctx, env, in.TraceID, in.ParentID, telemetry.Span{Name: in.Name, Metadata: encode(in.Metadata)})
	return answer.Record(map[string]string{"span_id": receipt.Event.ID}), err
}
