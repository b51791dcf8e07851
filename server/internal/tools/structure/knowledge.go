package structure

import (
	"context"

	"github.com/trace/trace/core/arch"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// BuildKnowledgeGraph lists the clusters of symbols.
var BuildKnowledgeGraph = &tool.Tool{
	Name:        "build_knowledge_graph",
	Description: "Which types and functions belong together? Clusters of the graph of calls, imports and inheritance, the largest first.",
	Scope:       tool.Graph, Effect: tool.Reads,
	Handler: tool.Handle(buildKnowledgeGraph),
}

type knowledgeInput struct {
	Concepts bool `json:"extract_concepts" doc:"have the user's model label the 200 most central symbols, in 10 requests"`
	caps
	clustering
}

func buildKnowledgeGraph(ctx context.Context, env *tool.Env, in knowledgeInput) (*answer.Answer, error) {
	g, err := arch.Symbols(ctx, env.Snapshot)
	if err != nil {
		return nil, err
	}
	all, err := g.Communities(ctx, in.Resolution, in.Seed)
	if err != nil {
		return nil, err
	}
	a := summarize(g, all, in.caps, "symbol", "community_summary")
	return a, addConcepts(ctx, env, a, g, in.Concepts)
}
