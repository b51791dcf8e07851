package link

import (
	"strings"

	"github.com/trace/trace/core/internal/facts"
)

// members pushes what a member of a value of type t may be.
func (r *resolver) members(t *typ, n name, q query) {
	for _, alternative := range r.expand(t).alternatives() {
		if !r.memberOrExtension(alternative, n, q) && !r.importedOrRelaxed(alternative, n, q) {
			r.missing(alternative, n, q)
		}
	}
}

// memberOrExtension pushes what t has of a name, and reports whether it has anything.
func (r *resolver) memberOrExtension(t *typ, n name, q query) bool {
	mark := len(r.found)
	if !r.member(t, t, n, q) {
		return r.extension(t, n, q) || r.accessor(t, n, q) || q.isPreference() && r.memberOrExtension(t, n, q.relaxed())
	}
	if len(r.found) > mark && r.asker.Rules.Overloads && !r.asker.Rules.ImplBlocks && r.found[mark].isCallable() {
		// For the calls that none of them takes.
		if r.asker.protocol.object.text != "" {
			r.member(r.builtin(r.asker.protocol.object), t, n, q)
		}
		r.extension(t, n, q)
	}
	return true
}

// memberType returns the type of a member, or unknown.
func (r *resolver) memberType(t *typ, n name) *typ {
	mark := len(r.found)
	r.members(t, n, query{from: r.asker})
	return r.popType(mark)
}

// declaredMember returns the type of a member that t declares or inherits, or nil.
func (r *resolver) declaredMember(t *typ, n name) *typ {
	mark := len(r.found)
	if q := (query{from: r.asker}); n.text == "" || !r.member(t, t, n, q) && !r.extension(t, n, q) {
		return nil
	}
	return r.popType(mark)
}

// member pushes the declarations of a member of t, and reports whether it has any.
// The receiver is self, which t is or is a part or a bound of.
func (r *resolver) member(t, self *typ, n name, q query) bool {
	switch t = r.expand(t); t.kind {
	case instanceKind:
		return r.inherited(t, self, n, q, true) ||
			t.decl.Facts().Kind == facts.Namespace && r.throughStars(r.moduleOf(t.decl.Unit), t.decl.Key(), n, q)
	case selfKind:
		return r.inherited(r.ownClass(t), self, n, q, true)
	case superKind:
		return r.inherited(declared(instanceKind, t.decl, nil), t.args[0], n, q, false)
	case classKind:
		q.static = true
		return r.onClass(t.args[0], n, q) || r.member(t.args[0], t.args[0], n, q)
	case paramKind:
		return r.member(r.content(t.decl), self, n, q)
	case pointerKind, literalKind:
		return r.member(t.args[0], t.args[0], n, q)
	case tupleKind:
		if value := r.tupleMember(t, n.text); value != nil {
			r.push(referent{value: value})
			return true
		}
		tuple := r.builtin(r.asker.protocol.tuple, anyOf(t.args))
		return r.member(tuple, tuple, n, q)
	case functionKind:
		q.static, q.member = true, true
		return r.pushKey(r.moduleOf(t.decl.Unit), t.decl.Key().member(n.hash), q)
	case moduleKind:
		return r.moduleMember(t.module, n, q)
	case unionKind, allKind:
		found := false
		for _, part := range t.args {
			if t.kind == unionKind {
				self = part
			}
			if found = r.member(part, self, n, q) || found; found && t.kind == allKind {
				break
			}
		}
		return found
	}
	return false
}

// inherited is member for an instance. Unless own is set, it starts at the bases.
func (r *resolver) inherited(t, self *typ, n name, q query, own bool) bool {
	mark := len(r.found)
	try := func(owner *typ) bool {
		first := len(r.found)
		q.member, q.singleton = true, isSingleton(owner.decl)
		if !r.pushKey(r.moduleOf(owner.decl.Unit), owner.decl.Key().member(n.hash), q) {
			return r.asker.Rules.ImplBlocks && r.implemented(substitute(owner, t.env), self, n, q)
		}
		if owner != t {
			owner = substitute(owner, t.env)
		}
		bound := owner.env
		if bound.get(selfParam) == nil {
			bound = bound.with(selfParam, self)
		}
		for i := first; i < len(r.found); i++ {
			if found := &r.found[i]; found.isMember {
				found.env = bound
			}
		}
		return true
	}
	if own && try(t) && !r.found[mark].isUndeclared() && !r.inheritsOverloads(mark) {
		return true
	}
	for _, base := range r.ancestors(t.decl) {
		nearer := len(r.found)
		switch {
		case base.kind != instanceKind && nearer == mark && r.member(substitute(base, t.env), self, n, q):
			return true
		case base.kind != instanceKind || !try(base):
		case r.inheritsOverloads(mark):
			if nearer < len(r.found) && nearer > mark && !r.found[nearer].isCallable() {
				r.found = r.found[:nearer]
			}
		case nearer == mark && !r.found[mark].isUndeclared():
			return true
		case nearer == mark:
		case r.found[nearer].isDeclaredProperty():
			// An assignment to an attribute that a base declares is a use of that one.
			r.found = append(r.found[:mark], r.found[nearer:]...)
			return true
		default:
			r.found = r.found[:nearer]
		}
	}
	return len(r.found) > mark
}

