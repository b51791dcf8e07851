package past

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/trace/trace/core/history"
	"github.com/trace/trace/core/quality"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// GetGitChurn lists the files that change most.
var GetGitChurn = &tool.Tool{
	Name:        "get_git_churn",
	Description: "Which files change most? Commits, authors and lines for each, through renames.",
	Scope:       tool.Graph, Effect: tool.Reads,
	Handler: withLog(getGitChurn),
}

type churnInput struct {
	Days    int    `json:"since_days" max:"100000" doc:"all time unless given"`
	Pattern string `json:"file_pattern"`
	Limit   int    `json:"limit" default:"50" min:"1"`
}

func getGitChurn(_ context.Context, env *tool.Env, log *history.Log, in churnInput) (*answer.Answer, error) {
	keep, err := existing(env, in.Pattern)
	if err != nil {
		return nil, err
	}
	section, files := answer.Top(answer.Section{Key: "churn", Title: "changed files"}, log.Churn(daysAgo(in.Days), keep), in.Limit, "limit")
	a := answer.New(answer.Table(section, []string{"file", "commits", "authors", "added", "deleted", "last"}, files, func(c history.Churn) []any {
		return []any{c.Path, c.Commits, c.Authors, c.Added, c.Deleted, day(c.Last)}
	}))
	return orQuiet(a, log, in.Days, "since_days", "no commit changed such a file"), nil
}

// GetRiskHotspots lists the files that are both complex and often changed.
var GetRiskHotspots = &tool.Tool{
	Name: "get_risk_hotspots",
	Description: "Where are faults likeliest? Files by the cyclomatic complexity of their worst function times ln(1 + commits), " +
		"with the commits that were fixes. Tests are left out.",
	Scope: tool.Graph, Effect: tool.Reads, Presets: tool.Standard | tool.Architecture | tool.Security | tool.Perf,
	Handler: withLog(getRiskHotspots),
}

type hotspotsInput struct {
	Days          int     `json:"since_days" default:"90" max:"100000" doc:"0 for all time"`
	MinComplexity int     `json:"min_cyclomatic" default:"3"`
	Pattern       string  `json:"file_pattern"`
	MinScore      float64 `json:"min_score" arg:"hidden"`
	Limit         int     `json:"limit" default:"20" min:"1"`
}

type hotspot struct {
	history.Churn
	worst quality.Function
	lines int
	score float64
}

func getRiskHotspots(ctx context.Context, env *tool.Env, log *history.Log, in hotspotsInput) (*answer.Answer, error) {
	fits, err := tool.PathTest(env.Snapshot, in.Pattern)
	if err != nil {
		return nil, err
	}
	churn := map[string]history.Churn{}
	files := quality.Scope{Keep: func(path string) bool {
		churn[path] = log.ChurnOf(path, daysAgo(in.Days), daysAgo(0))
		return churn[path].Commits > 0 && fits(path)
	}}.Files(env.Snapshot)
	measured, err := quality.Complexity(ctx, files)
	var all []hotspot
	for _, c := range measured {
		if c.Max < max(in.MinComplexity, 1) {
			continue
		}
		h := hotspot{Churn: churn[c.File.Path()], worst: slices.MaxFunc(c.Functions, func(a, b quality.Function) int { return a.Cyclomatic - b.Cyclomatic })}
		_, h.lines = c.File.Lines()
		if h.score = float64(c.Max) * math.Log1p(float64(h.Commits)); h.score >= in.MinScore {
			all = append(all, h)
		}
	}
	slices.SortStableFunc(all, func(a, b hotspot) int { return cmp.Compare(b.score, a.score) })
	section, all := answer.Top(answer.Section{Key: "hotspots", Title: "hotspots"}, all, in.Limit, "limit")
	a := answer.New(answer.Table(section, []string{"file", "score", "commits", "fixes", "lines", "cyclomatic", "worst"}, all, func(h hotspot) []any {
		return []any{h.Path, answer.Round(h.score, 1), h.Commits, h.Fixes, h.lines, h.worst.Cyclomatic, h.worst.Place().Symbol}
	}))
	return orQuiet(a, log, in.Days, "since_days", "no file that changed in that time is so complex"), err
}
