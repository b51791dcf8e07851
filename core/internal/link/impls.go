package link

import (
	"slices"
	"strings"

	"github.com/trace/trace/core/internal/facts"
)

// This file holds what Rules.ImplBlocks adds: members that are all declared
// apart from their type, and the associated types of interfaces.

// implemented pushes the members of a name that blocks give to t, and reports whether there
// are any. Those of its own come before those that implement an interface, which are a Fallback.
func (r *resolver) implemented(t, self *typ, n name, q query) bool {
	if t.decl.Unit != nil && t.decl.Facts().Kind == facts.Namespace {
		return false
	}
	return r.implementedAs(ownerName(t), t, self, n, q)
}

func (r *resolver) implementedAs(owner name, t, self *typ, n name, q query) bool {
	mark := len(r.found)
	q.member = false
	r.extensions(t, owner, n, func(d Decl, bound env) {
		if bound[len(bound)-1].value = self; q.sees(d) {
			r.push(referent{decl: d, env: bound})
		}
	})
	slices.SortStableFunc(r.found[mark:], func(a, b referent) int {
		return rank(a.decl.Facts().Is(facts.Fallback)) - rank(b.decl.Facts().Is(facts.Fallback))
	})
	return len(r.found) > mark
}

// ownerName returns the name under which the extensions of t are found.
func ownerName(t *typ) name {
	switch t.kind {
	case instanceKind:
		return t.decl.Unit.name(uint32(t.decl.Facts().Name))
	case opaqueKind, foreignKind:
		return nameOf(t.text[strings.LastIndexByte(t.text, '.')+1:])
	}
	return anyOwner
}

// implementedFromAfar pushes the members that the ancestors of t do not show: those that the
// project gives to a type from outside it, or to every type that meets a bound.
func (r *resolver) implementedFromAfar(t *typ, n name, q query) bool {
	if t.kind == foreignKind {
		t = foreign(opaqueKind, t.text)
	}
	if t.kind == instanceKind && t.decl.Facts().Kind == facts.Namespace || n == r.asker.protocol.forward {
		return false
	}
	owners := []name{ownerName(t), anyOwner}
	if t.kind == instanceKind && !t.decl.Unit.library {
		owners = owners[1:]
	}
	for _, owner := range slices.Compact(owners) {
		found := r.implementedAs(owner, t, t, n, q)
		if !found {
			r.extensions(t, owner, addedBase, func(d Decl, bound env) {
				found = found || r.member(substitute(r.content(d), bound), t, n, q)
			})
		}
		if found {
			return true
		}
	}
	return false
}

// associatedKey is what an instance binds an associated type by. It is the same for every
// interface, since one may bind what another, which it derives from, declares.
func associatedKey(n name) Key { return Key(0).member(n.hash) }

// withAssociated evaluates an OpInstance whose last arguments may be keywords.
func (r *resolver) withAssociated(s *scope, e facts.Expr) *typ {
	var args []*typ
	var named env
	for _, item := range s.List(facts.ListID(e.B)) {
		if arg := s.Exprs[item]; arg.Op == facts.OpKeyword {
			named = append(named, binding{associatedKey(s.name(arg.B)), r.eval(s, item)})
		} else {
			args = append(args, r.eval(s, item))
		}
	}
	return each(r.instance(s, exprID(e.A), args), func(t *typ) *typ {
		if t.kind != instanceKind || len(named) == 0 {
			return t
		}
		return declared(instanceKind, t.decl, slices.Concat(t.env, named))
	})
}

// inheritedBinding returns what the nearest of t and its ancestors binds a key to, or unknown.
func (r *resolver) inheritedBinding(t *typ, key Key) *typ {
	for _, part := range t.parts() {
		if binder := r.ancestor(part, func(a *typ) bool { return a.env.get(key) != nil }); binder != nil {
			return binder.env.get(key)
		}
	}
	return unknown
}

// associated returns an associated type of t: what it is bound to, or else what its declaration promises.
func (r *resolver) associated(t *typ, n name) *typ {
	return each(r.bound(t), func(t *typ) *typ {
		if value := r.inheritedBinding(t, associatedKey(n)); !value.isUnknown() {
			return value
		}
		if target := r.declaredMember(t, r.asker.protocol.forward); target != nil {
			return r.associated(target, n)
		}
		if class := r.declaredMember(t, n); class != nil && class.kind == classKind && class.args[0].decl.Unit != nil {
			return r.content(class.args[0].decl)
		}
		return unknown
	})
}
