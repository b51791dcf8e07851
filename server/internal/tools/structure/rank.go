package structure

import (
	"cmp"
	"context"
	"slices"

	"github.com/trace/trace/core/arch"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// GetCoupling lists files by how many others they are tied to.
var GetCoupling = &tool.Tool{
	Name: "get_coupling",
	Description: "Which files are most entangled? For each: ca, the files that use it; ce, those that it uses; and instability, ce/(ca+ce). " +
		"Those high in both come first. Tests are left out.",
	Scope: tool.Graph, Effect: tool.Reads, Presets: tool.Standard | tool.Architecture,
	Handler: tool.Handle(func(ctx context.Context, env *tool.Env, in couplingInput) (*answer.Answer, error) {
		g, err := arch.Files(ctx, env.Snapshot)
		if err != nil {
			return nil, err
		}
		keep, err := tool.PathTest(env.Snapshot, in.Pattern)
		if err != nil {
			return nil, err
		}
		return answer.New(coupling(g, in.Limit, func(node int) bool {
			return keep(g.Nodes[node].Path()) && (in.Assessment == "" || in.Assessment == g.Coupling(node).Assessment())
		})).OrNote("no file fits"), nil
	}),
}

type couplingInput struct {
	Limit      int    `json:"limit" default:"30" min:"1"`
	Assessment string `json:"assessment" enum:"stable,neutral,unstable,isolated"`
	Pattern    string `json:"file_pattern"`
}

func coupling(g *arch.Graph, limit int, keep func(node int) bool) answer.Part {
	nodes := slices.DeleteFunc(g.Central(), func(node int) bool { return !keep(node) })
	slices.SortStableFunc(nodes, func(a, b int) int {
		x, y := g.Coupling(a), g.Coupling(b)
		return cmp.Or(y.Afferent*y.Efferent-x.Afferent*x.Efferent, y.Afferent+y.Efferent-x.Afferent-x.Efferent)
	})
	section, nodes := answer.Top(answer.Section{Key: "coupling", Title: "most entangled"}, nodes, limit, "limit")
	return answer.Table(section, []string{"file", "ca", "ce", "instability", "assessment"}, nodes, func(node int) []any {
		c := g.Coupling(node)
		return []any{g.Nodes[node].Path(), c.Afferent, c.Efferent, answer.Round(c.Instability(), 2), c.Assessment()}
	})
}

// GetPageRank lists the central files.
var GetPageRank = &tool.Tool{
	Name:        "get_pagerank",
	Description: "Which files does the rest of the project rest on? By PageRank over their uses; the mean file scores 1. Tests are left out.",
	Scope:       tool.Graph, Effect: tool.Reads, Presets: tool.Architecture,
	Handler: tool.Handle(func(ctx context.Context, env *tool.Env, in rankInput) (*answer.Answer, error) {
		build := arch.Files
		if in.Markdown {
			build = arch.FilesWithNotes
		}
		g, err := build(ctx, env.Snapshot)
		if err != nil {
			return nil, err
		}
		return answer.New(central(g, in.Limit)).OrNote("the project has no source files"), nil
	}),
}

type rankInput struct {
	Limit    int  `json:"limit" default:"50" min:"1"`
	Markdown bool `json:"include_markdown"`
}

func central(g *arch.Graph, limit int) answer.Part {
	section, nodes := answer.Top(answer.Section{Key: "pagerank", Title: "most central"}, g.Central(), limit, "limit")
	return answer.Table(section, []string{"file", "score", "used_by"}, nodes, func(node int) []any {
		return []any{g.Nodes[node].Path(), answer.Round(g.Ranks()[node]*float64(len(g.Nodes)), 2), len(g.In[node])}
	})
}

// GetProjectHealth is the head of three other answers.
var GetProjectHealth = &tool.Tool{
	Name:        "get_project_health",
	Description: "How sound is the architecture, in brief? The largest cycles, the most entangled files and the most central ones.",
	Scope:       tool.Graph, Effect: tool.Reads, Presets: tool.Architecture,
	Handler: tool.Handle(getProjectHealth),
}

type healthInput struct {
	Limit int `json:"limit" also:"top_n" default:"5" min:"1"`
}

func getProjectHealth(ctx context.Context, env *tool.Env, in healthInput) (*answer.Answer, error) {
	g, err := arch.Files(ctx, env.Snapshot)
	if err != nil {
		return nil, err
	}
	tangles, err := arch.Cycles(ctx, env.Snapshot, false)
	a := answer.New(size(g, "file"))
	a.Add(cycles(tangles, in.Limit)...)
	a.Add(coupling(g, in.Limit, func(int) bool { return true }), central(g, in.Limit))
	return a, err
}

func size(g *arch.Graph, noun string) answer.Part {
	counts := struct {
		Nodes int `json:"node_count"`
		Edges int `json:"edge_count"`
	}{len(g.Nodes), g.Links()}
	return answer.Field("", answer.Count(counts.Nodes, noun)+" outside tests, with "+answer.Count(counts.Edges, "link"), counts)
}
