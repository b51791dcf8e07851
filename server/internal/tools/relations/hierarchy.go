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

// GetTypeHierarchy shows what is above and below a type or a method.
var GetTypeHierarchy = &tool.Tool{
	Name:        "get_type_hierarchy",
	Description: "What does this type extend, and what extends or implements it? Also the overrides of a method, and Go's implicit interfaces.",
	Scope:       tool.Graph, Effect: tool.Reads, Presets: tool.Standard | tool.Dev,
	Handler: tool.Handle(getTypeHierarchy),
}

type hierarchyInput struct {
	Name      string `json:"name" arg:"required" also:"symbol_id,fqn,symbol"`
	Depth     int    `json:"max_depth" default:"10" min:"1" max:"100"`
	Direction string `json:"direction" enum:"ancestors,descendants,both"`
}

func getTypeHierarchy(ctx context.Context, env *tool.Env, in hierarchyInput) (*answer.Answer, error) {
	s, err := env.Symbol(in.Name)
	if types := slices.DeleteFunc(env.Snapshot.Matches(in.Name), func(s graph.Symbol) bool { return !s.IsType() }); len(types) == 1 {
		s, err = types[0], nil
	}
	if err != nil {
		return nil, err
	}
	if !s.IsType() && !s.IsExternal() && s.Owner().IsZero() {
		return nil, fmt.Errorf("%s is a %s, not a type or a member of one; find_usages shows what uses it", s.QualifiedName(), s.Kind())
	}
	a := answer.New(answer.Subject(subject(s)))
	for _, way := range []struct {
		name string
		next func(graph.Symbol) []graph.Symbol
	}{{"ancestors", graph.Symbol.Supertypes}, {"descendants", graph.Symbol.Subtypes}} {
		if in.Direction != "" && in.Direction != "both" && in.Direction != way.name {
			continue
		}
		t := tree{key: way.name, title: way.name, none: "no " + way.name, depth: in.Depth, limit: maxNodes, once: true}
		t.add(budget.From(ctx), a, s, func(s graph.Symbol) (found []*node) {
			for _, kin := range way.next(s) {
				found = append(found, &node{symbol: kin, place: answer.Place(kin)})
			}
			slices.SortStableFunc(found, func(a, b *node) int { return graph.TestsLast(a.symbol, b.symbol) })
			return found
		})
	}
	a.Add(answer.Locations(answer.Section{Key: "unresolved_bases", Title: "bases that could not be resolved"},
		slices.DeleteFunc(s.Outgoing(graph.Extends, graph.Implements), func(e graph.Edge) bool { return !e.To.IsZero() || e.From != s }), answer.Usage))
	a.Add(answer.Locations(answer.Section{Key: "possible", Title: "possible descendants: unresolved bases of this name"},
		s.Unresolved(graph.Extends, graph.Implements), answer.Usage))
	return a, nil
}
