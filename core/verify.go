package core

import (
	"context"
	"errors"
	"slices"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/link"
	"github.com/trace/trace/core/internal/store"
)

// A Report is the result of Verify.
type Report struct {
	// Files counts the files that were compared.
	Files int
	// Problems is sorted by path, and empty for a sound index.
	Problems []Problem
}

// A Problem is one way in which an index is not what a fresh one would be.
type Problem struct {
	Path   string // empty for the store
	Detail string
}

// Verify checks the store, and compares the graph with one that it builds from nothing,
// which takes as long as a first index. A damaged store is written again at once.
func (x *Index) Verify(ctx context.Context) (Report, error) {
	before, err := x.Snapshot(ctx)
	if err != nil {
		return Report{}, err
	}
	x.mu.Lock()
	old := x.state.clone()
	x.mu.Unlock()
	u := &update{Index: x, volume: x.disk, base: x.emptyState(), board: new(board)}
	if err := u.runWhole(ctx); err != nil {
		return Report{}, err
	}
	report := Report{Files: len(u.snapshot.Checkout().Paths)}
	if err := x.archive.check(); err != nil {
		report.Problems = append(report.Problems, Problem{Detail: err.Error()})
	}
	differences := compare(old, u.base)
	if after, err := x.Snapshot(ctx); err != nil {
		return Report{}, err
	} else if after != before && len(differences) > 0 {
		return Report{}, errors.New("files changed while the index was verified: try again when they are at rest")
	}
	report.Problems = append(report.Problems, differences...)
	return report, nil
}

// Repair builds the index from nothing, and returns once it is stored.
func (x *Index) Repair(ctx context.Context) (*graph.Snapshot, error) {
	snapshot, err := x.Reindex(ctx, true)
	if err != nil {
		return nil, err
	}
	return snapshot, x.archive.flush()
}

func compare(old, fresh *state) (problems []Problem) {
	paths := slices.Concat(old.snapshot.Checkout().Paths, fresh.snapshot.Checkout().Paths)
	slices.Sort(paths)
	for _, path := range slices.Compact(paths) {
		was, is := old.entries[path], fresh.entries[path]
		switch {
		case !was.selected():
			problems = append(problems, Problem{path, "missing from the index"})
		case !is.selected():
			problems = append(problems, Problem{path, "indexed, but gone or skipped"})
		case was.Hash != is.Hash:
			problems = append(problems, Problem{path, "changed since it was indexed"})
		case !sameLinks(old.program.File(path), fresh.program.File(path)):
			problems = append(problems, Problem{path, "linked differently from a fresh index"})
		}
	}
	return problems
}

func sameLinks(a, b *link.File) bool {
	if a == nil || b == nil {
		return a == b
	}
	return a.Module == b.Module && slices.Equal(a.Links.Targets, b.Links.Targets) &&
		slices.Equal(a.Links.Sites, b.Links.Sites) && slices.Equal(a.Links.Externals, b.Links.Externals)
}

// check reads all that is stored for the checkout, and stores it again if that fails.
func (a *archive) check() error {
	if a == nil {
		return nil
	}
	s, damaged := a.store, false
	s.Notice = func(string) { damaged = true }
	err := s.Read(loadWait, func(tx store.Tx) error {
		if err := tx.Check(); err != nil {
			return err
		}
		_, _, err := a.restore(tx)
		return err
	})
	if err != nil && !errors.Is(err, store.ErrEmpty) {
		return err
	}
	a.putBack(err != nil, false)
	if err := a.flush(); err != nil || !damaged {
		return err
	}
	return errors.New("the stored index was damaged, and has been written again")
}
