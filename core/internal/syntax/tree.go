package syntax

import (
	"iter"
	"slices"
	"sort"

	"github.com/trace/trace/core/internal/wordlist"
)

// A Tree is the named nodes of one text. It is immutable.
type Tree struct {
	Table  *Table
	Source string
	Root   *Node
	// Broken is set if the text has syntax errors, or nests past what is kept.
	Broken bool
	// Size counts the nodes.
	Size int
}

// A Node is a part of a text. The methods that look for a node return nil if there is none, and accept nil.
type Node struct {
	Tree   *Tree
	Parent *Node
	// Children are in the order of the source, and include comments. Punctuation and operators are the text between them.
	Children []*Node
	// Kind is the grammar's name.
	Kind       string
	Start, End uint32
	Role       Role
	Part       Part
	Flags      Flags
}

// Is reports whether n has one of the roles.
func (n *Node) Is(roles ...Role) bool { return n != nil && slices.Contains(roles, n.Role) }

// Text returns the source of n.
func (n *Node) Text() string {
	if n == nil {
		return ""
	}
	return n.Tree.Source[n.Start:n.End]
}

// Code yields the children that are not comments.
func (n *Node) Code() iter.Seq[*Node] {
	return func(yield func(*Node) bool) {
		for i := 0; n != nil && i < len(n.Children); i++ {
			if n.Children[i].Role != Comment && !yield(n.Children[i]) {
				return
			}
		}
	}
}

// All returns the children that are that part.
func (n *Node) All(part Part) (children []*Node) {
	for child := range n.Code() {
		if child.Part == part {
			children = append(children, child)
		}
	}
	return children
}

// Get returns the first child that is that part.
func (n *Node) Get(part Part) *Node {
	for child := range n.Code() {
		if child.Part == part {
			return child
		}
	}
	return nil
}

// Bare returns the expression within any brackets around n.
func (n *Node) Bare() *Node {
	for n.Is(Group) && n.Get(Other) != nil {
		n = n.Get(Other)
	}
	return n
}

// Walk visits n and then, if visit returns true, its descendants, in the order of the source.
func (n *Node) Walk(visit func(*Node) bool) {
	if n != nil && visit(n) {
		for _, child := range n.Children {
			child.Walk(visit)
		}
	}
}

// Find returns the first of n and its descendants that has the role.
func (n *Node) Find(role Role) (found *Node) {
	n.Walk(func(inner *Node) bool {
		if found == nil && inner.Role == role {
			found = inner
		}
		return found == nil
	})
	return found
}

// Around returns the innermost node that spans the bytes from start to end.
func (t *Tree) Around(start, end uint32) *Node {
	for n := t.Root; ; {
		i := sort.Search(len(n.Children), func(i int) bool { return n.Children[i].End >= end })
		if i == len(n.Children) || n.Children[i].Start > start {
			return n
		}
		n = n.Children[i]
	}
}

// An Argument is one of a call's.
type Argument struct {
	// Keyword is the name that it is passed by, if any.
	Keyword string
	// Spread is set if it may stand for any number of them.
	Spread bool
	// Value is nil for a trailing block that was not read.
	Value *Node
}

// Arguments returns those of a [Call].
func (n *Node) Arguments() (args []Argument) {
	var values []*Node
	for _, value := range n.All(Value) {
		value.Walk(func(inner *Node) bool {
			if !inner.Is(Arguments, Comment) {
				values = append(values, inner)
			}
			return inner.Is(Arguments)
		})
	}
	for _, value := range values {
		if value.Is(Keyword) {
			args = append(args, Argument{Keyword: value.Get(Target).Text(), Value: value.Get(Value)})
		} else {
			value = value.Bare()
			spread := value.Is(Spread) || n.Tree.Table.CallsSpread && len(values) == 1 && value.Is(Call)
			args = append(args, Argument{Spread: spread, Value: value})
		}
	}
	return args
}

// Exits reports whether n is a statement that throws, or calls one of the table's Exits.
func (n *Node) Exits() bool {
	for n.Is(Plain) && len(n.Children) == 1 {
		n = n.Children[0]
	}
	return n.Is(Throw) || n.Is(Call) && wordlist.Has(n.Tree.Table.Exits, n.Get(Target).Text())
}
