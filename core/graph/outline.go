package graph

import (
	"cmp"
	"iter"
	"slices"

	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/link"
)

// File returns the symbol of the source file at path.
func (s *Snapshot) File(path string) (Symbol, bool) {
	if f := s.program.File(path); f != nil {
		return s.Symbol(link.Decl{Unit: f.Unit}), true
	}
	return Symbol{}, false
}

// Files yields the source files, by path.
func (s *Snapshot) Files() iter.Seq[Symbol] {
	return func(yield func(Symbol) bool) {
		for _, path := range s.checkout.Paths {
			if file, ok := s.File(path); ok && !yield(file) {
				return
			}
		}
	}
}

// sibling returns another declaration of the file of s.
func (s Symbol) sibling(id facts.DeclID) Symbol {
	return s.snapshot.Symbol(link.Decl{Unit: s.decl.Unit, ID: id})
}

// Parent returns the symbol that s is written in, which may be its file. A file or an external symbol has none.
func (s Symbol) Parent() Symbol {
	if s.IsExternal() || s.IsFile() {
		return Symbol{}
	}
	return s.sibling(parentOf(s.decl.Unit.Facts, s.decl.ID))
}

// parentOf passes over the declarations that are not symbols, such as lambdas.
func parentOf(f *facts.File, id facts.DeclID) facts.DeclID {
	for id = f.Decls[id].Parent; id != 0 && !f.IsSymbol(id); {
		id = f.Decls[id].Parent
	}
	return id
}

// contains reports whether the declaration id of the same file is s or is written inside it.
func (s Symbol) contains(id facts.DeclID) bool {
	for id > s.decl.ID { // Parents come first.
		id = s.decl.Unit.Facts.Decls[id].Parent
	}
	return id == s.decl.ID
}

// Within returns every symbol that is written inside s, at any depth, in the order of the source.
func (s Symbol) Within() []Symbol {
	if s.IsExternal() {
		return nil
	}
	var found []Symbol
	f := s.decl.Unit.Facts
	for id := s.decl.ID + 1; int(id) < len(f.Decls); id++ {
		if s.contains(id) && f.IsSymbol(id) {
			found = append(found, s.sibling(id))
		}
	}
	slices.SortStableFunc(found, func(a, b Symbol) int { return cmp.Compare(a.facts().Line, b.facts().Line) })
	return found
}

// Members returns the fields and methods that a type declares, wherever they are written, each once.
func (s Symbol) Members() []Symbol {
	var members []Symbol
	for _, twin := range s.Twins() {
		members = append(members, slices.DeleteFunc(twin.Within(), func(m Symbol) bool { return m.Parent() != twin })...)
	}
	if s.IsType() && s.facts().Parent == 0 {
		for _, f := range byPath(s.snapshot.filesWith(byOwner, ownerHash(s.decl.Unit.Module, s.Name()))) {
			for id := range f.Facts.Decls {
				if owner := f.Facts.Decls[id].Owner; owner != 0 && f.Facts.Names.Get(owner) == s.Name() && f.Module == s.decl.Unit.Module {
					members = append(members, s.snapshot.Symbol(link.Decl{Unit: f.Unit, ID: facts.DeclID(id)}))
				}
			}
		}
	}
	return Distinct(members)
}

// Twins returns the declarations of the one symbol that s stands for: overloads,
// build variants, the assignments of an attribute.
func (s Symbol) Twins() []Symbol {
	if s.IsExternal() || s.IsFile() {
		return []Symbol{s}
	}
	var twins []Symbol
	for _, d := range s.snapshot.program.Twins(s.decl) {
		if d.Unit.Facts.IsSymbol(d.ID) {
			twins = append(twins, s.snapshot.Symbol(d))
		}
	}
	return twins
}

// Body returns the declaration of s that has its body, where it has overloads.
func (s Symbol) Body() Symbol { return Distinct(append([]Symbol{s}, s.Twins()...))[0] }

// IsAssignment reports whether s is declared only by being assigned to.
func (s Symbol) IsAssignment() bool { return s.facts().Is(facts.Assigned) }

// Distinct returns each symbol once, where it first comes. Of twins it keeps a
// true declaration with a body, if there is one. It reuses the slice.
func Distinct(symbols []Symbol) []Symbol {
	const weak = facts.Overload | facts.Assigned
	at := make(map[Key]int, len(symbols))
	distinct := symbols[:0]
	for _, s := range symbols {
		if i, seen := at[s.Key()]; !seen {
			at[s.Key()], distinct = len(distinct), append(distinct, s)
		} else if distinct[i].facts().Is(weak) && !s.facts().Is(weak) {
			distinct[i] = s
		}
	}
	return distinct
}

// At returns the symbol whose name is on a line of the file s, or else the innermost one around that line.
func (s Symbol) At(line int) Symbol {
	innermost := s
	for _, inner := range s.Within() {
		first, last := inner.Lines()
		if inner.Line() == line {
			return inner
		} else if first <= line && line <= last {
			innermost = inner
		}
	}
	return innermost
}
