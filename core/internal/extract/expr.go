package extract

import (
	"math"
	"slices"

	"github.com/trace/trace/core/internal/facts"
)

// Unknown is the expression of which nothing is known, and None that of null.
const (
	Unknown Expr = iota
	None
)

type expressions struct {
	code   facts.Code
	depths []uint16 // of each expression
	shared map[facts.Expr]Expr
	stack  []Expr // the items of the lists being built
}

func (b *Builder) resetExpressions() {
	b.code.Exprs = append(b.code.Exprs[:0], facts.Expr{}, facts.Expr{Op: facts.OpNone})
	b.code.Lists, b.code.Refs = append(b.code.Lists[:0], 0), b.code.Refs[:0]
	b.depths, b.shared, b.stack = append(b.depths[:0], 0, 0), emptied(b.shared), b.stack[:0]
}

// Op returns the operation of e.
func (b *Builder) Op(e Expr) facts.Op { return b.code.Exprs[e].Op }

// DeclOf returns the declaration of an OpDecl.
func (b *Builder) DeclOf(e Expr) facts.DeclID { return facts.DeclID(b.code.Exprs[e].A) }

// LiteralText returns the text of an OpLiteral.
func (b *Builder) LiteralText(e Expr) string { return b.names[b.code.Exprs[e].A] }

// ImportedMember returns the member that e imports, or "" if it is no such import.
func (b *Builder) ImportedMember(e Expr) string {
	if b.Op(e) != facts.OpImport {
		return ""
	}
	return b.names[b.code.Exprs[e].B]
}

// Receiver returns the a of a.b, or None if e is no member.
func (b *Builder) Receiver(e Expr) Expr {
	if b.Op(e) != facts.OpMember {
		return None
	}
	return Expr(b.code.Exprs[e].A)
}

// ReceiverClass returns the class whose methods have e as their receiver, or zero.
func (b *Builder) ReceiverClass(e Expr) facts.DeclID {
	if b.Op(e) == facts.OpClassOf {
		e = Expr(b.code.Exprs[e].A)
	}
	if b.Op(e) != facts.OpSelf {
		return 0
	}
	return b.DeclOf(e)
}

// Add returns a new expression.
func (b *Builder) Add(op facts.Op, mode facts.Mode, x, y uint32) Expr {
	return b.Fill(b.Reserve(), op, mode, x, y)
}

// Reserve returns an expression to Fill later, so that a call's arguments can refer to the call.
func (b *Builder) Reserve() Expr {
	b.code.Exprs, b.depths = append(b.code.Exprs, facts.Expr{}), append(b.depths, 0)
	return Expr(len(b.depths) - 1)
}

// Fill defines a reserved expression. One that would nest too deeply stays unknown.
func (b *Builder) Fill(e Expr, op facts.Op, mode facts.Mode, x, y uint32) Expr {
	kindX, kindY := op.Operands()
	if depth := 1 + max(b.depth(kindX, x), b.depth(kindY, y)); depth <= MaxDepth {
		b.code.Exprs[e], b.depths[e] = facts.Expr{Op: op, Mode: mode, A: x, B: y}, depth
	}
	return e
}

func (b *Builder) depth(kind facts.Operand, operand uint32) (depth uint16) {
	switch kind {
	case facts.ExprOperand:
		return b.depths[operand]
	case facts.ListOperand:
		for _, item := range b.code.List(facts.ListID(operand)) {
			depth = max(depth, b.depths[item])
		}
	}
	return depth
}

// share is Add for expressions that are worth resolving only once.
func (b *Builder) share(op facts.Op, mode facts.Mode, x, y uint32) Expr {
	key := facts.Expr{Op: op, Mode: mode, A: x, B: y}
	e, ok := b.shared[key]
	if !ok {
		e = b.Add(op, mode, x, y)
		b.shared[key] = e
	}
	return e
}

// A Mark is where a list starts. Lists nest, so the one begun last must end first.
type Mark int

// Begin starts a list.
func (b *Builder) Begin() Mark { return Mark(len(b.stack)) }

// Push adds an item to the list begun last.
func (b *Builder) Push(e Expr) { b.stack = append(b.stack, e) }

// End returns the list of what was pushed since the mark.
func (b *Builder) End(mark Mark) facts.ListID {
	list := b.List(b.stack[mark:]...)
	b.stack = b.stack[:mark]
	return list
}

// EndUnion returns the union of what was pushed since the mark.
func (b *Builder) EndUnion(mark Mark) Expr {
	union := b.Union(b.stack[mark:]...)
	b.stack = b.stack[:mark]
	return union
}

// List returns a list of the items.
func (b *Builder) List(items ...Expr) facts.ListID {
	if len(items) == 0 {
		return 0
	}
	list := facts.ListID(len(b.code.Lists))
	b.code.Lists = append(append(b.code.Lists, Expr(len(items))), items...)
	return list
}

// maxUnion bounds the alternatives of a union. Tables of data have thousands, nearly all alike.
const maxUnion = 48

// Union returns the expression that may be any of the members.
func (b *Builder) Union(members ...Expr) Expr {
	var buffer [maxUnion]Expr
	distinct := buffer[:0]
next:
	for _, e := range members {
		for _, seen := range distinct {
			if seen == e {
				continue next
			}
		}
		if e != None && len(distinct) < maxUnion {
			distinct = append(distinct, e)
		}
	}
	switch len(distinct) {
	case 0:
		return None
	case 1:
		return distinct[0]
	}
	return b.Group(facts.OpUnion, b.List(distinct...))
}

