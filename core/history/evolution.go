package history

import (
	"cmp"
	"context"
	"slices"

	"github.com/trace/trace/core/change"
	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/derive"
	"github.com/trace/trace/core/internal/git"
)

// An Evolution is how one commit differs from an earlier one. It must not be changed.
type Evolution struct {
	// Since and Until are their ids.
	Since, Until string
	// Commits lead to Until and not to Since. Their Changes are left out.
	Commits []Commit
	// Symbols has those first whose change may matter most.
	Symbols []Evolved
}

// An Evolved symbol is one that differs.
type Evolved struct {
	change.Symbol
	// Reach counts the other files that use it, tests aside. Of one that was removed, it counts those that did.
	Reach int
}

// weight is the reach, counted thrice where callers had to change too.
func (e Evolved) weight() int {
	if e.Kind == change.Modified || e.Kind == change.Added {
		return e.Reach
	}
	return 3 * e.Reach
}

// Evolution compares two revisions or dates.
func (l *Log) Evolution(ctx context.Context, since, until string) (*Evolution, error) {
	var ids [2]string
	var snapshots [2]*graph.Snapshot
	var err error
	for i, revision := range [...]string{since, until} {
		if ids[i], err = git.Commit(ctx, l.repository.Root, revision); err != nil {
			return nil, err
		}
	}
	if last := l.evolution.Load(); last != nil && last.Since == ids[0] && last.Until == ids[1] {
		return last, nil
	}
	for i, id := range ids {
		if snapshots[i], err = l.repository.At(ctx, id); err != nil {
			return nil, err
		}
	}
	e := &Evolution{Since: ids[0], Until: ids[1]}
	if e.Commits, err = git.Log(ctx, l.repository.Root, e.Since+".."+e.Until, MaxCommits); err != nil {
		return nil, err
	}
	changed, err := change.Symbols(ctx, snapshots[0], snapshots[1])
	if err != nil {
		return nil, err
	}
	changed = slices.DeleteFunc(changed, func(s change.Symbol) bool { return s.Latest().IsFile() && s.Kind == change.Modified })
	e.Symbols = make([]Evolved, len(changed))
	if err := derive.InParallel(ctx, len(changed), func(i int) { e.Symbols[i] = Evolved{changed[i], reach(changed[i].Latest())} }); err != nil {
		return nil, err
	}
	slices.SortStableFunc(e.Symbols, func(a, b Evolved) int { return cmp.Compare(b.weight(), a.weight()) })
	l.evolution.Store(e)
	return e, nil
}

func reach(s graph.Symbol) int {
	edges := slices.CompactFunc(s.Incoming(), func(a, b graph.Edge) bool { return a.From.Path() == b.From.Path() })
	return len(slices.DeleteFunc(edges, func(e graph.Edge) bool { return e.From.Path() == s.Path() || graph.IsTestPath(e.From.Path()) }))
}
