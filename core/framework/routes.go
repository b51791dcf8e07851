// Package framework tells what frameworks do with a project's code: the routes that they serve, and the symbols that they run.
//
// Nothing is done while a project is indexed. The first question reads the few files whose links mention
// a framework, and what it finds is kept until one of the files that it rests on changes.
package framework

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/trace/trace/core/framework/internal/routes"
	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/derive"
)

// AnyMethod is the method of a route that takes all.
const AnyMethod = "ANY"

// A Route is one method and path that a framework serves.
type Route struct {
	Framework string
	// Method is in capitals. Besides HTTP's it may be AnyMethod, WEBSOCKET, or tRPC's QUERY, MUTATION and SUBSCRIPTION.
	Method string
	// Path has all its prefixes, and parameters as the framework writes them. What could not
	// be worked out reads "${expression}". That of a tRPC procedure is its dotted name.
	Path    string
	Handler Step
	// Middleware is in the order in which a request meets it.
	Middleware []Step
	// In is the symbol or the file that registers the route, at Line.
	In   graph.Symbol
	Line int
	// IsUnmounted is set if no application was seen to serve its router, so that Path may lack a prefix.
	IsUnmounted bool
}

// A Step is a handler or a middleware.
type Step struct {
	Name string
	// Note is set for a method that a route names and its class does not declare, and says so.
	Note string
	// Symbol is zero for what is outside the project. For a function without a name it is the symbol or the file around it.
	Symbol graph.Symbol
	// Line and LastLine span a function without a name, and are otherwise zero.
	Line, LastLine int

	routing *Routing
}

// IsInline reports whether s is a function without a name.
func (s Step) IsInline() bool { return s.Line > 0 }

// Outgoing returns the edges of those kinds from the code of s. That of a class is without the methods that have routes of their own.
func (s Step) Outgoing(kinds ...graph.EdgeKind) []graph.Edge {
	if s.Symbol.IsZero() {
		return nil
	}
	return slices.DeleteFunc(s.Symbol.Outgoing(kinds...), func(e graph.Edge) bool {
		if s.IsInline() {
			return e.Line < s.Line || e.Line > s.LastLine
		}
		for from := e.From; s.routing != nil && s.Symbol.IsType() && !from.IsZero() && !from.IsFile() && from.Key() != s.Symbol.Key(); from = from.Parent() {
			if s.routing.RunBy(from) != "" {
				return true
			}
		}
		return false
	})
}

// Contains reports whether a line of a file is in the code of s.
func (s Step) Contains(path string, line int) bool {
	if s.Symbol.IsZero() || s.Symbol.Path() != path {
		return false
	}
	first, last := s.Line, s.LastLine
	if !s.IsInline() {
		first, last = s.Symbol.Lines()
	}
	return first <= line && line <= last
}

func (r Route) String() string { return r.Method + " " + r.Path }

// A Routing is the routes of one snapshot. It must not be changed.
type Routing struct {
	// Routes are sorted by path, then by method and place.
	Routes []Route
	// Frameworks names, sorted, those that have routes.
	Frameworks []string
	// IsCut is set if the code could not be followed to its end, so that routes may be missing.
	IsCut bool

	runs map[graph.Key]string
	// templates has the segments of each route's, from the first match on.
	templates [][]string
	once      sync.Once
}

var routing = &derive.Whole[*Routing]{Make: func(ctx context.Context, s *graph.Snapshot) (*Routing, error) {
	results, err := routes.Find(ctx, s)
	if err != nil {
		return nil, err
	}
	all := &Routing{runs: map[graph.Key]string{}}
	step := func(from routes.Step) Step {
		to := Step{Name: from.Name, Note: from.Note, Line: from.Line, LastLine: from.LastLine, routing: all}
		if from.Decl.Unit != nil {
			to.Symbol = s.Symbol(from.Decl)
		}
		return to
	}
	for _, result := range results {
		all.Frameworks, all.IsCut = append(all.Frameworks, result.Frameworks...), all.IsCut || result.IsCut
		maps.Copy(all.runs, result.Runs)
		for _, r := range result.Routes {
			route := Route{r.Framework, r.Method, r.Path, step(r.Handler), make([]Step, len(r.Middleware)), s.Symbol(r.In), r.Line, r.IsUnmounted}
			for i, middleware := range r.Middleware {
				route.Middleware[i] = step(middleware)
			}
			all.Routes = append(all.Routes, route)
		}
	}
	addContextPaths(s.Checkout(), all.Routes)
	slices.Sort(all.Frameworks)
	slices.SortStableFunc(all.Routes, func(a, b Route) int {
		return cmp.Or(strings.Compare(a.Path, b.Path), strings.Compare(a.Method, b.Method), a.In.Compare(b.In), a.Line-b.Line)
	})
	return all, nil
}}

// Routes returns the routing of a snapshot, tests aside. It fails only if the context ends.
func Routes(ctx context.Context, s *graph.Snapshot) (*Routing, error) { return routing.Of(ctx, s) }

// MayHaveRoutes reports whether a project's links mention a framework that serves any. It reads no file.
func MayHaveRoutes(s *graph.Snapshot) bool { return routes.HasSeeds(s) }

// RunBy returns the framework that runs a symbol as a handler, a middleware or a hook of its routing, or "".
func (r *Routing) RunBy(s graph.Symbol) string { return r.runs[s.Key()] }

// Through returns the routes whose handler or middleware is one of some symbols, or is a function without a name that uses one.
func (r *Routing) Through(symbols []graph.Symbol) (through []Route) {
	keys, paths, owners := make(map[graph.Key]bool, len(symbols)), map[string]bool{}, map[graph.Key]bool{}
	for _, s := range symbols {
		keys[s.Key()], paths[s.Path()] = true, true
		if owner := s.Owner(); !owner.IsZero() && owner.IsType() && r.RunBy(s) == "" {
			owners[owner.Key()] = true
		}
	}
	uses := map[graph.Symbol][]int{} // the lines on which the symbol around a function without a name uses one
	reaches := func(s Step) bool {
		if !s.Symbol.IsZero() && !s.IsInline() && s.Symbol.IsType() && // Its library runs its hooks, as get_queryset.
			slices.ContainsFunc(append(s.Symbol.AllSupertypes(), s.Symbol), func(class graph.Symbol) bool { return owners[class.Key()] }) {
			return true
		}
		if s.Symbol.IsZero() || !s.IsInline() || !paths[s.Symbol.Path()] {
			return !s.Symbol.IsZero() && !s.IsInline() && keys[s.Symbol.Key()]
		}
		if _, ok := uses[s.Symbol]; !ok {
			uses[s.Symbol] = nil
			for _, e := range sameIn(symbols[0].Snapshot(), s.Symbol).Outgoing() {
				if !e.To.IsZero() && keys[e.To.Key()] {
					uses[s.Symbol] = append(uses[s.Symbol], e.Line)
				}
			}
		}
		return slices.ContainsFunc(uses[s.Symbol], func(line int) bool { return s.Line <= line && line <= s.LastLine })
	}
	for _, route := range r.Routes {
		if reaches(route.Handler) || slices.ContainsFunc(route.Middleware, reaches) {
			through = append(through, route)
		}
	}
	return through
}

// sameIn returns a symbol as another snapshot has it, with the edges that frameworks add there, unless its file differs in that.
func sameIn(other *graph.Snapshot, s graph.Symbol) graph.Symbol {
	if file, ok := other.File(s.Path()); ok && file.Decl().Unit == s.Decl().Unit {
		return other.Symbol(s.Decl())
	}
	return s
}
