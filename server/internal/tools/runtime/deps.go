package runtime

import (
	"context"
	"strings"

	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
	"github.com/trace/trace/telemetry/intake"
)

// Deps is get_runtime_deps.
var Deps = &tool.Tool{
	Name:        "get_runtime_deps",
	Description: "Which databases, queues and services did this symbol, file or route really call? From the application's OTLP spans. With none, those of every service.",
	Scope:       tool.Graph, Effect: tool.Reads, Presets: tool.Perf,
	Handler: tool.Handle(deps),
}

func deps(ctx context.Context, env *tool.Env, in Selection) (*answer.Answer, error) {
	store, q, err := in.open(ctx, env)
	if err != nil {
		return nil, err
	}
	seen, err := store.Dependencies(ctx, q)
	if err != nil {
		return nil, err
	}
	a := answer.New(answer.List(answer.Section{Key: "dependencies"}, seen.Uses, func(u intake.Use) (string, any) {
		text := u.Label() + ": " + describe(u.Latency, false)
		if len(u.Via) > 0 {
			text += "\n  via " + strings.Join(u.Via, ", ")
		}
		return text, u
	}))
	noteSample(a, seen.Traces, seen.More)
	if len(seen.Uses) == 0 && seen.Traces > 0 {
		a.Add(answer.Note("no outgoing call in %s", answer.Count(seen.Traces, "trace")))
	} else if len(seen.Uses) == 0 {
		err = explainNothing(ctx, a, store, q, "a database, a queue or another service")
	}
	return a, err
}
