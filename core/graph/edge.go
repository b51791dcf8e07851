package graph

import (
	"cmp"
	"slices"

	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/link"
)

// An Edge is one place where a symbol depends on another.
type Edge struct {
	// From is the innermost symbol around the place, whose path it has.
	From Symbol
	// To is zero for an [Open] edge.
	To   Symbol
	Kind EdgeKind
	Tier Tier
	// Line counts from 1. Column is that of the name, in bytes from 0.
	Line, Column int
}

// EdgeKind says how one symbol depends on another.
type EdgeKind = facts.EdgeKind

// The kinds of edge.
const (
	References = facts.References
	Calls      = facts.Calls
	// Constructs accompanies the call of a class, and ends at the constructor that it runs.
	Constructs = facts.Constructs
	Imports    = facts.Imports
	Extends    = facts.Extends
	Implements = facts.Implements
	Overrides  = facts.Overrides
)

// Tier says how an edge was found.
type Tier uint8

// The tiers, least certain first.
const (
	// Open edges have a name and no target.
	Open = Tier(link.Open)
	// Inferred edges rest on a type that was worked out, in a language that does not check it.
	Inferred = Tier(link.Inferred)
	// Resolved edges follow from scopes, imports and declared or checked types.
	Resolved = Tier(link.Resolved)
)

var tierNames = [...]string{Open: "text_matched", Inferred: "ast_inferred", Resolved: "ast_resolved", ByLSP: "lsp_resolved", BySCIP: "scip_resolved"}

func (t Tier) String() string { return tierNames[t] }

// IsCall reports whether the edge runs its target.
func (e Edge) IsCall() bool { return e.Kind == Calls || e.Kind == Constructs }

// Text returns the line of the edge, or "" if its file cannot be read.
func (e Edge) Text() string {
	text, _ := e.From.snapshot.Text(e.From.Path())
	return text.Line(e.Line)
}

// Compare orders edges by their place.
func (e Edge) Compare(f Edge) int {
	if e.From.decl.Unit != f.From.decl.Unit {
		return cmp.Compare(e.From.Path(), f.From.Path())
	}
	return cmp.Or(e.Line-f.Line, e.Column-f.Column, cmp.Compare(e.Kind, f.Kind))
}

func (s *Snapshot) edge(f *link.File, site link.Site, to Symbol) Edge {
	return Edge{
		From: s.Symbol(link.Decl{Unit: f.Unit, ID: site.From}), To: to,
		Kind: EdgeKind(site.Kind), Tier: Tier(site.Tier), Line: int(site.Line), Column: int(site.Column),
	}
}

// sitesTo returns the sites of a file under a key. Those of its variants lie end to end.
func sitesTo(f *link.File, key link.Key) []link.Site {
	first, end := f.Links.Find(key)
	if first == end {
		return nil
	}
	return f.Links.Sites[int(f.Links.Targets[first].End)-len(f.Links.SitesOf(first)) : f.Links.Targets[end-1].End]
}

// edgesTo returns, by place, the edges under a key that have one of the kinds, or with none given all.
func (s *Snapshot) edgesTo(key link.Key, to Symbol, kinds ...EdgeKind) []Edge {
	filter := byTarget
	if slices.Equal(kinds, inheritance) {
		filter = byBase
	}
	var edges []Edge
	for _, f := range byPath(s.filesWith(filter, uint64(key))) {
		start := len(edges)
		for _, site := range sitesTo(f, key) {
			if isAmong(site, kinds) {
				edges = append(edges, s.edge(f, site, to))
			}
		}
		slices.SortFunc(edges[start:], Edge.Compare)
	}
	return edges
}

func isAmong(site link.Site, kinds []EdgeKind) bool {
	return len(kinds) == 0 || slices.Contains(kinds, EdgeKind(site.Kind))
}

// Incoming returns, by place, the edges to s and its twins that have one of the kinds, or with
// none given all. Those to a file are the imports of its module.
func (s Symbol) Incoming(kinds ...EdgeKind) []Edge {
	edges := s.snapshot.edgesTo(s.target(), s, kinds...)
	if more := s.edgesToFile(kinds...); more != nil {
		edges = append(edges, more...)
		slices.SortStableFunc(edges, Edge.Compare)
	}
	return edges
}

// UseCount returns the number of edges to s.
func (s Symbol) UseCount() (count int) {
	for f := range s.snapshot.filesWith(byTarget, uint64(s.target())) {
		count += len(sitesTo(f, s.target()))
	}
	return count
}

// Outgoing returns, by place, the edges of those kinds from s and from all that is written inside it. Some may be [Open].
func (s Symbol) Outgoing(kinds ...EdgeKind) []Edge { return s.outgoing(s.contains, kinds...) }

func (s Symbol) outgoing(from func(facts.DeclID) bool, kinds ...EdgeKind) []Edge {
	if s.IsExternal() {
		return nil
	}
	// Sites are sorted in place of edges, which are large.
	type use struct {
		link.Site
		to int32
	}
	var found []use
	var targets []Symbol
	f, target, resolved := s.snapshot.program.File(s.Path()), 0, -1
	for i, site := range f.Links.Sites {
		if !isAmong(site, kinds) || !from(site.From) {
			continue
		}
		for int(f.Links.Targets[target].End) <= i {
			target++
		}
		if resolved != target {
			targets, resolved = append(targets, s.snapshot.resolve(f, f.Links.Targets[target])), target
		}
		found = append(found, use{site, int32(len(targets) - 1)})
	}
	slices.SortFunc(found, func(a, b use) int {
		return cmp.Or(int(a.Line)-int(b.Line), int(a.Column)-int(b.Column), int(a.Kind)-int(b.Kind))
	})
	edges := slices.Grow([]Edge(nil), len(found))
	for _, u := range found {
		edges = append(edges, s.snapshot.edge(f, u.Site, targets[u.to]))
	}
	return edges
}
