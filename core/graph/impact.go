package graph

import (
	"context"
	"slices"

	"github.com/trace/trace/core/budget"
)

// An Impact is what depends on some symbols, directly or not.
type Impact struct {
	// Dependents has each once, the nearest first.
	Dependents []Dependent
	// Cut is set if the walk stopped at its limit, or at a ceiling of the context's guard. It never stops among the direct dependents.
	Cut bool
	// Unresolved counts the places that have the name of a changed symbol, or of a function in one, and an unknown target, in templates too.
	Unresolved int
}

// A Dependent is the edge by which a change first reaches its From.
type Dependent struct {
	Edge
	// Depth is 1 for a direct dependent.
	Depth int
	// ViaBase is set when To is not what changed, but a member that this overrides or implements.
	ViaBase bool
}

// Impact returns what a change to the symbols may affect, up to depth edges away.
// A change to a file or a type is one to all that it declares.
func (s *Snapshot) Impact(ctx context.Context, changed []Symbol, depth, limit int) (Impact, error) {
	var impact Impact
	level := withContents(changed)
	w := walk{hierarchy: s.hierarchy(), seen: keysOf(level), guard: budget.From(ctx)}
	counted := map[string]bool{}
	for i, symbol := range level {
		if !counted[symbol.Name()] && (i < len(changed) || symbol.IsRunnable()) {
			counted[symbol.Name()] = true
			impact.Unresolved += len(symbol.Unresolved(uses...)) + len(symbol.InTemplates())
		}
	}
	for w.depth = 1; w.depth <= depth && len(level) > 0; w.depth++ {
		start := len(w.dependents)
		for _, symbol := range level {
			if err := ctx.Err(); err != nil {
				return Impact{}, err
			}
			if w.depth > 1 && (len(w.dependents) >= limit || w.guard.Stop()) {
				impact.Cut = true
				break
			}
			w.visit(symbol)
		}
		found := w.dependents[start:]
		slices.SortStableFunc(found, func(a, b Dependent) int { return a.Compare(b.Edge) })
		level = level[:0]
		for _, d := range found {
			if d.Kind != Imports {
				level = append(level, d.From)
			}
		}
	}
	impact.Dependents = withoutImports(w.dependents)
	return impact, nil
}

// withoutImports drops the imports of the files that have a dependent which says more.
func withoutImports(dependents []Dependent) []Dependent {
	using := map[string]bool{}
	for _, d := range dependents {
		using[d.From.Path()] = using[d.From.Path()] || d.Kind != Imports
	}
	return slices.DeleteFunc(dependents, func(d Dependent) bool { return d.Kind == Imports && using[d.From.Path()] })
}

func withContents(symbols []Symbol) []Symbol {
	all := slices.Clone(symbols)
	for _, s := range symbols {
		if s.IsFile() {
			all = append(all, s.Within()...)
		} else if s.IsType() {
			all = append(all, s.Members()...)
		}
	}
	return Distinct(all)
}

// A walk gathers dependents, one depth at a time.
type walk struct {
	*hierarchy
	guard      *budget.Guard
	seen       map[Key]bool
	depth      int
	dependents []Dependent
}

func (w *walk) visit(s Symbol) {
	w.guard.Tick(1)
	if w.depth > 1 && s.IsFile() {
		// That a file uses something says little of those who import other things from it, but much of those who render it.
		w.add(s.snapshot.edgesTo(fileKey(s.Path()), s, Calls), false)
		return
	} else if w.depth > 1 {
		w.add(s.Incoming(uses...), false)
	} else {
		// What overrides or implements a symbol must follow its signature, but not what that calls.
		w.add(s.Incoming(), false)
		for _, impl := range w.implicitlyBelow(s) {
			w.add([]Edge{{From: impl, To: s, Kind: Implements, Tier: Resolved, Line: impl.Line()}}, false)
		}
	}
	w.add(w.viaBase(s, uses...), true)
}

func (w *walk) add(edges []Edge, viaBase bool) {
	w.guard.Tick(len(edges))
	for _, e := range edges {
		key := e.From.Key()
		if e.Kind == Imports { // An import must not hide a use by the same file.
			key = ^key
		}
		if !w.seen[key] && !w.seen[e.From.Key()] {
			w.seen[key], w.dependents = true, append(w.dependents, Dependent{e, w.depth, viaBase})
		}
	}
}
