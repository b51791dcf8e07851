package bodies

import (
	"context"

	"github.com/trace/trace/core/flow"
	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// GetDataflow follows the parameters of a function.
var GetDataflow = &tool.Tool{
	Name:        "get_dataflow",
	Description: "Where do this function's parameters go, and where do they come from? The variables, tests, calls and returns that each may reach, across functions.",
	Scope:       tool.Graph, Effect: tool.Reads,
	Handler: tool.Handle(getDataflow),
}

type dataInput struct {
	tool.Target
	Direction string `json:"direction" enum:"forward,backward,both" default:"forward"`
	Depth     int    `json:"depth" default:"3" min:"1" max:"10" doc:"functions to follow"`
}

// A step is a use, under one in the function outer.
type step struct {
	flow.Use
	outer graph.Symbol
}

func steps(uses []flow.Use, outer graph.Symbol) []step {
	found := make([]step, len(uses))
	for i, use := range uses {
		found[i] = step{use, outer}
	}
	return found
}

func getDataflow(ctx context.Context, env *tool.Env, in dataInput) (*answer.Answer, error) {
	s, err := env.Target(in.Target)
	if err != nil {
		return nil, err
	}
	a := answer.New(answer.Subject(answer.Extent(s)))
	more := func(int) string { return "the deepest are left out; lower depth, or raise token_budget" }
	for _, way := range []struct {
		name  string
		trace func(*flow.Tracer, context.Context, graph.Symbol, int) ([]flow.Use, error)
	}{{"forward", (*flow.Tracer).Forward}, {"backward", (*flow.Tracer).Backward}} {
		if in.Direction != way.name && in.Direction != "both" {
			continue
		}
		tracer := new(flow.Tracer)
		roots, err := way.trace(tracer, ctx, s, in.Depth)
		if err != nil {
			return nil, withNextStep(err)
		} else if len(roots) == 0 {
			a.Add(answer.Note("it has no parameters"))
			return a, nil
		}
		a.Add(answer.Tree(answer.Section{Key: way.name, Title: way.name, More: more}, steps(roots, s),
			func(at step) []step { return steps(at.Then, at.In) }, step.place))
		if tracer.Cut {
			a.Warn("%s: some functions were not followed; lower depth", way.name)
		}
	}
	if open := len(s.Unresolved(graph.Calls)); open > 0 && in.Direction != "forward" {
		a.Warn("%s of the name could not be resolved, and may give other values: find_usages lists them", answer.Count(open, "call"))
	}
	a.WarnIfPartial(s)
	return a, nil
}

func (s step) place() answer.Location {
	l := answer.Location{Line: s.Line, Kind: string(s.Kind), Text: string(s.Kind) + " " + s.Text}
	switch s.Kind {
	case flow.Parameter:
		return answer.Location{Name: s.Text, Kind: l.Kind}
	case flow.Given:
		l.Name, l.Text = s.In.QualifiedName(), s.Text
	case flow.Returned, flow.Thrown:
		l.Text = s.Text
	case flow.Tested:
		l.Text = "tested: " + s.Text
	}
	if s.In.Path() != s.outer.Path() {
		l.Path = s.In.Path()
	}
	return l
}
