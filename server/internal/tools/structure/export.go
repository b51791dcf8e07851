package structure

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"

	"github.com/trace/trace/core"
	"github.com/trace/trace/core/arch"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/jsonc"
	"github.com/trace/trace/server/internal/tool"
)

// ExportGraph writes the graph for other programs.
var ExportGraph = &tool.Tool{
	Name: "export_graph",
	Description: "How do I get the graph into Gephi, Neo4j or Obsidian? Writes its most central nodes with their links, outside the project, " +
		"and gives the path. A small graph is in the answer too.",
	Scope: tool.Graph, Effect: tool.Reads,
	Handler: tool.Handle(exportGraph),
}

type exportInput struct {
	Format      string `json:"format" arg:"required" enum:"graphml,cypher,obsidian"`
	MaxNodes    int    `json:"max_nodes" default:"5000" min:"1"`
	Granularity string `json:"granularity" default:"symbol" enum:"symbol,file"`
}

func exportGraph(ctx context.Context, env *tool.Env, in exportInput) (*answer.Answer, error) {
	build := arch.Symbols
	if in.Granularity == "file" {
		build = arch.Files
	}
	g, err := build(ctx, env.Snapshot)
	if err != nil {
		return nil, err
	}
	d := arch.Drawing{Graph: g, Shown: answer.First(g.Central(), in.MaxNodes), Name: func(node int) string { return g.Nodes[node].QualifiedName() }}
	var text string
	name := "graph." + in.Format
	switch in.Format {
	case "graphml":
		text = d.GraphML()
	case "cypher":
		text = d.Cypher()
	default:
		text, name = d.Obsidian(), "graph.md"
	}
	result := struct {
		Nodes int    `json:"nodes"`
		Total int    `json:"nodes_total"`
		Edges int    `json:"edges"`
		Path  string `json:"path,omitempty"`
	}{Nodes: len(d.Shown), Total: len(g.Nodes), Edges: d.Links()}
	summary := fmt.Sprintf("%d of %s, and %s", result.Nodes, answer.Count(result.Total, "node"), answer.Count(result.Edges, "link"))
	if !env.Session.Remote {
		result.Path = filepath.Join(core.CacheFolder(env.Settings.DataDir, env.Project.Root), name)
		summary, err = summary+": "+result.Path, jsonc.WriteFile(result.Path, []byte(text))
	} else if !fits(env, text) {
		err = errors.New("the graph does not fit in an answer, and a remote caller gets no file; lower max_nodes or raise token_budget")
	}
	a := answer.New(answer.Field("", summary, result))
	if fits(env, summary+text) {
		a.Add(answer.Field("content", text, text))
	}
	return a, err
}
