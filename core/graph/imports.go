package graph

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/link"
)

// A Binding is a name that a file imports, or exports from elsewhere.
type Binding struct {
	Name string
	Line int
	// Specifier is the module as it is written, and Member the name within it, if the binding is not the whole module.
	Specifier, Member string
	// Reexport is set if the name is there only for those who import the file.
	Reexport bool
}

// Bindings returns those of the file of s, in the order of the source.
func (s Symbol) Bindings() (bindings []Binding) {
	if s.IsExternal() {
		return nil
	}
	f := s.decl.Unit.Facts
	for i := range f.Decls {
		if d := &f.Decls[i]; d.Kind == facts.Alias {
			if value := f.Code().Exprs[d.Value]; value.Op == facts.OpImport {
				specifier, member := f.Names.Get(facts.Name(value.A)), f.Names.Get(facts.Name(value.B))
				bindings = append(bindings, Binding{f.Names.Get(d.Name), int(d.Line), specifier, member, d.Is(facts.ExportOnly)})
			}
		}
	}
	return bindings
}

// Importers returns, by place, the imports of a file's module and of what the file declares.
func (s Symbol) Importers() []Edge { return s.UsesOfFile(Imports) }

// UsesOfFile returns, by place, the edges of those kinds from other files to the file s and to all that it declares.
func (s Symbol) UsesOfFile(kinds ...EdgeKind) []Edge {
	edges := s.Incoming(kinds...)
	for _, inner := range Distinct(s.Within()) {
		edges = append(edges, inner.Incoming(kinds...)...)
	}
	edges = slices.DeleteFunc(edges, func(e Edge) bool { return e.From.Path() == s.Path() })
	slices.SortStableFunc(edges, Edge.Compare)
	return edges
}

// IsSharedModule reports whether the file s is one of several that make up a module, as in a Go package.
func (s Symbol) IsSharedModule() bool {
	return s.IsFile() && len(s.snapshot.program.Units(s.decl.Unit.Module)) > 1
}

// Externals returns, sorted by name, the symbols outside the project that it uses.
func (s *Snapshot) Externals() []Symbol {
	names := map[string]bool{}
	for _, f := range s.program.Files() {
		for i := 0; f != nil && i < len(f.Links.Externals); i++ {
			names[f.Links.Externals[i]] = true
		}
	}
	var found []Symbol
	for _, name := range slices.Sorted(maps.Keys(names)) {
		found = append(found, s.external(name))
	}
	return found
}

// MostUsedFirst sorts source files by how much the other files use what they declare, with tests last.
func (s *Snapshot) MostUsedFirst(files []Symbol) {
	users := s.users()
	type weighed struct {
		Symbol
		weight int // below zero for tests
	}
	all := make([]weighed, len(files))
	for i, file := range files {
		if all[i].Symbol = file; IsTestPath(file.Path()) {
			all[i].weight = math.MinInt
		}
		links := s.program.File(file.Path()).Links
		for _, key := range slices.Compact(slices.Sorted(slices.Values(file.decl.Unit.Keys()[1:]))) {
			if count := users[key]; count > 0 {
				first, end := links.Find(key)
				all[i].weight += max(count-(end-first), 0)
			}
		}
	}
	slices.SortFunc(all, func(a, b weighed) int {
		return cmp.Or(cmp.Compare(b.weight, a.weight), strings.Compare(a.Path(), b.Path()))
	})
	for i := range all {
		files[i] = all[i].Symbol
	}
}

// users counts the files, tests aside, that use each symbol of the project.
func (s *Snapshot) users() map[link.Key]int {
	if known := s.userCounts.Load(); known != nil {
		return *known
	}
	files := map[link.Key]int{}
	for _, f := range s.program.Files() {
		if f == nil || IsTestPath(f.Path) {
			continue
		}
		for _, t := range f.Links.Targets {
			if !t.Key.IsExternal() && !t.Key.IsOpen() {
				files[t.Key]++
			}
		}
	}
	s.userCounts.Store(&files)
	return files
}

// Public returns the exported types, functions and values that are declared directly in a file or a type, each once.
func (s Symbol) Public() []Symbol {
	return Distinct(slices.DeleteFunc(s.Within(), func(inner Symbol) bool { return inner.Parent() != s || inner.IsLocal() || !inner.IsExported() }))
}
