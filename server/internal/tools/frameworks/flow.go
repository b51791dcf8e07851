// Package frameworks has the tools that show a project's routes, and which of its frameworks are understood.
package frameworks

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/trace/trace/core/budget"
	"github.com/trace/trace/core/framework"
	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/wiring"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// GetRequestFlow follows a request from its route to the code that it runs.
var GetRequestFlow = &tool.Tool{
	Name:        "get_request_flow",
	Description: "What runs for this URL? Its route, the middleware in order, the handler, what that calls, and the models used. Without a URL, all routes.",
	Scope:       tool.Graph, Effect: tool.Reads, Presets: tool.Minimal | tool.Standard,
	When:    tool.InCode(func(_ context.Context, s *graph.Snapshot) bool { return framework.MayHaveRoutes(s) }),
	Handler: tool.Handle(getRequestFlow),
}

// GetMiddlewareChain is the flow without the handler's calls.
var GetMiddlewareChain = tool.Alias{Name: "get_middleware_chain", Tool: GetRequestFlow, Set: tool.Args{"depth": 0.0}}

type flowInput struct {
	URL    string `json:"url" also:"path,route" doc:"such as /users/7 or /users/{id}"`
	Method string `json:"method"`
	Depth  int    `json:"depth" default:"3" min:"0" max:"10"`
	Offset int    `json:"offset" arg:"hidden" min:"0"`
}

func getRequestFlow(ctx context.Context, env *tool.Env, in flowInput) (*answer.Answer, error) {
	routing, err := framework.Routes(ctx, env.Snapshot)
	if err != nil {
		return nil, err
	}
	if method, url, ok := strings.Cut(in.URL, " "); ok && !strings.Contains(method, "/") {
		in.Method, in.URL = method, strings.TrimSpace(url)
	}
	a := answer.New()
	if routing.IsCut {
		a.Warn("the code that registers routes could not be followed to its end, so some may be missing")
	}
	var routes []framework.Route
	if in.URL != "" {
		if routes = routing.Match(in.Method, in.URL); routes == nil {
			if routes, err = askArtisan(ctx, env, a, in); err != nil {
				return nil, err
			}
		}
	}
	if routes == nil {
		addCandidates(a, routing, in)
		return a, nil
	}
	w, err := wiring.Of(ctx, env.Snapshot)
	if err != nil {
		return nil, err
	}
	roots, followed := flows(budget.From(ctx), w.Graph(), routes, in.Depth, env.Output.JSON)
	more := func(int) string { return "the deepest calls are left out; pass method, or raise token_budget" }
	a.Add(answer.Tree(answer.Section{Key: "routes", Weight: 4, More: more}, roots, func(n *node) []*node { return n.children }, func(n *node) answer.Location { return n.place }), modelsOf(w, followed))
	return a, nil
}

// modelsOf returns the part that names the models which some steps use, each with its table.
func modelsOf(w *wiring.Wiring, steps []framework.Step) answer.Part {
	used := map[graph.Key]bool{}
	for i := 0; i < len(steps) && len(w.Models) > 0; i++ {
		for _, e := range steps[i].Outgoing() {
			if e.To.InProject() {
				used[e.To.Key()] = true
			}
		}
	}
	models := slices.DeleteFunc(slices.Clone(w.Models), func(m *wiring.Model) bool {
		s := w.At(m.Site)
		return s.IsZero() || s.IsFile() || m.Table == "" || !used[s.Key()]
	})
	return answer.Locations(answer.Section{Key: "models", Title: "models used"}, models, func(m *wiring.Model) answer.Location {
		return answer.Location{Path: m.Path, Line: m.Line, Name: m.Name, Note: "table " + m.Table}
	})
}

// addCandidates lists the routes whose paths have the URL in them, or else its first part.
func addCandidates(a *answer.Answer, routing *framework.Routing, in flowInput) {
	if len(routing.Routes) == 0 {
		a.Add(answer.Note("no route was found in this project; get_plugin_registry lists the frameworks that trace knows"))
		return
	}
	title, routes := "routes", slices.DeleteFunc(slices.Clone(routing.Routes), func(r framework.Route) bool {
		return in.Method != "" && r.Method != framework.AnyMethod && !strings.EqualFold(r.Method, in.Method)
	})
	if in.URL != "" {
		a.Add(answer.Field("matched", "no route fits "+strings.TrimSpace(in.Method+" "+in.URL), false))
		title, routes = "routes for other methods", routing.Match("", in.URL)
		for part := strings.Trim(in.URL, "/"); len(routes) == 0 && part != ""; part = part[:max(strings.LastIndexByte(part, '/'), 0)] {
			title, routes = "routes with "+part, slices.DeleteFunc(slices.Clone(routing.Routes), func(r framework.Route) bool { return !strings.Contains(r.Path, part) })
		}
		if len(routes) == 0 {
			a.Add(answer.Note("leave url out to list all %s", answer.Count(len(routing.Routes), "route")))
		}
	}
	offset := min(in.Offset, len(routes))
	more := func(next int) string { return fmt.Sprintf("pass offset %d", next) }
	a.Add(answer.Locations(answer.Section{Key: "routes", Title: title, Offset: offset, More: more}, routes[offset:], answer.Route))
}

