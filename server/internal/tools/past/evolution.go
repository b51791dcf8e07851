package past

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"path"
	"slices"

	"github.com/trace/trace/core/change"
	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/history"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
	"github.com/trace/trace/server/internal/tools/changes"
)

// GetEvolution sums up a stretch of history.
var GetEvolution = &tool.Tool{
	Name: "get_evolution",
	Description: "What changed between two revisions or dates that matters most? The symbols that differ, " +
		"ranked by how many other files use them, and the folders that changed most.",
	Scope: tool.Graph, Effect: tool.Reads, Presets: tool.Standard | tool.Review | tool.Architecture,
	Handler: withLog(getEvolution),
}

type evolutionInput struct {
	Since   string `json:"since" arg:"required" also:"from" doc:"a revision, or a date such as 2026-03-01"`
	Until   string `json:"until" also:"to" default:"HEAD"`
	Pattern string `json:"file_pattern"`
	Tests   bool   `json:"include_tests"`
	Limit   int    `json:"limit" default:"30" min:"1"`
}

func getEvolution(ctx context.Context, env *tool.Env, log *history.Log, in evolutionInput) (*answer.Answer, error) {
	fits, err := tool.PathTest(env.Snapshot, in.Pattern)
	if err != nil {
		return nil, err
	}
	e, err := log.Evolution(ctx, in.Since, in.Until)
	if err != nil {
		return nil, err
	}
	symbols := slices.DeleteFunc(slices.Clone(e.Symbols), func(s history.Evolved) bool {
		return !fits(s.Latest().Path()) || !in.Tests && graph.IsTestPath(s.Latest().Path())
	})
	kinds, folders, authors := map[change.Kind]int{}, map[string]int{}, map[string]bool{}
	for _, s := range symbols {
		kinds[s.Kind]++
		folders[path.Dir(s.Latest().Path())]++
	}
	for _, c := range e.Commits {
		authors[c.Author] = true
	}
	summary := struct {
		Since   string              `json:"since"`
		Until   string              `json:"until"`
		Commits int                 `json:"commits"`
		Authors int                 `json:"authors"`
		Kinds   map[change.Kind]int `json:"counts"`
	}{e.Since, e.Until, len(e.Commits), len(authors), kinds}
	text := fmt.Sprintf("%s to %s: %s by %s", shortID(e.Since), shortID(e.Until), answer.Count(summary.Commits, "commit"), answer.Count(summary.Authors, "author"))
	for _, kind := range slices.Sorted(maps.Keys(kinds)) {
		text += fmt.Sprintf("; %d %s", kinds[kind], kind)
	}
	const shownFolders = 8
	busiest := slices.SortedFunc(maps.Keys(folders), func(a, b string) int { return cmp.Or(folders[b]-folders[a], cmp.Compare(a, b)) })
	section, symbols := answer.Top(answer.Section{Key: "changed_symbols", Title: "by reach", Weight: 5}, symbols, in.Limit, "limit")
	return answer.New(
		answer.Field("", text, summary),
		answer.Ranked(section, symbols, func(s history.Evolved) answer.Location {
			l := changes.Place(s.Symbol)
			l.Note, l.Text, l.Declares = l.Note+"; used in "+answer.Count(s.Reach, "other file"), "", false
			return l
		}),
		answer.Table(answer.Section{Key: "folders", Title: "busiest folders"}, []string{"folder", "symbols"}, answer.First(busiest, shownFolders), func(folder string) []any {
			return []any{folder, folders[folder]}
		}),
	).OrNote("no symbol differs"), nil
}
