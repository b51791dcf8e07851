package routes

import (
	"cmp"
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/link"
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

// A guard is middleware that covers the paths which start with a prefix.
type guard struct {
	prefix string
	steps  []Step
}

// A lister writes out the routes below the routers that are in no other.
type lister struct {
	*host
	seen map[routeKey]bool
	// known has the middleware of each entry, as a router may be listed many times.
	known       map[*entry][]Step
	isUnmounted bool
	visits      int
}

type routeKey struct {
	method, path string
	in           link.Decl
	line         int
}

// maxVisits bounds the entries that are listed, as routers that are each mounted twice make exponentially many.
const maxVisits = 200_000

func (h *host) list() {
	l := &lister{host: h, seen: map[routeKey]bool{}, known: map[*entry][]Step{}}
	for _, isApp := range []bool{true, false} {
		for _, r := range h.routers {
			if !r.isMounted && r.isApp == isApp {
				l.isUnmounted = !isApp
				l.router(r, "", nil, false)
			}
		}
	}
	h.IsCut = h.IsCut || l.visits > maxVisits
}

func (l *lister) router(r *router, base string, outer []guard, withoutPrefix bool) {
	if r.isOpen {
		return
	}
	r.isOpen = true
	defer func() { r.isOpen = false }()
	if !withoutPrefix {
		base = r.pass.under(base, l.paths(r.prefix)[0])
	}
	guards, own := slices.Clip(outer), make([][]guard, len(r.entries))
	for i, e := range r.entries {
		if !e.isUse && !e.isAside {
			continue
		}
		steps := l.middleware(r.pass, e)
		for _, path := range l.paths(e.path) {
			if e.isUse && steps != nil {
				own[i] = append(own[i], guard{strings.TrimRight(r.pass.under(base, path), "/*"), steps})
			}
		}
	}
	if r.pass.order == coversAll {
		guards = append(guards, slices.Concat(own...)...)
	}
	for i, e := range r.entries {
		if l.visits++; l.visits > maxVisits {
			return
		}
		switch {
		case e.isUse && r.pass.order == coversLater:
			guards = append(slices.Clip(guards), own[i]...)
		case e.isUse || e.isAside:
		case r.pass.order == coversEarlier: // The last layer is the outermost.
			later := slices.Concat(own[i:]...)
			slices.Reverse(later)
			l.entry(r.pass, e, base, slices.Concat(guards, later))
		default:
			l.entry(r.pass, e, base, guards)
		}
	}
}

func (l *lister) middleware(p *Pass, e *entry) []Step {
	steps, ok := l.known[e]
	if !ok {
		if steps = l.steps(p, e.middleware); e.isUse || e.isAside {
			steps = append(steps, l.steps(p, []value.Value{e.handler})...)
		}
		l.known[e] = steps
	}
	return steps
}

func (l *lister) entry(p *Pass, e *entry, base string, guards []guard) {
	if steps := l.middleware(p, e); steps != nil {
		guards = append(slices.Clip(guards), guard{"", steps})
	}
	for _, path := range l.paths(e.path) {
		if path = p.under(base, path); e.child != nil {
			l.router(e.child, path, guards, e.replacesPrefix)
			continue
		}
		if e.suffix != "" {
			path = joinPaths(path, e.suffix)
		}
		if !p.keepsSlash {
			path = strings.TrimRight(path, "/")
		}
		if !strings.HasPrefix(path, "/") && p.Name != "trpc" {
			path = "/" + path
		}
		handler, wrappers := l.handler(p, e.handler)
		if n, ok := e.handler.(*value.Named); ok && n.Library == "" && handler.Decl.Unit == nil && value.Text(path).HasHoles() {
			continue // A helper's own call, with neither a path nor a handler to tell.
		}
		route := Route{Framework: p.Name, Path: shown(value.Text(path)), Handler: handler, IsUnmounted: l.isUnmounted}
		if route.In, route.Line = handler.Decl, 0; e.at != (value.Site{}) {
			route.In, route.Line = e.at.Within().Decl(), e.at.Line()
		} else if route.In.Unit != nil {
			route.Line = l.snapshot.Symbol(route.In).Line()
		}
		l.add(route, e.verbs, func() []Step { return append(covering(guards, path), wrappers...) })
	}
}

// shown writes a path with its holes. One that looks up a setting, as config.get("api.prefix") does, goes by that key.
func shown(path value.Text) string {
	var short value.Text
	for _, part := range path.Parts() {
		if quoted := strings.Split(strings.ReplaceAll(part.Text, "'", `"`), `"`); !part.IsHole {
			short += value.Text(part.Text)
		} else if len(quoted) == 3 && strings.HasSuffix(quoted[0], "(") && quoted[1] != "" && !strings.Contains(quoted[1], "/") {
			short += value.Hole(quoted[1])
		} else {
			short += value.Hole(part.Text)
		}
	}
	return short.String()
}

// covering returns the steps of the guards of a path. One that was added twice, as by a function with several callers, counts once.
func covering(guards []guard, path string) (steps []Step) {
	for _, g := range guards {
		if rest, ok := strings.CutPrefix(path, g.prefix); ok && (rest == "" || rest[0] == '/' || g.prefix == "") {
			for _, step := range g.steps {
				if !slices.Contains(steps, step) {
					steps = append(steps, step)
				}
			}
		}
	}
	return steps
}

func (l *lister) add(route Route, verbs []string, middleware func() []Step) {
	for _, route.Method = range verbs {
		if key := (routeKey{route.Method, route.Path, route.In, route.Line}); !l.seen[key] && route.In.Unit != nil {
			route.Middleware = middleware()
			l.seen[key], l.result.Routes = true, append(l.result.Routes, route)
		}
	}
	l.note(route.Framework)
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

// nearest returns the candidate whose path shares the most folders with another, the first of equals, or the zero T.
func nearest[T any](from string, candidates []T, pathOf func(T) string) (best T) {
	shared := func(c T) int {
		a, b := strings.Split(from, "/"), strings.Split(pathOf(c), "/")
		n := 0
		for n < min(len(a), len(b))-1 && a[n] == b[n] {
			n++
		}
		return n
	}
	if len(candidates) == 0 {
		return best
	}
	return slices.MaxFunc(candidates, func(a, b T) int { return cmp.Compare(shared(a), shared(b)) })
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
	return nearest(from, files, graph.Symbol.Path)
}
