package visual

import (
	"context"

	"github.com/trace/trace/core/service"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
	"github.com/trace/trace/server/internal/topology"
)

// VisualizeTopology is trace-mcp's name for the page of services.
var VisualizeTopology = tool.Alias{Name: "visualize_subproject_topology", Tool: VisualizeGraph, Set: tool.Args{"scope": "project", "services": true}}

// serviceLevel returns the services of a project. A link that only Compose declares counts as one use.
func serviceLevel(ctx context.Context, env *tool.Env, a *answer.Answer) (*level, error) {
	m, err := topology.Map(ctx, env, a)
	if err != nil {
		return nil, err
	}
	var d draft
	nodes := map[*service.Service]*node{}
	for _, s := range m.Services {
		n := &node{step: step{s.Name, s.Name}, Kind: "service", Files: s.Files, Language: s.Language, weight: float64(s.Files)}
		if s.Files == 0 {
			n.Community = 1
		}
		nodes[s], d.nodes = n, append(d.nodes, n)
	}
	for _, l := range m.Links {
		d.link(nodes[l.From], nodes[l.To], l.Calls)
	}
	for _, l := range m.Links {
		if ends := [2]*node{nodes[l.From], nodes[l.To]}; d.uses[ends] == 0 {
			d.link(ends[0], ends[1], 1)
		}
	}
	return d.finish(nil), nil
}
