package graph

import (
	"slices"

	"github.com/trace/trace/core/internal/facts"
)

// A Step is one edge of a route. It leads from Edge.From, or what that is written in, to Next.
type Step struct {
	Edge
	// Next is To, or a member that overrides or implements it, or for an [Open] edge a symbol of that name.
	Next Symbol
}

// Dispatches reports whether the step goes through a base or an interface, and so may not be taken.
func (s Step) Dispatches() bool { return s.Tier != Open && s.Next.Key() != s.To.Key() }

// A Router finds how symbols lead to each other. It remembers what it has looked
// up, and is not safe for concurrent use.
type Router struct {
	// Depth bounds the steps of a route, and Nodes the symbols that one search may open.
	Depth, Nodes int
	// Cut is set once a search has stopped at Nodes.
	Cut bool

	hierarchy *hierarchy
	out, in   map[Key][]Step
	guessing  bool
}

// Router returns a router with those bounds.
func (s *Snapshot) Router(depth, nodes int) *Router {
	return &Router{Depth: depth, Nodes: nodes, hierarchy: s.hierarchy(), out: map[Key][]Step{}, in: map[Key][]Step{}}
}

// runs reports whether an edge runs its target, or hands it to something that may.
func runs(e Edge) bool {
	return !e.To.IsZero() && (e.IsCall() || e.Kind == References && e.To.IsRunnable())
}

// IsRunnable reports whether s has a body that runs when it is used: a function, a method or a computed property.
func (s Symbol) IsRunnable() bool { return s.IsCallable() || s.facts().Is(facts.Getter) }

// Outermost returns the symbol that is not local and has s in it, which may be s.
func (s Symbol) Outermost() Symbol {
	for s.IsLocal() {
		s = s.Parent()
	}
	return s
}

// Out returns the calls that s makes, and the functions that it passes on.
func (r *Router) Out(s Symbol) []Step {
	steps, known := r.out[s.Key()]
	if !known {
		for _, e := range s.Outgoing(Calls, Constructs, References) {
			if runs(e) {
				steps = append(steps, Step{e, e.To})
			}
		}
		r.out[s.Key()] = steps
	}
	return steps
}

// In returns the steps that lead to s from outside tests, the certain ones first.
func (r *Router) In(s Symbol) []Step {
	steps, known := r.in[s.Key()]
	if !known {
		for _, e := range append(s.Incoming(Calls, Constructs, References), r.hierarchy.viaBase(s, Calls, References)...) {
			if (runs(e) || !s.IsRunnable()) && !IsTestPath(e.From.Path()) {
				steps = append(steps, Step{e, s})
			}
		}
		r.in[s.Key()] = steps
	}
	return steps
}

// A front is one end of a search that works from both.
type front struct {
	level []Symbol
	// routes has the steps between each symbol reached and this end.
	routes map[Key][]Step
}

func newFront(s Symbol) *front {
	f := &front{level: withContents([]Symbol{s}), routes: map[Key][]Step{}}
	for _, start := range f.level {
		f.routes[start.Key()] = nil
	}
	return f
}

// Between returns a route from either symbol to the other. Only where there
// is no certain one does it try those with [Open] steps.
func (r *Router) Between(a, b Symbol) []Step {
	defer func() { r.guessing = false }()
	for _, r.guessing = range []bool{false, true} {
		if route := r.Route(a, b); route != nil {
			return route
		} else if route = r.Route(b, a); route != nil {
			return route
		}
	}
	return nil
}

// maxGuesses is the number of unresolved calls from which a name is too common to go by.
const maxGuesses = 30

// inOrGuessed is In, and while guessing also the unresolved calls of the name of s, the likeliest first.
func (r *Router) inOrGuessed(s Symbol) []Step {
	steps := slices.Clip(r.In(s))
	if !r.guessing || !s.IsCallable() {
		return steps
	}
	if guesses := s.Unresolved(Calls); len(guesses) < maxGuesses {
		for _, e := range rank(s, guesses) {
			if !IsTestPath(e.From.Path()) {
				steps = append(steps, Step{e, s})
			}
		}
	}
	return steps
}

// Route returns a shortest chain of steps from one symbol to another, or nil.
// A type or a file stands for all that it declares.
func (r *Router) Route(from, to Symbol) []Step {
	ahead, behind := newFront(from), newFront(to)
	if _, within := ahead.routes[to.Key()]; within {
		delete(ahead.routes, to.Key())
		ahead.level = slices.DeleteFunc(ahead.level, func(s Symbol) bool { return s.Key() == to.Key() || s == from })
	} else if _, within := behind.routes[from.Key()]; within {
		return nil
	}
	// Only the way back knows of dispatch, so it goes on even when the way ahead has ended.
	for depth, opened := 0, 0; depth < r.Depth && len(behind.level) > 0; depth++ {
		near, far := behind, ahead
		if depth > 0 && !r.guessing && len(ahead.level) > 0 && len(ahead.level) < len(behind.level) {
			near, far = ahead, behind
		}
		level := near.level
		near.level = nil
		for _, s := range level {
			if opened++; opened > r.Nodes {
				r.Cut = true
				return nil
			}
			if met, ok := r.advance(near, far, s, near == ahead); ok {
				return slices.Concat(ahead.routes[met], behind.routes[met])
			}
		}
	}
	return nil
}

// advance takes a front one step on from s, and tells where it meets the other.
func (r *Router) advance(near, far *front, s Symbol, forward bool) (met Key, ok bool) {
	steps, sofar := r.inOrGuessed, near.routes[s.Key()]
	if forward {
		steps = r.Out
	}
	for _, step := range steps(s) {
		next, before, after := step.From, []Step{step}, sofar
		if forward {
			next, before, after = step.Next, sofar, before
		} else if _, isEnd := far.routes[next.Key()]; !isEnd {
			next = next.Outermost()
		}
		if _, seen := near.routes[next.Key()]; seen {
			continue
		}
		near.routes[next.Key()] = slices.Concat(before, after)
		if _, ok := far.routes[next.Key()]; ok {
			return next.Key(), true
		}
		if !next.IsExternal() && !next.IsFile() && !next.IsType() {
			near.level = append(near.level, next)
		}
	}
	return 0, false
}
