package parsers

import (
	"iter"
	"unsafe"
)

// record is one node as the WASM module writes it. Records are in preorder, so
// a node's subtree is the size records that start at the node itself.
type record struct {
	symbol, field    uint16
	start, end, size uint32
}

// vocabulary names the symbol and field ids of a grammar.
type vocabulary struct {
	kinds  []string // by symbol id
	named  []bool   // by symbol id, as long as kinds
	fields []string // by field id; fields[0] is ""
}

// A Tree is the syntax tree of one source text. It reads the parser's memory
// in place, so it is valid only until that Parser parses again or is closed.
type Tree struct {
	vocabulary
	grammar   *Grammar
	records   []record
	source    []byte
	hasErrors bool
}

// Root returns the node that spans the whole source.
func (t *Tree) Root() Node { return Node{t, 0} }

// Source returns the text that was parsed.
func (t *Tree) Source() []byte { return t.source }

// Grammar returns the grammar that the tree is of.
func (t *Tree) Grammar() *Grammar { return t.grammar }

// Vocabulary returns the names of the grammar's kinds and fields, by id. Several ids may have one name. The caller must not change them.
func (t *Tree) Vocabulary() (kinds, fields []string) { return t.kinds, t.fields }

// HasErrors reports whether the parser had to skip or invent tokens.
func (t *Tree) HasErrors() bool { return t.hasErrors }

// A Node is a position in a Tree. The zero Node stands for a missing one: it has
// no kind, text or children, so that lookups can be chained without checks.
type Node struct {
	tree  *Tree
	index uint32
}

// Exists reports whether n is a node rather than the result of a failed lookup.
func (n Node) Exists() bool { return n.tree != nil }

func (n Node) record() *record { return &n.tree.records[n.index] }

// Kind returns the name of the grammar rule, or the text of an anonymous token.
func (n Node) Kind() string {
	if n.tree == nil {
		return ""
	}
	return n.tree.kinds[n.record().symbol]
}

// KindID and FieldID index [Tree.Vocabulary]. The node must exist.
func (n Node) KindID() int { return int(n.record().symbol) }

// FieldID is zero for a node that fills no field.
func (n Node) FieldID() int { return int(n.record().field) }

// Named reports whether n comes from a rule rather than from a literal token.
func (n Node) Named() bool { return n.tree != nil && n.tree.named[n.record().symbol] }

// FieldName returns the field of its parent that n fills, if any.
func (n Node) FieldName() string {
	if n.tree == nil {
		return ""
	}
	return n.tree.fields[n.record().field]
}

// Span returns the byte offsets at which n starts and ends.
func (n Node) Span() (start, end uint32) {
	if n.tree == nil {
		return 0, 0
	}
	return n.record().start, n.record().end
}

// Text returns the source of n. The string shares the bytes given to Parse.
func (n Node) Text() string {
	start, end := n.Span()
	if start >= end {
		return ""
	}
	return unsafe.String(&n.tree.source[start:end][0], end-start)
}

// After returns the child of n, named or not, that follows another.
func (n Node) After(child Node) Node {
	if n.tree == nil || child.tree == nil {
		return Node{}
	}
	if next := child.index + child.record().size; next < n.index+n.record().size {
		return Node{n.tree, next}
	}
	return Node{}
}

// All yields the children of n, anonymous tokens included.
func (n Node) All() iter.Seq[Node] {
	return func(yield func(Node) bool) {
		if n.tree == nil {
			return
		}
		records := n.tree.records
		for i, end := n.index+1, n.index+records[n.index].size; i < end; i += records[i].size {
			if !yield(Node{n.tree, i}) {
				return
			}
		}
	}
}

// Children yields the named children of n.
func (n Node) Children() iter.Seq[Node] {
	return func(yield func(Node) bool) {
		for child := range n.All() {
			if child.Named() && !yield(child) {
				return
			}
		}
	}
}

// Field returns the first child in the field of that name.
func (n Node) Field(name string) Node {
	for child := range n.All() {
		if n.tree.fields[child.record().field] == name {
			return child
		}
	}
	return Node{}
}

// Child returns the first child of that kind, which may be an anonymous token.
func (n Node) Child(kind string) Node {
	for child := range n.All() {
		if child.Kind() == kind {
			return child
		}
	}
	return Node{}
}
