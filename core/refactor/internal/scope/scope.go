// Package scope finds the local variables of Go, TypeScript, JavaScript and Python, which are not facts.
package scope

import (
	"slices"
	"strings"

	"github.com/trace/trace/core/internal/syntax"
)

// A Variable is a name that a function or a block binds.
type Variable struct {
	Name string
	// Scope is the node that it is visible in.
	Scope *syntax.Node
	// Uses are all the places that name it, in order, and Bindings those of them that declare it.
	Uses, Bindings []*syntax.Node

	from uint32 // where in Scope it starts to be visible
}

// Rules are how one language binds names.
type Rules struct {
	// IsName reports whether a leaf may name a variable, as a member or a keyword does not.
	IsName func(n *syntax.Node) bool
	// Binds returns the scope in which a name declares a variable and the offset from which it holds, or nil.
	Binds func(n *syntax.Node) (scope *syntax.Node, from uint32)
	// Sees, if set, reports whether a name within a scope can mean its variables.
	Sees func(n, scope *syntax.Node) bool
}

// Locals holds the variables of a part of a tree.
type Locals struct {
	// All is in the order of declaration.
	All []*Variable
	// Free are the names that mean no local variable.
	Free []*syntax.Node
	of   map[*syntax.Node]*Variable
}

// Of returns the variable that a name means, or nil.
func (l *Locals) Of(n *syntax.Node) *Variable { return l.of[n] }

// Find returns the variables within a node. What the file itself declares is none.
func (r *Rules) Find(root *syntax.Node) *Locals {
	type key struct {
		scope *syntax.Node
		name  string
	}
	l, declared := &Locals{of: map[*syntax.Node]*Variable{}}, map[key]*Variable{}
	var names []*syntax.Node
	root.Walk(func(n *syntax.Node) bool {
		if len(n.Children) > 0 || !r.IsName(n) {
			return true
		}
		names = append(names, n)
		if scope, from := r.Binds(n); scope != nil && scope.Parent != nil {
			k := key{scope, n.Text()}
			if declared[k] == nil {
				declared[k] = &Variable{Name: k.name, Scope: scope, from: from}
				l.All = append(l.All, declared[k])
			}
			l.of[n], declared[k].Bindings = declared[k], append(declared[k].Bindings, n)
		}
		return true
	})
	for _, n := range names {
		for scope := n.Parent; scope != nil && l.of[n] == nil; scope = scope.Parent {
			if v := declared[key{scope, n.Text()}]; v != nil && v.from <= n.Start && (r.Sees == nil || r.Sees(n, scope)) {
				l.of[n] = v
			}
		}
		if v := l.of[n]; v != nil {
			v.Uses = append(v.Uses, n)
		} else {
			l.Free = append(l.Free, n)
		}
	}
	return l
}

// Is reports whether n is of one of the kinds.
func Is(n *syntax.Node, kinds ...string) bool { return n != nil && slices.Contains(kinds, n.Kind) }

// Above returns the nearest node above n that is of one of the kinds, or nil.
func Above(n *syntax.Node, kinds ...string) *syntax.Node {
	for n = n.Parent; n != nil && !Is(n, kinds...); n = n.Parent {
	}
	return n
}

// Function returns the nearest function above n, or nil.
func Function(n *syntax.Node) *syntax.Node {
	for n = n.Parent; n != nil && !n.Is(syntax.Function); n = n.Parent {
	}
	return n
}

// Child returns the first child of n that is of one of the kinds, or nil.
func Child(n *syntax.Node, kinds ...string) *syntax.Node {
	for child := range n.Code() {
		if Is(child, kinds...) {
			return child
		}
	}
	return nil
}

// Children returns those of n that are code.
func Children(n *syntax.Node) []*syntax.Node { return slices.Collect(n.Code()) }

// IsFirst reports whether no code comes before n among the children of its parent.
func IsFirst(n *syntax.Node) bool {
	for child := range n.Parent.Code() {
		return child == n
	}
	return false
}

// Holds reports whether inner is outer or lies within it.
func Holds(outer, inner *syntax.Node) bool {
	return outer != nil && outer.Start <= inner.Start && inner.End <= outer.End
}

// After returns the text that follows n, without leading space.
func After(n *syntax.Node) string { return strings.TrimLeft(n.Tree.Source[n.End:], " \t\n") }

// Before returns the text that precedes n, without trailing space.
func Before(n *syntax.Node) string { return strings.TrimRight(n.Tree.Source[:n.Start], " \t\n") }

// IsMemberName reports whether n is the b of a.b.
func IsMemberName(n *syntax.Node) bool {
	return n.Part == syntax.Target && n.Parent.Is(syntax.Member) && n.Parent.Flags&syntax.Indexes == 0
}
