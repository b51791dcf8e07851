package quality

import (
	"cmp"
	"context"
	"slices"

	"github.com/trace/trace/core/graph"
)

// Clones are functions whose bodies differ at most in names, literals, comments and layout.
type Clones struct {
	// Functions are in the order of their places.
	Functions []Function
	// Identical is set if their names and literals are the same too.
	Identical bool
	// Lines and Nodes are the size of one body.
	Lines, Nodes int
}

// CloneOptions bound the size of the bodies that count.
type CloneOptions struct{ MinLines, MinNodes int }

// FindClones returns the groups among the functions of the files, those that repeat the most lines first.
// The variants of one symbol, such as for two platforms, are not clones of each other.
func FindClones(ctx context.Context, files []graph.Symbol, o CloneOptions) (groups []Clones, err error) {
	functions, err := Functions(ctx, files)
	byShape := map[uint64]int{}
	for _, f := range functions {
		if f.body.nodes < o.MinNodes {
			continue
		}
		i, known := byShape[f.body.shape]
		if !known {
			i, byShape[f.body.shape], groups = len(groups), len(groups), append(groups, Clones{Identical: true, Nodes: f.body.nodes})
		}
		g := &groups[i]
		g.Functions, g.Lines = append(g.Functions, f), max(g.Lines, f.Lines)
		g.Identical = g.Identical && f.body.exact == g.Functions[0].body.exact
	}
	groups = slices.DeleteFunc(groups, func(g Clones) bool {
		first := g.Functions[0].Symbol
		return g.Lines < o.MinLines || !slices.ContainsFunc(g.Functions[1:], func(f Function) bool {
			return f.Symbol.Key() != first.Key() || f.Symbol.Path() == first.Path()
		})
	})
	slices.SortStableFunc(groups, func(a, b Clones) int { return cmp.Compare(b.Repeated(), a.Repeated()) })
	return groups, err
}

// Repeated counts the lines that merging the clones would save.
func (c Clones) Repeated() int { return c.Lines * (len(c.Functions) - 1) }
