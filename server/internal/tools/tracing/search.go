package tracing

import (
	"context"

	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/observe"
	"github.com/trace/trace/server/internal/tool"
	"github.com/trace/trace/telemetry"
)

// Search is search_traces.
var Search = &tool.Tool{
	Name:        "search_traces",
	Description: "Which traces are there? Lists them newest first with their totals, by agent or status.",
	Scope:       tool.Global, Effect: tool.Reads, Presets: tool.Tracing, Tokens: 4000,
	Handler: tool.Handle(search),
}

type searchInput struct {
	AgentID string           `json:"agent_id"`
	Status  telemetry.Status `json:"status" enum:"active,success,failure,partial,timeout"`
	Limit   int              `json:"limit" default:"20" min:"1" max:"100"`
	Offset  int              `json:"offset"`
	// Stats asks for the sums of the traces in place of a list.
	Stats bool `json:"stats" arg:"hidden"`
}

// listedTask is the most bytes of a task's description in a list.
const listedTask = 200

func search(ctx context.Context, env *tool.Env, in searchInput) (*answer.Answer, error) {
	store, err := observe.Traces(env.Session)
	if err != nil {
		return nil, err
	}
	filter := telemetry.Filter{AgentID: in.AgentID, Status: in.Status}
	if in.Stats {
		stats, err := store.Stats(ctx, filter)
		return answer.Record(stats), err
	}
	traces, total, err := store.Search(ctx, filter, telemetry.Page{Offset: in.Offset, Limit: in.Limit})
	for i := range traces {
		traces[i].Task = clipper{listedTask}.text(traces[i].Task)
	}
	a := answer.Record(map[string]int{"total": total})
	a.Add(answer.Records(answer.Section{Key: "traces", Offset: min(in.Offset, total), Total: total, More: nextOffset}, traces))
	return a, err
}
