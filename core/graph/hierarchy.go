package graph

import (
	"slices"

	"github.com/trace/trace/core/internal/facts"
)

// Supertypes returns what a type directly extends or implements, or what a member overrides or implements.
func (s Symbol) Supertypes() []Symbol { return s.snapshot.hierarchy().above(s) }

// Subtypes returns the types that directly extend or implement s, or the members that override or implement it.
func (s Symbol) Subtypes() []Symbol { return s.snapshot.hierarchy().below(s) }

// AllSupertypes is Supertypes at any distance, nearest first.
func (s Symbol) AllSupertypes() []Symbol { return closure(s.snapshot.hierarchy().above, s) }

// AllSubtypes is Subtypes at any distance, nearest first.
func (s Symbol) AllSubtypes() []Symbol { return closure(s.snapshot.hierarchy().below, s) }

// Owner returns the type that s is a member of, or the zero Symbol.
func (s Symbol) Owner() Symbol {
	if d := s.facts(); d.Owner != 0 || d.Receiver != 0 && s.decl.Unit.Facts.Decls[d.Parent].Is(facts.StandIn) {
		if owner, ok := s.snapshot.program.Inspect().Owner(s.decl); ok {
			return s.snapshot.Symbol(owner)
		}
	} else if parent := s.Parent(); !parent.IsZero() && parent.IsType() {
		return parent
	}
	return Symbol{}
}

func (s Symbol) isMemberOf(typ Symbol) bool {
	if s.IsExternal() || typ.IsExternal() {
		return s.external == typ.external+"."+s.Name()
	}
	if s.ownerName() != typ.Name() {
		return false
	}
	owner := s.Owner()
	return !owner.IsZero() && owner.Key() == typ.Key()
}

var inheritance = []EdgeKind{Extends, Implements, Overrides}

// declaredAbove follows only the edges that the source states.
func declaredAbove(s Symbol) []Symbol {
	var found []Symbol
	for _, twin := range s.Twins() {
		for _, e := range twin.outgoing(func(id facts.DeclID) bool { return id == twin.decl.ID }, inheritance...) {
			if !e.To.IsZero() {
				found = append(found, e.To)
			}
		}
	}
	return found
}

func declaredBelow(s Symbol) []Symbol {
	var found []Symbol
	for _, e := range s.Incoming(inheritance...) {
		found = append(found, e.From)
	}
	return found
}

func (h *hierarchy) above(s Symbol) []Symbol {
	return Distinct(append(declaredAbove(s), h.implicitlyAbove(s)...))
}

func (h *hierarchy) below(s Symbol) []Symbol {
	return Distinct(append(declaredBelow(s), h.implicitlyBelow(s)...))
}

// closure returns all that is reached from the starts, but for them, breadth first.
func closure(step func(Symbol) []Symbol, starts ...Symbol) []Symbol {
	seen := make(map[Key]bool, len(starts))
	for _, s := range starts {
		seen[s.Key()] = true
	}
	reached := slices.Clone(starts)
	for i := 0; i < len(reached); i++ {
		for _, next := range step(reached[i]) {
			if !seen[next.Key()] {
				seen[next.Key()], reached = true, append(reached, next)
			}
		}
	}
	return reached[len(starts):]
}

// keysOf returns the set of the symbols in the lists.
func keysOf(lists ...[]Symbol) map[Key]bool {
	keys := map[Key]bool{}
	for _, s := range slices.Concat(lists...) {
		keys[s.Key()] = true
	}
	return keys
}
