package structure

import (
	"context"
	"slices"

	"github.com/trace/trace/core/arch"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// GetEdgeBottlenecks lists the links that much depends on.
var GetEdgeBottlenecks = &tool.Tool{
	Name: "get_edge_bottlenecks",
	Description: "Which single dependencies tie the most of the project together? The score is the share of all shortest chains between files " +
		"that pass the link. A bridge is the only link between two parts.",
	Scope: tool.Graph, Effect: tool.Reads, Presets: tool.Architecture | tool.Perf,
	Handler: tool.Handle(getEdgeBottlenecks),
}

type bottlenecksInput struct {
	Top      int     `json:"top_n" also:"limit" default:"50" min:"1"`
	MinScore float64 `json:"min_score" min:"0" max:"1"`
	Sampling string  `json:"sampling" default:"auto" enum:"auto,full"`
}

func getEdgeBottlenecks(ctx context.Context, env *tool.Env, in bottlenecksInput) (*answer.Answer, error) {
	g, err := arch.Files(ctx, env.Snapshot)
	if err != nil {
		return nil, err
	}
	all, err := g.Bottlenecks(ctx, in.Sampling == "full")
	if low := slices.IndexFunc(all, func(b arch.Bottleneck) bool { return b.Share < in.MinScore }); low >= 0 {
		all = all[:low]
	}
	section, all := answer.Top(answer.Section{Key: "bottlenecks", Title: "bottlenecks"}, all, in.Top, "top_n")
	a := answer.New(answer.Table(section, []string{"from", "line", "to", "uses", "score", "bridge"}, all, func(b arch.Bottleneck) []any {
		return []any{g.Nodes[b.From].Path(), b.Line, g.Nodes[b.Node].Path(), b.Uses, answer.Round(b.Share, 3), b.Bridge}
	})).OrNote("no link between files has that score")
	if in.Sampling == "auto" && len(g.Nodes) > arch.SampledSources {
		a.Warn(`the scores are estimated from %d of %d files; sampling "full" takes all`, arch.SampledSources, len(g.Nodes))
	}
	return a, err
}
