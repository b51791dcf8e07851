package tracing

import (
	"context"
	"time"

	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/observe"
	"github.com/trace/trace/server/internal/tool"
	"github.com/trace/trace/telemetry"
)

// Start is trace_start.
var Start = &tool.Tool{
	Name:        "trace_start",
	Description: "Starting a task that should be reviewable later? Opens a trace, and returns the trace_id for the other trace_ tools.",
	Scope:       tool.Global, Effect: tool.Adds, Presets: tool.Tracing,
	Handler: tool.Handle(start),
}

type startInput struct {
	AgentID  string       `json:"agent_id" arg:"required"`
	Task     string       `json:"task_description" arg:"required"`
	Metadata *tool.Object `json:"metadata"`
}

func start(ctx context.Context, env *tool.Env, in startInput) (*answer.Answer, error) {
	data := telemetry.Start{AgentID: in.AgentID, Task: in.Task, Metadata: encode(in.Metadata)}
	data.TraceParent, data.TraceState = observe.Parent(ctx, env.Session)
	receipt, err := record(ctx, env, "", "", data)
	return answer.Record(struct {
		TraceID string    `json:"trace_id"`
		Started time.Time `json:"started_at"`
	}{receipt.Trace.ID, receipt.Trace.Started}), err
}
