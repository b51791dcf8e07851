package graph

import (
	"iter"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/trace/trace/core/internal/dotted"
	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/link"
	"github.com/trace/trace/core/internal/sieve"
)

// byTarget finds the files that refer to a key.
var byTarget = sieve.NewFilter(func(hashes []uint64, f *link.File) []uint64 {
	for _, t := range f.Links.Targets {
		hashes = append(hashes, uint64(t.Key))
	}
	return hashes
})

// byBase finds the files that extend, implement or override a key. They are few among those that refer to it.
var byBase = sieve.NewFilter(func(hashes []uint64, f *link.File) []uint64 {
	for i, t := range f.Links.Targets {
		if slices.ContainsFunc(f.Links.SitesOf(i), func(site link.Site) bool { return isAmong(site, inheritance) }) {
			hashes = append(hashes, uint64(t.Key))
		}
	}
	return hashes
})

// byKey finds the files that declare a key.
var byKey = sieve.NewFilter(func(hashes []uint64, f *link.File) []uint64 {
	for _, key := range f.Keys() {
		hashes = append(hashes, uint64(key))
	}
	return append(hashes, uint64(fileKey(f.Path)))
})

// byName finds the files that declare a simple name, or use an external symbol of that name.
var byName = sieve.NewFilter(func(hashes []uint64, f *link.File) []uint64 {
	for i := range f.Facts.Decls {
		if d := &f.Facts.Decls[i]; d.Kind != facts.Alias {
			hashes = append(hashes, facts.Hash(f.Facts.Names.Get(d.Name)))
		}
	}
	for _, name := range f.Links.Externals {
		hashes = append(hashes, facts.Hash(dotted.Last(name)))
	}
	return hashes
})

// byOwner finds the files that declare members of a type outside it. A module may be a whole project, as in C.
var byOwner = sieve.NewFilter(func(hashes []uint64, f *link.File) []uint64 {
	for i := range f.Facts.Decls {
		if owner := f.Facts.Decls[i].Owner; owner != 0 {
			hashes = append(hashes, ownerHash(f.Module, f.Facts.Names.Get(owner)))
		}
	}
	return hashes
})

func ownerHash(module, name string) uint64 { return facts.Hash(module) + 3*facts.Hash(name) }

// Prepare builds what finding a symbol and its uses would otherwise build when first asked.
func (s *Snapshot) Prepare() {
	for _, filter := range []*sieve.Filter{byName, byKey, byTarget, byBase, byOwner} {
		filter.Prepare(s.chunks)
	}
}

// filesWith yields every file that has the hash, and a few that do not.
func (s *Snapshot) filesWith(filter *sieve.Filter, hash uint64) iter.Seq[*link.File] {
	over, ok := s.sieves.Load(filter)
	if !ok {
		over, _ = s.sieves.LoadOrStore(filter, filter.Over(s.chunks))
	}
	return over.(sieve.Sieve).Files(hash)
}

// named returns, in order, every declaration of a simple name, and the external symbols of that name that the project uses.
func (s *Snapshot) named(name string) []Symbol {
	var found []Symbol
	var externals []string
	for _, f := range byPath(s.filesWith(byName, facts.Hash(name))) {
		for i := range f.Facts.Decls {
			if id := facts.DeclID(i); f.Facts.Names.Get(f.Facts.Decls[i].Name) == name && f.Facts.IsSymbol(id) {
				found = append(found, s.Symbol(link.Decl{Unit: f.Unit, ID: id}))
			}
		}
		for _, external := range f.Links.Externals {
			if strings.HasSuffix(external, name) && dotted.Last(external) == name && !slices.Contains(externals, external) {
				externals = append(externals, external)
			}
		}
	}
	slices.Sort(externals)
	for _, external := range externals {
		found = append(found, s.external(external))
	}
	return found
}

func byPath(files iter.Seq[*link.File]) []*link.File {
	return slices.SortedFunc(files, func(a, b *link.File) int { return strings.Compare(a.Path, b.Path) })
}

func (s *Snapshot) external(name string) Symbol { return Symbol{snapshot: s, external: name} }

// resolve returns the symbol of one of a file's targets. An open target has none.
func (s *Snapshot) resolve(f *link.File, t link.Target) Symbol {
	switch {
	case t.Key.IsOpen():
		return Symbol{}
	case t.Key.IsExternal():
		return s.external(f.Links.Externals[t.Variant])
	}
	recent := s.resolved.Load()
	if recent == nil {
		recent = new(resolutions)
		s.resolved.Store(recent)
	}
	slot := &recent[uint64(t.Key)%uint64(len(recent))]
	r := slot.Load()
	if r == nil || r.target.Key != t.Key || r.target.Variant != t.Variant {
		r = &resolution{t, s.declarationOf(t)}
		slot.Store(r)
	}
	return r.symbol
}

// resolutions keep the latest, since each costs a look at every chunk and neighbouring files use the same symbols.
type resolutions [1 << 13]atomic.Pointer[resolution]

type resolution struct {
	target link.Target
	symbol Symbol
}

func (s *Snapshot) declarationOf(t link.Target) (first Symbol) {
	for file := range s.filesWith(byKey, uint64(t.Key)) {
		for i, key := range file.Keys() {
			if key != t.Key && (i > 0 || fileKey(file.Path) != t.Key) {
				continue
			}
			found := s.Symbol(link.Decl{Unit: file.Unit, ID: facts.DeclID(i)})
			if file.Variant(found.decl.ID) == t.Variant {
				return found
			}
			if first.IsZero() || found.Compare(first) < 0 {
				first = found
			}
		}
	}
	return first
}

// tested tells whether a chunk has a file of tests.
var tested = &sieve.Digest[bool]{Make: func(files []*link.File) bool {
	return slices.ContainsFunc(files, func(f *link.File) bool { return f != nil && IsTestPath(f.Path) })
}}
