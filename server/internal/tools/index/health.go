// Package index holds the tools that look after the index.
package index

import (
	"context"
	"fmt"
	"slices"

	"github.com/trace/trace/core"
	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/inventory"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/compilers"
	"github.com/trace/trace/server/internal/project"
	"github.com/trace/trace/server/internal/semantic"
	"github.com/trace/trace/server/internal/tool"
)

// GetIndexHealth reports on the index.
var GetIndexHealth = &tool.Tool{
	Name:        "get_index_health",
	Description: "Is the index ready, and what does it lack? Counts, progress, files with syntax errors, and each skipped path with its reason.",
	Scope:       tool.Project, Effect: tool.Reads, Presets: tool.Core &^ tool.Minimal,
	Tokens:  1000,
	Handler: tool.Handle(getIndexHealth),
}

type health struct {
	Status string `json:"status"`
	Root   string `json:"root"`
	// Progress is given while the first index is built, and Summary from then on.
	Progress string `json:"progress,omitempty"`
	*project.Summary
	Watching   bool   `json:"watching"`
	StorePath  string `json:"store_path,omitempty"`
	StoreBytes int64  `json:"store_bytes,omitempty"`
	// Worktree is given for a linked worktree.
	Worktree *project.Delta `json:"worktree,omitempty"`
	// Embeddings is given once the index is ready.
	Embeddings *semantic.Status `json:"embeddings,omitempty"`
}

func getIndexHealth(ctx context.Context, env *tool.Env, _ struct{}) (*answer.Answer, error) {
	index, err := env.Project.Index()
	if err != nil {
		return nil, err
	}
	// Scanning and loading are quick. Only a first build is not worth waiting for.
	if status := index.Status(); !status.Ready && (status.Progress.Phase == core.Parsing || status.Progress.Phase == core.Linking) {
		p := status.Progress
		return answer.Record(health{Status: "indexing", Root: status.Root, Progress: fmt.Sprintf("%s %d of %d", p.Phase, p.Done, p.Total)}), nil
	}
	snapshot, err := env.Project.Snapshot(ctx)
	if err != nil {
		return nil, err
	}
	delta, deltaErr := env.Project.Delta(ctx)
	status := index.Status()
	a := answer.Record(health{
		Status: "ready", Root: status.Root, Summary: new(project.Summarize(compilers.Apply(env.Session, snapshot))),
		Watching: status.Watching, StorePath: status.StorePath, StoreBytes: status.StoreSize, Worktree: delta.Within(env.Output.Budget / 2),
		Embeddings: new(semantic.StatusOf(ctx, env.Session, snapshot)),
	})
	var partial []string
	for file := range snapshot.Files() {
		if file.IsPartial() {
			partial = append(partial, file.Path())
		}
	}
	a.Add(
		answer.Records(answer.Section{Key: "partly_parsed", Title: "partly parsed"}, partial),
		answer.List(answer.Section{Key: "skipped", Title: "skipped"}, snapshot.Checkout().Skipped, func(s graph.Skip) (string, any) {
			if s.Folder {
				s.Path += "/"
			}
			return s.Path + ": " + s.Reason, map[string]string{"path": s.Path, "reason": s.Reason}
		}),
	)
	if a.Warnings = slices.Concat(status.Notices, inventory.BrokenManifests(snapshot.Checkout()), compilers.Warnings(env.Session, snapshot)); deltaErr != nil {
		a.Warn("how this worktree differs from the main checkout is unknown: %v", deltaErr)
	}
	return a, nil
}
