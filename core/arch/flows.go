package arch

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/trace/trace/core/framework"
	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/derive"
	"github.com/trace/trace/core/internal/memo"
)

// A Flow is what runs from one entry point, within FlowDepth calls. A call through an
// interface or a base class is followed where that has at most three implementations.
type Flow struct {
	// Kind is "route", "main", or "api" for a public function that nothing in the project calls.
	Kind, Name string
	Entry      graph.Symbol
	// Functions and Files count what it reaches.
	Functions, Files int
	// Spine is the chain of calls from Entry that leads, at each step, to the most code.
	Spine []graph.Symbol
}

// The bounds of flows.
const (
	FlowDepth = 8
	// MaxAPIFlows is how many public functions are followed: those that call the most others.
	MaxAPIFlows = 500
)

// Flows returns those of routes and of main functions, and then those of the public API, each the largest first.
func Flows(ctx context.Context, s *graph.Snapshot) ([]Flow, error) { return flows.Of(ctx, s) }

var flows = &derive.Whole[[]Flow]{Make: func(ctx context.Context, s *graph.Snapshot) ([]Flow, error) {
	g, err := recipe{symbols: true, calls: true}.build(ctx, s)
	if err != nil {
		return nil, err
	}
	routing, err := framework.Routes(ctx, s)
	if err != nil {
		return nil, err
	}
	t := newTracer(g)
	all, starts := t.entries(routing)
	err = derive.InParallel(ctx, len(all), func(i int) { t.trace(&all[i], starts[i]) })
	slices.SortStableFunc(all, func(a, b Flow) int {
		if a.Kind != b.Kind && (a.Kind == "api" || b.Kind == "api") {
			return cmp.Compare(b.Kind, a.Kind)
		}
		return b.Functions - a.Functions
	})
	return all, err
}}

type tracer struct {
	*Graph
	numbers map[graph.Symbol]int32
	callees func(node int32) []int32
}

func newTracer(g *Graph) *tracer {
	t := &tracer{Graph: g, numbers: make(map[graph.Symbol]int32, len(g.Nodes))}
	for node, s := range g.Nodes {
		t.numbers[s] = int32(node)
	}
	t.callees = memo.Func(func(node int32) (callees []int32) {
		for _, l := range g.Out[node] {
			callees = append(callees, l.Node)
		}
		const few = 3
		if s := g.Nodes[node]; len(callees) == 0 && !s.Owner().IsZero() && (s.Owner().Kind() == "interface" || s.Dialect() != "go") {
			if callees = t.nodesOf(s.Subtypes()); len(callees) > few {
				return nil
			}
		}
		return callees
	})
	return t
}

func (t *tracer) nodesOf(symbols []graph.Symbol) (nodes []int32) {
	for _, s := range symbols {
		if node, ok := t.numbers[s]; ok && s.IsRunnable() {
			nodes = append(nodes, node)
		}
	}
	return nodes
}

// entries returns the flows, not yet traced, and the nodes that each calls first.
func (t *tracer) entries(routing *framework.Routing) (all []Flow, starts [][]int32) {
	for _, r := range routing.Routes {
		var called []graph.Symbol
		if r.Handler.Symbol.IsZero() {
			continue
		}
		for _, e := range r.Handler.Outgoing(graph.Calls, graph.Constructs) {
			called = append(called, e.To)
		}
		all, starts = append(all, Flow{Kind: "route", Name: r.Method + " " + r.Path, Entry: r.Handler.Symbol}), append(starts, t.nodesOf(called))
	}
	add := func(kind string, node int) {
		all, starts = append(all, Flow{Kind: kind, Name: t.Nodes[node].QualifiedName(), Entry: t.Nodes[node]}), append(starts, t.callees(int32(node)))
	}
	var public []int
	for node, s := range t.Nodes {
		switch {
		case !s.IsCallable() || len(t.Out[node]) == 0:
		case strings.EqualFold(s.Name(), "main"):
			add("main", node)
		case s.IsExported() && len(t.In[node]) == 0 && routing.RunBy(s) == "":
			public = append(public, node)
		}
	}
	slices.SortStableFunc(public, func(a, b int) int { return len(t.Out[b]) - len(t.Out[a]) })
	for _, node := range public[:min(len(public), MaxAPIFlows)] {
		add("api", node)
	}
	return all, starts
}

func (t *tracer) trace(f *Flow, starts []int32) {
	type visit struct {
		node                      int32
		parent, depth, size, next int
	}
	seen, files := make([]bool, len(t.Nodes)), map[string]bool{f.Entry.Path(): true}
	walk := []visit{{node: noNode}}
	for i := 0; i < len(walk) && walk[i].depth < FlowDepth; i++ {
		callees := starts
		if i > 0 {
			callees = t.callees(walk[i].node)
		}
		for _, node := range callees {
			if !seen[node] && t.Nodes[node] != f.Entry {
				seen[node], files[t.Nodes[node].Path()], walk = true, true, append(walk, visit{node: node, parent: i, depth: walk[i].depth + 1})
			}
		}
	}
	for i := len(walk) - 1; i > 0; i-- {
		v, parent := &walk[i], &walk[walk[i].parent]
		if v.size++; parent.next == 0 || v.size >= walk[parent.next].size {
			parent.next = i
		}
		parent.size += v.size
	}
	for at := walk[0].next; at != 0; at = walk[at].next {
		f.Spine = append(f.Spine, t.Nodes[walk[at].node])
	}
	f.Functions, f.Files = len(walk)-1, len(files)
}
