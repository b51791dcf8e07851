package routes

import (
	"strings"

	"github.com/trace/trace/core/internal/value"
	"github.com/trace/trace/core/internal/wordlist"
)

const gorillaPackage = "github.com/gorilla/mux"

var gorilla = Pass{
	Name: "gorilla/mux", Language: golang, Packages: gorillaPackage, keepsSlash: true, order: coversAll,
	apps: gorillaPackage + ".NewRouter", types: gorillaPackage + ".Router",
	methods: []method{
		{names: "Use", does: uses},
		{names: gorillaStarts + " StrictSlash SkipClean UseEncodedPath", does: returns},
	},
	call: gorillaCall,
}

// gorillaStarts are the methods of a router that start a route.
const gorillaStarts = "Handle HandleFunc Path PathPrefix Methods NewRoute Name Host Schemes Headers Queries MatcherFunc"

// A gorillaRoute gets its path, its methods and its handler from a chain of calls, in any order.
type gorillaRoute struct {
	entry
	in *router
}

func (*gorillaRoute) Member(string) value.Value { return nil }

func gorillaCall(h *host, c *value.Call) value.Value {
	n := c.Named()
	route, ok := n.Of.(*gorillaRoute)
	if !ok {
		routers := h.receivers(n)
		if routers == nil || routers[0].pass.Name != "gorilla/mux" || !wordlist.Has(gorillaStarts, n.Name) {
			return nil
		}
		route = &gorillaRoute{entry{at: c.At, verbs: routers[0].verbs}, routers[0]}
	}
	switch n.Name {
	case "Handle", "HandleFunc":
		route.path = c.Arg(0)
		route.handleBy(h, c.Arg(1))
	case "Handler", "HandlerFunc":
		route.handleBy(h, c.Arg(0))
	case "Path", "PathPrefix":
		route.suffix = ""
		if route.path = value.Text(joinPaths(h.paths(route.path)[0], h.paths(c.Arg(0))[0])); strings.HasSuffix(n.Name, "Prefix") {
			route.suffix = "/*"
		}
	case "Methods":
		route.verbs = nil
		for _, arg := range c.Args {
			route.verbs = append(route.verbs, h.verbsOf(arg)...)
		}
	case "Subrouter":
		child := route.in.group(h, route.path)
		child.verbs = route.verbs
		return child
	}
	if route.verbs == nil {
		route.verbs = []string{anyMethod}
	}
	return route
}

// handleBy adds the route to its router. Another router, as a handler, sees the whole path unless that is stripped.
func (r *gorillaRoute) handleBy(h *host, handler value.Value) {
	if children, wrappers, stripped := h.unwrapRouters(handler); children != nil {
		r.in.mount(children[0], &entry{path: stripped, middleware: wrappers})
	} else {
		r.handler, r.in.entries = handler, append(r.in.entries, &r.entry)
	}
}
