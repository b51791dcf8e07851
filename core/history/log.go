// Package history answers questions about a project's past, from one pass over git that it keeps.
package history

import (
	"bytes"
	"cmp"
	"context"
	"encoding/gob"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/derive"
	"github.com/trace/trace/core/internal/files"
	"github.com/trace/trace/core/internal/git"
)

// MaxCommits is the number of the latest commits that are read.
const MaxCommits = 100_000

// A Repository is the history of one checkout. Package core makes it. It is safe for concurrent use.
type Repository struct {
	Root string
	// CacheDir may be empty.
	CacheDir string
	// Sketch returns the graph of some files alone.
	Sketch func(ctx context.Context, texts map[string][]byte) (*graph.Snapshot, error)
	// At returns the graph of a commit.
	At func(ctx context.Context, commit string) (*graph.Snapshot, error)

	mu  sync.Mutex
	log *Log
}

// A Commit is one that is no merge. Its changes are those within the project.
type Commit = git.Entry

// A Log is the commits that lead to one HEAD. It is immutable.
type Log struct {
	stored
	// Shallow is set if the clone lacks the older commits.
	Shallow bool

	repository *Repository
	// files holds the file of each change, by commit, under the name that it has at HEAD.
	files [][]string
	// touches lists the changes to each of those files, the latest first.
	touches map[string][]touch
	// kept holds the results that take a parse.
	kept sync.Map
	// evolution is the last that was asked for.
	evolution atomic.Pointer[Evolution]
}

// stored is the part of a Log that is kept on disk.
type stored struct {
	// Basis is all that the commits depend on.
	Basis string
	// Commits has children before their parents.
	Commits []Commit
}

type touch struct {
	commit *Commit
	change *git.Change
	// index is that of the commit.
	index int
}

// Log returns the history of the commit that is checked out. Only commits that it has not seen are compared with their parents.
func (r *Repository) Log(ctx context.Context) (*Log, error) {
	head, err := git.Commit(ctx, r.Root, "HEAD")
	if err != nil {
		return nil, err
	}
	repo, _ := git.Enclosing(r.Root)
	basis := head + "\x00" + repo.Boundary() + "\x00" + repo.Mailmap()
	r.mu.Lock()
	defer r.mu.Unlock()
	var known stored
	if r.log != nil && r.log.Basis == basis {
		return r.log, nil
	} else if r.log != nil {
		known = r.log.stored
	} else if data, err := os.ReadFile(r.cachePath()); err != nil || gob.NewDecoder(bytes.NewReader(data)).Decode(&known) != nil {
		known = stored{}
	}
	if known.Basis != basis {
		if known.Commits, err = r.read(ctx, head, repo.Boundary() != "", known.Commits); err != nil {
			return nil, err
		}
		known.Basis = basis
		r.save(known)
	}
	r.log = &Log{stored: known, Shallow: repo.Boundary() != "", repository: r}
	r.log.followRenames()
	return r.log, nil
}

// cachePath changes with the layout of stored.
func (r *Repository) cachePath() string {
	if r.CacheDir == "" {
		return ""
	}
	return filepath.Join(r.CacheDir, "history-1.gob")
}

// save may fail: the next process then reads git again.
func (r *Repository) save(s stored) {
	var data bytes.Buffer
	if r.CacheDir != "" && gob.NewEncoder(&data).Encode(s) == nil {
		_ = files.Replace(r.cachePath(), func(draft string) error { return os.WriteFile(draft, data.Bytes(), 0o600) })
	}
}

func (r *Repository) read(ctx context.Context, head string, shallow bool, known []Commit) ([]Commit, error) {
	commits, err := git.Log(ctx, r.Root, head, MaxCommits)
	if err != nil {
		return nil, err
	}
	changes := make(map[[2]string][]git.Change, len(known))
	for _, c := range known {
		changes[[2]string{c.ID, c.Parent}] = c.Changes
	}
	var unseen []*Commit
	for i := range commits {
		c := &commits[i]
		before, seen := changes[[2]string{c.ID, c.Parent}]
		// The oldest commit of a shallow clone would seem to add every file.
		if c.Changes = before; !seen && (c.Parent != "" || !shallow) {
			unseen = append(unseen, c)
		}
	}
	const smallestBatch, batchesEach = 200, 4
	batches := slices.Collect(slices.Chunk(unseen, max(smallestBatch, len(unseen)/(batchesEach*runtime.GOMAXPROCS(0)))))
	errs := make([]error, len(batches))
	if err := derive.InParallel(ctx, len(batches), func(i int) { errs[i] = git.Diff(ctx, r.Root, batches[i]) }); err != nil {
		return nil, err
	}
	return commits, cmp.Or(errs...)
}

func (l *Log) followRenames() {
	l.files, l.touches = make([][]string, len(l.Commits)), map[string][]touch{}
	later := map[string]string{}
	for i := range l.Commits {
		c := &l.Commits[i]
		l.files[i] = make([]string, len(c.Changes))
		for j := range c.Changes {
			file, renamed := later[c.Changes[j].Path]
			if !renamed {
				file = c.Changes[j].Path
			}
			l.files[i][j], l.touches[file] = file, append(l.touches[file], touch{c, &c.Changes[j], i})
		}
		for j, change := range c.Changes {
			if change.From != "" {
				later[change.From] = l.files[i][j]
			}
		}
	}
}

// Latest returns when the last commit was made.
func (l *Log) Latest() time.Time {
	if len(l.Commits) == 0 {
		return time.Time{}
	}
	return time.Unix(l.Commits[0].Time, 0)
}

// keep returns what work gave for a key before, or else keeps what it gives now.
func keep[T any](l *Log, key any, work func() (T, error)) (T, error) {
	if known, ok := l.kept.Load(key); ok {
		return known.(T), nil
	}
	value, err := work()
	if err == nil {
		l.kept.Store(key, value)
	}
	return value, err
}
