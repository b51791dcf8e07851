package graph

import (
	"cmp"
	"context"
	"slices"
)

// Tests returns, once for each function of a test file, the edge by which it reaches one of the
// symbols within depth edges. The nearest come first. limit bounds the symbols that the walk opens.
func (s *Snapshot) Tests(ctx context.Context, symbols []Symbol, depth, limit int) (tests []Dependent, cut bool, err error) {
	if !s.HasTests() {
		return nil, false, nil
	}
	impact, err := s.Impact(ctx, symbols, depth, limit)
	tests = slices.DeleteFunc(impact.Dependents, func(d Dependent) bool { return !IsTestPath(d.From.Path()) })
	slices.SortStableFunc(tests, func(a, b Dependent) int {
		return cmp.Or(a.Depth-b.Depth, last(a.Kind == Imports)-last(b.Kind == Imports))
	})
	return tests, impact.Cut, err
}

// TestsLast orders the symbols of test files after all others.
func TestsLast(a, b Symbol) int { return last(IsTestPath(a.Path())) - last(IsTestPath(b.Path())) }

func last(is bool) int {
	if is {
		return 1
	}
	return 0
}

// HasTests reports whether any source file holds tests.
func (s *Snapshot) HasTests() bool {
	return slices.ContainsFunc(s.chunks, tested.Of)
}
