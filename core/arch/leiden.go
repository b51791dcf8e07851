package arch

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
)

// A web is an undirected, weighted graph. One pair of nodes may have several ties.
type web struct {
	ties [][]tie
	// strength is the weight of each node's ties, with those that were merged into it.
	strength []float64
}

type tie struct {
	node   int32
	weight float32
}

func (g *Graph) web() *web {
	w := &web{make([][]tie, len(g.Nodes)), make([]float64, len(g.Nodes))}
	for node := range g.Nodes {
		w.ties[node] = make([]tie, 0, len(g.Out[node])+len(g.In[node]))
		for _, links := range [...][]Link{g.Out[node], g.In[node]} {
			for _, l := range links {
				// A hundred uses bind more than one does, but not a hundred times more.
				weight := float32(math.Sqrt(float64(l.Uses)))
				w.ties[node] = append(w.ties[node], tie{l.Node, weight})
				w.strength[node] += float64(weight)
			}
		}
	}
	return w
}

// A clustering runs the Leiden algorithm of Traag, Waltman and van Eck on modularity, with a greedy refinement.
type clustering struct {
	*web
	random *rand.Rand
	// cost is the resolution over twice the weight of all ties.
	cost float64
	// pull holds the weight from the node at hand to each of the groups in near.
	pull []float64
	near []int32
}

// leiden returns a community for each node. Each is connected, and the same seed gives the same ones.
func (w *web) leiden(ctx context.Context, resolution float64, seed uint64) ([]int32, error) {
	total := 0.0
	for _, strength := range w.strength {
		total += strength
	}
	c := &clustering{web: w, random: rand.New(rand.NewPCG(seed, 0)), cost: resolution / max(total, 1), pull: make([]float64, len(w.ties))}
	merged, communities := apart(len(w.ties)), apart(len(w.ties))
	for ctx.Err() == nil {
		c.move(communities)
		parts := c.refine(communities)
		count := renumber(parts)
		if count == len(c.ties) {
			break
		}
		for node, at := range merged {
			merged[node] = parts[at]
		}
		next := make([]int32, count)
		for node, part := range parts {
			next[part] = communities[node]
		}
		renumber(next)
		c.web, communities = c.merge(parts, count), next
	}
	return merged, ctx.Err()
}

func apart(count int) []int32 {
	groups := make([]int32, count)
	for i := range groups {
		groups[i] = int32(i)
	}
	return groups
}

// renumber gives groups the numbers from zero, and returns how many there are.
func renumber(groups []int32) int {
	numbers := map[int32]int32{}
	for i, group := range groups {
		if _, ok := numbers[group]; !ok {
			numbers[group] = int32(len(numbers))
		}
		groups[i] = numbers[group]
	}
	return len(numbers)
}

// gather adds a node's ties to pull, by the group of their other end. With within, only those in its own community count.
func (c *clustering) gather(node int, groups, within []int32) {
	for _, t := range c.ties[node] {
		if within != nil && within[t.node] != within[node] {
			continue
		}
		if group := groups[t.node]; c.pull[group] == 0 {
			c.near = append(c.near, group)
		}
		c.pull[groups[t.node]] += float64(t.weight)
	}
}

// place puts a node in the group that gains most by it, and reports whether that is another.
func (c *clustering) place(node int, groups, within []int32, strengths []float64) bool {
	c.gather(node, groups, within)
	own, strength := groups[node], c.strength[node]
	strengths[own] -= strength
	gain := func(group int32) float64 { return c.pull[group] - c.cost*strength*strengths[group] }
	best := own
	for _, group := range c.near {
		if gain(group) > gain(best)+1e-9 {
			best = group
		}
	}
	c.forget()
	groups[node] = best
	strengths[best] += strength
	return best != own
}

func (c *clustering) forget() {
	for _, group := range c.near {
		c.pull[group] = 0
	}
	c.near = c.near[:0]
}

// move changes the communities of nodes until none gains by another.
func (c *clustering) move(communities []int32) {
	strengths := make([]float64, len(c.ties))
	for node, community := range communities {
		strengths[community] += c.strength[node]
	}
	settled := make([]bool, len(c.ties))
	for queue := c.random.Perm(len(c.ties)); len(queue) > 0; queue = queue[1:] {
		node := queue[0]
		if settled[node] = true; !c.place(node, communities, nil, strengths) {
			continue
		}
		for _, t := range c.ties[node] {
			if settled[t.node] && communities[t.node] != communities[node] {
				settled[t.node], queue = false, append(queue, int(t.node))
			}
		}
	}
}

// refine splits the communities into connected parts, each grown from single nodes.
func (c *clustering) refine(communities []int32) []int32 {
	parts, strengths, joined := apart(len(c.ties)), slices.Clone(c.strength), make([]bool, len(c.ties))
	for _, node := range c.random.Perm(len(c.ties)) {
		if !joined[node] && c.place(node, parts, communities, strengths) {
			joined[parts[node]] = true
		}
	}
	return parts
}

// merge returns the web that has a node for each part.
func (c *clustering) merge(parts []int32, count int) *web {
	merged, members := &web{make([][]tie, count), make([]float64, count)}, make([][]int, count)
	for node, part := range parts {
		members[part] = append(members[part], node)
		merged.strength[part] += c.strength[node]
	}
	for part, nodes := range members {
		for _, node := range nodes {
			c.gather(node, parts, nil)
		}
		for _, other := range c.near {
			if int(other) != part {
				merged.ties[part] = append(merged.ties[part], tie{other, float32(c.pull[other])})
			}
		}
		c.forget()
	}
	return merged
}
