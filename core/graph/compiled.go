package graph

import (
	"slices"

	"github.com/trace/trace/core/internal/link"
)

// The tiers of sites that were [Open] until a compiler was asked. Only a snapshot of package compiler has them.
const (
	ByLSP  = Tier(link.ByLSP)
	BySCIP = Tier(link.BySCIP)
)

// SomeLibrary starts the name of an external symbol of which a compiler has told only that it is outside the project.
const SomeLibrary = "(library)."

// openEdges returns, by place, the edges with the name of s whose target is not known. One that ends in
// [SomeLibrary] counts where that may be s, or a member that s overrides.
func (s Symbol) openEdges(kinds ...EdgeKind) []Edge {
	edges := s.snapshot.edgesTo(link.OpenKey(s.Name()), Symbol{}, kinds...)
	vague := s.snapshot.edgesTo(link.ExternalKey(SomeLibrary+s.Name()), Symbol{}, kinds...)
	if len(vague) == 0 || s.external == SomeLibrary+s.Name() || !s.IsExternal() && !s.mayOverrideALibrary() {
		return edges
	}
	for _, e := range vague {
		e.Tier = Open
		edges = append(edges, e)
	}
	slices.SortFunc(edges, Edge.Compare)
	return edges
}

func (s Symbol) mayOverrideALibrary() bool {
	owner := s.Owner()
	return !owner.IsZero() && (s.decl.Unit.Rules.Structural || slices.ContainsFunc(owner.AllSupertypes(), Symbol.IsExternal))
}
