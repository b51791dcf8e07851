package extract

import (
	"slices"

	"github.com/trace/trace/core/internal/facts"
)

// A compactor copies what declarations and references lead to. Most expressions
// are left behind: nothing asks for the type of a statement.
type compactor struct {
	kept      facts.Code
	text      []byte
	ends      []uint32
	exprMoves []Expr       // new id by old, or zero
	nameMoves []facts.Name // likewise
	keptNames map[facts.Expr]Expr
	listMoves []facts.ListID

	exprSlab slab[facts.Expr]
	listSlab slab[Expr]
	refSlab  slab[facts.Ref]
}

// compact gives file its declarations and names, and returns its code.
func (b *Builder) compact(file *facts.File) *facts.Code {
	b.kept.Exprs, b.kept.Lists = append(b.kept.Exprs[:0], facts.Expr{}), append(b.kept.Lists[:0], 0)
	b.text, b.ends = b.text[:0], append(b.ends[:0], 0)
	b.exprMoves, b.nameMoves = zeroed(b.exprMoves, len(b.code.Exprs)), zeroed(b.nameMoves, len(b.names))
	b.keptNames, b.listMoves = emptied(b.keptNames), zeroed(b.listMoves, len(b.code.Lists))

	file.Decls = slices.Clone(b.decls)
	for i := range file.Decls {
		d := &file.Decls[i]
		d.Name, d.Owner = b.keepName(d.Name), b.keepName(d.Owner)
		if d.Type != Unknown && d.Kind != facts.TypeParam {
			d.Value = Unknown // never consulted
		}
		d.Type, d.Value, d.Receiver = b.keepExpr(d.Type), b.keepExpr(d.Value), b.keepExpr(d.Receiver)
		if d.Receiver != Unknown {
			file.Traits |= facts.Extending
		}
		d.List, d.TypeParams = b.keepList(d.List), b.keepList(d.TypeParams)
	}
	refs := b.code.Refs[:0]
	for _, ref := range b.code.Refs {
		// A name may have turned out to be a local variable.
		if op := b.Op(ref.Expr); op != facts.OpLater && op != facts.OpUnknown {
			ref.Expr = b.keepExpr(ref.Expr)
			refs = append(refs, ref)
		}
	}
	// Kept expressions still hold old operands. Moving those keeps more, until none is new.
	for i := 1; i < len(b.kept.Exprs); i++ {
		e := b.kept.Exprs[i]
		kindA, kindB := e.Op.Operands()
		e.A, e.B = b.keepOperand(kindA, e.A), b.keepOperand(kindB, e.B)
		b.kept.Exprs[i] = e
	}
	file.Names = facts.Names{Text: string(b.text), Ends: slices.Clone(b.ends)}
	return &facts.Code{Exprs: b.exprSlab.clone(b.kept.Exprs), Lists: b.listSlab.clone(b.kept.Lists), Refs: b.refSlab.clone(refs)}
}

func zeroed[T any](s []T, length int) []T {
	s = slices.Grow(s[:0], length)[:length]
	clear(s)
	return s
}

func (b *Builder) keepOperand(kind facts.Operand, operand uint32) uint32 {
	switch kind {
	case facts.ExprOperand:
		return uint32(b.keepExpr(Expr(operand)))
	case facts.ListOperand:
		return uint32(b.keepList(facts.ListID(operand)))
	case facts.NameOperand:
		return uint32(b.keepName(facts.Name(operand)))
	}
	return operand
}

func (b *Builder) keepExpr(old Expr) Expr {
	e := b.code.Exprs[old]
	if e.Op == facts.OpUnknown || b.exprMoves[old] != 0 {
		return b.exprMoves[old]
	}
	id := Expr(len(b.kept.Exprs))
	if e.Op == facts.OpName && b.Hoists {
		// A name that stayed free means the same in every scope.
		e.B = 0
		if same, ok := b.keptNames[e]; ok {
			b.exprMoves[old] = same
			return same
		}
		b.keptNames[e] = id
	}
	b.exprMoves[old], b.kept.Exprs = id, append(b.kept.Exprs, e)
	return id
}

func (b *Builder) keepList(old facts.ListID) facts.ListID {
	if old == 0 || b.listMoves[old] != 0 {
		return b.listMoves[old]
	}
	items, id := b.code.List(old), facts.ListID(len(b.kept.Lists))
	b.listMoves[old], b.kept.Lists = id, append(b.kept.Lists, Expr(len(items)))
	for _, item := range items {
		b.kept.Lists = append(b.kept.Lists, b.keepExpr(item))
	}
	return id
}

func (b *Builder) keepName(old facts.Name) facts.Name {
	if old != 0 && b.nameMoves[old] == 0 {
		b.text = append(b.text, b.names[old]...)
		b.nameMoves[old], b.ends = facts.Name(len(b.ends)), append(b.ends, uint32(len(b.text)))
	}
	return b.nameMoves[old]
}
