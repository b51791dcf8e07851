package relations

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/trace/trace/core/budget"
	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/search"
	"github.com/trace/trace/server/internal/agentdata"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
	"github.com/trace/trace/server/internal/topology"
)

// GetChangeImpact shows what depends on a symbol or a file.
var GetChangeImpact = &tool.Tool{
	Name:        "get_change_impact",
	Description: "What may break if I change this symbol or file? Its dependents by distance, the tests to run, and a risk.",
	Scope:       tool.Graph, Effect: tool.Reads, Presets: tool.Navigation,
	Handler: tool.Handle(getChangeImpact),
}

type impactInput struct {
	tool.Targets
	Reach
}

// A Reach says how far to follow a change.
type Reach struct {
	Depth         int    `json:"depth" default:"3" min:"1" max:"20"`
	MaxDependents int    `json:"max_dependents" default:"200" min:"1"`
	Decorator     string `json:"decorator_filter" arg:"hidden"`
}

func getChangeImpact(ctx context.Context, env *tool.Env, in impactInput) (*answer.Answer, error) {
	changed, err := env.Targets(in.Targets)
	if err != nil {
		return nil, err
	}
	a := answer.New(answer.Ranked(answer.Section{Key: "changed"}, changed, subject))
	return a, AddImpact(ctx, env, a, changed, in.Reach)
}

// AddImpact adds to an answer the risk of changing some symbols of one snapshot, their dependents and the tests to run.
func AddImpact(ctx context.Context, env *tool.Env, a *answer.Answer, changed []graph.Symbol, reach Reach) error {
	asked := changed
	changed, err := tool.Wired(ctx, asked...)
	if err != nil {
		return err
	}
	impact, err := changed[0].Snapshot().Impact(ctx, changed, reach.Depth, cmp.Or(reach.MaxDependents, maxNodes))
	if err != nil {
		return err
	}
	summary := impactSummary{Dependents: len(impact.Dependents), Unresolved: impact.Unresolved, Cut: impact.Cut && budget.From(ctx).Exceeded() == nil}
	summary.hasParts = slices.ContainsFunc(changed, func(s graph.Symbol) bool { return s.IsFile() || s.IsType() })
	byDepth := make([][]graph.Dependent, reach.Depth)
	var testFiles []string // the nearest first
	files, tests := map[string]bool{}, map[string][]graph.Symbol{}
	for _, d := range impact.Dependents {
		path := d.From.Path()
		isNew := !files[path]
		if files[path] = true; d.Depth == 1 {
			summary.Direct++
		}
		if graph.IsTestPath(path) {
			if tests[path] = append(tests[path], d.From.Outermost()); isNew {
				testFiles = append(testFiles, path)
			}
		} else if reach.Decorator == "" || search.HasDecorator(d.From, reach.Decorator) {
			byDepth[d.Depth-1] = append(byDepth[d.Depth-1], d)
		}
	}
	toEndpoints, err := impactOnEndpoints(ctx, env, asked, changed, impact, reach.Depth)
	if err != nil {
		return err
	}
	clients, clientFiles := topology.Reached(ctx, env, a, asked, toEndpoints)
	endpoints := endpointsReached(ctx, changed, env.Snapshot, toEndpoints)
	summary.ClientFiles, summary.Endpoints = len(clientFiles), len(endpoints)
	affected := max(len(files)-len(tests), min(len(endpoints), mediumRiskFiles))
	if more := slices.DeleteFunc(clientFiles, func(path string) bool { return files[path] || graph.IsTestPath(path) }); len(more) > 0 {
		affected = max(affected+len(more), mediumRiskFiles) // No compiler checks a request.
	}
	summary.Files, summary.Risk = len(files), risk(affected, impact)

	if a.Add(answer.Field("", summary.String(), summary)); summary.ClientFiles > 0 {
		a.Add(clients)
	}
	agentdata.Recall{Key: "linked_decisions", Symbols: changed, Dependents: impact.Dependents}.AddTo(ctx, env, a)
	a.Add(answer.Locations(answer.Section{Key: "endpoints", Title: "endpoints reached", Weight: 2}, endpoints, answer.Route))
	for i, dependents := range byDepth {
		section := answer.Section{Key: fmt.Sprintf("depth_%d", i+1), Title: fmt.Sprintf("depth %d", i+1), Weight: max(4>>i, 1)}
		a.Add(answer.Locations(section, dependents, answer.Dependent))
	}
	a.Add(answer.Ranked(answer.Section{Key: "tests", Title: "tests to run", Weight: 2}, testFiles, func(path string) answer.Location {
		const shown = 3
		return answer.Location{Path: path, Text: answer.Names(graph.Distinct(slices.DeleteFunc(slices.Clone(tests[path]), graph.Symbol.IsFile)), shown)}
	}))
	return nil
}

type impactSummary struct {
	Risk       string `json:"risk"`
	Direct     int    `json:"direct"`
	Dependents int    `json:"dependents"`
	Files      int    `json:"files"`
	Unresolved int    `json:"unresolved"`
	Endpoints  int    `json:"endpoints_reached,omitempty"`
	// ClientFiles counts those that make requests to an affected endpoint.
	ClientFiles int  `json:"client_files,omitempty"`
	Cut         bool `json:"stopped_at_max_dependents,omitempty"`
	// hasParts is set if a file or a type changes.
	hasParts bool
}

func (s impactSummary) String() string {
	text := fmt.Sprintf("risk %s: %s in %s, %d direct", s.Risk, answer.Count(s.Dependents, "dependent"), answer.Count(s.Files, "file"), s.Direct)
	if s.Endpoints > 0 {
		text += "; it reaches " + answer.Count(s.Endpoints, "endpoint")
	}
	if s.ClientFiles > 0 {
		text += "; requests come from " + answer.Count(s.ClientFiles, "file")
	}
	if s.Cut {
		text += "; there are more: raise max_dependents"
	}
	if s.Unresolved > 0 {
		format := "; %s of the name could not be resolved and may depend on it too: find_usages lists them"
		if s.hasParts {
			format = "; %s of names that it declares could not be resolved and may depend on it too: find_usages of each name lists them"
		}
		text += fmt.Sprintf(format, answer.Count(s.Unresolved, "use"))
	}
	return text
}

// The number of affected files, tests aside, from which a risk is medium and high.
const (
	mediumRiskFiles = 3
	highRiskFiles   = 10
)

// risk is never low while some uses of the name are unaccounted for.
func risk(files int, impact graph.Impact) string {
	switch {
	case files >= highRiskFiles:
		return "high"
	case impact.Unresolved > 0 || impact.Cut:
		return "uncertain"
	case files >= mediumRiskFiles:
		return "medium"
	}
	return "low"
}
