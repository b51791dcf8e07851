package project

import (
	"context"
	"errors"
	"io/fs"
	"log/slog"
	"os"
	"slices"
	"time"

	"github.com/trace/trace/core"
	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/server/config"
)

// Hold loads the project in the background, and until release keeps it in memory and current.
func (p *Project) Hold() (release func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.holders++; p.holders == 1 {
		var ctx context.Context
		ctx, p.unfollow = context.WithCancel(context.Background())
		go p.Follow(ctx, func(*graph.Snapshot) {})
	}
	return func() {
		p.mu.Lock()
		defer p.mu.Unlock()
		if p.holders, p.used = p.holders-1, time.Now(); p.holders == 0 {
			p.unfollow()
		}
	}
}

// Follow does ahead of time the work that the next call would wait for, and gives each snapshot to use.
// That call meets any error again. The project must be held.
func (p *Project) Follow(ctx context.Context, use func(*graph.Snapshot)) {
	index, err := p.Index()
	if err != nil {
		return
	}
	snapshot, err := index.Snapshot(ctx)
	for err == nil {
		p.prepare(index, snapshot)
		if use(snapshot); !index.Status().Watching { // Without a watcher, this would look at every file while nobody asks.
			return
		}
		snapshot, err = index.Wait(ctx, snapshot)
	}
}

// unloadIf closes the index if due, which runs under the lock, says so. The next use opens it again.
func (p *Project) unloadIf(due func() bool) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	index := p.index
	if !due() || index == nil {
		return nil
	}
	p.index, p.prepared = nil, false
	return index.Close()
}

// Loaded describes a project that is in memory.
type Loaded struct {
	Root     string    `json:"root"`
	Clients  int       `json:"clients"`
	Files    int       `json:"files"`
	Indexing bool      `json:"indexing"`
	Watching bool      `json:"watching"`
	Used     time.Time `json:"lastUsed"`
	// Parsed counts the files that the latest refresh had to parse.
	Parsed int `json:"lastParsed"`
	// Changed is when the graph last did, and zero before there is one.
	Changed  time.Time     `json:"-"`
	Progress core.Progress `json:"-"`

	project *Project
}

// Loaded returns the projects that are in memory, the most recently used first.
func (p *Pool) Loaded() []Loaded {
	loaded := []Loaded{}
	for _, project := range p.all() {
		project.mu.Lock()
		if project.index != nil {
			s := project.index.Status()
			loaded = append(loaded, Loaded{project.Root, project.holders, s.Files, s.Progress.Phase != core.Idle, s.Watching, project.used, s.Last.Parsed, s.Last.Finished, s.Progress, project})
		}
		project.mu.Unlock()
	}
	slices.SortFunc(loaded, func(a, b Loaded) int { return b.Used.Compare(a.Used) })
	return loaded
}

// A Bound says which projects without a client leave memory. Zero turns either rule off.
type Bound struct {
	Idle  time.Duration
	Count int
}

// surplusIdle is how long a project above the Count must be unused, so that one in use is not loaded again and again.
const surplusIdle = time.Minute

// exceeded reports whether a project must go, which is the rank-th most recently used.
func (b Bound) exceeded(rank int, idle time.Duration) bool {
	return b.Idle > 0 && idle >= b.Idle || b.Count > 0 && rank > b.Count && idle >= surplusIdle
}

// Trim unloads the projects that exceed a bound at that time or whose folder is gone, and returns their number.
// Those that have a client or are being indexed stay.
func (p *Pool) Trim(now time.Time, projects, worktrees Bound) (unloaded int) {
	linked := 0
	for i, l := range p.Loaded() {
		due := projects.exceeded(i+1, now.Sub(l.Used))
		if config.MainCheckout(l.Root) != "" {
			linked++
			due = due || worktrees.exceeded(linked, now.Sub(l.Used))
		}
		_, err := os.Stat(l.Root)
		if (due || errors.Is(err, fs.ErrNotExist)) && !l.Indexing && l.unload() {
			unloaded++
		}
	}
	return unloaded
}

// Unload takes the projects at root out of memory, and reports whether a client keeps one there.
func (p *Pool) Unload(root string) (inUse bool) {
	for _, l := range p.Loaded() {
		inUse = l.Root == root && !l.unload() || inUse
	}
	return inUse
}

// unload does nothing if the project has a client, or was used since l was made.
func (l Loaded) unload() (done bool) {
	err := l.project.unloadIf(func() bool {
		done = l.project.holders == 0 && l.project.used.Equal(l.Used)
		return done
	})
	if err != nil {
		slog.Warn("the index was not stored", "root", l.Root, "error", err)
	} else if done {
		slog.Debug("unloaded", "root", l.Root)
	}
	return done
}
