// Package derive keeps what analyses work out, for as long as it holds. Results live on
// the snapshot or the file that they are of, so they need no eviction and are shared
// by the snapshots that share the file. Declare each once, by address:
//
//	var metrics = &derive.PerFile[[]Metric]{ByContent: true, Make: measure}
package derive

import (
	"context"
	"log/slog"
	"runtime"
	"runtime/debug"
	"slices"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/link"
	"github.com/trace/trace/core/internal/source"
)

// A Whole is a result of a whole snapshot.
type Whole[T any] struct {
	// Make must not end early without an error, since its result is kept.
	Make func(context.Context, *graph.Snapshot) (T, error)
}

type wholeSlot[T any] struct {
	sync.Mutex
	made  bool
	value T
}

// Of returns the result, which the caller must not change. Concurrent callers share the work. An error is not kept.
func (w *Whole[T]) Of(ctx context.Context, s *graph.Snapshot) (value T, err error) {
	stored, ok := s.Derived().Load(w)
	if !ok {
		stored, _ = s.Derived().LoadOrStore(w, new(wholeSlot[T]))
	}
	slot := stored.(*wholeSlot[T])
	slot.Lock()
	defer slot.Unlock()
	if !slot.made {
		slot.value, err = w.Make(ctx, s)
		slot.made = err == nil
	}
	return slot.value, err
}

// A PerFile is a result of one file's syntax. It is made again when the file or its links change, or
// those of a file that Make opened or noted. It outlives the snapshot, so it must hold no Symbol, Edge
// or Node, and should clone the strings that it cuts from the source.
type PerFile[T any] struct {
	Make func(context.Context, *source.File) T
	// ByContent promises that Make reads no edge and no other file.
	ByContent bool
}

type fileSlot[T any] struct {
	value T
	// read has the file itself, and the others that the value depends on.
	read []*link.File
}

// Of returns the result for the file that declares s, which the caller must not change.
// It is the zero T where the file cannot be read, or its language has no table of syntax.
func (p *PerFile[T]) Of(ctx context.Context, s graph.Symbol) (value T) {
	unit, program := s.Decl().Unit, s.Snapshot().Program()
	if stored, ok := unit.Derived.Load(p); ok {
		slot := stored.(fileSlot[T])
		if !slices.ContainsFunc(slot.read, func(f *link.File) bool { return program.File(f.Path) != f }) {
			return slot.value
		}
	}
	f, err := source.Open(ctx, s)
	if err != nil {
		return value
	}
	if !p.ByContent {
		f.Note(s)
	}
	if value = p.make(ctx, f); ctx.Err() == nil && !f.IsStale() {
		unit.Derived.Store(p, fileSlot[T]{value, f.Noted()})
	}
	return value
}

// make lets a file with syntax errors, whose tree may have any shape, cost only its own result.
func (p *PerFile[T]) make(ctx context.Context, f *source.File) (value T) {
	if f.Tree.Broken {
		defer func() {
			if fault := recover(); fault != nil {
				slog.DebugContext(ctx, "a file with syntax errors was left out", "file", f.Path(), "fault", fault, "stack", string(debug.Stack()))
			}
		}()
	}
	return p.Make(ctx, f)
}

// Each returns the result of each of the files, working on all processors.
func (p *PerFile[T]) Each(ctx context.Context, files []graph.Symbol) ([]T, error) {
	values := make([]T, len(files))
	return values, InParallel(ctx, len(files), func(i int) { values[i] = p.Of(ctx, files[i]) })
}

// InParallel calls do with each number below count, on all processors. It fails only if the context ends.
func InParallel(ctx context.Context, count int, do func(i int)) error {
	var (
		workers  errgroup.Group
		next     atomic.Int64
		panicked atomic.Pointer[any]
	)
	for range min(runtime.GOMAXPROCS(0), count) {
		workers.Go(func() error {
			defer func() {
				if r := recover(); r != nil {
					slog.ErrorContext(ctx, "a worker panicked", "fault", r, "stack", string(debug.Stack())) // The caller's stack will not show where.
					panicked.Store(&r)
				}
			}()
			for i := int(next.Add(1)) - 1; i < count && ctx.Err() == nil; i = int(next.Add(1)) - 1 {
				do(i)
			}
			return ctx.Err()
		})
	}
	err := workers.Wait()
	if r := panicked.Load(); r != nil {
		panic(*r) // in the caller's goroutine, where it fails one call and not the process
	}
	return err
}
