package structure

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/trace/trace/core/arch"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// GetDependencyDiagram draws dependencies as text.
var GetDependencyDiagram = &tool.Tool{
	Name: "get_dependency_diagram",
	Description: "What does the dependency graph look like, in Mermaid or DOT? Of a file: its neighbours. " +
		"Of a folder or the project: the folders and files in it. Arrows count uses.",
	Scope: tool.Graph, Effect: tool.Reads, Tokens: 4000,
	Handler: tool.Handle(getDependencyDiagram),
}

type diagramInput struct {
	Scope    string `json:"scope" arg:"required" doc:"a file, a folder or project"`
	Depth    int    `json:"depth" default:"2" min:"1" max:"10" doc:"links from a file; levels of a folder, as many as fit"`
	MaxNodes int    `json:"max_nodes" default:"30" min:"2" max:"500"`
	Format   string `json:"format" default:"mermaid" enum:"mermaid,dot"`
}

func getDependencyDiagram(ctx context.Context, env *tool.Env, in diagramInput) (*answer.Answer, error) {
	d, err := in.drawing(ctx, env)
	if err != nil {
		return nil, err
	}
	write, total := map[string]func(arch.Drawing) string{"mermaid": arch.Drawing.Mermaid, "dot": arch.Drawing.DOT}[in.Format], len(d.Shown)
	// A diagram that is cut would not parse, so it loses nodes until it fits.
	for d.Shown = answer.First(d.Shown, in.MaxNodes); len(d.Shown) > 1 && !fits(env, write(d)); {
		d.Shown = d.Shown[:len(d.Shown)*9/10]
	}
	text := write(d)
	a := answer.New(answer.Field("diagram", strings.TrimSpace(text), text))
	if len(d.Shown) < total {
		a.Warn("it shows the nearest and most central %d of %d nodes; raise max_nodes and token_budget for more", len(d.Shown), total)
	}
	return a, nil
}

// fits reports whether a text would come through whole, also with the escapes of JSON.
func fits(env *tool.Env, text string) bool {
	const rest = 400
	return len(text)+strings.Count(text, "\n")+strings.Count(text, `"`)+strings.Count(text, `\`)+rest <= env.Output.Budget
}

// drawing returns all the nodes of the scope, those that matter most first.
func (in diagramInput) drawing(ctx context.Context, env *tool.Env) (d arch.Drawing, err error) {
	folder, err := env.Project.Rel(in.Scope)
	if err != nil {
		return d, err
	} else if folder == "project" {
		folder = "."
	}
	if len(env.Snapshot.Checkout().Below(folder)) > 0 {
		return in.ofFolder(ctx, env, strings.TrimPrefix(folder+"/", "./"))
	}
	file, err := env.File(in.Scope)
	if err != nil {
		return d, err
	}
	g, err := graphWith(ctx, env, func(path string) bool { return path == file.Path() })
	if err != nil {
		return d, err
	}
	node, _ := g.Find(file.Path())
	nodes, distance := arch.Distances([]int{node}, in.Depth, g.Out, g.In)
	central := slices.DeleteFunc(g.Central(), func(other int) bool { return other != nodes[0] && distance[other] == 0 })
	slices.SortStableFunc(central, func(a, b int) int { return distance[a] - distance[b] })
	return arch.Drawing{Graph: g, Shown: central, Name: func(node int) string { return g.Nodes[node].Path() }}, nil
}

// graphWith returns the graph of files, with the tests only if nothing else fits.
func graphWith(ctx context.Context, env *tool.Env, wanted func(path string) bool) (*arch.Graph, error) {
	g, err := arch.Files(ctx, env.Snapshot)
	for i := 0; err == nil && i < len(g.Nodes); i++ {
		if wanted(g.Nodes[i].Path()) {
			return g, nil
		}
	}
	return arch.FilesWithTests(ctx, env.Snapshot)
}

func (in diagramInput) ofFolder(ctx context.Context, env *tool.Env, prefix string) (d arch.Drawing, err error) {
	files, err := graphWith(ctx, env, func(path string) bool { return strings.HasPrefix(path, prefix) })
	if err != nil {
		return d, err
	}
	const deepest = 100
	for levels, depth := 1, 0; depth < in.Depth && levels < deepest; levels++ {
		g, names := files.Group(func(node int) string {
			rest, ok := strings.CutPrefix(files.Nodes[node].Path(), prefix)
			if !ok {
				return ""
			}
			parts := strings.SplitAfter(rest, "/")
			return strings.Join(answer.First(parts, levels), "")
		})
		if len(names) == 0 {
			return d, fmt.Errorf("%s holds no code", in.Scope)
		} else if len(names) > in.MaxNodes && d.Graph != nil && d.Links() > 0 {
			break
		}
		// A level without links, such as a lone src, does not count.
		if d = (arch.Drawing{Graph: g, Shown: g.Central(), Name: func(node int) string { return names[node] }}); d.Links() > 0 {
			depth++
		} else if !slices.ContainsFunc(names, func(name string) bool { return strings.HasSuffix(name, "/") }) {
			break
		}
	}
	return d, nil
}
