package search

import (
	"cmp"
	"context"
	"maps"
	"math"
	"slices"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// GraphSearch finds symbols, and those that they are connected to.
var GraphSearch = &tool.Tool{
	Name:        "graph_search_mcp",
	Description: "What code is about this, and what is it connected to? Gives the hits of search, then their callers, callees and bases.",
	Scope:       tool.Graph, Effect: tool.Reads,
	Tokens:  Search.Tokens,
	Handler: tool.Handle(graphSearch),
}

func graphSearch(ctx context.Context, env *tool.Env, in question) (*answer.Answer, error) {
	q, err := in.query(env, nil)
	if err != nil {
		return nil, err
	}
	in.K = cmp.Or(in.K, defaultPageSize/2)
	p := newPage(env, in)
	p.output.Budget = p.output.Budget * 3 / 4
	a, shown, err := p.answer(ctx, in.hits(env.Snapshot, q))
	if err != nil {
		return nil, err
	}
	a.Add(connected(shown, p.size))
	return a, nil
}

// A neighbour is a symbol one edge away from some hits.
type neighbour struct {
	graph.Symbol
	// relation tells its edge with the best of them.
	relation string
	score    float64
}

// relations holds, for each kind of edge that is followed, what its start is to its end and the reverse.
var relations = map[graph.EdgeKind][2]string{
	graph.Calls:      {"calls ", "called by "},
	graph.Extends:    {"extends ", "base of "},
	graph.Implements: {"implements ", "implemented by "},
	graph.Overrides:  {"overrides ", "overridden by "},
}

// connected lists the neighbours of hits. They stand apart from the hits, which mixing them in would only push down.
// A neighbour counts for more the better its hits are and the fewer other neighbours they have.
func connected(hits []graph.Symbol, limit int) answer.Part {
	kinds := slices.Collect(maps.Keys(relations))
	found := map[graph.Key]*neighbour{}
	for rank, hit := range hits {
		if hit.IsFile() {
			continue
		}
		edges, counted := slices.Concat(hit.Incoming(kinds...), hit.Outgoing(kinds...)), map[graph.Key]bool{}
		for _, e := range edges {
			other, side := e.To, 1
			if !e.To.IsZero() && e.To.Key() == hit.Key() {
				other, side = e.From, 0
			}
			if !other.InProject() || counted[other.Key()] {
				continue
			}
			counted[other.Key()] = true
			if found[other.Key()] == nil {
				found[other.Key()] = &neighbour{Symbol: other, relation: relations[e.Kind][side] + hit.QualifiedName()}
			}
			found[other.Key()].score += 1 / (float64(rank+1) * math.Sqrt(float64(len(edges))))
		}
	}
	for _, hit := range hits {
		delete(found, hit.Key())
	}
	for _, n := range found {
		if graph.IsTestPath(n.Path()) {
			n.score /= 4
		}
	}
	best := slices.SortedFunc(maps.Values(found), func(a, b *neighbour) int {
		return cmp.Or(cmp.Compare(b.score, a.score), a.Compare(b.Symbol))
	})
	section := answer.Section{Key: "connected", Title: "connected", Total: len(best), More: func(int) string { return "use get_call_graph on a hit" }}
	return answer.Ranked(section, answer.First(best, limit), func(n *neighbour) answer.Location {
		return answer.Location{Path: n.Path(), Line: n.Line(), Name: n.QualifiedName(), Note: n.relation, ID: n.ID(), Kind: n.Kind()}
	})
}
