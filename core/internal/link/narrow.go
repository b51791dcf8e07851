package link

import (
	"slices"

	"github.com/trace/trace/core/internal/facts"
)

// A fit says whether a value has a type. It is a rough judgement, for choosing
// overloads and narrowing unions: type arguments are not compared.
type fit uint8

const (
	no fit = iota
	maybe
	yes
)

func certainly(holds bool) fit {
	if holds {
		return yes
	}
	return no
}

func (r *resolver) fits(value, wanted *typ) fit {
	value, wanted = r.expand(value), r.expand(wanted)
	switch {
	case wanted.isUnknown() || value.hash == wanted.hash:
		return yes
	case value.kind <= noneKind:
		return maybe
	case r.isImplied(value):
		return r.offersImplied(wanted, value)
	case value.kind == unionKind:
		lowest, highest := yes, no
		for _, member := range value.args {
			f := r.fits(member, wanted)
			lowest, highest = min(lowest, f), max(highest, f)
		}
		return max(lowest, min(highest, maybe))
	case wanted.kind == unionKind:
		verdict := no
		for _, member := range wanted.args {
			verdict = max(verdict, r.fits(value, member))
		}
		return verdict
	case wanted.kind == allKind:
		verdict := yes
		for _, member := range wanted.args {
			verdict = min(verdict, r.fits(value, member))
		}
		return verdict
	case wanted.kind == paramKind:
		return r.fits(value, r.content(wanted.decl))
	case wanted.kind == literalKind:
		return no
	case value.kind == paramKind || value.kind == selfKind || value.kind == literalKind:
		return r.fits(r.bound(value), wanted)
	case wanted.kind == opaqueKind && r.ancestor(value, func(a *typ) bool { return a.hash == wanted.hash }) != nil:
		return yes
	case wanted.kind == instanceKind && !wanted.decl.Unit.library && r.conforms(value, func(base *typ) bool { return r.viewAs(base, wanted.decl.Key()) != nil }):
		return yes
	case r.asker.Rules.Nominal && r.areStrangers(value, wanted):
		return no
	case value.kind == opaqueKind || value.kind == foreignKind || wanted.kind == opaqueKind || wanted.kind == selfKind:
		return maybe
	}
	return r.fitsShape(value, wanted)
}

// isFullyKnown reports whether every library class that t derives from is among its ancestors.
func isFullyKnown(t *typ) bool { return t.kind == instanceKind && t.decl.Unit.library }

// areStrangers reports whether one type is foreign and the other is the project's, with no foreign base to join them.
func (r *resolver) areStrangers(value, wanted *typ) bool {
	if value.kind == opaqueKind {
		return wanted.kind == instanceKind && !wanted.decl.Unit.library
	}
	return wanted.kind == opaqueKind && value.kind == instanceKind && !value.decl.Unit.library &&
		r.ancestor(value, func(a *typ) bool { return a.kind == opaqueKind }) == nil
}

