package search

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math"
	"path"
	"slices"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/search"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// QueryByIntent finds the part of the project that a concern belongs to.
var QueryByIntent = &tool.Tool{
	Name:        "query_by_intent",
	Description: "Which part of the project owns this concern? Ranks folders and symbols by words and, with ai.enabled, by meaning.",
	Scope:       tool.Graph, Effect: tool.Reads,
	Handler: tool.Handle(queryByIntent),
}

type intentInput struct {
	Query  string `json:"query" arg:"required"`
	Limit  int    `json:"limit" default:"15" min:"1"`
	Offset int    `json:"offset"`
}

func queryByIntent(ctx context.Context, env *tool.Env, in intentInput) (*answer.Answer, error) {
	asked := question{Query: in.Query, Limit: in.Limit, Offset: in.Offset}
	q, err := asked.query(env, nil)
	if err != nil {
		return nil, err
	}
	warning, err := ranking{Semantic: "on"}.addMeaning(ctx, env, &q)
	if err != nil {
		return nil, err
	}
	p := newPage(env, asked)
	p.output.Budget = p.output.Budget * 3 / 4
	a, shown, err := p.answer(ctx, search.Symbols(env.Snapshot, q))
	if err != nil {
		return nil, err
	}
	if in.Offset == 0 {
		a.Parts = slices.Insert(a.Parts, 0, domains(shown))
	}
	if warning != "" {
		a.Warn("%s", warning)
	}
	return a, nil
}

// A domain is a folder with its share of some hits, in which the first counts most.
type domain struct {
	Folder string  `json:"folder"`
	Share  float64 `json:"share"`
}

const maxDomains = 3

func domains(hits []graph.Symbol) answer.Part {
	weights, total := map[string]float64{}, 0.0
	for rank, hit := range hits {
		weights[path.Dir(hit.Path())] += 1 / float64(rank+1)
		total += 1 / float64(rank+1)
	}
	folders := slices.SortedFunc(maps.Keys(weights), func(a, b string) int { return cmp.Or(cmp.Compare(weights[b], weights[a]), cmp.Compare(a, b)) })
	return answer.List(answer.Section{Key: "domains"}, answer.First(folders, maxDomains), func(folder string) (string, any) {
		d := domain{folder, math.Round(100*weights[folder]/total) / 100}
		return fmt.Sprintf("domain %s/ %.0f%%", folder, 100*d.Share), d
	})
}
