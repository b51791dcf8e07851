package relations

import (
	"github.com/trace/trace/core/budget"
	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/server/internal/answer"
)

// maxNodes is the size at which a tree stops growing. No budget could show more.
const maxNodes = 2000

// A node is a symbol in a tree, at the place that puts it there.
type node struct {
	symbol   graph.Symbol
	place    answer.Location
	children []*node
	// leaf keeps it from being followed.
	leaf bool
}

// A tree is what is reached from a symbol, breadth first. Each symbol is followed once.
type tree struct {
	key, title string
	// none is said if the tree is empty.
	none         string
	depth, limit int
	// once also shows each symbol once.
	once bool
}

func (t tree) add(guard *budget.Guard, a *answer.Answer, root graph.Symbol, next func(graph.Symbol) []*node) (roots []*node) {
	top := &node{symbol: root}
	seen, count, cut := map[graph.Key]bool{root.Key(): true}, 0, false
	for level := []*node{top}; t.depth > 0 && len(level) > 0 && !cut; t.depth-- {
		var deeper []*node
		for _, n := range level {
			if cut || n != top && guard.Stop() {
				break
			}
			children := next(n.symbol)
			guard.Tick(1 + len(children))
			for _, child := range children {
				isNew := !seen[child.symbol.Key()]
				if !isNew && t.once {
					continue
				} else if cut = count == t.limit; cut {
					break
				}
				seen[child.symbol.Key()], n.children, count = true, append(n.children, child), count+1
				if isNew && !child.leaf {
					deeper = append(deeper, child)
				}
			}
		}
		level = deeper
	}
	if cut {
		a.Warn("the tree of %s was not followed past %d nodes", t.key, count)
	}
	if count == 0 {
		a.Add(answer.Note("%s", t.none))
	}
	more := func(int) string {
		return "the deepest are left out; ask about one of those shown, or raise token_budget"
	}
	a.Add(answer.Tree(answer.Section{Key: t.key, Title: t.title, Weight: 2, More: more}, top.children,
		func(n *node) []*node { return n.children }, func(n *node) answer.Location { return n.place }))
	return top.children
}
