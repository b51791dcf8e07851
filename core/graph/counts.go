package graph

import (
	"cmp"
	"slices"

	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/link"
)

// Counts sum up some source files.
type Counts struct {
	Files, Lines, Symbols int
	// Edges counts the resolved edges, and Calls the calls of each [Tier].
	Edges int
	Calls [BySCIP + 1]int
}

// Add adds the counts of a source file.
func (c *Counts) Add(file Symbol) {
	f := file.snapshot.program.File(file.Path())
	c.Files++
	c.Lines += int(f.Facts.Lines)
	for id := range f.Facts.Decls {
		if f.Facts.IsSymbol(facts.DeclID(id)) {
			c.Symbols++
		}
	}
	for _, site := range f.Links.Sites {
		if site.Tier != link.Open {
			c.Edges++
		}
		if EdgeKind(site.Kind) == Calls {
			c.Calls[site.Tier]++
		}
	}
}

// Counts returns the counts of the whole project.
func (s *Snapshot) Counts() (c Counts) {
	for file := range s.Files() {
		c.Add(file)
	}
	return c
}

// IsPartial reports whether the file of s has syntax errors, or nests too deeply, so that some of it may be missing from the graph.
func (s Symbol) IsPartial() bool {
	return !s.IsExternal() && s.decl.Unit.Facts.Traits&(facts.Broken|facts.TooDeep) != 0
}

// A Reach is a symbol with the number of files that use it.
type Reach struct {
	Symbol
	Files int
}

// MostUsed returns up to limit of the project's types and functions that the most files use, tests aside.
func (s *Snapshot) MostUsed(limit int) []Reach {
	type used struct {
		key   link.Key
		files int
	}
	var shared []used
	for key, files := range s.users() {
		if files > 1 {
			shared = append(shared, used{key, files})
		}
	}
	slices.SortFunc(shared, func(a, b used) int { return cmp.Or(b.files-a.files, cmp.Compare(a.key, b.key)) })
	var most []Reach
	for _, u := range shared {
		if len(most) == limit {
			break
		}
		if symbol := s.resolve(nil, link.Target{Key: u.key}); !symbol.IsZero() && (symbol.IsType() || symbol.facts().Kind == facts.Function) {
			most = append(most, Reach{symbol, u.files})
		}
	}
	return most
}
