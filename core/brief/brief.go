// Package brief gathers the code that a task needs, within a budget: the source of the
// symbols that it names or describes, the calls between them, and the tests that reach them.
package brief

import (
	"context"
	"slices"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/redact"
)

// A Request describes a task.
type Request struct {
	// Task is plain words, which may name symbols, files and places.
	Task string
	// Budget is the most bytes of source to return. Most tasks get less.
	Budget int
	Focus  Focus
	// NoTests saves looking for tests.
	NoTests bool
	// MaxExcerpts bounds the symbols shown. Zero means no bound.
	MaxExcerpts int
	// Secrets finds the text whose words do not count. Nil knows the built-in forms.
	Secrets *redact.Redactor
}

// Focus says how far from the best match a brief goes.
type Focus int

// The focuses.
const (
	// Broad is what a question needs.
	Broad Focus = iota
	// Minimal is the best match, and what the task names.
	Minimal
	// Deep adds the weaker matches, and what the best ones call, as far as the budget goes.
	Deep
)

// A reach is what a focus allows.
type reach struct {
	bytes   int     // of source for a plain question
	perName int     // more for each symbol that the task names
	cutoff  float64 // the share of the best score that a symbol needs
	leftOut int
}

var reaches = [...]reach{
	Broad:   {bytes: 3600, perName: 1200, cutoff: 0.78, leftOut: 6},
	Minimal: {bytes: 2000, perName: 1200, cutoff: 0.95, leftOut: 4},
	Deep:    {bytes: 1 << 30, cutoff: 0.45, leftOut: 15},
}

// A Brief is the code for a task.
type Brief struct {
	// Excerpts has the best first. No two overlap.
	Excerpts []Excerpt
	// Steps are the calls that lead from one of the symbols to another, or into the best of them.
	Steps []graph.Step
	Tests []graph.Dependent
	// LeftOut are the next best symbols.
	LeftOut []graph.Symbol
	// Unknown holds the words that look like names, and that the code lacks.
	Unknown []string
}

// Symbols returns those of the excerpts.
func (b *Brief) Symbols() []graph.Symbol {
	symbols := make([]graph.Symbol, len(b.Excerpts))
	for i, e := range b.Excerpts {
		symbols[i] = e.Symbol
	}
	return symbols
}

// Shows reports whether a line of a file is in one of the excerpts.
func (b *Brief) Shows(path string, line int) bool {
	return slices.ContainsFunc(b.Excerpts, func(e Excerpt) bool { return e.Shows(path, line) })
}

// Bounds on the search for routes and tests.
const (
	routeDepth, routeNodes       = 7, 400
	testDepth, testNodes, tested = 2, 40, 2
)

// For returns the brief of a task.
func For(ctx context.Context, s *graph.Snapshot, r Request) (*Brief, error) {
	b, router, reach := new(Brief), s.Router(routeDepth, routeNodes), reaches[r.Focus]
	var named []graph.Symbol
	named, b.Unknown = Mentioned(s, r.Task)
	ranked := rank(s, router, r, named)
	if len(ranked) == 0 {
		return b, nil
	}
	b.fill(ranked, r, min(r.Budget, reach.bytes+reach.perName*len(named)))
	b.LeftOut = b.LeftOut[:min(len(b.LeftOut), reach.leftOut)]
	b.connect(router, named)
	if r.NoTests {
		return b, nil
	}
	var err error
	b.Tests, _, err = s.Tests(ctx, b.Symbols()[:min(len(b.Excerpts), tested)], testDepth, testNodes)
	return b, err
}