func (r *resolver) fitsShape(value, wanted *typ) fit {
	protocol := r.asker.protocol
	isCallable := value.isFunction() || value.kind == classKind
	switch {
	case r.asker.Rules.Overloads && value.kind == functionKind && value.decl.Facts().Name == 0 && !r.takesAsMany(value, wanted):
		return no
	case r.asker.Rules.Overloads && value.kind == containerKind && wanted.kind == containerKind:
		return r.fits(value.args[1], wanted.args[1])
	case wanted.kind == functionKind && value.kind == functionKind && value.decl.Facts().Name == 0 && isGuard(wanted) && !isGuard(value):
		return no
	case wanted.kind == functionKind:
		return certainly(isCallable || len(r.signatures(value)) > 0)
	case wanted.kind != instanceKind:
		return certainly(value.kind == wanted.kind)
	case wanted.decl.Unit.library && wanted.decl.Name() == protocol.object.text:
		return yes
	case isCallable:
		return certainly(wanted.decl.Name() == protocol.function.text ||
			len(r.signatures(wanted))+len(r.signaturesOf(wanted, newMember)) > 0)
	case value.kind == tupleKind:
		return r.fits(r.builtin(protocol.tuple), wanted)
	case value.kind == allKind && wanted.decl.Unit.Rules.Nominal:
		verdict := no
		for _, part := range value.args {
			verdict = max(verdict, r.fits(part, wanted))
		}
		return verdict
	case value.kind == allKind && !isStructural(wanted.decl):
		return r.fits(anyOf(value.args), wanted)
	case r.viewAs(value, wanted.decl.Key()) != nil:
		return yes
	case value.kind == instanceKind && slices.Contains(r.asker.Rules.Protocol.Converts[value.decl.Name()], wanted.decl.Name()):
		return yes
	case r.asker.Rules.Labels && wanted.decl.Unit.library && wanted.decl.Facts().Kind == facts.Interface:
		return maybe // the table leaves conformances out, and the compiler adds others
	case !isStructural(wanted.decl) || wanted.decl.Unit.Rules.Nominal:
		if wanted.decl.Unit.library && !isFullyKnown(value) && r.ancestor(value, func(a *typ) bool { return a.kind == opaqueKind }) != nil {
			return maybe // through the base that is not known
		}
		return no
	}
	verdict, compared := maybe, 0
	for _, part := range append([]*typ{wanted}, r.ancestors(wanted.decl)...) {
		if part.kind != instanceKind {
			continue
		}
		for member := range part.decl.children {
			if member.Facts().Is(facts.Omissible) {
				continue
			}
			if has := r.hasMember(value, member); !has && member.Name() == facts.IndexMember {
				continue // Its named members may stand for it.
			} else if !has {
				return no
			}
			if verdict, compared = yes, compared+1; compared == maxCompared {
				return yes
			}
		}
	}
	return verdict
}

// isGuard reports whether a function is declared to narrow its argument.
func isGuard(fn *typ) bool {
	return fn.decl.Unit.Facts.Code().Exprs[fn.decl.Facts().Type].Op == facts.OpPredicate
}

// hasMember reports whether t has a member of that name and, if that is a tag, with that value.
func (r *resolver) hasMember(t *typ, member Decl) bool {
	mark, decl := len(r.found), member.Facts()
	has := r.member(t, t, member.Unit.name(uint32(decl.Name)), query{from: r.asker})
	if has && decl.Kind == facts.Property && member.Unit.Facts.Code().Exprs[decl.Type].Op == facts.OpLiteral {
		return r.fits(r.popType(mark), r.content(member)) != no
	}
	r.found = r.found[:mark]
	return has
}

// narrow returns what is left of t once a test for another type has passed or, if Negated, failed.
func (r *resolver) narrow(t, tested *typ, mode facts.Mode) *typ {
	if tested.kind <= noneKind {
		return t
	}
	expanded := r.expand(t)
	if mode&facts.UnionOnly != 0 && expanded.kind != unionKind && !expanded.isUnknown() {
		return t
	}
	narrowed := each(expanded, func(member *typ) *typ {
		switch is := !member.isUnknown() && r.fits(member, tested) == yes; {
		case mode&facts.Negated != 0:
			return pick(is, none, member)
		case mode&facts.UnionOnly != 0 && !member.isUnknown():
			return pick(r.fits(tested, member) != no, member, none)
		case is:
			return member
		}
		return each(tested, func(candidate *typ) *typ { return pick(r.fits(candidate, member) != no, candidate, none) })
	})
	return pick(narrowed.kind != noneKind, narrowed, pick(mode == 0, tested, t))
}

func pick(first bool, a, b *typ) *typ {
	if first {
		return a
	}
	return b
}

// guard narrows the first argument of a call, of type t, if the callee is a predicate on it.
func (r *resolver) guard(s *scope, t *typ, test exprID, mode facts.Mode) *typ {
	if predicate := r.eval(s, test); predicate.kind == predicateKind && predicate.mode == 0 {
		return r.narrow(t, predicate.args[0], mode)
	}
	return t
}

// where keeps the alternatives of t whose member may equal a literal or, if Negated, may differ from it.
func (r *resolver) where(t *typ, member name, literal *typ, mode facts.Mode) *typ {
	expanded := r.expand(t)
	if expanded.kind != unionKind {
		return t
	}
	narrowed := each(expanded, func(alternative *typ) *typ {
		tag := r.expand(r.memberType(alternative, member))
		if mode&facts.Negated != 0 {
			return pick(tag.hash == literal.hash, none, alternative)
		}
		return pick(r.fits(literal, tag) == no, none, alternative)
	})
	return pick(narrowed.kind != noneKind, narrowed, t)
}
