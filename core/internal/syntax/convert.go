package syntax

import (
	"slices"

	"github.com/trace/trace/core/internal/wordlist"
	parsers "github.com/trace/trace/parsers-wasm"
)

// maxDepth bounds the nesting that is kept, and so the recursion of all that walks a tree.
const maxDepth = 1000

type converter struct {
	*Tree
	entries [][]*entry
	// Nodes and lists of children are cut from these.
	slab  []Node
	lists []*Node
}

// Convert returns the tree of a parse. source is the text, which the parser may have seen mended.
func Convert(table *Table, parsed *parsers.Tree, source string) *Tree {
	c := converter{Tree: &Tree{Table: table, Source: source, Broken: parsed.HasErrors()}, entries: table.entries(parsed)}
	c.Root = c.convert(parsed.Root(), nil, 0)
	return c.Tree
}

func (c *converter) entryOf(from parsers.Node) *entry {
	for _, e := range c.entries[from.KindID()] {
		if start, end := from.Span(); e.Text != "" && c.Source[start:end] != e.Text {
			continue
		}
		if e.Token == "" {
			return e
		}
		for token := range from.All() {
			if !token.Named() && wordlist.Has(e.Token, token.Kind()) {
				return e
			}
		}
	}
	return nil
}

// roomFor returns an empty list that can hold the children of a node.
func (c *converter) roomFor(from parsers.Node) []*Node {
	count := 0
	for range from.Children() {
		count++
	}
	if count > len(c.lists) {
		c.lists = make([]*Node, max(count, min(8+c.Size, 1024)))
	}
	room := c.lists[:0:count]
	c.lists = c.lists[count:]
	return room
}

func (c *converter) convert(from parsers.Node, parent *Node, depth int) *Node {
	if len(c.slab) == 0 {
		c.slab = make([]Node, min(8+c.Size, 1024))
	}
	n, e := &c.slab[0], c.entryOf(from)
	c.slab, c.Size = c.slab[1:], c.Size+1
	n.Tree, n.Parent, n.Kind = c.Tree, parent, from.Kind()
	if n.Start, n.End = from.Span(); e != nil {
		n.Role, n.Flags = e.Role, e.Flags
	}
	if depth >= maxDepth {
		c.Broken = true
		return n
	}
	n.Children = c.roomFor(from)
	position, previous, owner := 0, parsers.Node{}, n
	for inner := range from.Children() {
		child := c.convert(inner, owner, depth+1)
		owner.Children = append(owner.Children, child)
		if child.Role == Comment {
			continue
		}
		child.Part, position, previous = e.partOf(inner, position, previous), position+1, inner
		if n.Role == Try && child.Role == Block && child.Part == Other && n.Flags&LooseHandlers != 0 {
			gatherHandler(n)
		}
		if n.Role == If && child.Role == If && child.Part == Else && child.Get(Else) == nil && depth < maxDepth-1 {
			owner, child.End, depth = child, n.End, depth+1 // It takes over the rest of the chain.
		}
	}
	return n
}

// gatherHandler makes a Catch of the block that ends the children of a Try, and of what leads up to it.
func gatherHandler(try *Node) {
	last := len(try.Children) - 1
	first := last
	for first > 0 && !try.Children[first-1].Is(Block, Catch) {
		first--
	}
	parts := slices.Clone(try.Children[first:])
	handler := &Node{Tree: try.Tree, Parent: try, Children: parts, Kind: "catch", Role: Catch, Start: parts[0].Start, End: try.Children[last].End}
	for _, part := range parts {
		part.Parent = handler
	}
	try.Children[last].Part = Body
	try.Children = append(try.Children[:first], handler)
}
