package structure

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/trace/trace/core/arch"
	"github.com/trace/trace/server/internal/ai"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// The size of the sample that concepts come from. Each batch is one request.
const conceptSymbols, conceptBatch = 200, 20

const conceptInstructions = "Below are numbered symbols of one software project. Name the few concepts of its domain or design that they stand for, " +
	"each in one to three words, with the numbers of its symbols."

type concept struct {
	Label   string   `json:"label"`
	Symbols []string `json:"symbols"`
}

// addConcepts states how many symbols the concepts come from, which is none unless they are wanted.
func addConcepts(ctx context.Context, env *tool.Env, a *answer.Answer, g *arch.Graph, wanted bool) error {
	var coverage struct {
		Count      int `json:"concept_count"`
		Considered int `json:"concept_symbols_considered"`
		Total      int `json:"concept_symbols_total"`
	}
	if !wanted {
		a.Add(answer.Field("", "", coverage))
		return nil
	}
	model, err := ai.Labeller(env.Session)
	if err != nil {
		return err
	}
	var concepts []concept
	for batch := range slices.Chunk(answer.First(g.Central(), conceptSymbols), conceptBatch) {
		if concepts, err = conceptsOf(ctx, model, g, batch, concepts); err != nil {
			a.Warn("concepts were not extracted from all of the sample: %v", err)
			break
		}
		coverage.Considered += len(batch)
	}
	slices.SortStableFunc(concepts, func(a, b concept) int { return len(b.Symbols) - len(a.Symbols) })
	coverage.Count, coverage.Total = len(concepts), len(g.Nodes)
	a.Add(
		answer.Field("", fmt.Sprintf("%s, model-labelled from the %d most central of %d symbols", answer.Count(len(concepts), "concept"), coverage.Considered, coverage.Total), coverage),
		answer.List(answer.Section{Key: "concepts"}, concepts, func(c concept) (string, any) {
			return c.Label + ": " + answer.JoinFirst(c.Symbols, 5), c
		}),
	)
	return nil
}

// conceptsOf adds the concepts of some nodes to those so far.
func conceptsOf(ctx context.Context, model *ai.Writer, g *arch.Graph, nodes []int, concepts []concept) ([]concept, error) {
	var list strings.Builder
	for i, node := range nodes { // Only names, so that no fragment of a secret can slip past the redactor.
		fmt.Fprintf(&list, "%d. %s %s, in %s\n", i, g.Nodes[node].Kind(), g.Nodes[node].QualifiedName(), g.Nodes[node].Path())
	}
	var reply struct {
		Concepts []struct {
			Label   string
			Symbols []int
		}
	}
	schema := ai.Object(ai.Schema{"concepts": ai.ListOf(ai.Object(ai.Schema{"label": ai.Typed("string"), "symbols": ai.ListOf(ai.Typed("integer"))}))})
	err := model.Fill(ctx, ai.Prompt{System: conceptInstructions, Turns: []string{list.String()}, Schema: schema, MaxTokens: 600}, &reply)
	for _, c := range reply.Concepts {
		for _, i := range c.Symbols {
			if i < 0 || i >= len(nodes) || c.Label == "" {
				continue
			}
			at := slices.IndexFunc(concepts, func(known concept) bool { return strings.EqualFold(known.Label, c.Label) })
			if at < 0 {
				at, concepts = len(concepts), append(concepts, concept{Label: c.Label})
			}
			if name := g.Nodes[nodes[i]].QualifiedName(); !slices.Contains(concepts[at].Symbols, name) {
				concepts[at].Symbols = append(concepts[at].Symbols, name)
			}
		}
	}
	return concepts, err
}
