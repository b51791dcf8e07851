package routes

import (
	"strings"

	"github.com/trace/trace/core/internal/value"
	"github.com/trace/trace/core/internal/wordlist"
)

const axumVerbs = "get post put patch delete head options trace any"

var axum = Pass{
	Name: "axum", Language: rust, Packages: "axum", order: coversEarlier,
	apps: "axum.Router.new axum.routing.Router.new axum.Router.default", types: "axum.Router", names: "axum.routing",
	methods: []method{
		{names: axumVerbs, handler: "0"},
		{names: "route nest nest_service route_service", does: mounts, path: "0", handler: "1"},
		{names: "merge", does: mounts, handler: "0"},
		{names: "layer route_layer", does: uses},
		{names: "fallback", does: runs},
		{names: "with_state clone into fallback_service", does: returns},
	},
	call: axumCall,
}

// axumCall makes get(handler) a router whose routes have no path of their own.
func axumCall(h *host, c *value.Call) value.Value {
	name, ok := strings.CutPrefix(c.Named().Library, "axum.routing.")
	if name = strings.TrimPrefix(name, "method_routing."); !ok || !wordlist.Has(axumVerbs, name) {
		return nil
	}
	r := h.newRouter(h.pass("axum"))
	r.isMounted = true // Without a path it is no route.
	return h.apply(r, name, c)
}
