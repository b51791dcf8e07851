package relations

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/trace/trace/core/budget"
	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/server/internal/agentdata"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// GetChangeImpact shows what depends on a symbol or a file.
var GetChangeImpact = &tool.Tool{
	Name:        "get_change_impact",
	Description: "What may break if I change this symbol or file? Its dependents by distance, the tests that reach it, and a risk.",
	Scope:       tool.Graph, Effect: tool.Reads, Presets: tool.Navigation,
	Handler: tool.Handle(getChangeImpact),
}

type impactInput struct {
	tool.Target
	Symbols       []string `json:"symbol_ids" max:"200" doc:"several at once"`
	Depth         int      `json:"depth" default:"3" min:"1" max:"20"`
	MaxDependents int      `json:"max_dependents" default:"200" min:"1"`
}

func (in impactInput) changed(env *tool.Env) ([]graph.Symbol, error) {
	var targets []tool.Target
	if in.Target != (tool.Target{}) || len(in.Symbols) == 0 {
		targets = append(targets, in.Target)
	}
	for _, name := range in.Symbols {
		targets = append(targets, tool.Target{Symbol: name})
	}
	var err error
	changed := make([]graph.Symbol, len(targets))
	for i := 0; i < len(targets) && err == nil; i++ {
		changed[i], err = env.Target(targets[i])
	}
	return changed, err
}

func getChangeImpact(ctx context.Context, env *tool.Env, in impactInput) (*answer.Answer, error) {
	changed, err := in.changed(env)
	if err != nil {
		return nil, err
	}
	impact, err := env.Snapshot.Impact(ctx, changed, in.Depth, in.MaxDependents)
	if err != nil {
		return nil, err
	}
	summary := impactSummary{Dependents: len(impact.Dependents), Unresolved: impact.Unresolved, Cut: impact.Cut && budget.From(ctx).Exceeded() == nil}
	byDepth := make([][]graph.Dependent, in.Depth)
	files, tests := map[string]bool{}, map[string]int{}
	for _, d := range impact.Dependents {
		path := d.From.Path()
		if files[path] = true; d.Depth == 1 {
			summary.Direct++
		}
		if graph.IsTestPath(path) {
			tests[path]++
		} else {
			byDepth[d.Depth-1] = append(byDepth[d.Depth-1], d)
		}
	}
	summary.Files, summary.Risk = len(files), risk(len(files)-len(tests), impact)

	a := answer.New(answer.Ranked(answer.Section{Key: "changed"}, changed, subject), answer.Field("", summary.String(), summary))
	agentdata.Recall{Key: "linked_decisions", Symbols: changed, Dependents: impact.Dependents}.AddTo(ctx, env, a)
	for i, dependents := range byDepth {
		section := answer.Section{Key: fmt.Sprintf("depth_%d", i+1), Title: fmt.Sprintf("depth %d", i+1), Weight: max(4>>i, 1)}
		a.Add(answer.Locations(section, dependents, dependent))
	}
	a.Add(answer.Ranked(answer.Section{Key: "tests", Title: "tests that reach it", Weight: 2}, slices.Sorted(maps.Keys(tests)), func(path string) answer.Location {
		return answer.Location{Path: path, Note: answer.Count(tests[path], "dependent")}
	}))
	return a, nil
}

func dependent(d graph.Dependent) answer.Location {
	if d.Depth > 1 || d.ViaBase {
		return noteVia(answer.Site(d.Edge), d.Edge)
	}
	return answer.Site(d.Edge)
}

type impactSummary struct {
	Risk       string `json:"risk"`
	Direct     int    `json:"direct"`
	Dependents int    `json:"dependents"`
	Files      int    `json:"files"`
	Unresolved int    `json:"unresolved"`
	Cut        bool   `json:"stopped_at_max_dependents,omitempty"`
}

func (s impactSummary) String() string {
	text := fmt.Sprintf("risk %s: %s in %s, %d direct", s.Risk, answer.Count(s.Dependents, "dependent"), answer.Count(s.Files, "file"), s.Direct)
	if s.Cut {
		text += "; there are more: raise max_dependents"
	}
	if s.Unresolved > 0 {
		text += fmt.Sprintf("; %s of the name could not be resolved and may depend on it too: find_usages lists them", answer.Count(s.Unresolved, "use"))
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
