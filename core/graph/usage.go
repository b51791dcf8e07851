package graph

import (
	"path"
	"slices"
	"unsafe"

	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/files"
	"github.com/trace/trace/core/internal/link"
)

// Usages are the places that use a symbol, or may. No place is in two of the lists.
type Usages struct {
	// Certain edges are resolved to the symbol itself.
	Certain []Edge
	// ViaBase edges end at a member that the symbol overrides or implements, and may run it.
	ViaBase []Edge
	// ViaOverride edges end at one of Overrides.
	ViaOverride []Edge
	// Overrides are the members that override or implement the symbol. Of an
	// interface, they are the types that satisfy it without naming it.
	Overrides []Symbol
	// Possible edges have the symbol's name and an unknown target. The likeliest come first.
	Possible []Edge
	// InTemplates are possible too.
	InTemplates []TemplateUse
}

// uses are the kinds of edge that use a member, rather than redefine it.
var uses = []EdgeKind{References, Calls, Constructs, Imports, Extends, Implements}

// Usages returns where s is used, by edges of those kinds, or with none given of any.
func (s Symbol) Usages(kinds ...EdgeKind) Usages {
	if len(kinds) == 0 {
		kinds = uses
	}
	h := s.snapshot.hierarchy()
	u := Usages{Certain: s.Incoming(kinds...), ViaBase: h.viaBase(s, kinds...)}
	if s.mayBeOverridden() {
		u.Overrides = closure(h.below, s)
	} else {
		u.Overrides = h.implicitlyBelow(s)
	}
	for _, override := range u.Overrides {
		// Constructing a subclass is not a use of the constructor that it replaces.
		if !override.IsType() && !override.facts().Is(facts.Constructor) {
			u.ViaOverride = append(u.ViaOverride, override.Incoming(kinds...)...)
		}
	}
	slices.SortFunc(u.ViaOverride, Edge.Compare)
	u.Possible, u.InTemplates = rank(s, s.Unresolved(kinds...)), s.InTemplates()
	return u
}

func (s Symbol) mayBeOverridden() bool {
	if s.IsExternal() { // Without its declaration, a library's class is told from its members by what derives from it.
		return !slices.ContainsFunc(s.Subtypes(), Symbol.IsType)
	}
	return s.facts().Kind == facts.Method || s.facts().Kind == facts.Property
}

// Unresolved returns, by place, the [Open] edges of those kinds that have the name of s, in its language.
// A place that is also resolved to s, since its receiver may be of several types, is none of them.
func (s Symbol) Unresolved(kinds ...EdgeKind) []Edge {
	if s.IsFile() || s.IsLocal() && s.Parent().IsCallable() {
		return nil
	}
	target := s.target()
	return slices.DeleteFunc(s.openEdges(kinds...), func(e Edge) bool {
		isHere := func(site link.Site) bool { return int(site.Line) == e.Line && int(site.Column) == e.Column }
		return !s.IsExternal() && e.From.decl.Unit.Rules != s.decl.Unit.Rules || slices.ContainsFunc(sitesTo(s.snapshot.program.File(e.From.Path()), target), isHere)
	})
}

// Unindexed returns the files that could use s, and that were left out for their size or as binary.
func (s Symbol) Unindexed() (found []Skip) {
	if !s.InProject() {
		return nil
	}
	for _, skip := range s.snapshot.checkout.Skipped {
		isOutOfReach := s.Dialect() == "go" && !s.IsExported() && path.Dir(skip.Path) != path.Dir(s.Path())
		if path.Ext(skip.Path) == path.Ext(s.Path()) && files.MayBeCode(skip.Reason) && !isOutOfReach {
			found = append(found, skip)
		}
	}
	return found
}

// viaBase returns the edges to the members that s overrides, but for those whose receiver cannot be an owner of s.
func (h *hierarchy) viaBase(s Symbol, kinds ...EdgeKind) []Edge {
	if s.IsExternal() || !s.mayBeOverridden() || s.facts().Is(facts.Constructor) {
		return nil
	}
	// Most of the time of an impact goes here, and those of one piece of code meet the same methods.
	edges, ok := h.snapshot.viaBase.get(s.decl)
	if !ok {
		edges = h.toBasesOf(s)
		h.snapshot.viaBase.put(s.decl, edges, (cap(edges)+1)*int(unsafe.Sizeof(Edge{})))
	}
	return slices.DeleteFunc(slices.Clone(edges), func(e Edge) bool { return len(kinds) > 0 && !slices.Contains(kinds, e.Kind) })
}

func (h *hierarchy) toBasesOf(s Symbol) (edges []Edge) {
	for _, base := range closure(h.above, s) {
		edges = append(edges, base.Incoming(uses...)...)
	}
	if owner := s.Owner(); len(edges) > 0 && !owner.IsZero() && !s.decl.Unit.Rules.Structural {
		heirs := append(closure(declaredBelow, owner), owner)
		lineage := keysOf(heirs, closure(declaredAbove, owner))
		kin := keysOf(heirs, closure(declaredAbove, heirs...)) // with the classes that are mixed in beside it
		edges = slices.DeleteFunc(edges, func(e Edge) bool {
			switch op, class := e.receiver(); op {
			case facts.OpSuper:
				return !kin[class.Key()] || lineage[class.Key()]
			case facts.OpSelf:
				return !kin[class.Key()]
			default:
				return false
			}
		})
	}
	slices.SortFunc(edges, Edge.Compare)
	return edges
}

// Callers returns the calls that are resolved to s, then those through a member that it overrides or implements.
func (s Symbol) Callers() []Edge {
	return append(s.Incoming(Calls, Constructs), s.snapshot.hierarchy().viaBase(s, Calls)...)
}
