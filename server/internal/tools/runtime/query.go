// Package runtime holds the tools that tell what an application's spans show of its code.
package runtime

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/trace/trace/core/framework"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/observe"
	"github.com/trace/trace/server/internal/tool"
	"github.com/trace/trace/telemetry/intake"
)

// A Selection is the arguments that choose spans.
type Selection struct {
	tool.Target
	Route   string `json:"route_uri" also:"uri" doc:"such as /users/{id}"`
	Method  string `json:"method" arg:"hidden"`
	Service string `json:"service"`
	Since   string `json:"since" doc:"30m, 24h, 7d or a date"`
}

func (in Selection) isEmpty() bool { return in.Symbol == "" && in.File == "" && in.Route == "" }

func (in Selection) open(ctx context.Context, env *tool.Env) (store *intake.Store, q intake.Query, err error) {
	routing, err := framework.Routes(ctx, env.Snapshot)
	if err != nil {
		return nil, q, err
	}
	q = intake.Query{Graph: routeResolver{resolver{env.Snapshot}, routing}, Route: in.Route, Method: in.Method, Service: in.Service}
	if method, route, ok := strings.Cut(in.Route, " "); ok {
		q.Method, q.Route = method, route
	}
	if q.Since, err = observe.Since(in.Since); err != nil {
		return nil, q, err
	}
	if in.Symbol != "" || in.File != "" {
		target, err := env.Target(in.Target)
		if err != nil {
			return nil, q, err
		} else if target.IsFile() {
			q.Path = target.Path()
		} else {
			q.Symbol = target.ID()
		}
	}
	store, err = observe.Spans(env.Session)
	return store, q, err
}

// explainNothing says why no span was chosen, which does not show that the code never ran.
// otherwise is what was looked for if the query names nothing.
func explainNothing(ctx context.Context, a *answer.Answer, store *intake.Store, q intake.Query, otherwise string) error {
	all, err := store.Count(ctx, q)
	switch subject := cmp.Or(q.Symbol, q.Path, q.Route, otherwise); {
	case all > 0:
		a.Warn("none of %s belongs to %s; code without a span of its own is not seen, even if it ran", answer.Count(all, "span"), subject)
	case q.Service != "" || !q.Since.IsZero():
		a.Warn("no span was received of that service and time")
	default:
		a.Warn("no spans have been received: run `trace traces intake`, or set runtime.enabled, and point the application's OTLP exporter at it")
	}
	return err
}

func noteSample(a *answer.Answer, traces int, more bool) {
	if more {
		a.Warn("only the latest %d traces were followed", traces)
	}
}

// describe returns the figures of a line of text.
func describe(l intake.Latency, byName bool) string {
	text := answer.Count(l.Calls, "call")
	if l.Calls == 0 {
		return text
	} else if l.Errors > 0 {
		text += ", " + answer.Count(l.Errors, "error")
	}
	text += fmt.Sprintf(", p50 %v p95 %v p99 %v max %v total %v ms", l.P50, l.P95, l.P99, l.Max, l.Total)
	if byName {
		text += " (matched by name only)"
	}
	return text
}
