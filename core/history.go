package core

import (
	"context"
	"fmt"
	"path"
	"slices"
	"sync"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/history"
	"github.com/trace/trace/core/internal/files"
	"github.com/trace/trace/core/internal/git"
)

// pasts keeps the past states that were last asked for. They share all they can with the present one.
type pasts struct {
	mu     sync.Mutex
	recent []past // the latest first
}

type past struct {
	commit string
	*state
}

// At returns the graph of a past revision, such as "HEAD~3", "main" or "2026-03-01", with no checkout.
// It parses only the files whose content is neither current nor stored. Submodules are left out.
func (x *Index) At(ctx context.Context, revision string) (*graph.Snapshot, error) {
	p, err := x.pastAt(ctx, revision)
	if err != nil {
		return nil, err
	}
	return p.snapshot, nil
}

// MergeBase returns the last commit that a revision shares with base, which if empty is the default branch.
func (x *Index) MergeBase(ctx context.Context, base, revision string) (string, error) {
	return git.MergeBase(ctx, x.disk.Root, base, revision)
}

// pastAt returns the state at the commit that revision names.
func (x *Index) pastAt(ctx context.Context, revision string) (past, error) {
	const kept = 2 // the two ends of a comparison
	commit, err := git.Commit(ctx, x.disk.Root, revision)
	if err != nil {
		return past{}, err
	}
	if _, err := x.Snapshot(ctx); err != nil {
		return past{}, err
	}
	h := &x.pasts
	h.mu.Lock()
	defer h.mu.Unlock()
	if at := slices.IndexFunc(h.recent, func(p past) bool { return p.commit == commit }); at >= 0 {
		h.recent[0], h.recent[at] = h.recent[at], h.recent[0]
		return h.recent[0], nil
	}
	volume, err := files.NewCommit(ctx, x.disk, commit)
	if err != nil {
		return past{}, err
	}
	defer volume.Objects.Stop()
	x.mu.Lock()
	u := &update{Index: x, volume: volume, base: x.state.clone(), board: new(board), consult: true}
	x.mu.Unlock()
	if err := u.runWhole(ctx); err != nil {
		return past{}, err
	}
	if len(u.unread) > 0 {
		return past{}, fmt.Errorf("%s at %s is %s", u.unread[0], revision, u.changed[u.unread[0]].Skip)
	}
	// Even if it equals the present, this snapshot must not read from the disk.
	checkout := u.snapshot.Checkout()
	checkout.ReadInto = readOnly(volume, checkout.Paths)
	u.base.snapshot = graph.New(u.snapshot, u.program, checkout)
	h.recent = append([]past{{commit, u.base}}, h.recent[:min(len(h.recent), kept-1)]...)
	return h.recent[0], nil
}

// Log returns the commits that lead to the one that is checked out.
func (x *Index) Log(ctx context.Context) (*history.Log, error) { return x.history.Log(ctx) }

func (x *Index) newHistory() *history.Repository {
	empty := sync.OnceValue(func() *graph.Snapshot {
		return graph.New(nil, x.emptyState().program, graph.Checkout{Root: x.disk.Root, Parse: x.reader.syntaxOf})
	})
	return &history.Repository{
		Root: x.disk.Root, CacheDir: CacheFolder(x.options.DataDir, x.disk.Root), At: x.At,
		Sketch: func(ctx context.Context, texts map[string][]byte) (*graph.Snapshot, error) {
			return x.Draft(ctx, empty(), texts)
		},
	}
}

// Commit returns the id of the commit that a revision or a date stands for.
func (x *Index) Commit(ctx context.Context, revision string) (string, error) {
	return git.Commit(ctx, x.disk.Root, revision)
}

// Head returns the commit that is checked out.
func (x *Index) Head(ctx context.Context) (string, error) {
	return x.Commit(ctx, "HEAD")
}

// A Delta is how the files of a linked worktree differ from the last commit of the
// main checkout. Its lists are sorted, and hold only files that an index selects.
type Delta struct {
	// MainRoot is empty if the repository is bare.
	MainRoot       string
	MainHead, Head string
	// Modified also holds the new files that git tracks.
	Modified, Deleted, Untracked []string
}

// Delta returns nil if the project is not in a linked worktree.
func (x *Index) Delta(ctx context.Context) (*Delta, error) {
	repo, ok := git.Enclosing(x.disk.Root)
	if !ok || !repo.Linked() {
		return nil, nil
	}
	main, err := x.pastAt(ctx, "main-worktree/HEAD")
	if err != nil {
		return nil, err
	}
	delta := &Delta{MainRoot: repo.Main(), MainHead: main.commit}
	delta.Head, _ = x.Head(ctx) // a branch may have no commit yet
	tracked, err := repo.Tracked()
	if err != nil {
		return nil, err
	}
	prefix, _ := RelativeTo(repo.Top, x.disk.Root)
	x.mu.Lock()
	defer x.mu.Unlock()
	for _, file := range x.state.snapshot.Checkout().Paths {
		_, isTracked := slices.BinarySearch(tracked, path.Join(prefix, file))
		switch old := main.entries[file]; {
		case old == nil && !isTracked:
			delta.Untracked = append(delta.Untracked, file)
		case old == nil || old.Hash != x.state.entries[file].Hash:
			delta.Modified = append(delta.Modified, file)
		}
	}
	for _, file := range main.snapshot.Checkout().Paths {
		if x.state.entries[file] == nil {
			delta.Deleted = append(delta.Deleted, file)
		}
	}
	return delta, nil
}
