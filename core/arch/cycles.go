package arch

import (
	"cmp"
	"context"
	"slices"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/derive"
)

// A Tangle is a set of modules of which each imports all the others, directly or not.
type Tangle struct {
	// Modules are named by their file, or where several files make one, by the folder of the first with a slash.
	Modules []string
	// Cycle is a shortest one among them.
	Cycle []Import
}

// An Import is the place at which one module imports another.
type Import struct {
	File graph.Symbol
	Line int
	// Module is the imported one.
	Module string
}

// Cycles returns the tangles of imports, the largest first. Where importing runs a module, only the imports
// that run as the file loads count: not those within functions, or of types alone. Rust's modules may use
// each other freely, and are left out.
func Cycles(ctx context.Context, s *graph.Snapshot, withTests bool) ([]Tangle, error) {
	if withTests {
		return allCycles.Of(ctx, s)
	}
	return mainCycles.Of(ctx, s)
}

var (
	mainCycles = &derive.Whole[[]Tangle]{Make: recipe{}.cycles}
	allCycles  = &derive.Whole[[]Tangle]{Make: recipe{tests: true}.cycles}
)

func (r recipe) cycles(ctx context.Context, s *graph.Snapshot) (tangles []Tangle, err error) {
	m := newModules(s, r.tests)
	// Telling which imports run takes a parse, so only the files in a cycle of any imports are asked.
	if err := m.dropIdleImports(ctx, slices.Concat(m.tangles()...)); err != nil {
		return nil, err
	}
	for _, members := range m.tangles() {
		slices.Sort(members)
		t := Tangle{Cycle: m.shortestCycle(members)}
		for _, member := range members {
			t.Modules = append(t.Modules, m.names[member])
		}
		tangles = append(tangles, t)
	}
	slices.SortFunc(tangles, func(a, b Tangle) int {
		return cmp.Or(len(b.Modules)-len(a.Modules), cmp.Compare(a.Modules[0], b.Modules[0]))
	})
	return tangles, nil
}

// tangles returns the strongly connected components of more than one module, by Tarjan's algorithm.
func (m *modules) tangles() (found [][]int) {
	const done = 1<<31 - 1
	reached, clock := make([]int, len(m.names)), 0
	var stack []int
	var visit func(module int) (earliest int)
	visit = func(module int) (earliest int) {
		clock++
		reached[module], earliest = clock, clock
		base := len(stack)
		stack = append(stack, module)
		for _, i := range m.imports[module] {
			if reached[i.to] == 0 {
				earliest = min(earliest, visit(i.to))
			} else {
				earliest = min(earliest, reached[i.to])
			}
		}
		if earliest == reached[module] {
			for _, member := range stack[base:] {
				reached[member] = done
			}
			if len(stack) > base+1 {
				found = append(found, slices.Clone(stack[base:]))
			}
			stack = stack[:base]
		}
		return earliest
	}
	for module := range m.names {
		if reached[module] == 0 {
			visit(module)
		}
	}
	return found
}

// shortestCycle tries the first of the members, which are sorted, as starts.
func (m *modules) shortestCycle(members []int) (best []Import) {
	const maxStarts = 200
	for _, start := range members[:min(len(members), maxStarts)] {
		if cycle := m.cycleThrough(start, members); best == nil || len(cycle) < len(best) {
			best = cycle
		}
		if len(best) == 2 {
			break
		}
	}
	return best
}

func (m *modules) cycleThrough(start int, members []int) (cycle []Import) {
	reachedBy := map[int]moduleImport{}
	for queue := []int{start}; len(queue) > 0 && reachedBy[start].line == 0; queue = queue[1:] {
		for _, i := range m.imports[queue[0]] {
			if _, within := slices.BinarySearch(members, i.to); within && reachedBy[i.to].line == 0 {
				reachedBy[i.to], queue = i, append(queue, i.to)
			}
		}
	}
	for at := start; at != start || cycle == nil; at = reachedBy[at].from {
		cycle = append(cycle, Import{reachedBy[at].file, reachedBy[at].line, m.names[at]})
	}
	slices.Reverse(cycle)
	return cycle
}
