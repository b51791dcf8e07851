package arch

import (
	"cmp"
	"math"
	"slices"
)

func (g *Graph) pageRank() []float64 {
	const damping, tolerance, maxRounds = 0.85, 1e-7, 100
	n := float64(len(g.Nodes))
	ranks, shares := slices.Repeat([]float64{1 / n}, len(g.Nodes)), make([]float64, len(g.Nodes))
	for round, moved := 0, 1.0; round < maxRounds && moved > tolerance; round++ {
		spread := 0.0 // by the nodes that use nothing, over all
		for node, rank := range ranks {
			if len(g.Out[node]) == 0 {
				spread += rank / n
			} else {
				shares[node] = rank / float64(len(g.Out[node]))
			}
		}
		moved = 0
		for node, links := range g.In {
			sum := spread
			for _, l := range links {
				sum += shares[l.Node]
			}
			rank := (1-damping)/n + damping*sum
			moved, ranks[node] = moved+math.Abs(rank-ranks[node]), rank
		}
	}
	return ranks
}

// Central returns the numbers of the nodes, by falling PageRank.
func (g *Graph) Central() []int {
	ranks, nodes := g.Ranks(), numbers(len(g.Nodes))
	slices.SortFunc(nodes, func(a, b int) int { return cmp.Or(cmp.Compare(ranks[b], ranks[a]), a-b) })
	return nodes
}

func numbers(count int) []int {
	all := make([]int, count)
	for i := range all {
		all[i] = i
	}
	return all
}

// Coupling is how many nodes use one (afferent), and how many it uses (efferent).
type Coupling struct{ Afferent, Efferent int }

// Coupling returns that of a node.
func (g *Graph) Coupling(node int) Coupling { return Coupling{len(g.In[node]), len(g.Out[node])} }

// Instability is from 0, for what is only used, to 1, for what only uses.
func (c Coupling) Instability() float64 {
	return float64(c.Efferent) / float64(max(c.Afferent+c.Efferent, 1))
}

// Assessment returns "isolated", "stable" (up to 0.3), "neutral" or "unstable" (from 0.7).
func (c Coupling) Assessment() string {
	switch i := c.Instability(); {
	case c == Coupling{}:
		return "isolated"
	case i <= 0.3:
		return "stable"
	case i < 0.7:
		return "neutral"
	}
	return "unstable"
}