func (f referent) isUndeclared() bool {
	return f.decl.Unit != nil && f.decl.Facts().Is(facts.Assigned) && f.decl.Facts().Type == 0
}

func (f referent) isDeclaredProperty() bool {
	return f.decl.Unit != nil && f.decl.Facts().Kind == facts.Property && f.decl.Facts().Type != 0
}

// missing pushes what is known of a member that t does not declare.
func (r *resolver) missing(t *typ, n name, q query) {
	protocol := r.asker.protocol
	if n == protocol.invoke && r.canBeCalled(t) {
		r.push(referent{value: t})
		return
	}
	if (t.kind == opaqueKind || t.kind == foreignKind) && r.mayBeExtended(n) {
		r.push(referent{})
		return
	}
	if target := r.declaredMember(t, protocol.forward); target != nil {
		r.members(target, n, q)
		return
	}
	switch t.kind {
	case foreignKind:
		dotted := strings.TrimPrefix(t.text+"."+n.text, ".") // a global module has no name
		r.push(referent{foreign: dotted, value: foreign(foreignKind, dotted)})
		return
	case moduleKind:
		if units := t.module.units; len(units) > 0 && units[0].library {
			r.missing(foreign(foreignKind, libraryName(units[0])), n, q)
			return
		}
	case opaqueKind:
		r.push(referent{foreign: t.text + "." + n.text, value: unknown})
		return
	case pointerKind:
		r.missing(r.expand(t.args[0]), n, q)
		return
	case functionKind, classKind:
		if meta := r.declaredMember(t, metaclass); meta != nil && r.member(meta, t, n, q) {
			return
		}
		if function := r.builtin(protocol.function); r.member(function, t, n, q) {
			return
		}
	}
	if t.kind == classKind {
		t = r.expand(t.args[0])
	}
	if t.kind == paramKind || t.kind == containerKind {
		if object := r.builtin(protocol.object); r.member(object, t, n, q) {
			return
		}
		if t.kind == containerKind && r.asker.Rules.Nominal { // built in, as the length of an array is
			r.push(referent{value: unknown})
			return
		}
	}
	if t.kind == instanceKind || t.kind == selfKind || t.kind == superKind {
		for _, base := range r.ancestors(t.decl) {
			if base.kind == opaqueKind && (!t.decl.Unit.library || !t.decl.Unit.Rules.Nominal) {
				r.missing(base, n, q)
				r.standIn(base, t, n)
				return
			}
		}
		if object := r.builtin(protocol.object); r.member(object, t, n, q) {
			return
		}
		if protocol.index.text == facts.IndexMember && r.declaredMember(t, protocol.index) != nil {
			r.push(referent{value: r.index(r.asker, t, 0)})
			return
		}
		if t.decl.Unit.library && t.decl.Facts().Kind == facts.Namespace {
			r.missing(foreign(foreignKind, r.externalName(t.decl)), n, q)
			return
		}
		// A signature table may leave out what no type flows through.
		if r.asker.Rules.Nominal && (t.decl.Unit.library || !r.asker.Rules.ImplBlocks && !r.asker.Rules.Includes && !r.asker.Rules.ForeignNames) {
			if known := r.ancestor(r.bound(t), func(a *typ) bool { return a.kind == instanceKind && a.decl.Unit.library }); known != nil && !r.isStandIn(known) {
				r.missing(foreign(opaqueKind, r.externalName(known.decl)), n, q)
				return
			}
		}
	}
	r.push(referent{})
}

// described returns what reading a class attribute of type t gives.
func (r *resolver) described(t *typ) *typ {
	get := r.asker.protocol.get
	if get.text == "" || t.kind != instanceKind {
		return t
	}
	getters := r.signaturesOf(t, get)
	if len(getters) == 0 {
		return t
	}
	onInstance := getters[len(getters)-1] // an earlier overload is for the class
	return substitute(r.content(onInstance.decl), onInstance.env)
}
