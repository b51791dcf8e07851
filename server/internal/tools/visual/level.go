// Package visual holds the tools whose answers are meant to be looked at.
package visual

import (
	"cmp"
	"context"
	"fmt"
	"path"
	"slices"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// GetGraphLevel gives one level of the graph.
var GetGraphLevel = &tool.Tool{
	Name: "get_graph_level",
	Description: "Which parts does this project, folder, file or type have, and how much does each use the others? " +
		"One level of the graph that the dashboard draws, with its nearest neighbours outside.",
	Scope: tool.Graph, Effect: tool.Reads,
	Handler: tool.Handle(getGraphLevel),
}

type levelInput struct {
	Scope string `json:"scope" doc:"a folder, file or symbol; default the project"`
	Tests bool   `json:"include_tests"`
}

// A level is a GraphView of server/dashboard/src/graph/types.ts.
type level struct {
	Scope      string  `json:"scope"`
	Trail      []step  `json:"trail"`
	Nodes      []*node `json:"nodes"`
	NodesTotal int     `json:"nodes_total,omitempty"`
	// Edges holds the places of two nodes and a number of uses, the most first.
	Edges      [][3]int `json:"edges"`
	EdgesTotal int      `json:"edges_total,omitempty"`
}

type step struct {
	ID    string `json:"id"`
	Label string `json:"label"`
}

type node struct {
	step
	Kind      string `json:"kind"`
	Lines     int    `json:"lines"`
	Files     int    `json:"files,omitempty"`
	Language  string `json:"language,omitempty"`
	Community int    `json:"community"`
	Opens     bool   `json:"opens,omitempty"`
	Outside   bool   `json:"outside,omitempty"`

	// weight orders the nodes inside.
	weight float64
	// symbol is zero for a folder.
	symbol graph.Symbol
}

// The bounds of a level, which keep it readable and within one answer.
const (
	maxNodes   = 150
	maxOutside = 6
	maxEdges   = 1500
)

// A draft is all the nodes of a level, and the uses between them.
type draft struct {
	nodes []*node
	uses  map[[2]*node]int
	// outside is the number of neighbours to keep.
	outside int
}

func (d *draft) link(from, to *node, uses int) {
	if from == nil || to == nil || from == to || from.Outside && to.Outside {
		return
	} else if d.uses == nil {
		d.uses = map[[2]*node]int{}
	}
	d.uses[[2]*node{from, to}] += uses
	for _, n := range [...]*node{from, to} {
		if n.Outside {
			n.weight += float64(uses)
		}
	}
}

// finish ranks the nodes and edges, and keeps those within the bounds.
func (d *draft) finish(trail []step) *level {
	l := &level{Scope: ".", Trail: append([]step{}, trail...), Nodes: []*node{}, Edges: [][3]int{}}
	if len(trail) > 0 {
		l.Scope = trail[len(trail)-1].ID
	}
	slices.SortFunc(d.nodes, func(a, b *node) int { return cmp.Or(cmp.Compare(b.weight, a.weight), cmp.Compare(a.ID, b.ID)) })
	inside := slices.DeleteFunc(slices.Clone(d.nodes), func(n *node) bool { return n.Outside })
	outside := slices.DeleteFunc(d.nodes, func(n *node) bool { return !n.Outside || n.weight == 0 })
	outside = outside[:min(len(outside), d.outside)]
	if l.Nodes = append(append(l.Nodes, inside[:min(len(inside), maxNodes)]...), outside...); len(inside) > maxNodes {
		l.NodesTotal = len(inside) + len(outside)
	}
	places := map[*node]int{}
	for i, n := range l.Nodes {
		if places[n] = i + 1; !n.symbol.IsZero() {
			n.Opens = (n.symbol.IsFile() || n.symbol.IsType()) && len(partsOf(n.symbol)) > 0
		}
	}
	for ends, uses := range d.uses {
		if from, to := places[ends[0]], places[ends[1]]; from > 0 && to > 0 {
			l.Edges = append(l.Edges, [3]int{from - 1, to - 1, uses})
		}
	}
	slices.SortFunc(l.Edges, func(a, b [3]int) int { return cmp.Or(b[2]-a[2], a[0]-b[0], a[1]-b[1]) })
	if len(l.Edges) > maxEdges {
		l.Edges, l.EdgesTotal = l.Edges[:maxEdges], len(l.Edges)
	}
	return l
}

// trailTo returns the steps down to a file or folder.
func trailTo(place string) (trail []step) {
	for ; place != "."; place = path.Dir(place) {
		trail = slices.Insert(trail, 0, step{place, path.Base(place)})
	}
	return trail
}

// levelOf returns the level of a folder, a file or a symbol.
func levelOf(ctx context.Context, env *tool.Env, scope string, tests bool) (*level, error) {
	folder, err := env.Project.Rel(cmp.Or(scope, "."))
	if err == nil && (folder == "." || len(env.Snapshot.Checkout().Below(folder)) > 0) {
		return folderLevel(ctx, env.Snapshot, folder, tests)
	} else if scope == "project" {
		return folderLevel(ctx, env.Snapshot, ".", tests)
	}
	s, err := env.Symbol(scope)
	if err != nil {
		return nil, err
	} else if s.IsExternal() {
		return nil, fmt.Errorf("%s is outside the project; find_usages shows where it is used", s.ID())
	}
	return symbolLevel(s, tests || graph.IsTestPath(s.Path())), nil
}

func getGraphLevel(ctx context.Context, env *tool.Env, in levelInput) (*answer.Answer, error) {
	l, err := levelOf(ctx, env, in.Scope, in.Tests)
	if err != nil {
		return nil, err
	}
	more := func(int) string { return "name a scope further down, or raise token_budget" }
	return answer.New(
		answer.Field("scope", l.Scope, l.Scope), answer.Field("trail", "", l.Trail),
		answer.List(answer.Section{Key: "nodes", Title: "parts", Total: l.NodesTotal, More: more, Weight: 3}, l.Nodes, func(n *node) (string, any) {
			if n.Outside {
				return n.ID + " (outside)", n
			}
			return fmt.Sprintf("%s (%s, %s)", n.Label, n.Kind, answer.Count(n.Lines, "line")), n
		}),
		answer.List(answer.Section{Key: "edges", Title: "uses", Total: l.EdgesTotal, More: more}, l.Edges, func(e [3]int) (string, any) {
			return fmt.Sprintf("%s → %s %d", l.Nodes[e[0]].Label, l.Nodes[e[1]].Label, e[2]), e
		}),
	), nil
}
