package intake

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/trace/trace/telemetry/internal/latency"
)

// A Call is one step of the paths that were seen.
type Call struct {
	// Name is the id of a symbol, a route or a dependency.
	Name string `json:"name"`
	// Depth is 1 next to the code that was asked about.
	Depth int `json:"depth"`
	// Latency is that of the called side.
	Latency
	ByName bool `json:"matched_by_name,omitempty"`
}

// A CallGraph holds two trees, each call followed by those beyond it, the most frequent first.
// A step is from one span to the next that has a symbol, a route or a dependency, so it may pass over functions.
type CallGraph struct {
	Callers, Callees []Call
	// Own sums up the chosen spans.
	Own Latency
	// ByName is set if some of them were matched by a bare name.
	ByName bool
	// Traces is the number that were followed, and More is set if there are older ones.
	Traces int
	More   bool
}

// A branch collects the calls along one path.
type branch struct {
	tally  latency.Tally
	byName bool
	next   map[string]*branch
}

func (b *branch) step(to, called *node) *branch {
	name := to.name()
	if b.next == nil {
		b.next = map[string]*branch{}
	}
	if b.next[name] == nil {
		b.next[name] = &branch{}
	}
	b = b.next[name]
	b.tally.Add(called.duration, called.failed, 1)
	b.byName = b.byName || to.symbol.ByName
	return b
}

func (n *node) name() string {
	return cmp.Or(n.Calls.Label(), n.label())
}

// CallGraph returns the paths, up to depth steps long, that led to and from the chosen spans.
func (s *Store) CallGraph(ctx context.Context, q Query, depth int) (graph CallGraph, err error) {
	var callers, callees branch
	var own latency.Tally
	err = s.view(ctx, q, func(v *view) {
		named := false // Closures stand in for their symbol only if it has no spans of its own.
		for _, p := range v.places {
			named = named || p.chosen && !p.symbol.Closure
		}
		graph.Traces, graph.More = v.eachChosen(func(n *node) {
			if n.Calls.Kind != "" || named && n.symbol.Closure && q.Symbol != "" {
				return
			}
			own.Add(n.duration, n.failed, 1)
			graph.ByName = graph.ByName || n.symbol.ByName
			callees.descend(n, depth)
			b, called := &callers, n
			for up, left := n.parent, depth; up != nil && left > 0; up = up.parent {
				if up.name() != "" {
					b, called, left = b.step(up, called), up, left-1
				}
			}
		})
	})
	graph.Own, graph.Callers, graph.Callees = own.Summary(), callers.flatten(nil, 1), callees.flatten(nil, 1)
	return graph, err
}

func (b *branch) descend(n *node, depth int) {
	if depth <= 0 {
		return
	}
	for _, child := range n.children {
		if child.name() == "" {
			b.descend(child, depth)
		} else {
			b.step(child, child).descend(child, depth-1)
		}
	}
}

func (b *branch) flatten(list []Call, depth int) []Call {
	var calls []Call
	for _, name := range slices.Sorted(maps.Keys(b.next)) {
		calls = append(calls, Call{Name: name, Depth: depth, Latency: b.next[name].tally.Summary(), ByName: b.next[name].byName})
	}
	slices.SortStableFunc(calls, func(x, y Call) int { return cmp.Compare(y.Calls, x.Calls) })
	for _, call := range calls {
		list = b.next[call.Name].flatten(append(list, call), depth+1)
	}
	return list
}
