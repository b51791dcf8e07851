package audit

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/trace/trace/core/finding"
	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/quality"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// GetComplexityReport ranks functions by complexity.
var GetComplexityReport = &tool.Tool{
	Name:        "get_complexity_report",
	Description: "Which functions are the hardest to follow? Cyclomatic complexity, nesting, parameters and lines of each.",
	Scope:       tool.Graph, Effect: tool.Reads, Presets: tool.Standard | tool.Review | tool.Perf | tool.Architecture,
	Handler: tool.Handle(getComplexityReport),
}

// GetRefactorCandidates is trace-mcp's name for the complex functions that many call.
var GetRefactorCandidates = tool.Alias{Name: "get_refactor_candidates", Tool: GetComplexityReport, Set: tool.Args{"min_cyclomatic": 5.0, "min_callers": 2.0, "sort_by": "reach"}}

type complexityInput struct {
	Pattern       string `json:"file_path" also:"file_pattern,path" doc:"a file, folder or glob"`
	MinCyclomatic int    `json:"min_cyclomatic"`
	MinCallers    int    `json:"min_callers"`
	SortBy        string `json:"sort_by" enum:"cyclomatic,nesting,params,lines,reach" default:"cyclomatic" doc:"reach: cyclomatic times callers"`
	Limit         int    `json:"limit" default:"30" min:"1"`
	Tests         bool   `json:"include_tests"`
}

type ranked struct {
	quality.Function
	callers, rank int
}

func getComplexityReport(ctx context.Context, env *tool.Env, in complexityInput) (*answer.Answer, error) {
	_, files, err := scopeOf(env, in.Pattern, in.Tests)
	if err != nil {
		return nil, err
	}
	functions, err := quality.Functions(ctx, files)
	if err != nil {
		return nil, err
	}
	var rows []ranked
	total, complexOnes, countsCallers := 0, 0, in.MinCallers > 0 || in.SortBy == "reach"
	for _, f := range functions {
		if total += f.Cyclomatic; f.Cyclomatic > quality.Complex {
			complexOnes++
		}
		if f.Cyclomatic < in.MinCyclomatic {
			continue
		}
		row := ranked{Function: f}
		if countsCallers && !f.Anonymous {
			row.callers = countCallers(f.Symbol)
		}
		if row.rank = row.by(in.SortBy); row.callers >= in.MinCallers {
			rows = append(rows, row)
		}
	}
	slices.SortStableFunc(rows, func(a, b ranked) int { return cmp.Or(b.rank-a.rank, b.Cyclomatic-a.Cyclomatic) })
	mean := answer.Round(float64(total)/float64(max(len(functions), 1)), 1)
	text := fmt.Sprintf("%s, of mean complexity %v; %d above %d", answer.Count(len(functions), "function"), mean, complexOnes, quality.Complex)
	if text += "\nfunction\tcyclomatic\tnesting\tparams\tlines"; countsCallers {
		text += "\tcallers"
	}
	section, shown := answer.Top(answer.Section{Key: "symbols"}, rows, in.Limit, "limit")
	a := answer.New(answer.Field("summary", text, map[string]any{"functions": len(functions), "mean": mean, "complex": complexOnes}),
		answer.List(section, shown, func(r ranked) (string, any) { return r.show(countsCallers) }))
	for _, r := range answer.First(shown, 3) {
		a.WarnIfPartial(r.Symbol)
	}
	return a, nil
}

func (r ranked) by(measure string) int {
	switch measure {
	case "nesting":
		return r.Nesting
	case "params":
		return r.Params
	case "lines":
		return r.Lines
	case "reach":
		return r.Cyclomatic * r.callers
	}
	return r.Cyclomatic
}

func (r ranked) show(withCallers bool) (string, any) {
	text := fmt.Sprintf("%s\t%d\t%d\t%d\t%d", where(r.Function), r.Cyclomatic, r.Nesting, r.Params, r.Lines)
	if withCallers {
		text += fmt.Sprint("\t", r.callers)
	}
	return text, struct {
		finding.Place
		quality.Metrics
		Callers int `json:"callers,omitempty"`
	}{r.Place(), r.Metrics, r.callers}
}

func where(f quality.Function) string {
	place := f.Place()
	return answer.Location{Path: place.Path, Line: place.Line, Name: place.Symbol}.String()
}

// countCallers counts the symbols that call s, tests aside.
func countCallers(s graph.Symbol) int {
	callers := map[graph.Key]bool{}
	for _, e := range s.Incoming(graph.Calls, graph.Constructs) {
		if e.From != s && !graph.IsTestPath(e.From.Path()) {
			callers[e.From.Key()] = true
		}
	}
	return len(callers)
}