// askArtisan returns the routes that fit among those which a Laravel application lists, if it may be run.
func askArtisan(ctx context.Context, env *tool.Env, a *answer.Answer, in flowInput) ([]framework.Route, error) {
	settings := env.Settings.Frameworks.Laravel
	if !settings.Artisan.Enabled || env.Session.Remote || !framework.HasArtisan(env.Snapshot) {
		return nil, nil
	}
	artisan := framework.Artisan{Trusted: env.Settings.Trusted, Environ: env.Settings.Environ, Timeout: time.Duration(settings.Artisan.TimeoutMS) * time.Millisecond}
	routing, err := artisan.Routes(ctx, env.Snapshot)
	switch {
	case errors.Is(err, framework.ErrUntrusted):
		a.Warn("the routes of Laravel's packages are known only to artisan, which runs once the user has run `trace trust` in this project")
	case err != nil && settings.GracefulDegradation:
		a.Warn("%v", err)
	case err != nil:
		return nil, err
	default:
		routes := routing.Match(in.Method, in.URL)
		if routes != nil {
			a.Add(answer.Field("source", "listed by artisan, and not found in the source", "artisan"))
		}
		return routes, nil
	}
	return nil, nil
}

// A node is a route, one of its steps, or a function that they call.
type node struct {
	place    answer.Location
	step     framework.Step
	children []*node
}

// maxNodes is the size at which the trees stop growing. No budget could show more.
const maxNodes = 2000

// flows returns the tree of each route in a graph, and the steps whose calls it has.
func flows(guard *budget.Guard, wired *graph.Snapshot, routes []framework.Route, depth int, asJSON bool) (roots []*node, followed []framework.Step) {
	var level []*node
	for _, route := range routes {
		root := &node{place: answer.Route(route)}
		root.place.Note, root.place.Text = strings.TrimSuffix(route.Framework+", "+root.place.Note, ", "), ""
		for i, step := range route.Middleware {
			if i > 0 && step.Symbol.IsZero() && route.Middleware[i-1].Symbol.IsZero() && !asJSON { // A library's share a line.
				root.children[len(root.children)-1].place.Name += ", " + step.Name
			} else {
				root.children = append(root.children, &node{place: placeOf(step, "middleware")})
			}
		}
		handler := &node{place: placeOf(route.Handler, "handler"), step: route.Handler}
		if !route.Handler.Symbol.IsZero() {
			handler.step.Symbol = wired.Symbol(route.Handler.Symbol.Decl())
		}
		root.children, roots, level = append(root.children, handler), append(roots, root), append(level, handler)
	}
	seen := map[framework.Step]bool{}
	for count := 0; depth > 0 && count < maxNodes && !guard.Stop(); depth-- {
		var deeper []*node
		for _, n := range level {
			if !seen[n.step] {
				seen[n.step], n.children, followed = true, callees(n.step), append(followed, n.step)
				deeper, count = append(deeper, n.children...), count+len(n.children)
				guard.Tick(1 + len(n.children))
			}
		}
		level = deeper
	}
	return roots, followed
}

func placeOf(step framework.Step, role string) (l answer.Location) {
	if !step.Symbol.IsZero() {
		l = answer.Place(step.Symbol)
	}
	if step.Note != "" {
		role += ", " + step.Note
	}
	if l.Name, l.Note = step.Name, role; step.IsInline() {
		l.Line, l.EndLine, l.Name = step.Line, step.LastLine, ""
	} else if l.Name == l.Path {
		l.Name = ""
	}
	return l
}

// callees returns the project's functions and classes that a step calls. Below an abstract method are its implementations.
func callees(step framework.Step) (nodes []*node) {
	var called []graph.Symbol
	for _, e := range step.Outgoing(graph.Calls) {
		if e.To.InProject() && (step.IsInline() || e.Line >= step.Symbol.Line()) { // Decorators are middleware.
			called = append(called, e.To)
		}
	}
	if s := step.Symbol; !s.IsZero() && !step.IsInline() && s.IsCallable() && !s.Owner().IsZero() && (s.Owner().Kind() == "interface" || len(called) == 0) {
		called = append(called, slices.DeleteFunc(s.Subtypes(), func(s graph.Symbol) bool { return graph.IsTestPath(s.Path()) })...)
	}
	for _, s := range graph.Distinct(called) {
		n := &node{place: answer.Place(s)}
		if !s.IsType() { // A class is not its methods.
			n.step.Symbol = s
		}
		nodes = append(nodes, n)
	}
	return nodes
}
