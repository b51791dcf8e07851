package link

import (
	"slices"

	"github.com/trace/trace/core/internal/facts"
)

// The tiers of the edges that a compiler gave. The resolver makes none of them, and they are never stored in a segment.
const (
	ByLSP Tier = Resolved + 1 + iota
	BySCIP
)

// An Amendment gives an open site a target.
type Amendment struct {
	Line   uint32
	Column uint16
	// To is the target. If it is zero, External names one outside the project.
	To       Decl
	External string
	Tier     Tier
}

// Amend returns f with targets for those of its open sites that have amendments. A site may have several.
func (f *File) Amend(amendments []Amendment) *File {
	type place struct {
		line   uint32
		column uint16
	}
	at := make(map[place][]Amendment, len(amendments))
	for _, a := range amendments {
		at[place{a.Line, a.Column}] = append(at[place{a.Line, a.Column}], a)
	}
	amended := *f.Links
	amended.Externals = slices.Clone(amended.Externals)
	var edges edgeSet
	for i, t := range f.Links.Targets {
		for _, site := range f.Links.SitesOf(i) {
			found := at[place{site.Line, site.Column}]
			if !t.Key.IsOpen() || len(found) == 0 {
				edges.add(Target{Key: t.Key, Variant: t.Variant}, site)
				continue
			}
			for _, a := range found {
				amended.add(&edges, site, a)
			}
		}
	}
	amended.Targets, amended.Sites = edges.drain()
	return &File{f.Unit, &amended}
}

// add makes the edges that the resolver would have, had it known the target.
func (s *Segment) add(edges *edgeSet, site Site, a Amendment) {
	if site.Tier = a.Tier; a.To.Unit == nil {
		if !slices.Contains(s.Externals, a.External) {
			s.Externals = append(s.Externals, a.External)
		}
		edges.add(Target{Key: ExternalKey(a.External), Variant: uint32(slices.Index(s.Externals, a.External))}, site)
		return
	}
	add := func(d Decl, kind facts.EdgeKind) {
		site.Kind = uint8(kind)
		edges.add(Target{Key: d.Key(), Variant: d.Unit.Variant(d.ID)}, site)
	}
	switch kind := facts.EdgeKind(site.Kind); {
	case kind != facts.Calls || !a.To.Facts().Kind.IsType():
		add(a.To, kind)
	case a.To.Unit.Rules.Conversions:
		add(a.To, facts.References)
	default:
		add(a.To, kind)
		var constructors []Decl
		for member := range a.To.children {
			if member.Facts().Is(facts.Constructor) {
				constructors = append(constructors, member)
			}
		}
		if len(constructors) == 1 || len(constructors) > 1 && !a.To.Unit.Rules.Overloads {
			add(constructors[len(constructors)-1], facts.Constructs)
		}
	}
}

// WithFiles returns a program for reading, in which each of files stands in for the one of its path.
// They must have the same units.
func (p *Program) WithFiles(files []*File) *Program {
	q := *p
	q.files = slices.Clone(p.files)
	for _, f := range files {
		q.files[p.ids[f.Path]] = f
	}
	return &q
}
