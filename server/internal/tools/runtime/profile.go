package runtime

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
	"github.com/trace/trace/telemetry/intake"
)

// Profile is get_runtime_profile.
var Profile = &tool.Tool{
	Name:        "get_runtime_profile",
	Description: "How often and how fast did this code really run? Calls, errors and latency of a symbol, file or route, from the application's OTLP spans. With none, where most time went.",
	Scope:       tool.Graph, Effect: tool.Reads, Presets: tool.Perf,
	Handler: tool.Handle(profile),
}

func profile(ctx context.Context, env *tool.Env, in Selection) (*answer.Answer, error) {
	store, q, err := in.open(ctx, env)
	if err != nil {
		return nil, err
	}
	profiles, err := store.Profiles(ctx, q)
	if err != nil {
		return nil, err
	}
	a := answer.New(answer.List(answer.Section{Key: "profiles", Weight: 4}, profiles.List, func(p intake.Profile) (string, any) {
		name := strings.TrimSpace(p.Route + " " + p.Symbol)
		if p.Closure {
			name += " (closure)"
		}
		return fmt.Sprintf("%s in %s: %s", name, cmp.Or(p.Service, "no service"), describe(p.Latency, p.ByName)), p
	}))
	names := slices.SortedFunc(maps.Keys(profiles.Unmatched), func(a, b string) int {
		return cmp.Or(cmp.Compare(profiles.Unmatched[b], profiles.Unmatched[a]), cmp.Compare(a, b))
	})
	a.Add(answer.List(answer.Section{Key: "unmatched", Title: "Spans of no one symbol here"}, names, func(name string) (string, any) {
		calls := profiles.Unmatched[name]
		return name + ": " + answer.Count(calls, "call"), map[string]any{"name": name, "calls": calls}
	}))
	if len(profiles.List) == 0 {
		err = explainNothing(ctx, a, store, q, "this project")
	}
	return a, err
}
