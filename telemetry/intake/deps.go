package intake

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/trace/trace/telemetry/internal/latency"
)

// A Use sums up the calls to one dependency.
type Use struct {
	Dependency
	Latency
	// Via lists the symbols or routes nearest to those calls.
	Via []string `json:"via,omitempty"`
}

// Dependencies are the answer of [Store.Dependencies].
type Dependencies struct {
	// Uses has the one that took most time first.
	Uses []Use
	// Traces is the number that were followed, and More is set if there are older ones.
	Traces int
	More   bool
}

// Dependencies returns what was called while the chosen spans ran, at any depth within their service.
// If the query names no code or route, it counts the calls of all spans, and leaves Via out.
func (s *Store) Dependencies(ctx context.Context, q Query) (result Dependencies, err error) {
	type sum struct {
		tally latency.Tally
		via   map[string]bool
	}
	sums := map[Dependency]*sum{}
	sumOf := func(d Dependency) *sum {
		if sums[d] == nil {
			sums[d] = &sum{via: map[string]bool{}}
		}
		return sums[d]
	}
	seen := map[*node]bool{} // Chosen spans may be within each other.
	var walk func(n *node, via string)
	walk = func(n *node, via string) {
		if seen[n] {
			return
		}
		seen[n], via = true, cmp.Or(n.label(), via)
		if n.Calls.Kind != "" {
			sumOf(n.Calls).tally.Add(n.duration, n.failed, 1)
			sumOf(n.Calls).via[via] = true
		}
		for _, child := range n.children {
			if child.Service == n.Service {
				walk(child, via)
			}
		}
	}
	err = s.view(ctx, q, func(v *view) {
		if q.narrows() {
			result.Traces, result.More = v.eachChosen(func(n *node) { walk(n, "") })
			return
		}
		for id, p := range v.places {
			if p.chosen && p.Calls.Kind != "" {
				tally(v.tx, id, q.Since, &sumOf(p.Calls).tally)
			}
		}
	})
	for dependency, sum := range sums {
		if use := (Use{dependency, sum.tally.Summary(), slices.Sorted(maps.Keys(sum.via))}); use.Calls > 0 {
			result.Uses = append(result.Uses, use)
		}
	}
	slices.SortFunc(result.Uses, func(a, b Use) int {
		return cmp.Or(cmp.Compare(b.Total, a.Total), cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.System, b.System), cmp.Compare(a.Target, b.Target))
	})
	return result, err
}
