package runtime

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
	"github.com/trace/trace/telemetry/intake"
)

// CallGraph is get_runtime_call_graph.
var CallGraph = &tool.Tool{
	Name:        "get_runtime_call_graph",
	Description: "Which paths really led to and from this symbol or route? From the application's OTLP spans; a step may pass over functions that have none.",
	Scope:       tool.Graph, Effect: tool.Reads, Presets: tool.Perf,
	Handler: tool.Handle(callGraph),
}

type callGraphInput struct {
	Selection
	Depth int `json:"depth" default:"3" min:"1" max:"20"`
}

func callGraph(ctx context.Context, env *tool.Env, in callGraphInput) (*answer.Answer, error) {
	if in.isEmpty() {
		return nil, errors.New("give symbol_id, file_path or route_uri; get_runtime_profile lists those that have spans")
	}
	store, q, err := in.open(ctx, env)
	if err != nil {
		return nil, err
	}
	seen, err := store.CallGraph(ctx, q, in.Depth)
	if err != nil {
		return nil, err
	}
	show := func(c intake.Call) (string, any) {
		return strings.Repeat("  ", c.Depth-1) + c.Name + ": " + describe(c.Latency, c.ByName), c
	}
	root := intake.Call{Name: cmp.Or(q.Symbol, q.Path, in.Route), Latency: seen.Own, ByName: seen.ByName}
	a := answer.New(
		answer.Field("root", root.Name+": "+describe(root.Latency, root.ByName), root),
		answer.List(answer.Section{Key: "callers", Title: "Callers, with the figures of the calls that they made"}, seen.Callers, show),
		answer.List(answer.Section{Key: "callees", Title: "Callees"}, seen.Callees, show))
	if noteSample(a, seen.Traces, seen.More); seen.Own.Calls == 0 {
		err = explainNothing(ctx, a, store, q, "")
	}
	return a, err
}
