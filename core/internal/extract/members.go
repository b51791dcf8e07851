package extract

import (
	"iter"
	"slices"

	"github.com/trace/trace/core/internal/facts"
)

// MembersOf yields what has been declared so far directly within a declaration.
func (b *Builder) MembersOf(parent facts.DeclID) iter.Seq2[facts.DeclID, *facts.Decl] {
	return func(yield func(facts.DeclID, *facts.Decl) bool) {
		for id := parent + 1; int(id) < len(b.decls); id++ {
			if b.decls[id].Parent == parent && !yield(id, &b.decls[id]) {
				return
			}
		}
	}
}

// HeadAfter starts the signature of a declaration after the annotations that lead its
// node n. They are of the given kinds, and may lie within a child of the kind group.
func (b *Builder) HeadAfter(id facts.DeclID, n Node, group string, kinds ...string) {
	for child := range n.All() {
		if child.Kind() == group && slices.Contains(kinds, First(child).Kind()) {
			for modifier := range child.All() {
				if b.startHead(id, modifier, kinds) {
					return
				}
			}
		} else if b.startHead(id, child, kinds) {
			return
		}
	}
}

func (b *Builder) startHead(id facts.DeclID, n Node, skipped []string) bool {
	if IsComment(n) || slices.Contains(skipped, n.Kind()) {
		return false
	}
	d := &b.decls[id]
	d.Head, _ = n.Span()
	if d.HeadEnd == d.Start+maxSignature {
		d.HeadEnd = min(d.End, d.Head+maxSignature)
	}
	d.Head = min(d.Head, d.HeadEnd)
	return true
}
