package flow

import (
	"context"
	"slices"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/syntax"
)

// A Use is one place on the way of a value, with those that follow from it in other functions.
type Use struct {
	Kind Kind
	// In is the function around the place.
	In   graph.Symbol
	Line int
	// Text names the parameter, the variable or the callee, or is the expression in question.
	Text string
	Then []Use
}

// Kind says what happens to a value at a place.
type Kind string

// The kinds of use.
const (
	Parameter Kind = "parameter"
	Assigned  Kind = "assigned to"
	Stored    Kind = "stored in"
	Mutated   Kind = "changed at"
	Tested    Kind = "tested"
	Called    Kind = "receiver of"
	Passed    Kind = "passed to"
	Returned  Kind = "returned"
	Thrown    Kind = "thrown"
	Given     Kind = "given"
)

// A Tracer follows the values of parameters from function to function. It is not safe for concurrent use.
type Tracer struct {
	// Cut is set once it has stopped at its limit of functions.
	Cut bool

	bodies map[graph.Symbol]*values
	// followed keeps a parameter from being followed twice on the way of one value.
	followed map[slot]bool
}

type slot struct {
	function  graph.Key
	parameter string
}

// maxFunctions bounds those that one tracer reads.
const maxFunctions = 60

func (t *Tracer) body(ctx context.Context, s graph.Symbol) (*values, error) {
	if v := t.bodies[s]; v != nil {
		return v, nil
	}
	if len(t.bodies) >= maxFunctions {
		t.Cut = true
		return nil, &NoBodyError{s}
	}
	function, err := functionOf(ctx, s)
	if err != nil {
		return nil, err
	}
	if t.bodies == nil {
		t.bodies = map[graph.Symbol]*values{}
	}
	t.bodies[s] = follow(function)
	return t.bodies[s], nil
}

// Forward returns, for each parameter of a function, the places that its value
// may reach, there and in what it is passed to, up to depth functions in all.
func (t *Tracer) Forward(ctx context.Context, s graph.Symbol, depth int) ([]Use, error) {
	return t.eachParameter(ctx, s, func(name string) []Use { return t.forward(ctx, s, name, depth) })
}

// Backward returns, for each parameter of a function, what its callers
// give for it, and where that comes from, up to depth callers away.
func (t *Tracer) Backward(ctx context.Context, s graph.Symbol, depth int) ([]Use, error) {
	return t.eachParameter(ctx, s, func(name string) []Use { return t.backward(ctx, s, name, depth) })
}

func (t *Tracer) eachParameter(ctx context.Context, s graph.Symbol, trace func(name string) []Use) (roots []Use, err error) {
	v, err := t.body(ctx, s)
	if err != nil {
		return nil, err
	}
	for i, name := range v.parameters {
		// A receiver that is written as a parameter reaches nearly everything, and no caller lists it.
		if isReceiver := i == 0 && s.Kind() == "method" && (name == "self" || name == "cls"); !isReceiver && name != "_" {
			t.followed = map[slot]bool{}
			roots = append(roots, Use{Parameter, s, s.Line(), name, trace(name)})
		}
	}
	return roots, ctx.Err()
}

// enter returns the body of a function, unless it has none or that parameter was followed before.
func (t *Tracer) enter(ctx context.Context, s graph.Symbol, parameter string, depth int) *values {
	if depth == 0 || t.followed[slot{s.Key(), parameter}] {
		return nil
	}
	t.followed[slot{s.Key(), parameter}] = true
	v, _ := t.body(ctx, s) // The way ends at what cannot be read.
	if v == nil || !slices.Contains(v.parameters, parameter) {
		return nil
	}
	return v
}

