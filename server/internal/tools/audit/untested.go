package audit

import (
	"context"
	"fmt"
	"slices"

	"github.com/trace/trace/core/quality"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// GetUntestedSymbols lists the functions that no test leads to.
var GetUntestedSymbols = &tool.Tool{
	Name:        "get_untested_symbols",
	Description: "Which functions does no test lead to, at any distance? The most used come first. It follows the graph and runs nothing.",
	Scope:       tool.Graph, Effect: tool.Reads, Presets: tool.Review | tool.Dev,
	Handler: tool.Handle(getUntestedSymbols),
}

type untestedInput struct {
	Pattern string `json:"file_pattern" also:"file_path,path"`
	Scope   string `json:"scope" enum:"all,exports_only" default:"all"`
	Level   string `json:"level" enum:"all,unreached,imported_not_called" default:"all" doc:"unreached: no test even imports its module"`
	Limit   int    `json:"max_results" also:"limit" default:"50" min:"1"`
}

func levelOf(g quality.Gap) string {
	if g.Imported {
		return "imported_not_called"
	}
	return "unreached"
}

func getUntestedSymbols(ctx context.Context, env *tool.Env, in untestedInput) (*answer.Answer, error) {
	scope, _, err := scopeOf(env, in.Pattern, false)
	if err != nil {
		return nil, err
	}
	tested, err := quality.TestedOf(ctx, env.Snapshot)
	if err != nil {
		return nil, err
	}
	gaps := tested.Gaps(scope, in.Scope == "exports_only")
	text := fmt.Sprintf("no test leads to %d of %s", len(gaps.List), answer.Count(gaps.Total, "function"))
	if gaps.Unsure > 0 {
		text += fmt.Sprintf("; %d more may be reached by a URL or an unresolved call", gaps.Unsure)
	}
	summary := answer.Field("counts", text, map[string]int{"functions": gaps.Total, "untested": len(gaps.List), "unsure": gaps.Unsure})
	listed := slices.DeleteFunc(gaps.List, func(g quality.Gap) bool { return in.Level != "all" && levelOf(g) != in.Level })
	section, shown := answer.Top(answer.Section{Key: "untested"}, listed, in.Limit, "max_results")
	a := answer.New(summary, answer.Ranked(section, shown, func(g quality.Gap) answer.Location {
		l := answer.Extent(g.Symbol)
		l.Note = levelOf(g) + ", " + answer.Count(g.Uses, "use")
		return l
	}))
	if !tested.Any() {
		a.Warn("the index has no tests")
	}
	return a, nil
}

// addUntested appends the start of the answer of GetUntestedSymbols.
func addUntested(ctx context.Context, env *tool.Env, a *answer.Answer, pattern string, limit int) error {
	b, err := getUntestedSymbols(ctx, env, untestedInput{Pattern: pattern, Level: "all", Limit: limit})
	if err == nil {
		a.Parts, a.Warnings = append(a.Parts, b.Parts...), append(a.Warnings, b.Warnings...)
	}
	return err
}
