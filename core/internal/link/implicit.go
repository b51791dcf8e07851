package link

import (
	"slices"
	"strings"

	"github.com/trace/trace/core/internal/facts"
)

// implicit pushes what a bare name means where members need no receiver.
func (r *resolver) implicit(s *scope, e facts.Expr) {
	n, q := s.name(e.A), query{from: s, mode: e.Mode}
	receivers := s.List(facts.ListID(e.B))
	if q.isInvoked() && r.inAll(s, receivers, n, q) || !q.isInvoked() && r.inAny(s, receivers, n, q) || q.isInvoked() && r.inAny(s, receivers, n, q.relaxed()) || r.facade(s, s.module, n) {
		return
	}
	if s.Rules.ForeignNames {
		if q.mode&facts.AsType != 0 || q.mode&facts.Called == 0 && isCapitalized(n.text) {
			name, _, _ := strings.Cut(n.text, "`")
			r.push(referent{foreign: name, value: foreign(foreignKind, name)})
		} else {
			r.push(referent{})
		}
		return
	}
	// It may come from outside the project, by inheritance or through a wildcard import.
	var self, wildcard *typ
	wildcards := 0
	for _, receiver := range receivers {
		if t := r.receiver(s, receiver); self == nil && (t.kind == selfKind || t.kind == classKind && t.args[0].kind == selfKind) {
			self = t
		} else if self == nil && s.Rules.Packages && (t.kind == opaqueKind || t.isUnknown()) {
			self = t
		} else if t.kind == foreignKind {
			wildcard, wildcards = t, wildcards+1
		}
	}
	switch asType := e.Mode&facts.AsType != 0; {
	case asType && wildcards == 1:
		r.missing(wildcard, n, q)
	case !asType && self != nil && wildcards == 0:
		r.missing(self, n, q)
	default:
		r.push(referent{})
	}
}

// inAny pushes what a name means in the first of the receivers that has it, or else everywhere.
func (r *resolver) inAny(s *scope, receivers []exprID, n name, q query) bool {
	return slices.ContainsFunc(receivers, func(receiver exprID) bool { return r.inOne(s, receiver, n, q) }) || r.everywhere(s, n, q)
}

// inAll is inAny where a function that does not take the arguments hides none further out.
func (r *resolver) inAll(s *scope, receivers []exprID, n name, q query) bool {
	mark := len(r.found)
	for i := range receivers {
		nearer := len(r.found)
		if !r.inOne(s, receivers[i], n, q) || len(r.found) == nearer {
			continue
		}
		if !r.found[mark].isCallable() {
			return true
		}
		r.found = r.found[:nearer+len(slices.DeleteFunc(r.found[nearer:], func(f referent) bool {
			return !f.isCallable() && nearer > mark
		}))]
	}
	return len(r.found) > mark || r.everywhere(s, n, q)
}

func (r *resolver) inOne(s *scope, receiver exprID, n name, q query) bool {
	if s.Exprs[receiver].Op == facts.OpNone {
		return r.inModule(s, n, q) || q.isPreference() && r.inModule(s, n, q.relaxed())
	}
	return r.memberOrExtension(r.receiver(s, receiver), n, q)
}

// receiver evaluates what a member is looked up in. Within an alias that is another declaration's business.
func (r *resolver) receiver(s *scope, e exprID) *typ {
	if s == r.asker && len(r.visiting) == 0 {
		return r.eval(s, e)
	}
	return r.hopInto(s, e)
}

// qualified pushes the namespace or member that a specifier spells out from the
// root of the file's own module or of the library, and reports whether there is one.
func (r *resolver) qualified(s *scope, specifier, member string, q query) bool {
	parts := strings.FieldsFunc(specifier, func(c rune) bool { return strings.ContainsRune(s.Rules.Separators, c) })
	if member != "" {
		parts = append(parts, member)
	}
	within := func(m *module) bool {
		if m == nil {
			return false
		}
		key := m.key
		for _, part := range parts {
			key = key.member(facts.Hash(part))
		}
		return r.pushKey(m, key, q)
	}
	found := within(s.module)
	for _, global := range s.Rules.Globals {
		// A project may add to a namespace of the library, so both count.
		if m := libraryModule(s.Rules, "", global); m != s.module && (!found || member == "") {
			found = within(m) || found
		}
	}
	return found
}

// openedNames returns the namespaces that the layout opens for a file.
func (r *resolver) openedNames(s *scope) []string {
	if s.library {
		return nil
	}
	r.projectModule(s, facts.Opened) // records the answer
	return strings.Fields(r.program.layout(s.Rules).Resolve(s.Path, facts.Opened))
}

// opened returns one type with the members of all those namespaces.
func (r *resolver) opened(s *scope) *typ {
	var namespaces []*typ
	for _, name := range r.openedNames(s) {
		if mark := len(r.found); r.qualified(s, name, "", query{from: s}) {
			namespaces = append(namespaces, r.popType(mark).alternatives()...)
		}
	}
	return compose(allKind, 0, namespaces...)
}
