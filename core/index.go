// Package core keeps the code graph of a project current.
//
// An [Index] finds the files that changed, parses those whose content it has
// not seen, links what they affect and hands out immutable snapshots.
package core

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/history"
	"github.com/trace/trace/core/internal/files"
)

// ErrClosed is the answer of an Index after Close.
var ErrClosed = errors.New("the index is closed")

// An Index follows the files of one project. It is safe for concurrent use.
type Index struct {
	options Options
	disk    files.Disk
	rules   files.Rules
	reader  *reader
	archive *archive // nil if nothing is kept on disk
	board   board
	pasts   pasts
	history *history.Repository
	alarm   alarm // rings when a file may have changed, and at each new snapshot

	lifetime context.Context
	end      context.CancelFunc
	running  sync.WaitGroup

	// Only the running round uses tree, and only it changes unread and state, under mu.
	tree   *files.Tree
	unread []string // files to try again, after an error that may pass

	mu    sync.Mutex
	state *state // nil before the first refresh
	busy  bool   // a round is running
	next  *round // the round that has callers and has not started
}

// A round is one refresh, shared by all who asked for one before it started.
type round struct {
	force    bool
	suspects []string

	done     chan struct{}
	snapshot *graph.Snapshot
	err      error
}

// Open returns the index of the folder root. It does no work until the first Snapshot.
// A folder that holds several repositories becomes one graph.
func Open(root string, opts Options) (*Index, error) { return OpenWorkspace([]string{root}, opts) }

// OpenWorkspace returns one index of several folders. Its root is the deepest
// folder that holds them all, in which nothing else is read.
func OpenWorkspace(roots []string, opts Options) (*Index, error) {
	root, members, err := commonFolder(roots)
	if err != nil {
		return nil, err
	}
	opts = opts.withDefaults()
	x := &Index{options: opts, disk: files.Disk{Root: root, MaxFileSize: opts.MaxFileSize}, reader: newReader(opts)}
	x.rules = files.Rules{
		Include: opts.Include, Exclude: opts.Exclude, IgnoreDirectories: opts.IgnoreDirectories, IgnorePatterns: opts.IgnorePatterns,
		NoGitignore: opts.NoGitignore, GlobalGitignore: opts.GlobalGitignore, MaxFileSize: opts.MaxFileSize, MaxFiles: opts.MaxFiles,
		Members: members, Needed: x.reader.isManifest,
	}
	if err := x.rules.Check(); err != nil {
		return nil, err
	}
	x.board.status.Progress.Phase, x.board.listener = Idle, opts.Progress
	x.lifetime, x.end = context.WithCancel(context.Background())
	if opts.DataDir != "" {
		x.archive = newArchive(x)
		x.rules.Private = x.archive.folderIn(root)
	}
	x.history = x.newHistory()
	x.tree = files.NewTree(x.disk, x.rules, x.board.notice)
	if opts.Watch {
		x.tree.Watch(x.alarm.ring)
	}
	return x, nil
}

// Root returns the absolute path of the project, with symbolic links resolved.
func (x *Index) Root() string { return x.disk.Root }

// Snapshot returns a graph that reflects every write that finished before the call.
// While nothing changes it returns the same pointer. Concurrent callers share
// the work, which goes on if one of them gives up.
func (x *Index) Snapshot(ctx context.Context) (*graph.Snapshot, error) {
	return x.await(ctx, false, nil)
}

// Reindex is Snapshot, but reads the given files and folders whatever their size and
// time say, or all files if none is given. Paths are absolute or relative to the root.
// With force it parses and links everything anew, and replaces what is stored.
func (x *Index) Reindex(ctx context.Context, force bool, paths ...string) (*graph.Snapshot, error) {
	if len(paths) == 0 {
		paths = []string{"."}
	}
	suspects := make([]string, len(paths))
	for i, path := range paths {
		relative, err := RelativeTo(x.disk.Root, path)
		if err != nil {
			return nil, err
		} else if relative != "." {
			suspects[i] = relative
		}
	}
	return x.await(ctx, force, suspects)
}

func (x *Index) await(ctx context.Context, force bool, suspects []string) (*graph.Snapshot, error) {
	r, current, err := x.join(force, suspects)
	if r == nil {
		return current, err
	}
	select {
	case <-r.done:
		return r.snapshot, r.err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

// join returns a round that has not started, unless there is no need for one.
func (x *Index) join(force bool, suspects []string) (*round, *graph.Snapshot, error) {
	x.mu.Lock()
	defer x.mu.Unlock()
	if x.lifetime.Err() != nil {
		return nil, nil, ErrClosed
	}
	if !x.busy && suspects == nil && len(x.unread) == 0 && x.tree.Quiet() {
		return nil, x.state.snapshot, nil
	}
	if x.next == nil {
		x.next = &round{done: make(chan struct{})}
	}
	x.next.force, x.next.suspects = x.next.force || force, append(x.next.suspects, suspects...)
	if !x.busy {
		x.busy = true
		x.running.Go(x.runRounds)
	}
	return x.next, nil, nil
}

func (x *Index) runRounds() {
	for more := true; more; {
		x.mu.Lock()
		r := x.next
		x.next = nil
		x.mu.Unlock()

		if r.snapshot, r.err = x.refresh(r.force, r.suspects); r.err != nil {
			x.tree.Forget() // the changes that it reported were not applied
			if x.lifetime.Err() != nil {
				r.err = ErrClosed
			}
		}
		x.board.begin(Idle, 0)

		x.mu.Lock()
		more = x.next != nil
		x.busy = more
		x.mu.Unlock()
		close(r.done)
	}
}

// Wait returns the first snapshot that is not since. A loop of Waits keeps an index
// current in the background. It sleeps until a change is reported, or without a
// watcher looks for one every few seconds.
func (x *Index) Wait(ctx context.Context, since *graph.Snapshot) (*graph.Snapshot, error) {
	const burst, poll = 50 * time.Millisecond, 5 * time.Second
	for {
		rung := x.alarm.next()
		if snapshot, err := x.Snapshot(ctx); err != nil || snapshot != since {
			return snapshot, err
		}
		var tick <-chan time.Time
		if !x.tree.Watching() {
			tick = time.After(poll)
		}
		select {
		case <-rung:
			time.Sleep(burst) // changes come in bursts
		case <-tick:
		case <-x.lifetime.Done():
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
}

// An alarm wakes all who wait for it.
type alarm struct {
	mu   sync.Mutex
	rung chan struct{}
}

func (a *alarm) next() <-chan struct{} {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.rung == nil {
		a.rung = make(chan struct{})
	}
	return a.rung
}

func (a *alarm) ring() {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.rung != nil {
		close(a.rung)
		a.rung = nil
	}
}

// Behind returns the files that the latest snapshot lacks because reading them failed
// for a reason that may pass. Every Snapshot tries them again.
func (x *Index) Behind() []string {
	x.mu.Lock()
	defer x.mu.Unlock()
	return slices.Clone(x.unread)
}

// Save finishes pending writes, which otherwise follow within seconds.
func (x *Index) Save() error { return x.archive.flush() }

// closeTimeout is how long Close waits for a refresh, which notices its end only between files.
const closeTimeout = 300 * time.Millisecond

// Close abandons a running refresh and finishes pending writes. Snapshots stay usable.
func (x *Index) Close() error {
	x.mu.Lock()
	x.end()
	x.mu.Unlock()
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		x.running.Wait()
		x.tree.Close()
	}()
	select {
	case <-ended:
	case <-time.After(closeTimeout):
	}
	return x.archive.flush()
}
