package arch

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
)

// A Bottleneck is a link that many of the shortest chains of dependencies pass.
type Bottleneck struct {
	From int
	Link
	// Share is that of the chains, from 0 to 1: the link's betweenness over the pairs of nodes that any chain joins.
	Share float64
	// Bridge is set if no other link joins its two sides, in either direction.
	Bridge bool
}

// SampledSources is the number of nodes from which chains are followed, unless all are asked for.
const SampledSources = 1000

// Bottlenecks returns the links, the most passed first.
func (g *Graph) Bottlenecks(ctx context.Context, exact bool) ([]Bottleneck, error) {
	type options struct{ exact bool }
	return keep(g, options{exact}, func() ([]Bottleneck, error) {
		sources := numbers(len(g.Nodes))
		if !exact && len(sources) > SampledSources {
			sources = rand.New(rand.NewPCG(0, 0)).Perm(len(sources))[:SampledSources]
		}
		w, pairs := newChainWalk(g), 0
		for _, source := range sources {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			pairs += w.from(int32(source))
		}
		var all []Bottleneck
		bridges := g.bridges()
		for from, links := range g.Out {
			for i, l := range links {
				ends := [2]int32{min(int32(from), l.Node), max(int32(from), l.Node)}
				all = append(all, Bottleneck{from, l, w.passed[from][i] / float64(max(pairs, 1)), bridges[ends]})
			}
		}
		slices.SortStableFunc(all, func(a, b Bottleneck) int { return cmp.Compare(b.Share, a.Share) })
		return all, nil
	})
}

// A chainWalk is Brandes's algorithm.
type chainWalk struct {
	*Graph
	passed         [][]float64 // like Out
	queue, depth   []int32
	chains, beyond []float64
}

func newChainWalk(g *Graph) *chainWalk {
	n := len(g.Nodes)
	w := &chainWalk{Graph: g, passed: make([][]float64, n), depth: make([]int32, n), chains: make([]float64, n), beyond: make([]float64, n)}
	for node, links := range g.Out {
		w.passed[node] = make([]float64, len(links))
	}
	return w
}

// from counts the shortest chains that start at a node, and returns how many nodes they reach.
func (w *chainWalk) from(source int32) int {
	w.queue, w.depth[source], w.chains[source] = append(w.queue[:0], source), 1, 1
	for i := 0; i < len(w.queue); i++ {
		node := w.queue[i]
		for _, l := range w.Out[node] {
			if w.depth[l.Node] == 0 {
				w.depth[l.Node], w.queue = w.depth[node]+1, append(w.queue, l.Node)
			}
			if w.depth[l.Node] == w.depth[node]+1 {
				w.chains[l.Node] += w.chains[node]
			}
		}
	}
	for _, node := range slices.Backward(w.queue) {
		for i, l := range w.Out[node] {
			if w.depth[l.Node] == w.depth[node]+1 {
				share := w.chains[node] / w.chains[l.Node] * (1 + w.beyond[l.Node])
				w.passed[node][i] += share
				w.beyond[node] += share
			}
		}
	}
	for _, node := range w.queue {
		w.depth[node], w.chains[node], w.beyond[node] = 0, 0, 0
	}
	return len(w.queue) - 1
}

// bridges returns the pairs of nodes, the lower first, whose links alone hold two parts together.
func (g *Graph) bridges() map[[2]int32]bool {
	found, reached, clock := map[[2]int32]bool{}, make([]int32, len(g.Nodes)), int32(0)
	var visit func(node, parent int32) (earliest int32)
	visit = func(node, parent int32) (earliest int32) {
		clock++
		reached[node], earliest = clock, clock
		for _, links := range [...][]Link{g.Out[node], g.In[node]} {
			for _, l := range links {
				if reached[l.Node] == 0 {
					earliest = min(earliest, visit(l.Node, node))
				} else if l.Node != parent {
					earliest = min(earliest, reached[l.Node])
				}
			}
		}
		if earliest == reached[node] && parent != noNode {
			found[[2]int32{min(node, parent), max(node, parent)}] = true
		}
		return earliest
	}
	for node := range g.Nodes {
		if reached[node] == 0 {
			visit(int32(node), noNode)
		}
	}
	return found
}