func (t *Tracer) forward(ctx context.Context, s graph.Symbol, parameter string, depth int) (uses []Use) {
	v := t.enter(ctx, s, parameter, depth)
	if v == nil {
		return nil
	}
	text, _ := s.Snapshot().Text(s.Path())
	calls := s.Outgoing(graph.Calls, graph.Constructs)
	for _, at := range v.order {
		if v.reached[at]&origin(slices.Index(v.parameters, parameter)) == 0 {
			continue
		}
		use := Use{Kind: at.kind, In: s, Line: text.LineAt(at.node.Start), Text: firstLine(at.node.Bare())}
		if at.node.Is(syntax.Call) && (at.kind == Passed || at.kind == Called) {
			use.Text = oneLine(at.node.Get(syntax.Target).Text())
		}
		if e, ok := calleeOf(at.node, calls); ok && at.kind == Passed {
			if name := t.parametersOf(ctx, e, at.node.Arguments())[at.argument]; name != "" {
				use.Text, use.Then = e.To.QualifiedName()+" as "+name, t.forward(ctx, e.To.Body(), name, depth-1)
			}
		}
		if !slices.ContainsFunc(uses, func(u Use) bool { return u.Line == use.Line && u.Kind == use.Kind && u.Text == use.Text }) {
			uses = append(uses, use)
		}
	}
	slices.SortStableFunc(uses, func(a, b Use) int { return a.Line - b.Line })
	return uses
}

// nameOffset returns where the name that a call calls is written.
func nameOffset(call *syntax.Node) uint32 {
	callee := call.Get(syntax.Target)
	if name := callee.Get(syntax.Target); callee.Is(syntax.Member) && name != nil {
		return name.Start
	} else if callee != nil && !callee.Is(syntax.Call) { // "f(a)(b)" gives b to what f returns.
		return callee.Start
	}
	return call.End
}

// calleeOf returns the edge from a call to a function of the project.
func calleeOf(call *syntax.Node, calls []graph.Edge) (graph.Edge, bool) {
	offset := nameOffset(call)
	i := slices.IndexFunc(calls, func(e graph.Edge) bool { return !e.To.IsZero() && e.To.IsCallable() && e.Offset() == offset })
	if i < 0 {
		return graph.Edge{}, false
	}
	return calls[i], true
}

// parametersOf returns the parameter of the edge's target that takes each argument, or "".
// It has the name that the body uses, which callers may know by a label or only by its position.
func (t *Tracer) parametersOf(ctx context.Context, e graph.Edge, args []syntax.Argument) (names []string) {
	if e.PassesReceiver() && len(args) > 0 {
		names, args = []string{""}, args[1:]
	}
	parameters := e.To.Body().Parameters()
	taking, _ := parameters.Bind(args)
	v, _ := t.body(ctx, e.To.Body())
	for _, name := range taking {
		if i := parameters.Position(name); v != nil && i >= 0 && i < len(v.declared) && !slices.Contains(v.parameters, name) {
			name = v.declared[i]
		}
		names = append(names, name)
	}
	return names
}

func (t *Tracer) backward(ctx context.Context, s graph.Symbol, parameter string, depth int) (uses []Use) {
	if t.enter(ctx, s, parameter, depth) == nil {
		return nil
	}
	for _, e := range s.Callers() {
		args, _ := e.Arguments(ctx)
		e.To = s
		for i, name := range t.parametersOf(ctx, e, args) {
			if name == parameter && args[i].Value != nil {
				uses = append(uses, Use{Given, e.From, e.Line, firstLine(args[i].Value), t.originsOf(ctx, e, i, depth-1)})
			}
		}
	}
	slices.SortStableFunc(uses, func(a, b Use) int { return graph.TestsLast(a.In, b.In) })
	return uses
}

// originsOf follows one argument of a call back through the parameters of its caller.
func (t *Tracer) originsOf(ctx context.Context, e graph.Edge, argument, depth int) (uses []Use) {
	if depth == 0 || !e.From.IsCallable() || graph.IsTestPath(e.From.Path()) {
		return nil
	}
	v, _ := t.body(ctx, e.From)
	for i := 0; v != nil && i < len(v.order); i++ {
		if at := v.order[i]; at.kind == Passed && at.argument == argument && nameOffset(at.node) == e.Offset() {
			for position, name := range v.parameters {
				if v.reached[at]&origin(position) != 0 {
					uses = append(uses, t.backward(ctx, e.From, name, depth)...)
				}
			}
		}
	}
	return uses
}
