package gather

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/trace/trace/core/brief"
	"github.com/trace/trace/core/flow"
	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// GraphQuery shows how named symbols connect.
var GraphQuery = &tool.Tool{
	Name:        "graph_query",
	Description: "How do these symbols connect? The shortest chain of calls between each pair that the query names, with the condition under which each call runs.",
	Scope:       tool.Graph, Effect: tool.Reads, Presets: tool.Architecture,
	Handler: tool.Handle(graphQuery),
}

type queryInput struct {
	Query string `json:"query" arg:"required" doc:"such as: how does Model.save reach execute_sql"`
	Depth int    `json:"depth" default:"4" min:"1" max:"20" doc:"calls to follow from each end"`
	Nodes int    `json:"max_nodes" default:"2000" min:"1" max:"100000"`
}

func graphQuery(ctx context.Context, env *tool.Env, in queryInput) (*answer.Answer, error) {
	named, unknown := brief.Listed(env.Snapshot, in.Query)
	if len(unknown) > 0 {
		_, err := env.Symbol(unknown[0])
		return nil, err
	} else if len(named) == 0 {
		return nil, fmt.Errorf("%q names no symbol; write names as the code does, or use get_task_context for a plain question", in.Query)
	}
	router := env.Snapshot.Router(2*in.Depth, in.Nodes)
	a := answer.New(answer.Locations(answer.Section{Key: "symbols"}, named, answer.Place))
	place := func(step graph.Step) answer.Location { return conditional(ctx, step) }
	if len(named) == 1 {
		calls := slices.DeleteFunc(slices.Clone(router.Out(named[0])), func(s graph.Step) bool { return s.Next.IsExternal() })
		a.Add(
			answer.Locations(answer.Section{Key: "callers", Title: "reached from"}, router.In(named[0]), place),
			answer.Locations(answer.Section{Key: "callees", Title: "leads to"}, calls, place),
		)
		return a, nil
	}
	routes := brief.Routes(router, named)
	for i, route := range routes {
		title := route[0].From.Outermost().QualifiedName() + " to " + route[len(route)-1].Next.QualifiedName()
		a.Add(answer.Ranked(answer.Section{Key: fmt.Sprintf("path_%d", i+1), Title: title}, route, place))
	}
	if len(routes) == 0 {
		a.Add(answer.Note("no chain of up to %d resolved calls leads from one to another", router.Depth))
		a.Add(answer.Locations(answer.Section{Key: "shared_callers", Title: "but one function uses several"}, sharedCallers(router, named), place))
	}
	for _, s := range named {
		for _, base := range s.AllSupertypes() {
			if slices.ContainsFunc(named, func(n graph.Symbol) bool { return n.Key() == base.Key() }) {
				a.Add(answer.Field("inheritance_"+s.QualifiedName(), s.QualifiedName()+" derives from "+base.QualifiedName(), base.ID()))
			}
		}
	}
	if router.Cut && len(routes) < len(named)*(len(named)-1)/2 {
		a.Warn("a search stopped at max_nodes, so there may be other chains")
	}
	return a, nil
}

// conditional returns the place of a step, with the conditions under which it is taken.
func conditional(ctx context.Context, step graph.Step) answer.Location {
	l := answer.Step(step)
	conditions, err := flow.Conditions(ctx, step.Edge)
	if err != nil {
		conditions = []string{"conditions unknown"}
	}
	// The innermost say the most.
	for i := len(conditions) - 1; i >= 0 && len(l.Text) < answer.MaxLineText; i-- {
		if longer := strings.TrimSuffix(conditions[i]+" | "+l.Text, " | "); l.Text == "" || len(longer) < answer.MaxLineText-len("… | ") {
			l.Text = longer
		} else {
			l.Text = "… | " + l.Text
			break
		}
	}
	return l
}

// sharedCallers returns the steps from the functions that lead straight to more than one of the symbols.
func sharedCallers(router *graph.Router, symbols []graph.Symbol) (shared []graph.Step) {
	reached := map[graph.Key][]graph.Step{}
	for _, s := range symbols {
		for _, step := range router.In(s) {
			from := step.From.Outermost().Key()
			if steps := reached[from]; len(steps) == 0 || steps[len(steps)-1].Next != s {
				reached[from] = append(steps, step)
			}
		}
	}
	for _, steps := range reached {
		if len(steps) > 1 {
			shared = append(shared, steps...)
		}
	}
	slices.SortFunc(shared, func(a, b graph.Step) int { return cmp.Or(a.Compare(b.Edge), a.Next.Compare(b.Next)) })
	return shared
}
