package past

import (
	"cmp"
	"context"
	"path"
	"slices"

	"github.com/trace/trace/core/arch"
	"github.com/trace/trace/core/history"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// GetCoChanges lists the files that change with one.
var GetCoChanges = &tool.Tool{
	Name: "get_co_changes",
	Description: "What else usually changes with this file? Confidence is the share of its commits that also changed the other, " +
		"and linked says whether either uses the other's code.",
	Scope: tool.Graph, Effect: tool.Reads,
	Handler: withLog(getCoChanges),
}

type thresholds struct {
	MinConfidence float64 `json:"min_confidence" default:"0.3" min:"0" max:"1"`
	MinCount      int     `json:"min_count" default:"3" min:"1"`
}

type coChangesInput struct {
	File string `json:"file" arg:"required" also:"file_path,path"`
	thresholds
	Days int `json:"window_days" also:"since_days" default:"180" max:"100000" doc:"0 for all time"`
}

func getCoChanges(ctx context.Context, env *tool.Env, log *history.Log, in coChangesInput) (*answer.Answer, error) {
	file, err := anyFile(env, in.File)
	if err != nil {
		return nil, err
	}
	g, err := arch.FilesWithTests(ctx, env.Snapshot)
	if err != nil {
		return nil, err
	}
	pairs := slices.DeleteFunc(log.CoChanges([]string{file}, daysAgo(in.Days), in.MinCount), func(p history.Pair) bool {
		return p.Confidence() < in.MinConfidence || !env.Snapshot.Checkout().Has(p.Other)
	})
	section := answer.Section{Key: "co_changes", Title: "changes with " + file}
	a := answer.New(answer.Table(section, []string{"file", "together", "confidence", "linked"}, pairs, func(p history.Pair) []any {
		return []any{p.Other, p.Together, answer.Round(p.Confidence(), 2), linked(g, p)}
	}))
	return orQuiet(a, log, in.Days, "window_days", "no file changes with it that often; lower min_confidence or min_count"), nil
}

func linked(g *arch.Graph, p history.Pair) bool {
	a, isCode := g.Find(p.File)
	b, isOtherCode := g.Find(p.Other)
	return isCode && isOtherCode && (g.Uses(a, b) || g.Uses(b, a))
}

// DetectDrift lists the ties that only history shows.
var DetectDrift = &tool.Tool{
	Name: "detect_drift",
	Description: "Which files of different folders keep changing together, though neither uses the other? " +
		"Confidence is the share of the commits to either that changed both. Tests are left out.",
	Scope: tool.Graph, Effect: tool.Reads,
	Handler: withLog(detectDrift),
}

type driftInput struct {
	thresholds
	Days int `json:"since_days" default:"180" max:"100000" doc:"0 for all time"`
}

func detectDrift(ctx context.Context, env *tool.Env, log *history.Log, in driftInput) (*answer.Answer, error) {
	g, err := arch.Files(ctx, env.Snapshot)
	if err != nil {
		return nil, err
	}
	files := make([]string, len(g.Nodes))
	for i, file := range g.Nodes {
		files[i] = file.Path()
	}
	pairs := slices.DeleteFunc(log.CoChanges(files, daysAgo(in.Days), in.MinCount), func(p history.Pair) bool {
		_, isCode := g.Find(p.Other)
		return p.File > p.Other || p.Overlap() < in.MinConfidence || !isCode || path.Dir(p.File) == path.Dir(p.Other) || linked(g, p)
	})
	slices.SortStableFunc(pairs, func(a, b history.Pair) int {
		return cmp.Compare(b.Overlap()*float64(b.Together), a.Overlap()*float64(a.Together))
	})
	section := answer.Section{Key: "drift", Title: "hidden ties"}
	a := answer.New(answer.Table(section, []string{"file", "other", "together", "confidence"}, pairs, func(p history.Pair) []any {
		return []any{p.File, p.Other, p.Together, answer.Round(p.Overlap(), 2)}
	}))
	return orQuiet(a, log, in.Days, "since_days", "no such files change together that often"), nil
}

// RefreshCoChanges is for prompts that rebuild trace-mcp's table. Ours follows HEAD by itself.
var RefreshCoChanges = tool.Alias{Name: "refresh_co_changes", Tool: DetectDrift, Rename: map[string]string{"window_days": "since_days"}}
