package syntax

import (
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

// partOf returns what a child is, given its position among those that are code.
func (e entry) partOf(child parsers.Node, position int) Part {
	if len(e.parts) == 0 {
		return Other
	}
	for _, selector := range [...]string{child.FieldName(), child.Kind(), "#" + strconv.Itoa(position)} {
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
	position, owner := 0, n
	for inner := range from.Children() {
		child := c.convert(inner, owner, depth+1)
		owner.Children = append(owner.Children, child)
		if child.Role == Comment {
			continue
		}
		child.Part, position = e.partOf(inner, position), position+1
		if n.Role == If && child.Role == If && child.Part == Else && child.Get(Else) == nil && depth < maxDepth-1 {
			owner, child.End, depth = child, n.End, depth+1 // It takes over the rest of the chain.
		}
	}
	return n
}
