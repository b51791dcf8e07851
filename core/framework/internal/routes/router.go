package routes

import (
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/folders"
	"github.com/trace/trace/core/internal/value"
)

// A router is routes, middleware and other routers, in the order in which they were added.
type router struct {
	pass    *Pass
	prefix  value.Value
	entries []*entry
	// made is the call that made it, if one did.
	made                          *value.Call
	isApp, isMounted, takesNoPath bool
	// listens is set for an application of NestJS that is seen to be started.
	listens bool
	// conventions are the templates that ASP.NET gives the actions which have none.
	conventions []string
	// verbs are the methods to which gorilla/mux limits the routes of a subrouter.
	verbs []string
	// controller is the class that a group of Laravel gives its actions.
	controller value.Value
	// isOpen is set while its routes are being listed.
	isOpen bool
}

// An entry is a route, unless it has a child, is a use of middleware, or stands aside.
type entry struct {
	at         value.Site
	verbs      []string
	path       value.Value
	suffix     string
	handler    value.Value
	middleware []value.Value

	child *router
	// replacesPrefix is set if the path stands in for the child's own.
	replacesPrefix bool
	isUse, isAside bool
}

// Member makes Django's "router.urls" and Starlette's "app.router" the router itself.
func (r *router) Member(name string) value.Value {
	if name == "urls" || name == "router" && r.pass.Language == python {
		return r
	}
	return nil
}

func (h *host) newRouter(p *Pass) *router {
	r := &router{pass: p}
	h.routers = append(h.routers, r)
	return r
}

func (h *host) newApp(p *Pass) *router {
	r := h.newRouter(p)
	r.isApp = true
	return r
}

func (r *router) use(path value.Value, middleware ...value.Value) {
	r.entries = append(r.entries, &entry{path: path, middleware: middleware, isUse: true})
}

func (r *router) mount(child *router, e *entry) {
	e.child, child.isMounted, r.entries = child, child.isMounted || child != r, append(r.entries, e)
}

func (r *router) group(h *host, path value.Value, middleware ...value.Value) *router {
	child := h.newRouter(r.pass)
	r.mount(child, &entry{path: path, middleware: middleware})
	return child
}

func (r *router) handle(at value.Site, verbs []string, path string, handler value.Value, middleware ...value.Value) *entry {
	e := &entry{at: at, verbs: verbs, path: value.Text(path), handler: handler, middleware: middleware}
	r.entries = append(r.entries, e)
	return e
}

// note records that a framework is used.
func (h *host) note(framework string) {
	if !slices.Contains(h.result.Frameworks, framework) {
		h.result.Frameworks = append(h.result.Frameworks, framework)
	}
}

// keep records that a framework runs a symbol.
func (h *host) keep(p *Pass, s graph.Symbol) {
	if s.InProject() {
		h.Note(s)
		h.result.Runs[s.Key()] = p.Name
	}
}

// paths returns those that a value stands for, at least one. Of a path's alternatives, it keeps the ones that are wholly known.
func (h *host) paths(v value.Value) (paths []string) {
	for _, item := range h.Items(v) {
		if value.IsOff(item) {
			continue
		}
		texts := h.Texts(item)
		for i, text := range texts {
			if (i == 0 || !text.HasHoles()) && !slices.Contains(paths, string(text)) {
				paths = append(paths, string(text))
			}
		}
	}
	if paths == nil {
		return []string{""}
	}
	return paths
}

func (p *Pass) under(prefix, path string) string {
	if p.join != nil {
		return p.join(prefix, path)
	}
	return joinPaths(prefix, path)
}

// joinPaths puts one slash between a prefix and a path, unless that is empty.
func joinPaths(prefix, path string) string {
	if path == "" {
		return prefix
	}
	return strings.TrimRight(prefix, "/") + "/" + strings.TrimLeft(path, "/")
}

// fileEndingIn returns the source file nearest to a path whose own ends in one of some, or the zero Symbol.
func (h *host) fileEndingIn(from string, ends ...string) graph.Symbol {
	var files []graph.Symbol
	for _, path := range h.snapshot.Checkout().Paths {
		for _, end := range ends {
			if rest, ok := strings.CutSuffix(path, end); ok && (rest == "" || rest[len(rest)-1] == '/') {
				if file, ok := h.snapshot.File(path); ok {
					files = append(files, file)
				}
			}
		}
	}
	slices.SortStableFunc(files, func(a, b graph.Symbol) int { return len(a.Path()) - len(b.Path()) })
	return folders.FirstNearest(from, files, graph.Symbol.Path)
}
