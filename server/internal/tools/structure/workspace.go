package structure

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/trace/trace/core/arch"
	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// GetWorkspaceMap lists the packages of a monorepo.
var GetWorkspaceMap = &tool.Tool{
	Name:        "get_workspace_map",
	Description: "Which packages does this repository hold, and whose code does each use? A package is a folder with a manifest.",
	Scope:       tool.Graph, Effect: tool.Reads, Presets: tool.Standard | tool.Architecture,
	Handler: tool.Handle(getWorkspaceMap),
}

type workspaceInput struct {
	Dependencies bool `json:"include_dependencies" default:"true"`
}

type workspaceEntry struct {
	Name   string   `json:"name"`
	Path   string   `json:"path"`
	Files  int      `json:"files"`
	Uses   []string `json:"uses,omitempty"`
	UsedBy int      `json:"used_by"`
}

func getWorkspaceMap(ctx context.Context, env *tool.Env, in workspaceInput) (*answer.Answer, error) {
	w, err := arch.Packages(ctx, env.Snapshot)
	if err != nil {
		return nil, err
	}
	return answer.New(answer.List(answer.Section{Key: "workspaces", Title: "packages, the most central first"}, w.Central(), func(node int) (string, any) {
		p := w.Packages[node]
		e := workspaceEntry{Name: p.Name, Path: p.Folder, Files: p.Files, UsedBy: len(w.In[node])}
		text := fmt.Sprintf("%s: %s, used by %d", label(p), answer.Count(p.Files, "file"), e.UsedBy)
		for _, l := range w.Out[node] {
			if in.Dependencies {
				e.Uses = append(e.Uses, w.Packages[l.Node].Name)
			}
		}
		if len(e.Uses) > 0 {
			text += "; uses " + strings.Join(e.Uses, ", ")
		}
		return text, e
	})).OrNote("the project has no source files"), nil
}

func label(p arch.Package) string {
	if p.Name == p.Folder {
		return p.Folder + "/"
	}
	return p.Folder + "/ " + p.Name
}

// GetCrossWorkspaceImpact tells what a change to one package reaches.
var GetCrossWorkspaceImpact = &tool.Tool{
	Name:        "get_cross_workspace_impact",
	Description: "Which other packages of this repository depend on one, and which of its symbols do they use?",
	Scope:       tool.Graph, Effect: tool.Reads, Presets: tool.Architecture,
	Handler: tool.Handle(getCrossWorkspaceImpact),
}

type crossInput struct {
	Workspace string `json:"workspace" arg:"required" doc:"its name or folder"`
}

func getCrossWorkspaceImpact(ctx context.Context, env *tool.Env, in crossInput) (*answer.Answer, error) {
	w, err := arch.Packages(ctx, env.Snapshot)
	if err != nil {
		return nil, err
	}
	folder, _ := env.Project.Rel(in.Workspace)
	node := slices.IndexFunc(w.Packages, func(p arch.Package) bool { return p.Name == in.Workspace || p.Folder == folder })
	if node < 0 {
		return nil, fmt.Errorf("there is no package %q; get_workspace_map lists them", in.Workspace)
	}
	affected, distance := arch.Distances([]int{node}, len(w.Packages), w.In)
	used, err := usedFromOutside(ctx, env.Snapshot, w, node)
	return answer.New(
		answer.Field("workspace", label(w.Packages[node]), w.Packages[node].Name),
		answer.Table(answer.Section{Key: "affected", Title: "packages that depend on it"}, []string{"name", "path", "distance"}, affected[1:], func(node int) []any {
			return []any{w.Packages[node].Name, w.Packages[node].Folder, distance[node]}
		}),
		answer.Ranked(answer.Section{Key: "used_symbols", Title: "what they use", Weight: 2}, used, func(u use) answer.Location {
			l := answer.Place(u.Symbol)
			l.Note = answer.Count(u.count, "use")
			return l
		}),
	).OrNote("no other package uses it"), err
}

type use struct {
	graph.Symbol
	count int
}

func usedFromOutside(ctx context.Context, s *graph.Snapshot, w *arch.Workspace, node int) (used []use, err error) {
	files, err := arch.FilesWithTests(ctx, s)
	if err != nil {
		return nil, err
	}
	within := func(s graph.Symbol) bool { return w.FolderOf(s.Path()) == w.Packages[node].Folder }
	for i, file := range files.Nodes {
		if !within(file) || !slices.ContainsFunc(files.In[i], func(l arch.Link) bool { return !within(files.Nodes[l.Node]) }) {
			continue
		}
		for _, symbol := range graph.Distinct(file.Within()) {
			if count := len(slices.DeleteFunc(symbol.Incoming(), func(e graph.Edge) bool { return within(e.From) })); count > 0 {
				used = append(used, use{symbol, count})
			}
		}
	}
	slices.SortFunc(used, func(a, b use) int { return cmp.Or(b.count-a.count, a.Compare(b.Symbol)) })
	return used, nil
}
