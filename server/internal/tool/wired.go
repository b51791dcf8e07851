package tool

import (
	"context"
	"slices"

	"github.com/trace/trace/core/framework"
	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/wiring"
)

// Wired returns the same symbols in the graph that also has the edges which frameworks make.
// Tools that follow dependencies use it. Those that edit source must not: such an edge may be a string or a convention.
func Wired(ctx context.Context, symbols ...graph.Symbol) ([]graph.Symbol, error) {
	wired := make([]graph.Symbol, len(symbols))
	for i, s := range symbols {
		if wired[i] = s; !s.IsExternal() {
			w, err := wiring.Of(ctx, s.Snapshot())
			if err != nil {
				return nil, err
			}
			wired[i] = w.Graph().Symbol(s.Decl())
		}
	}
	return wired, nil
}

// WiredTarget is [Env.Target] in the graph of [Wired].
func (e *Env) WiredTarget(ctx context.Context, t Target) (graph.Symbol, error) {
	s, err := e.Target(t)
	if err != nil {
		return s, err
	}
	wired, err := Wired(ctx, s)
	if err != nil {
		return s, err
	}
	return wired[0], nil
}

// Frameworks returns, sorted, those that a project was found to use.
func Frameworks(ctx context.Context, s *graph.Snapshot) ([]string, error) {
	routing, err := framework.Routes(ctx, s)
	if err != nil {
		return nil, err
	}
	others, err := wiring.Used(ctx, s)
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(routing.Frameworks, others)))), err
}
