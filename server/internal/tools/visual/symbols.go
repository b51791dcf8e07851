package visual

import (
	"math"
	"path"
	"slices"

	"github.com/trace/trace/core/graph"
)

// maxNeighbours bounds the callers and callees of a symbol that has no parts.
const maxNeighbours = 24

func isPart(s graph.Symbol) bool { return !s.IsLocal() && (s.IsType() || s.IsRunnable()) }

// partsOf returns the types and functions that a file declares, or the methods of a type.
func partsOf(s graph.Symbol) []graph.Symbol {
	parts := slices.DeleteFunc(s.Within(), func(inner graph.Symbol) bool {
		return !isPart(inner) || inner.Parent() != s && isPart(inner.Parent())
	})
	if s.IsType() {
		parts = append(parts, slices.DeleteFunc(s.Members(), func(member graph.Symbol) bool { return !isPart(member) })...)
	}
	return graph.Distinct(parts)
}

func symbolNode(s graph.Symbol, label string) *node {
	first, last := s.Lines()
	n := &node{step: step{s.ID(), label}, Kind: s.Kind(), Lines: last - first + 1, Language: s.Language()}
	if n.symbol = s; s.IsFile() {
		n.Kind = "file"
	}
	return n
}

// symbolLevel returns the parts of a file or a type among the files around them, or else a symbol among those that it touches.
func symbolLevel(scope graph.Symbol, tests bool) *level {
	d, nodes := draft{outside: maxOutside}, map[graph.Key]*node{}
	parts := partsOf(scope)
	isLeaf := len(parts) == 0
	if isLeaf {
		parts, d.outside = []graph.Symbol{scope}, maxNeighbours
	}
	owners := map[graph.Key]int{}
	for _, s := range parts {
		n := symbolNode(s, s.QualifiedName())
		if scope.IsType() {
			n.Label = s.Name()
		}
		n.Community, n.weight = number(owners, ownerOf(s)), math.Sqrt(float64(n.Lines))+math.Sqrt(float64(s.UseCount()))
		nodes[s.Key()], d.nodes = n, append(d.nodes, n)
	}

	neighbours := map[string]*node{}
	nodeOf := func(s graph.Symbol) *node {
		if !s.InProject() || !tests && graph.IsTestPath(s.Path()) {
			return nil
		}
		for around := s; !around.IsZero(); around = around.Parent() {
			if n := nodes[around.Key()]; n != nil && (!around.IsFile() || around == scope) {
				return n
			}
		}
		neighbour, label := s.Outermost(), s.Outermost().QualifiedName()
		if !isLeaf && s.Path() == scope.Path() {
			return nil
		} else if !isLeaf || s.IsFile() {
			neighbour, _ = s.Snapshot().File(s.Path())
			label = path.Join(path.Base(path.Dir(s.Path())), path.Base(s.Path()))
		}
		if neighbours[neighbour.ID()] == nil {
			n := symbolNode(neighbour, label)
			n.Outside, neighbours[n.ID], d.nodes = true, n, append(d.nodes, n)
		}
		return neighbours[neighbour.ID()]
	}
	kinds := []graph.EdgeKind{graph.Calls, graph.References, graph.Extends, graph.Implements, graph.Overrides}
	for _, s := range parts {
		for _, e := range s.Outgoing(kinds...) {
			d.link(nodes[s.Key()], nodeOf(e.To), 1)
		}
		for _, used := range graph.Distinct(append(s.Within(), s)) {
			for _, e := range used.Incoming(kinds...) {
				if from := nodeOf(e.From); from != nil && from.Outside {
					d.link(from, nodes[s.Key()], 1)
				}
			}
		}
	}

	trail := trailTo(scope.Path())
	for s, file := scope, len(trail); !s.IsFile(); s = s.Parent() {
		trail = slices.Insert(trail, file, step{s.ID(), s.Name()})
	}
	return d.finish(trail)
}

// ownerOf returns the type that a symbol is or belongs to, or zero.
func ownerOf(s graph.Symbol) graph.Key {
	if s.IsType() {
		return s.Key()
	} else if owner := s.Owner(); !owner.IsZero() {
		return owner.Key()
	}
	return 0
}

func number(numbers map[graph.Key]int, key graph.Key) int {
	if _, ok := numbers[key]; !ok {
		numbers[key] = len(numbers)
	}
	return numbers[key]
}
