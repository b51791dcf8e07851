// Package project keeps the projects that a process serves, and opens each index when it is first needed.
package project

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/trace/trace/core"
	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/lang/all"
	"github.com/trace/trace/core/search"
)

// A Project is one checkout. It is safe for concurrent use.
type Project struct {
	// Root is absolute, with symbolic links resolved.
	Root string

	folders   []string // Root, or the members of a workspace
	options   core.Options
	listeners sync.Map // of *listener

	mu       sync.Mutex
	index    *core.Index // nil while the project is not loaded
	prepared bool
	used     time.Time
	holders  int
	unfollow context.CancelFunc // set while there are holders
	closed   bool
}

// Index returns the index of the project. Prefer Snapshot and Reindex, which report progress.
// Do not keep it beyond one call, unless you Hold the project: an idle one is closed.
func (p *Project) Index() (*core.Index, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.closed {
		return nil, core.ErrClosed
	}
	if p.used = time.Now(); p.index != nil {
		return p.index, nil
	}
	options := p.options
	options.Languages, options.Progress = all.Languages(), p.report
	var err error
	p.index, err = core.OpenWorkspace(p.folders, options)
	return p.index, err
}

// Snapshot returns a graph that reflects every write that finished before the call.
func (p *Project) Snapshot(ctx context.Context) (*graph.Snapshot, error) {
	return p.refresh(ctx, func(index *core.Index) (*graph.Snapshot, error) { return index.Snapshot(ctx) })
}

// Reindex is [core.Index.Reindex].
func (p *Project) Reindex(ctx context.Context, force bool, paths ...string) (*graph.Snapshot, error) {
	return p.refresh(ctx, func(index *core.Index) (*graph.Snapshot, error) { return index.Reindex(ctx, force, paths...) })
}

// refresh reports the progress of run, and starts over if the project is unloaded under it.
func (p *Project) refresh(ctx context.Context, run func(*core.Index) (*graph.Snapshot, error)) (*graph.Snapshot, error) {
	defer p.listen(ctx)()
	for {
		index, err := p.Index()
		if err != nil {
			return nil, err
		}
		if snapshot, err := run(index); err == nil {
			p.prepare(index, snapshot)
			return snapshot, nil
		} else if !errors.Is(err, core.ErrClosed) {
			return nil, err
		}
	}
}

// prepare uses the idle time after loading, in a process that stays, to make the first questions as fast as later ones.
func (p *Project) prepare(index *core.Index, snapshot *graph.Snapshot) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.options.Watch && p.index == index && !p.prepared {
		p.prepared = true
		go func() {
			defer func() { _ = recover() }() // The question that needs the broken part meets the fault again, and reports it.
			search.Prepare(snapshot)
			snapshot.Prepare()
		}()
	}
}

// Notices tell of what went wrong without making an answer wrong, such as a damaged index that was rebuilt.
func (p *Project) Notices() []string {
	if index, err := p.Index(); err == nil {
		return index.Status().Notices
	}
	return nil
}

// Rel returns a path argument as the index spells it, or refuses one that leads out of the project.
func (p *Project) Rel(name string) (string, error) { return core.RelativeTo(p.Root, name) }
