package server

import (
	"context"

	"github.com/trace/trace/core/graph"
)

// Indexed describes an index that has just been brought up to date.
type Indexed struct {
	Root    string
	Summary Summary
	Skipped []graph.Skip
	// Notices tell of what went wrong without making an answer wrong.
	Notices []string
}

// Index brings the session's index up to date, or with force builds it anew. A first or new one is on disk when it returns.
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
	indexed := &Indexed{Root: p.Root, Summary: Summarize(snapshot), Skipped: snapshot.Checkout().Skipped}
	if first || force {
		err = index.Save()
	}
	indexed.Notices = p.Notices()
	return indexed, err
}
