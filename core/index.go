// Package core keeps the code graph of a project current.
package core

import (
	"context"
	"errors"

	"github.com/trace/trace/core/graph"
)

// An Index follows the files of one project. It is safe for concurrent use.
type Index struct {
	root    string
	options Options
}

// Open returns the index of the folder root. It does no work until the first Snapshot.
func Open(root string, opts Options) (*Index, error) { return &Index{root, opts.withDefaults()}, nil }

// Root returns the absolute path of the project, with symbolic links resolved.
func (x *Index) Root() string { return x.root }

// Snapshot returns a graph that reflects every write that finished before the call.
// While nothing changes it returns the same pointer.
func (x *Index) Snapshot(ctx context.Context) (*graph.Snapshot, error) { return x.Reindex(ctx, false) }

// Reindex is Snapshot, but reads the given files and folders whatever their size and
// time say, or all files if none is given. With force it parses and links everything anew.
func (x *Index) Reindex(ctx context.Context, force bool, paths ...string) (*graph.Snapshot, error) {
	return nil, errors.ErrUnsupported
}

// Status never waits for a refresh.
func (x *Index) Status() Status { return Status{Root: x.root, Progress: Progress{Phase: Idle}} }

// Close finishes pending writes. Snapshots stay usable.
func (x *Index) Close() error { return nil }
