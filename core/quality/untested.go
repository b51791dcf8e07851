package quality

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/derive"
	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/link"
)

// Tested says which symbols the tests of a snapshot lead to, at any distance. That shows what can run under them, not what does.
type Tested struct {
	*reach
	// tests marks the nodes that are tests, and touched the modules that a test imports or uses.
	tests, touched []bool
	userCounts     []int32
}

// TestedOf follows the tests of a snapshot.
func TestedOf(ctx context.Context, s *graph.Snapshot) (*Tested, error) { return testedOf.Of(ctx, s) }

var testedOf = &derive.Whole[*Tested]{Make: func(ctx context.Context, s *graph.Snapshot) (*Tested, error) {
	u, err := usesOf.Of(ctx, s)
	if err != nil {
		return nil, err
	}
	count := len(u.nodes)
	t := &Tested{reach: newReach(u, false), tests: make([]bool, count), touched: make([]bool, count), userCounts: make([]int32, count)}
	for i, f := range u.files {
		if isTest := graph.IsTestPath(f.Path); isTest || f.Dialect == "rust" {
			t.addTests(f, u.holders[i], isTest)
		}
	}
	t.spread()
	t.stage = possibly
	t.addRequested()
	for t.spread(); t.addNamesakes(); {
		t.spread()
	}
	for n := range int32(count) {
		for _, to := range u.out.of(n) {
			t.userCounts[to]++
		}
	}
	return t, nil
}}

// addTests makes roots of all of a test file, or else of the tests that stand beside the code.
func (t *Tested) addTests(f *link.File, holders []int32, whole bool) {
	for id, n := range holders {
		d, s := &f.Facts.Decls[id], t.snapshot.Symbol(link.Decl{Unit: f.Unit, ID: facts.DeclID(id)})
		if !whole && (id == 0 || !t.tests[holders[d.Parent]] && (d.Head <= d.Start || !isTestAttribute(headOf(s)))) {
			continue
		}
		t.tests[n] = true
		t.add(n)
		for _, to := range slices.Concat(t.out.of(n), t.imports.of(n)) {
			t.touched[t.moduleOf(to)] = true
		}
	}
}

func isTestAttribute(h head) bool {
	return strings.Contains(string(h), "test]") || strings.Contains(string(h), "cfg(test)")
}

func (u *uses) moduleOf(n int32) int32 {
	for u.nodes[n].owner != none {
		n = u.nodes[n].owner
	}
	return n
}

// addNamesakes adds the methods that an unresolved call in reached code may mean, or that are left to a library
// to call on a reached type, and reports whether there were any.
func (t *Tested) addNamesakes() bool {
	open := map[link.Key]bool{}
	for i, f := range t.files {
		for j, target := range f.Links.Targets {
			if target.Key.IsOpen() && slices.ContainsFunc(f.Links.SitesOf(j), func(site link.Site) bool { return t.has(t.holders[i][site.From]) }) {
				open[target.Key] = true
			}
		}
	}
	for n := range int32(len(t.nodes)) {
		if t.has(n) || !t.isMember(n) {
			continue
		}
		if node := t.nodes[n]; open[link.OpenKey(node.Name())] || node.marks&usedAnywhere == 0 && t.has(node.owner) && t.foreignHeir(node.owner, 0) != none {
			t.add(n)
		}
	}
	return len(t.queue) > 0
}

// Any reports whether there is a test.
func (t *Tested) Any() bool { return slices.Contains(t.tests, true) }

// Reaches reports whether s is a test, or one may lead to it.
func (t *Tested) Reaches(s graph.Symbol) bool {
	n, ok := t.nodeOf(s)
	return ok && t.has(n)
}

// A Gap is a function that no test leads to.
type Gap struct {
	Symbol graph.Symbol
	// Imported is set if a test uses something else of its module.
	Imported bool
	// Uses counts those by the project's symbols.
	Uses int
}

// Gaps are the untested functions of a scope.
type Gaps struct {
	// List has the most used first, then the largest.
	List []Gap
	// Total counts all the functions, and Unsure those that only an unresolved call or a request may lead to, which are not listed.
	Total, Unsure int
}

// Gaps returns those of a scope, or only the public ones.
func (t *Tested) Gaps(scope Scope, publicOnly bool) (g Gaps) {
	for n := range int32(len(t.nodes)) {
		s, d := t.symbol(n), t.nodes[n].Facts()
		if !s.IsRunnable() || d.HeadEnd+1 >= d.End || t.tests[n] || publicOnly && !isPublic(s) || !scope.has(s) {
			continue
		}
		if g.Total++; t.stages[n] == possibly {
			g.Unsure++
		} else if !t.has(n) {
			g.List = append(g.List, Gap{s, t.touched[t.moduleOf(n)], int(t.userCounts[n])})
		}
	}
	slices.SortStableFunc(g.List, func(a, b Gap) int { return cmp.Or(b.Uses-a.Uses, Size(b.Symbol)-Size(a.Symbol)) })
	return g
}
