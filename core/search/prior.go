package search

import (
	"cmp"
	"math"
	"path"
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/link"
)

// The standing of a file is how likely it is to be what anyone looks for.
const (
	ordinary  = 1.0
	secondary = 0.6  // declarations without bodies, and code kept for old callers
	aside     = 0.35 // tests, examples, other people's code and generated code
)

var folderStanding = map[string]float64{
	"compat": secondary, "_compat": secondary, "legacy": secondary, "deprecated": secondary,
	"example": aside, "examples": aside, "_examples": aside, "samples": aside, "demo": aside, "demos": aside,
	"bench": aside, "benchmark": aside, "benchmarks": aside, "testdata": aside, "fixtures": aside, "__mocks__": aside,
	"vendor": aside, "third_party": aside, "generated": aside,
}

func standing(f *link.Unit) float64 {
	if f.Facts.Traits&facts.Generated != 0 || graph.IsTestPath(f.Path) {
		return aside
	}
	lowest := ordinary
	if strings.HasSuffix(f.Path, ".d.ts") || path.Ext(f.Path) == ".pyi" {
		lowest = secondary
	}
	for folder := range strings.SplitSeq(path.Dir(f.Path), "/") {
		lowest = min(lowest, cmp.Or(folderStanding[folder], ordinary))
	}
	return lowest
}

// Standing returns how likely the file of a symbol is to be what anyone looks for: 1, or less for tests, examples and the like.
func Standing(s graph.Symbol) float64 { return standing(s.Decl().Unit) }

// weight is how likely a declaration of its kind is to be what anyone looks for.
func weight(d *facts.Decl) float64 {
	switch {
	case d.Is(facts.Local):
		return 0.4
	case d.Kind.IsType() || d.Kind.IsCallable() || d.Is(facts.Getter):
		return 1
	case d.Kind == facts.Property || d.Kind == facts.EnumCase:
		return 0.5
	}
	return 0.9
}

// sortCentral raises the score of each hit by how often its symbol is used, and sorts them.
func sortCentral(hits []Hit, bonus float64) {
	for i, hit := range hits {
		hits[i].Score *= 1 + bonus*math.Log1p(float64(hit.Symbol.UseCount()))
	}
	order := []Match{Exact, Alike, Near, Words, Meant}
	slices.SortFunc(hits, func(a, b Hit) int {
		if c := cmp.Or(slices.Index(order, a.Match)-slices.Index(order, b.Match), cmp.Compare(b.Score, a.Score)); c != 0 {
			return c
		}
		return a.Symbol.Compare(b.Symbol)
	})
}
