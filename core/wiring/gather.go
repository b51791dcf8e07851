package wiring

import (
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/derive"
)

// gather runs each pass on the files that may matter to it, and then on those that these lead to.
func gather(ctx context.Context, s *graph.Snapshot) (*findings, error) {
	c := theCatalog()
	wanted, _, err := c.wanted(ctx, s)
	if err != nil {
		return nil, err
	}
	done, results := map[string]passSet{}, map[string][]*findings{}
	for len(wanted) > 0 {
		paths := slices.Collect(maps.Keys(wanted))
		for _, path := range paths {
			if done[path] |= wanted[path]; results[path] == nil {
				results[path] = make([]*findings, len(c.passes))
			}
		}
		leads := make([][]lead, len(paths))
		err := derive.InParallel(ctx, len(paths), func(i int) { leads[i] = c.run(ctx, s, paths[i], wanted[paths[i]], results[paths[i]]) })
		if err != nil {
			return nil, err
		}
		clear(wanted)
		for _, l := range slices.Concat(leads...) {
			if done[l.path]&l.pass == 0 {
				wanted[l.path] |= l.pass
			}
		}
	}
	return merge(results), nil
}

// A lead is a file that one pass should also read.
type lead struct {
	path string
	pass passSet
}

func (c *catalog) run(ctx context.Context, s *graph.Snapshot, path string, set passSet, results []*findings) (leads []lead) {
	file, _ := s.File(path)
	for i := range c.passes {
		if except := c.passes[i].except; set&(1<<i) == 0 || c.passes[i].read == nil || except != "" && strings.Contains("/"+path, except) {
			continue
		}
		if results[i] = c.results[i].Of(ctx, file); results[i] == nil {
			continue
		}
		for _, followed := range results[i].followed {
			for _, e := range s.Symbol(followed.decl).Incoming(followed.kinds...) {
				leads = append(leads, lead{e.From.Path(), 1 << i})
			}
		}
	}
	return leads
}

// merge puts the findings in the order of their files, tests last, so that nothing depends on how the snapshot came about.
func merge(results map[string][]*findings) *findings {
	all := new(findings)
	var tests []string
	paths := slices.DeleteFunc(slices.Sorted(maps.Keys(results)), func(path string) bool {
		if graph.IsTestPath(path) {
			tests = append(tests, path)
			return true
		}
		return false
	})
	for _, path := range append(paths, tests...) {
		for _, found := range results[path] {
			if found != nil {
				all.add(found)
			}
		}
	}
	return all
}
