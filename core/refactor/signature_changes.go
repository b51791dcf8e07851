package refactor

import (
	"cmp"
	"slices"
	"strings"
)

// A Change is one step of a change of signature: an [Add], a [Drop], a [Relabel] or a [Reorder].
type Change interface{ apply(slots []slot) []slot }

// Add adds a parameter.
type Add struct {
	Name, Type string
	// Default is its default value, and Value what the existing calls pass. With only a Default they pass that, where they must.
	Default, Value string
	// Position counts from 0, without a receiver. Nil is the end, before a parameter that takes the rest.
	Position *int
}

// Drop removes a parameter.
type Drop struct{ Name string }

// Relabel renames a parameter.
type Relabel struct{ Name, NewName string }

// Reorder lists all the parameters in their new order.
type Reorder []string

// A slot is one parameter of the new signature.
type slot struct {
	name string
	// from is its place in the old one, or -1.
	from  int
	added Add
	// isRest is set for those that take many arguments, and for the marks between kinds of parameters.
	isRest, isRenamed bool
}

func findSlot(slots []slot, name string) int {
	var names []string
	for i, s := range slots {
		if s.name == name {
			return i
		}
		names = append(names, s.name)
	}
	refuse("there is no parameter %s; there are: %s", name, cmp.Or(strings.Join(names, ", "), "none"))
	return -1
}

func (a Add) apply(slots []slot) []slot {
	at := slices.IndexFunc(slots, func(s slot) bool { return s.isRest && s.name != "/" })
	if a.Position != nil {
		at = *a.Position
	} else if at < 0 {
		at = len(slots)
	}
	if at < 0 || at > len(slots) {
		refuse("position %d is not between 0 and %d", at, len(slots))
	}
	return slices.Insert(slots, at, slot{name: a.Name, from: -1, added: a})
}

func (d Drop) apply(slots []slot) []slot {
	at := findSlot(slots, d.Name)
	return slices.Delete(slots, at, at+1)
}

func (r Relabel) apply(slots []slot) []slot {
	s := &slots[findSlot(slots, r.Name)]
	s.name, s.isRenamed = r.NewName, true
	return slots
}

func (r Reorder) apply(slots []slot) []slot {
	var ordered []slot
	for _, name := range r {
		at := findSlot(slots, name)
		ordered, slots = append(ordered, slots[at]), slices.Delete(slots, at, at+1)
	}
	if at := slices.IndexFunc(slots, func(s slot) bool { return !s.isRest }); at >= 0 {
		refuse("the new order leaves out %s", slots[at].name)
	}
	return append(ordered, slots...)
}
