package server

import (
	"context"
	"slices"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/server/internal/compilers"
	"github.com/trace/trace/server/internal/summary"
)

// Indexed describes an index that has just been brought up to date.
type Indexed struct {
	Root    string
	Summary Summary
	Skipped []graph.Skip
	// Notices tell of what went wrong without making an answer wrong.
	Notices []string
}

// Index brings the session's index up to date, or with force builds it anew. A first or new one is on disk when it returns, or a notice says why not.
func (s *Session) Index(ctx context.Context, force bool) (*Indexed, error) {
	p, err := s.Project()
	if err != nil {
		return nil, err
	}
	index, err := p.Index()
	if err != nil {
		return nil, err
	}
	first := !index.Status().Ready
	var snapshot *graph.Snapshot
	if force {
		snapshot, err = p.Reindex(ctx, true)
	} else {
		snapshot, err = p.Snapshot(ctx)
	}
	if err != nil {
		return nil, err
	}
	snapshot, warnings := compilers.Refresh(ctx, s.tools, snapshot, force)
	indexed := &Indexed{Root: p.Root, Summary: Summarize(snapshot), Skipped: snapshot.Checkout().Skipped}
	if first || force {
		_ = index.Save() // A failure is among the notices.
	}
	if err := summary.Write(ctx, s.tools, snapshot); err != nil {
		warnings = append(warnings, "some symbols have no summary: "+s.tools.Redactor().Text(err.Error()))
	}
	indexed.Notices = slices.Concat(p.Notices(), warnings)
	return indexed, nil
}

// Upgraded returns a snapshot of the session's project as its tools see it: with the edges that compilers have given.
func (s *Session) Upgraded(snapshot *graph.Snapshot) *graph.Snapshot {
	return compilers.Apply(s.tools, snapshot)
}
