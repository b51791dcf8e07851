// Package sieve finds the files that may hold something, with no index of the
// whole program. Files are grouped by id in chunks, and whatever is derived from
// a chunk is built on first use and kept until one of its files changes. So a
// new snapshot costs the chunks that it touches, and loading one costs nothing.
package sieve

import (
	"slices"
	"sync"

	"github.com/trace/trace/core/internal/link"
)

// ChunkSize is the number of file ids in a chunk: one for each bit of a word.
const ChunkSize = 64

// A Chunk is a run of files with consecutive ids. It is safe for concurrent use.
type Chunk struct {
	// Files holds nil at the ids of removed files.
	Files []*link.File

	digests sync.Map // *Digest[T] to func() T
}

// Chunks is all the files of a program: file id is Chunks[id/ChunkSize].Files[id%ChunkSize].
type Chunks []*Chunk

// Split groups files in chunks, and reuses those of previous whose files are the same.
func Split(previous Chunks, files []*link.File) Chunks {
	chunks := make(Chunks, 0, (len(files)+ChunkSize-1)/ChunkSize)
	for run := range slices.Chunk(files, ChunkSize) {
		if i := len(chunks); i < len(previous) && slices.Equal(previous[i].Files, run) {
			chunks = append(chunks, previous[i])
		} else {
			// A copy, so that a chunk does not keep the other files of its program alive.
			chunks = append(chunks, &Chunk{Files: slices.Clone(run)})
		}
	}
	return chunks
}

// A Digest is a value derived from the files of each chunk. Declare one per package, by address.
type Digest[T any] struct {
	// Make must depend on nothing but the files, some of which may be nil.
	Make func(files []*link.File) T
}

// Of returns the digest of a chunk, which the caller must not change.
func (d *Digest[T]) Of(c *Chunk) T {
	value, ok := c.digests.Load(d)
	if !ok {
		value, _ = c.digests.LoadOrStore(d, sync.OnceValue(func() T { return d.Make(c.Files) }))
	}
	return value.(func() T)()
}

// Prepare makes the digests that are missing, last first, so that a question which
// starts meanwhile shares the work instead of waiting behind it.
func (d *Digest[T]) Prepare(chunks Chunks) {
	for _, c := range slices.Backward(chunks) {
		d.Of(c)
	}
}
