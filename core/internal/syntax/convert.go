package syntax

import (
	"slices"
	"strconv"
	"strings"
	"sync"

	parsers "github.com/trace/trace/parsers-wasm"
)

// An entry is a Kind made ready for lookups.
type entry struct {
	*Kind
	parts map[string]Part // by selector
}

// compiled holds, for each *Table that was used, its entries by the name of their kind.
var compiled sync.Map

func (t *Table) entries() map[string][]entry {
	if known, ok := compiled.Load(t); ok {
		return known.(map[string][]entry)
	}
	entries := map[string][]entry{}
	for i := range t.Kinds {
		k := &t.Kinds[i]
		e := entry{k, map[string]Part{}}
		for part, selectors := range [...]string{Setup: k.Setup, Test: k.Test, Body: k.Body, Else: k.Else, Target: k.Target, Value: k.Value} {
			for selector := range strings.FieldsSeq(selectors) {
				e.parts[selector] = Part(part)
			}
		}
		for name := range strings.FieldsSeq(k.Names) {
			entries[name] = append(entries[name], e)
		}
	}
	compiled.Store(t, entries)
	return entries
}

// partOf returns what a child is, given its position among those that are code and the kind of the one before.
func (e entry) partOf(child parsers.Node, position int, previous string) Part {
	if len(e.parts) == 0 {
		return Other
	}
	for _, selector := range [...]string{">" + previous, child.FieldName(), child.Kind(), "#" + strconv.Itoa(position)} {
		if part, ok := e.parts[selector]; ok {
			return part
		}
	}
	return e.parts["*"]
}

// maxDepth bounds the nesting that is kept, and so the recursion of all that walks a tree.
const maxDepth = 1000

type converter struct {
	*Tree
	entries map[string][]entry
	slab    []Node
}

// Convert returns the tree of a parse. source is the text, which the parser may have seen mended.
func Convert(table *Table, parsed *parsers.Tree, source string) *Tree {
	c := converter{Tree: &Tree{Table: table, Source: source, Broken: parsed.HasErrors()}, entries: table.entries()}
	c.Root = c.convert(parsed.Root(), nil, 0)
	return c.Tree
}

func (c *converter) entryOf(from parsers.Node) entry {
	for _, e := range c.entries[from.Kind()] {
		if start, end := from.Span(); e.Text != "" && c.Source[start:end] != e.Text {
			continue
		}
		if e.Token == "" {
			return e
		}
		for token := range from.All() {
			if !token.Named() && lists(e.Token, token.Kind()) {
				return e
			}
		}
	}
	return entry{}
}

func (c *converter) convert(from parsers.Node, parent *Node, depth int) *Node {
	if len(c.slab) == 0 {
		c.slab = make([]Node, min(8+c.Size, 1024))
	}
	n, e := &c.slab[0], c.entryOf(from)
	c.slab, c.Size = c.slab[1:], c.Size+1
	n.Tree, n.Parent, n.Kind = c.Tree, parent, from.Kind()
	if n.Start, n.End = from.Span(); e.Kind != nil {
		n.Role, n.Flags = e.Role, e.Flags
	}
	if depth >= maxDepth {
		c.Broken = true
		return n
	}
	position, previous, owner := 0, "", n
	for inner := range from.Children() {
		child := c.convert(inner, owner, depth+1)
		owner.Children = append(owner.Children, child)
		if child.Role == Comment {
			continue
		}
		child.Part, position, previous = e.partOf(inner, position, previous), position+1, child.Kind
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
