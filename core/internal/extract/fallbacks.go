package extract

import (
	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/wordlist"
)

// EndFetching is End, but a callee that has one of those names and no known result, as a dependency's
// has none, gives the type that was asked for. Containers, decoders and mocks all work so.
func (c *Call) EndFetching(fetchers string) Expr {
	if c.Asked == Unknown || !wordlist.Has(fetchers, c.b.spelling(c.callee)) {
		return c.End()
	}
	return c.b.OrElse(c.End(), c.Asked)
}

// OrElse returns a value, which has that type if nothing else is known of it.
func (b *Builder) OrElse(value, typ Expr) Expr {
	return b.Add(facts.OpNarrow, facts.UnionOnly, uint32(value), uint32(typ))
}

// Operate returns the result of an operator that a method of its first operand may define. Otherwise it has that one's type.
func (b *Builder) Operate(first Expr, method string, args ...Expr) Expr {
	if op := b.Op(first); op == facts.OpUnknown || op == facts.OpNone || op == facts.OpBuiltin || op == facts.OpLiteral {
		return first
	}
	return b.OrElse(b.Invoke(first, method, args...), first)
}

// spelling returns the last name of a reference, or "".
func (b *Builder) spelling(reference Expr) string {
	switch e := b.code.Exprs[reference]; e.Op {
	case facts.OpApply:
		return b.spelling(Expr(e.A))
	case facts.OpName, facts.OpImplicit:
		return b.names[e.A]
	case facts.OpMember, facts.OpImport:
		return b.names[e.B]
	}
	return ""
}
