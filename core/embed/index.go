package embed

import (
	"context"
	"errors"
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"sync"

	"github.com/cespare/xxhash/v2"

	"github.com/trace/trace/core/embed/internal/vectors"
	"github.com/trace/trace/core/graph"
)

// Options configure an Index.
type Options struct {
	Embedder Embedder
	// Folder keeps the vectors, by model and content. Checkouts and processes may share it. Empty means that nothing is kept.
	Folder string
	// Dimensions, if set, is the length that vectors must have.
	Dimensions int
	// Rebuild drops the stored vectors when the model gives some of another length. Otherwise that is a mismatch.
	Rebuild bool
	// Hide, if set, removes the secrets from a file before any of it goes to the Embedder. It must keep the lines.
	Hide func(string) string
}

// ErrDimensions is wrapped by the error for vectors of the wrong length.
var ErrDimensions = errors.New("dimension_mismatch")

// An Index holds the vectors of a project's files, types and functions. It is safe for concurrent use.
type Index struct {
	options Options

	planning sync.Mutex
	latest   plan

	// mu also guards the rows of every outline.
	mu     sync.Mutex
	shelf  *vectors.Shelf
	loaded bool
}

// NewIndex returns an index, and reads nothing yet.
func NewIndex(options Options) *Index {
	path := ""
	if options.Folder != "" {
		path = filepath.Join(options.Folder, fmt.Sprintf("%016x", xxhash.Sum64String(options.Embedder.Model())))
	}
	return &Index{options: options, shelf: vectors.NewShelf(path)}
}

// Coverage says how many of a snapshot's files, types and functions have a vector.
type Coverage struct {
	Done, Total int
	// Usable is set once each file with types or functions has one, but for tests, examples and the like.
	Usable bool
	// Dimensions is zero while there is no vector. Bytes is the size of what is stored for the model.
	Dimensions int
	Bytes      int64
}

// Coverage returns that of a snapshot.
func (x *Index) Coverage(ctx context.Context, s *graph.Snapshot) (c Coverage, err error) {
	err = x.with(ctx, s, func(p plan) { c = x.coverage(p) })
	return c, err
}

// with calls use under the lock, with the rows of the snapshot's plan up to date.
func (x *Index) with(ctx context.Context, s *graph.Snapshot, use func(plan)) error {
	p, err := x.planOf(ctx, s)
	if err != nil {
		return err
	}
	x.mu.Lock()
	defer x.mu.Unlock()
	if !x.loaded {
		if err := x.shelf.Load(); err != nil {
			return err
		}
		x.loaded = true
	}
	for _, o := range p {
		o.locate(x.shelf.Table)
	}
	use(p)
	return nil
}

func (x *Index) coverage(p plan) Coverage {
	c := Coverage{Usable: true, Dimensions: x.shelf.Dimensions, Bytes: x.shelf.Size()}
	for _, o := range p {
		for _, e := range o.entries {
			if c.Total++; e.row >= 0 {
				c.Done++
			} else if o.stage(e) == mainFiles {
				c.Usable = false
			}
		}
	}
	return c
}

// Drop deletes the vectors of the model.
func (x *Index) Drop() error {
	x.mu.Lock()
	defer x.mu.Unlock()
	return x.drop()
}

func (x *Index) drop() error { return x.shelf.Keep(func(vectors.Key) bool { return false }) }

// accept checks a vector that the model has given. It needs the lock.
func (x *Index) accept(vector []float32) error {
	want, stored := x.options.Dimensions, x.shelf.Dimensions
	switch {
	case len(vector) == 0 || slices.ContainsFunc(vector, func(v float32) bool { return math.IsNaN(float64(v)) || math.IsInf(float64(v), 0) }):
		return errors.New("the model gave a vector that is empty, or not of numbers")
	case want != 0 && len(vector) != want:
		return fmt.Errorf("%w: the model gives %d dimensions, and %d are asked for", ErrDimensions, len(vector), want)
	case stored == 0 || stored == len(vector):
		return nil
	case x.options.Rebuild:
		return x.drop()
	}
	return fmt.Errorf("%w: the model gives %d dimensions, and the stored vectors have %d", ErrDimensions, len(vector), stored)
}
