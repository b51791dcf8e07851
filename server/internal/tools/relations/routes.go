package relations

import (
	"context"
	"slices"

	"github.com/trace/trace/core/framework"
	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/wiring"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// addRoutes adds the routes of which a symbol is the handler or a middleware, and reports whether a framework runs it.
func addRoutes(ctx context.Context, env *tool.Env, a *answer.Answer, s graph.Symbol) (isRun bool) {
	routing, err := framework.Routes(ctx, env.Snapshot)
	if err != nil || routing.RunBy(s) == "" {
		return false
	}
	routes := slices.DeleteFunc(routing.Through([]graph.Symbol{s}), func(r framework.Route) bool {
		isIt := func(step framework.Step) bool {
			return !step.Symbol.IsZero() && !step.IsInline() && step.Symbol.Key() == s.Key()
		}
		return !isIt(r.Handler) && !slices.ContainsFunc(r.Middleware, isIt)
	})
	if len(routes) == 0 {
		a.Add(answer.Field("run_by", routing.RunBy(s)+" runs it", routing.RunBy(s)))
	}
	a.Add(answer.Locations(answer.Section{Key: "routes", Title: "run for routes"}, routes, answer.Route))
	return true
}

// How far a change to stored data is followed to find its endpoints. Mappers, repositories and services lie between.
const (
	dataDepth      = 8
	dataDependents = 5000
)

// impactOnEndpoints returns the impact in which to look for endpoints: a deeper one than that which is shown, if a model or a table changes.
func impactOnEndpoints(ctx context.Context, env *tool.Env, asked, changed []graph.Symbol, shown graph.Impact, depth int) (graph.Impact, error) {
	w, err := wiring.Of(ctx, env.Snapshot)
	if err != nil || depth >= dataDepth || !framework.MayHaveRoutes(env.Snapshot) || !slices.ContainsFunc(asked, w.IsData) {
		return shown, err
	}
	return changed[0].Snapshot().Impact(ctx, changed, dataDepth, max(dataDependents, len(shown.Dependents)))
}

// endpointsReached returns the routes whose handler or middleware is changed or depends on what is.
func endpointsReached(ctx context.Context, changed []graph.Symbol, base *graph.Snapshot, impact graph.Impact) []framework.Route {
	routing, err := framework.Routes(ctx, base)
	if err != nil || len(routing.Routes) == 0 {
		return nil
	}
	affected := slices.Clone(changed)
	for _, s := range changed {
		if s.IsFile() || s.IsType() {
			affected = append(affected, s.Within()...)
		}
	}
	for _, d := range impact.Dependents {
		if d.Kind != graph.Imports {
			affected = append(affected, d.From)
		}
	}
	return routing.Through(affected)
}
