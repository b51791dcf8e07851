package embed

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/trace/trace/core/embed/internal/vectors"
	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/facts"
)

// DefaultBatch is how many texts go to the Embedder at a time, unless UpdateOptions say otherwise.
const DefaultBatch = 50

// UpdateOptions say how vectors are made.
type UpdateOptions struct {
	Batch int
	// Progress, if set, is called at the start and after each batch is stored. Returning false ends the update.
	Progress func(Coverage) bool
}

// A chore is those entries of a file that lack a vector and are of one stage.
type chore struct {
	file    graph.Symbol
	entries []entry
}

// Update makes the vectors that a snapshot lacks: those of files first, and those of tests last.
// What it has made stays if it ends early.
func (x *Index) Update(ctx context.Context, s *graph.Snapshot, options UpdateOptions) error {
	err := x.pass(ctx, s, options)
	if errors.Is(err, errEmptied) {
		err = x.pass(ctx, s, options)
	}
	return err
}

var errEmptied = errors.New("the stored vectors were dropped while more were being made")

func (x *Index) pass(ctx context.Context, s *graph.Snapshot, options UpdateOptions) error {
	u := &update{Index: x, UpdateOptions: options, waiting: map[vectors.Key]int{}}
	x.mu.Lock()
	x.loaded = false // Another process may have done the work.
	x.mu.Unlock()
	var chores [stages][]chore
	var table *vectors.Table
	err := x.with(ctx, s, func(p plan) {
		u.coverage, table = x.coverage(p), x.shelf.Table
		for file := range s.Files() {
			o := p[file.Decl().Unit]
			var lacking [stages][]entry
			for _, e := range o.entries {
				if e.row < 0 {
					lacking[o.stage(e)] = append(lacking[o.stage(e)], e)
					u.waiting[e.key]++
				}
			}
			for stage, entries := range lacking {
				if entries != nil {
					chores[stage] = append(chores[stage], chore{file, entries})
				}
			}
		}
	})
	if err != nil || !u.report() {
		return err
	}
	for stage := range stages {
		if more, err := u.run(ctx, chores[stage]); !more {
			return err
		}
		if u.coverage.Usable = true; stage == mainFiles && len(chores[stage]) > 0 && !u.report() {
			return nil
		}
	}
	x.mu.Lock()
	emptied := x.shelf.Table != table
	x.mu.Unlock()
	if emptied {
		return errEmptied
	}
	return x.tidy(ctx, s)
}

type update struct {
	*Index
	UpdateOptions
	coverage Coverage
	// waiting counts the entries that lack each vector, until it is in a batch.
	waiting map[vectors.Key]int

	keys    []vectors.Key
	texts   []string
	entries int // that the batch serves
}

func (u *update) report() (more bool) { return u.Progress == nil || u.Progress(u.coverage) }

func (u *update) run(ctx context.Context, chores []chore) (more bool, err error) {
	for _, c := range chores {
		passages := map[facts.DeclID]passage{}
		for _, p := range passagesOf(c.file, u.options.Hide) {
			passages[p.symbol.Decl().ID] = p
		}
		for _, e := range c.entries {
			if p := passages[e.id]; keyOf(p) != e.key { // The file has changed since it was outlined.
				u.forget(c.file)
			} else if u.waiting[e.key] > 0 {
				u.keys, u.texts, u.entries = append(u.keys, e.key), append(u.texts, p.text), u.entries+u.waiting[e.key]
				delete(u.waiting, e.key)
			}
			if len(u.keys) >= cmp.Or(u.Batch, DefaultBatch) {
				if more, err := u.flush(ctx); !more {
					return false, err
				}
			}
		}
	}
	return u.flush(ctx)
}

// flush embeds and stores the batch.
func (u *update) flush(ctx context.Context) (more bool, err error) {
	if len(u.keys) == 0 {
		return true, nil
	}
	made, err := u.options.Embedder.Documents(ctx, u.texts)
	if err == nil {
		err = u.store(made)
	}
	if err != nil {
		return false, err
	}
	u.coverage.Done += u.entries
	u.keys, u.texts, u.entries = nil, nil, 0
	return u.report(), nil
}

func (u *update) store(made [][]float32) error {
	if len(made) != len(u.keys) {
		return fmt.Errorf("the model gave %d vectors for %d texts", len(made), len(u.keys))
	} else if slices.ContainsFunc(made, func(v []float32) bool { return len(v) != len(made[0]) }) {
		return fmt.Errorf("%w: the model gave vectors of several lengths", ErrDimensions)
	}
	u.mu.Lock()
	defer u.mu.Unlock()
	rows := vectors.Rows{Dimensions: len(made[0])}
	for i, vector := range made {
		if err := u.accept(vector); err != nil {
			return err
		}
		rows.Append(u.keys[i], vector)
	}
	err := u.shelf.Put(rows)
	u.coverage.Dimensions, u.coverage.Bytes = rows.Dimensions, u.shelf.Size()
	return err
}

// spareVectors is the fewest that are kept for other branches and worktrees.
const spareVectors = 20000

// tidy drops the oldest of the vectors that a snapshot does not use, once they are twice as many as are worth keeping.
func (x *Index) tidy(ctx context.Context, s *graph.Snapshot) error {
	var dropErr error
	err := x.with(ctx, s, func(p plan) {
		total := x.coverage(p).Total
		spare := max(total, spareVectors)
		if len(x.shelf.Keys) <= total+2*spare {
			return
		}
		used := map[vectors.Key]bool{}
		for _, o := range p {
			for _, e := range o.entries {
				used[e.key] = true
			}
		}
		surplus := len(x.shelf.Keys) - len(used) - spare
		dropErr = x.shelf.Keep(func(key vectors.Key) bool {
			if !used[key] {
				surplus--
			}
			return used[key] || surplus < 0
		})
	})
	return cmp.Or(err, dropErr)
}
