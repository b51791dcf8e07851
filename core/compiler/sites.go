package compiler

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/link"
	"github.com/trace/trace/core/internal/scip"
)

// A site is an open one.
type site struct {
	link.Site
	name string
	// before is the text of its line up to the name.
	before string
}

func hasOpenSites(f *link.File) bool {
	return slices.ContainsFunc(f.Links.Targets, func(t link.Target) bool { return t.Key.IsOpen() })
}

// textOf returns that of a file, or nil if it has changed since the snapshot.
func textOf(s *graph.Snapshot, u *link.Unit) *graph.Text {
	if text, err := s.Text(u.Path); err == nil && facts.Hash(text.String()) == sumOf(u) {
		return text
	}
	return nil
}

// openSites returns those of a file in the order of its text, each place once.
func openSites(f *link.File, text *graph.Text) (sites []site) {
	for i, t := range f.Links.Targets {
		if !t.Key.IsOpen() {
			continue
		}
		for _, s := range f.Links.SitesOf(i) {
			line := text.Line(int(s.Line))
			column := min(int(s.Column), len(line))
			if name := nameAt(line, column); link.OpenKey(name) == t.Key {
				sites = append(sites, site{s, name, line[:column]})
			}
		}
	}
	order := func(a, b site) int { return cmp.Or(cmp.Compare(a.Line, b.Line), cmp.Compare(a.Column, b.Column)) }
	slices.SortFunc(sites, order)
	return slices.CompactFunc(sites, func(a, b site) bool { return order(a, b) == 0 })
}

// nameAt returns the name around a byte of a line.
func nameAt(line string, column int) string {
	start := len(strings.TrimRightFunc(line[:column], graph.IsNamePart))
	return line[start : len(line)-len(strings.TrimLeftFunc(line[column:], graph.IsNamePart))]
}

// width returns the number of columns of a text. LSP counts as UTF-16 does, and so did the indexers that name no encoding.
func width(text string, encoding scip.Encoding) (columns int) {
	switch encoding {
	case scip.UTF8:
		return len(text)
	case scip.UTF32:
		return utf8.RuneCountInString(text)
	}
	for _, r := range text {
		columns += utf16.RuneLen(r)
	}
	return columns
}

// definedAt returns the symbol whose name a compiler points at, or none: it may mean a parameter or a local variable.
// line and column count from 0.
func definedAt(s *graph.Snapshot, u *link.Unit, line, column int, encoding scip.Encoding) link.Decl {
	text := textOf(s, u)
	if text == nil {
		return link.Decl{}
	}
	source, offset := text.Line(line+1), 0
	for column > 0 && offset < len(source) {
		_, size := utf8.DecodeRuneInString(source[offset:])
		column, offset = column-width(source[offset:offset+size], encoding), offset+size
	}
	name := nameAt(source, offset)
	d := declared(u, uint32(line+1), name)
	if d.Unit != nil && hasNamesakeOnItsLine(d) {
		return link.Decl{}
	}
	return d
}

// declared returns the first symbol of a name on a line. u may be nil.
func declared(u *link.Unit, line uint32, name string) link.Decl {
	for id := 1; u != nil && id < len(u.Facts.Decls); id++ {
		if d := (link.Decl{Unit: u, ID: facts.DeclID(id)}); d.Facts().Line == line && d.Name() == name && u.Facts.IsSymbol(d.ID) {
			return d
		}
	}
	return link.Decl{}
}

// hasNamesakeOnItsLine reports whether a line and a name are too little to tell d by, as in `type T = { a(): void } | { a(): number }`.
func hasNamesakeOnItsLine(d link.Decl) bool {
	for id, other := range d.Unit.Facts.Decls {
		if other.Line == d.Facts().Line && other.Name == d.Facts().Name && d.Unit.Facts.IsSymbol(facts.DeclID(id)) && d.Unit.Keys()[id] != d.Key() {
			return true
		}
	}
	return false
}

// maxTargets is the number of definitions above which an answer says too little to be an edge.
const maxTargets = 8

// addAll records the distinct targets of a site.
func (r *record) addAll(s site, targets []link.Decl) {
	var distinct []link.Decl
	for _, d := range targets {
		if !slices.ContainsFunc(distinct, func(seen link.Decl) bool {
			return seen == d || seen.Unit != nil && d.Unit != nil && seen.Key() == d.Key()
		}) {
			distinct = append(distinct, d)
		}
	}
	if len(distinct) <= maxTargets {
		for _, d := range distinct {
			r.add(s, d)
		}
	}
}
