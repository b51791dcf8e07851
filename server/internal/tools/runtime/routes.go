package runtime

import (
	"slices"

	"github.com/trace/trace/core/framework"
	"github.com/trace/trace/telemetry/intake"
)

// A routeResolver also gives the spans of a route its handler.
type routeResolver struct {
	resolver
	routing *framework.Routing
}

// Handler takes no wildcard for a route that it does not spell out, as the span may be another service's.
func (r routeResolver) Handler(method, route string) (intake.Symbol, bool) {
	routes := slices.DeleteFunc(r.routing.Match(method, route), func(fit framework.Route) bool { return fit.TakesRest() != (framework.Route{Path: route}).TakesRest() })
	if len(routes) == 0 {
		return intake.Symbol{}, false
	}
	h := routes[0].Handler
	if h.Symbol.IsZero() || slices.ContainsFunc(routes, func(other framework.Route) bool { return other.Handler != h }) {
		return intake.Symbol{}, false
	}
	return intake.Symbol{ID: h.Symbol.ID(), Path: h.Symbol.Path(), Closure: h.IsInline()}, true
}