// Group applies an operation to a list.
func (b *Builder) Group(op facts.Op, list facts.ListID) Expr { return b.Add(op, 0, uint32(list), 0) }

// Wrap applies an operation to one operand. Of an unknown operand nothing is known.
func (b *Builder) Wrap(op facts.Op, operand Expr) Expr { return b.At(op, 0, operand, 0) }

// At is Wrap for the operations that take a position.
func (b *Builder) At(op facts.Op, mode facts.Mode, operand Expr, position int) Expr {
	if operand == Unknown {
		return Unknown
	}
	return b.Add(op, mode, uint32(operand), uint32(position))
}

// Pair applies an operation to two operands.
func (b *Builder) Pair(op facts.Op, mode facts.Mode, x, y Expr) Expr {
	return b.Add(op, mode, uint32(x), uint32(y))
}

// With applies an operation to an operand and a list.
func (b *Builder) With(op facts.Op, operand Expr, list facts.ListID) Expr {
	if operand == Unknown {
		return Unknown
	}
	if op == facts.OpInstance && list == 0 {
		return b.share(op, 0, uint32(operand), 0)
	}
	return b.Add(op, 0, uint32(operand), uint32(list))
}

// Of applies an operation to a declaration.
func (b *Builder) Of(op facts.Op, decl facts.DeclID) Expr { return b.share(op, 0, uint32(decl), 0) }

// Builtin returns an instance of a built-in type.
func (b *Builder) Builtin(name string, args ...Expr) Expr {
	return b.share(facts.OpBuiltin, 0, uint32(b.Name(name)), uint32(b.List(args...)))
}

// Literal returns the one value of a built-in type that text spells.
func (b *Builder) Literal(text, builtin string) Expr {
	return b.share(facts.OpLiteral, 0, uint32(b.Name(text)), uint32(b.Name(builtin)))
}

// Import returns a module, or with a member that member of it.
func (b *Builder) Import(specifier, member string, mode facts.Mode) Expr {
	return b.share(facts.OpImport, mode, uint32(b.Name(specifier)), uint32(b.Name(member)))
}

// Select returns a member that the source implies without naming it.
func (b *Builder) Select(receiver Expr, name string, mode facts.Mode) Expr {
	return b.share(facts.OpMember, mode, uint32(receiver), uint32(b.Name(name)))
}

// Through returns what a pointer or an array holds. A class acts as one by a method.
func (b *Builder) Through(pointer Expr, method string) Expr {
	if pointer == Unknown {
		return Unknown
	}
	return b.share(facts.OpTarget, 0, uint32(pointer), uint32(b.Name(method)))
}

// Invoke returns the result of a method that the source implies without naming it.
func (b *Builder) Invoke(receiver Expr, method string, args ...Expr) Expr {
	if receiver == Unknown {
		return Unknown
	}
	return b.With(facts.OpCall, b.Select(receiver, method, 0), b.List(args...))
}

// Keyword returns a named argument.
func (b *Builder) Keyword(name string, value Expr) Expr {
	return b.Add(facts.OpKeyword, 0, uint32(value), uint32(b.Name(name)))
}

// Refer records that the source names e at a node.
func (b *Builder) Refer(e Expr, at Node, kind facts.EdgeKind) {
	start, _ := at.Span()
	b.ReferAt(e, start, kind)
}

// Refs counts the references so far.
func (b *Builder) Refs() int { return len(b.code.Refs) }

// Choose lets the arguments of a call choose among overloads. Its callee's is the last of the first refs references.
func (b *Builder) Choose(refs int, call Expr) {
	if op := b.Op(call); refs > 0 && (op == facts.OpCall || op == facts.OpNew) {
		callee := Expr(b.code.Exprs[call].A)
		if b.Op(callee) == facts.OpApply {
			callee = Expr(b.code.Exprs[callee].A)
		}
		if ref := &b.code.Refs[refs-1]; ref.Expr == callee && b.Op(callee) != facts.OpCall && b.Op(callee) != facts.OpNew {
			ref.Expr = call
		}
	}
}

// ReferAt is Refer for a name that has no node of its own.
func (b *Builder) ReferAt(e Expr, offset uint32, kind facts.EdgeKind) {
	line := b.lineAt(offset)
	column := uint16(min(offset-b.lines[line-1], math.MaxUint16))
	b.code.Refs = append(b.code.Refs, facts.Ref{Expr: e, From: b.frame().from, Line: line, Column: column, Kind: kind})
}

// EndAll returns the intersection of what was pushed since the mark.
func (b *Builder) EndAll(mark Mark) Expr {
	if len(b.stack[mark:]) > 1 {
		return b.Group(facts.OpAll, b.End(mark))
	}
	return b.EndFirst(mark)
}

// EndFirst returns the first known value that was pushed since the mark, for alternatives that all have one type.
func (b *Builder) EndFirst(mark Mark) Expr {
	values := b.stack[mark:]
	b.stack = b.stack[:mark]
	if at := slices.IndexFunc(values, func(e Expr) bool { return e > None }); at >= 0 {
		return values[at]
	}
	if len(values) == 0 {
		return Unknown
	}
	return slices.Min(values)
}

// Quietly runs describe without recording references, for syntax that is read a second time.
func (b *Builder) Quietly(describe func()) {
	refs := b.Refs()
	describe()
	b.code.Refs = b.code.Refs[:refs]
}