// Of returns the brief of exactly these symbols of the project. Where not all fit, the short ones stay whole.
func Of(ctx context.Context, s *graph.Snapshot, symbols []graph.Symbol, budget int) (b *Brief, err error) {
	length := func(s graph.Symbol) int { first, last := s.Lines(); return last - first }
	cuts := map[graph.Symbol]Excerpt{}
	for i, symbol := range slices.SortedStableFunc(slices.Values(symbols), func(a, b graph.Symbol) int { return length(a) - length(b) }) {
		if e, ok := Cut(symbol, budget/(len(symbols)-i)); ok && e.Size() <= budget {
			cuts[symbol], budget = e, budget-e.Size()
		}
	}
	b = new(Brief)
	for _, symbol := range symbols {
		if e, ok := cuts[symbol]; ok {
			b.Excerpts = append(b.Excerpts, e)
		} else {
			b.LeftOut = append(b.LeftOut, symbol)
		}
	}
	for _, route := range Routes(s.Router(routeDepth, routeNodes), symbols[:min(len(symbols), maxMentions)]) {
		b.addSteps(route...)
	}
	b.Tests, _, err = s.Tests(ctx, symbols, testDepth, testNodes)
	return b, err
}

func (b *Brief) addSteps(steps ...graph.Step) {
	for _, step := range steps {
		isKnown := func(s graph.Step) bool { return s.From.Key() == step.From.Key() && s.Next.Key() == step.Next.Key() }
		if !slices.ContainsFunc(b.Steps, isKnown) && step.From.Key() != step.Next.Key() {
			b.Steps = append(b.Steps, step)
		}
	}
}

// fill spends the bytes on the candidates in order. None takes so much that the next gets nothing.
func (b *Brief) fill(ranked []candidate, r Request, left int) {
	const smallest = 900 // bytes: less of a long function says nothing
	wanted := 0
	for wanted < len(ranked) && ranked[wanted].score >= reaches[r.Focus].cutoff*min(ranked[0].score, namedTypeScore) {
		wanted++
	}
	if r.MaxExcerpts > 0 {
		wanted = min(wanted, r.MaxExcerpts)
	}
	interest := newInterest(r.Task, ranked[:wanted])
	for i, c := range ranked {
		if slices.ContainsFunc(b.Excerpts, func(e Excerpt) bool { return e.overlaps(c.Symbol) }) {
			continue
		}
		if i >= wanted {
			b.LeftOut = append(b.LeftOut, c.Symbol)
			continue
		}
		share := left
		if i+1 < wanted {
			share = max(left*3/4, min(left, smallest))
		}
		if e, ok := cut(c.Symbol, share, interest); ok && (i == 0 || e.Size() <= left && (e.Whole || share >= smallest)) {
			b.Excerpts, left = append(b.Excerpts, e), left-e.Size()
		} else {
			b.LeftOut = append(b.LeftOut, c.Symbol)
		}
	}
}

// connect finds the routes between the symbols that the task names, the calls between those shown, and who runs the best.
func (b *Brief) connect(router *graph.Router, named []graph.Symbol) {
	const maxSteps, maxCallers = 12, 2
	for _, route := range Routes(router, slices.DeleteFunc(slices.Clone(named), graph.Symbol.IsType)) {
		b.addSteps(route...)
	}
	shown := slices.DeleteFunc(b.Symbols(), func(s graph.Symbol) bool { return !s.IsRunnable() })
	router.Depth = 2
	for i, from := range shown {
		for j, to := range shown {
			if i != j && min(i, j) < 2 && len(b.Steps) < maxSteps {
				b.addSteps(router.Route(from, to)...)
			}
		}
	}
	if len(shown) > 0 && !slices.ContainsFunc(b.Steps, func(s graph.Step) bool { return s.Next.Key() == shown[0].Key() }) {
		// Some of many callers would pass for all of them.
		if callers := router.In(shown[0]); len(callers) <= maxCallers {
			b.addSteps(slices.DeleteFunc(slices.Clone(callers), func(s graph.Step) bool { return s.From.IsType() })...)
		}
	}
}

// Routes returns, for each pair of symbols of which one leads to the other, a shortest route.
func Routes(router *graph.Router, symbols []graph.Symbol) (routes [][]graph.Step) {
	for i, a := range symbols {
		for _, b := range symbols[i+1:] {
			if route := router.Between(a, b); route != nil {
				routes = append(routes, route)
			}
		}
	}
	return routes
}
