package link

import (
	"cmp"
	"maps"
	"slices"

	"github.com/trace/trace/core/internal/facts"
)

// A module is the files that share one namespace, with tables of their declarations. It is immutable.
//
// All the C files of a project are one module, so an edit must not cost its tables. The next
// module shares them instead, and adds small ones of the files that came since.
type module struct {
	id    string
	key   Key
	units []*Unit // sorted by path

	base, patch *shelf
	gone        map[*Unit]bool // those of base that are no longer among units
}

// maxPatch bounds the files in which a module differs from its base.
const maxPatch = 256

func newModule(id string, units []*Unit) *module {
	return &module{id: id, key: ModuleKey(id), units: units, base: &shelf{units: units}}
}

// edited returns m after it has lost and gained some units.
func (m *module) edited(gone map[*Unit]bool, added []*Unit) *module {
	edit := func(units []*Unit) []*Unit {
		units = slices.DeleteFunc(slices.Concat(units, added), func(u *Unit) bool { return gone[u] })
		slices.SortFunc(units, func(a, b *Unit) int { return cmp.Compare(a.Path, b.Path) })
		return units
	}
	next := &module{id: m.id, key: m.key, units: edit(m.units), base: m.base, gone: maps.Clone(gone)}
	var patched []*Unit
	if m.patch != nil {
		patched = m.patch.units
	}
	for _, u := range patched {
		delete(next.gone, u)
	}
	maps.Copy(next.gone, m.gone)
	if next.patch = (&shelf{units: edit(patched)}); max(len(next.gone), len(next.patch.units)) > min(len(m.base.units)/4, maxPatch) {
		return newModule(m.id, next.units)
	}
	return next
}

// find appends the declarations that a table has under a key, by path and then by place.
// Thousands of files may open one namespace: unless all are wanted, the first stands for them.
func (m *module) find(decls []Decl, by keying, key Key, all bool) []Decl {
	first, base := len(decls), m.base.table(by)
	decls = base.appendDecls(decls, key, m.gone)
	plain, openings := len(decls), base.openings[key]
	if m.patch != nil {
		patch := m.patch.table(by)
		decls = patch.appendDecls(decls, key, nil)
		decls = appendOpenings(decls, patch.openings[key], nil, all)
	}
	if decls = appendOpenings(decls, openings, m.gone, all); len(decls) == plain || len(decls) == first+1 {
		return decls
	}
	slices.SortFunc(decls[first:], func(a, b Decl) int { return cmp.Or(cmp.Compare(a.Unit.Path, b.Unit.Path), cmp.Compare(a.ID, b.ID)) })
	if at := slices.IndexFunc(decls[first:], Decl.opensNamespace); at >= 0 && !all {
		rest := first + at + 1
		return decls[:rest+len(slices.DeleteFunc(decls[rest:], Decl.opensNamespace))]
	}
	return decls
}

func appendOpenings(decls, openings []Decl, gone map[*Unit]bool, all bool) []Decl {
	for _, d := range openings {
		if !gone[d.Unit] {
			if decls = append(decls, d); !all {
				break
			}
		}
	}
	return decls
}

func (d Decl) opensNamespace() bool {
	decl := d.Facts()
	return decl.Kind == facts.Namespace && decl.List == 0 && (d.Unit.Rules.Separators != "" || d.Unit.Rules.Includes)
}

// appendDecls appends the declarations that have the key.
func (m *module) appendDecls(decls []Decl, key Key) []Decl { return m.find(decls, byKey, key, true) }

// appendDistinct is appendDecls with one for all the openings of a namespace.
func (m *module) appendDistinct(decls []Decl, key Key) []Decl {
	return m.find(decls, byKey, key, false)
}

// methodsOf returns the methods that the module declares for a type.
func (m *module) methodsOf(owner Key) []Decl { return m.find(nil, byOwner, owner, true) }

// extensionsOf returns the extensions that the units of m, which may be nil, declare under a key.
func (m *module) extensionsOf(key Key) []Decl {
	if m == nil {
		return nil
	}
	return m.find(nil, byExtension, key, true)
}
