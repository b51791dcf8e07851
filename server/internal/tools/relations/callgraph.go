package relations

import (
	"context"
	"fmt"
	"slices"

	"github.com/trace/trace/core/budget"
	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// GetCallGraph shows the chains of calls into and out of a function.
var GetCallGraph = &tool.Tool{
	Name:        "get_call_graph",
	Description: "What calls this function, and what does it call? Two trees: callers at their call sites, callees at their definitions.",
	Scope:       tool.Graph, Effect: tool.Reads, Presets: tool.Navigation,
	Handler: tool.Handle(getCallGraph),
}

type callGraphInput struct {
	tool.Target
	tool.AsOf
	Depth     int    `json:"depth" default:"2" min:"1" max:"10"`
	Direction string `json:"direction" enum:"callers,callees,both"`
}

// maxNames bounds the callees that are only named.
const maxNames = 20

func getCallGraph(ctx context.Context, env *tool.Env, in callGraphInput) (*answer.Answer, error) {
	s, err := env.WiredTarget(ctx, in.Target)
	if err != nil {
		return nil, err
	}
	a, tiers := answer.New(answer.Subject(subject(s))), tierCounts{}
	if in.Direction != "callees" {
		tiers.addTree(addCalls(ctx, a, "callers", s, in.Depth, callersOf))
		addRoutes(ctx, env, a, s)
		addUncertainCallers(a, s, tiers)
	}
	if in.Direction != "callers" && !s.IsExternal() {
		tiers.addTree(addCalls(ctx, a, "callees", s, in.Depth, calleesOf))
		addOtherCallees(a, s, tiers)
	}
	a.Add(tiers.part())
	return a, nil
}

func addCalls(ctx context.Context, a *answer.Answer, name string, root graph.Symbol, depth int, next func(graph.Symbol) []*node) (roots []*node) {
	t := tree{key: name, title: fmt.Sprintf("%s, to depth %d", name, depth), none: "no certain " + name + " in the project", depth: depth, limit: maxNodes}
	return t.add(budget.From(ctx), a, root, next)
}

// call returns a node of a call graph. Nothing calls a file, and a class is not its methods.
func call(s graph.Symbol, place answer.Location) *node {
	return &node{symbol: s, place: place, leaf: s.IsFile() || s.IsType()}
}

func callersOf(s graph.Symbol) (callers []*node) {
	seen := map[graph.Key]bool{}
	for _, e := range mainFirst(s.Callers()) {
		if !seen[e.From.Key()] {
			seen[e.From.Key()] = true
			place := answer.Site(e)
			if e.To.Key() != s.Key() {
				place = noteVia(place, e)
			}
			callers = append(callers, call(e.From, place))
		}
	}
	return callers
}

func calleesOf(s graph.Symbol) (callees []*node) {
	seen := map[graph.Key]bool{}
	edges := s.Outgoing(graph.Calls, graph.Constructs)
	for i, e := range edges {
		// Of a class and the constructor that it runs, the second says more.
		hasConstructor := i+1 < len(edges) && edges[i+1].Kind == graph.Constructs && !edges[i+1].To.IsExternal() && e.Kind == graph.Calls
		if !e.To.InProject() || hasConstructor || seen[e.To.Key()] {
			continue
		}
		seen[e.To.Key()] = true
		place := answer.Place(e.To)
		place.Tier = e.Tier.String()
		callees = append(callees, call(e.To, place))
	}
	return callees
}

// addUncertainCallers keeps a short list of callers from passing for a complete one.
func addUncertainCallers(a *answer.Answer, s graph.Symbol, tiers tierCounts) {
	u := s.Usages(graph.Calls)
	for _, e := range slices.Concat(u.ViaOverride, u.Possible) {
		tiers[e.Tier.String()]++
	}
	more := func(int) string { return "find_usages lists them" }
	possible := possibleSection(s)
	possible.Weight, possible.More = 1, more
	a.Add(
		answer.Locations(answer.Section{Key: "via_override", Title: "callers of an override or implementation", More: more},
			mainFirst(u.ViaOverride), func(e graph.Edge) answer.Location { return noteVia(answer.Site(e), e) }),
		answer.Ranked(possible, u.Possible, answer.Site),
	)
	if references := len(s.Incoming(graph.References)); references > 0 && s.IsCallable() {
		a.Add(answer.Field("references", fmt.Sprintf("also passed or stored as a value in %s: find_usages lists them", answer.Count(references, "place")), references))
	}
}

// addOtherCallees names the direct callees that have no place in the project.
func addOtherCallees(a *answer.Answer, s graph.Symbol, tiers tierCounts) {
	var external, unresolved []string
	for _, e := range s.Outgoing(graph.Calls) {
		switch {
		case e.To.IsZero():
			unresolved = append(unresolved, e.Name())
		case e.To.IsExternal():
			external = append(external, e.To.ID())
		default:
			continue // It is in the tree.
		}
		tiers[e.Tier.String()]++
	}
	for _, list := range []struct {
		key   string
		names []string
	}{{"external", external}, {"unresolved", unresolved}} {
		if names := slices.Compact(slices.Sorted(slices.Values(list.names))); len(names) > 0 {
			shown := answer.First(names, maxNames)
			a.Add(answer.Field(list.key+"_callees", list.key+" callees: "+answer.Join(shown, len(names)), shown))
		}
	}
}
