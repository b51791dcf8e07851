package routes

import (
	"slices"
	"strings"

	"github.com/trace/trace/core/internal/link"
	"github.com/trace/trace/core/internal/value"
)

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
