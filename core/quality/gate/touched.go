package gate

import (
	"slices"

	"github.com/trace/trace/core/change"
	"github.com/trace/trace/core/finding"
	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/quality"
)

// Touched is the code that a change added or edited. A nil Touched is all the code.
type Touched struct {
	after *graph.Snapshot
	files map[string]bool
	// symbols is true for those that count with all that is in them.
	symbols map[graph.Key]bool
}

// TouchedBy returns what a diff leaves added or edited in the later snapshot, or only what it added.
func TouchedBy(diff *change.Diff, after *graph.Snapshot, onlyAdded bool) *Touched {
	t := &Touched{after, map[string]bool{}, map[graph.Key]bool{}}
	for _, s := range diff.Symbols {
		// A file whose imports are all that is new may still close a cycle, so every edit counts unless only additions do.
		if !s.After.IsZero() && (s.Kind == change.Added || !onlyAdded) {
			t.files[s.After.Path()], t.symbols[s.After.Key()] = true, !s.After.IsFile() && (s.Kind == change.Added || !s.After.IsType())
		}
	}
	return t
}

// Scope returns that of the files.
func (t *Touched) Scope() quality.Scope {
	if t == nil {
		return quality.Scope{}
	}
	return quality.Scope{Keep: t.hasFile}
}

func (t *Touched) hasFile(path string) bool { return t.files[path] }

// Has reports whether a finding, or a step on the way to it, is in touched code.
func (t *Touched) Has(f finding.Finding) bool {
	return t == nil || t.hasPlace(f.Place) || slices.ContainsFunc(f.Steps, func(s finding.Step) bool { return t.hasPlace(s.Place) })
}

func (t *Touched) hasPlace(p finding.Place) bool {
	file, ok := t.after.File(p.Path)
	return ok && t.files[p.Path] && (p.Line == 0 || t.HasSymbol(file.At(p.Line)))
}

// HasSymbol reports whether s is touched, or is part of something that is as a whole.
func (t *Touched) HasSymbol(s graph.Symbol) bool {
	if _, ok := t.symbols[s.Key()]; ok {
		return true
	}
	for s = s.Parent(); !s.IsZero(); s = s.Parent() {
		if t.symbols[s.Key()] {
			return true
		}
	}
	return false
}
