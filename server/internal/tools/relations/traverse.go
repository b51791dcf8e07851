package relations

import (
	"context"
	"errors"
	"slices"

	"github.com/trace/trace/core/budget"
	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// TraverseGraph walks along edges of any kind.
var TraverseGraph = &tool.Tool{
	Name:        "traverse_graph",
	Description: "What is reached from this symbol or file along these kinds of edge? A tree of the project's symbols, each once, nearest first.",
	Scope:       tool.Graph, Effect: tool.Reads,
	Handler: tool.Handle(traverseGraph),
}

type traverseInput struct {
	Symbol    string   `json:"start_symbol_id" also:"symbol_id,fqn"`
	File      string   `json:"start_file_path" also:"file_path"`
	Direction string   `json:"direction" enum:"outgoing,incoming,both" default:"outgoing"`
	Depth     int      `json:"max_depth" default:"3" min:"1" max:"20"`
	Nodes     int      `json:"max_nodes" default:"100" min:"1" max:"2000"`
	Edges     []string `json:"edge_types" enum:"calls,references,imports,extends,implements,overrides"`
}

func (in traverseInput) kinds() (kinds []graph.EdgeKind) {
	for kind := graph.References; kind <= graph.Overrides; kind++ {
		if slices.Contains(in.Edges, kind.String()) || kind == graph.Constructs && slices.Contains(in.Edges, "calls") {
			kinds = append(kinds, kind)
		}
	}
	return kinds
}

func traverseGraph(ctx context.Context, env *tool.Env, in traverseInput) (*answer.Answer, error) {
	if in.Symbol+in.File == "" {
		return nil, errors.New("give start_symbol_id, such as Model.save, or start_file_path")
	}
	start, err := env.WiredTarget(ctx, tool.Target{Symbol: in.Symbol, File: in.File})
	if err != nil {
		return nil, err
	}
	a, kinds := answer.New(answer.Subject(subject(start))), in.kinds()
	walk := func(name string, next func(graph.Symbol) []*node) {
		if in.Direction == name || in.Direction == "both" {
			t := tree{key: name, title: name, none: "no resolved " + name + " edges in the project", depth: in.Depth, limit: in.Nodes, once: true}
			t.add(budget.From(ctx), a, start, next)
		}
	}
	// From a file the walk goes from file to file.
	level := func(s graph.Symbol) graph.Symbol {
		if start.IsFile() {
			s, _ = s.Snapshot().File(s.Path())
		}
		return s
	}
	walk("outgoing", func(s graph.Symbol) (found []*node) {
		for _, e := range s.Outgoing(kinds...) {
			if e.To.InProject() && !e.To.IsLocal() {
				place := answer.Place(level(e.To))
				place.Note, place.Edge, place.Tier = answer.Site(e).Note, e.Kind.String(), e.Tier.String()
				found = append(found, &node{symbol: level(e.To), place: place, leaf: e.IsCall() && level(e.To).IsType()})
			}
		}
		return found
	})
	walk("incoming", func(s graph.Symbol) (found []*node) {
		edges := s.Incoming
		if start.IsFile() {
			edges = s.UsesOfFile
		}
		for _, e := range mainFirst(edges(kinds...)) {
			found = append(found, &node{symbol: level(e.From), place: answer.Site(e), leaf: e.From.IsFile() && !start.IsFile()})
		}
		return found
	})
	if open := len(start.Unresolved(kinds...)); open > 0 && in.Direction != "outgoing" {
		a.Warn("%s of the name could not be resolved: find_usages lists them", answer.Count(open, "use"))
	}
	return a, nil
}
