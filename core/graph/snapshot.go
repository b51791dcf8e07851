// Package graph answers questions about one state of a project's code.
package graph

import (
	"context"
	"sync"
	"sync/atomic"

	"github.com/trace/trace/core/internal/link"
	"github.com/trace/trace/core/internal/sieve"
	"github.com/trace/trace/core/internal/syntax"
)

// A Checkout is the files of a project as they were when a snapshot was taken.
type Checkout struct {
	// Root is the absolute path of the project.
	Root string
	// Paths lists, sorted, every selected file: sources and other text alike.
	Paths []string
	// Skipped lists, sorted by path, the files and folders that were left out.
	Skipped []Skip
	// ReadInto is Read that may use the memory of buffer.
	ReadInto func(path string, buffer []byte) ([]byte, error)
	// Parse returns the tree of a text in the language of a path, for the other packages of this module.
	// The text is that of a whole file, or else of one call.
	Parse func(ctx context.Context, path, text string, isCall bool) (*syntax.Tree, error)
}

// Read returns the text of one of Paths as UTF-8, decoded as the parser saw
// it. It refuses any other path, and never reads outside Root.
func (c Checkout) Read(path string) ([]byte, error) { return c.ReadInto(path, nil) }

// A Skip says why a file or a folder is not in the graph.
type Skip struct {
	Path   string
	Folder bool
	Reason string
}

// A Snapshot is one immutable state of a project's graph. It is safe for concurrent use.
type Snapshot struct {
	checkout  Checkout
	program   *link.Program
	chunks    sieve.Chunks
	sieves    sync.Map // *sieve.Filter to sieve.Sieve
	templates *templates
	texts     cache[string, *Text]
	trees     cache[string, *syntax.Tree]
	viaBase   cache[link.Decl, []Edge]
	resolved  atomic.Pointer[resolutions]
	// userCounts is what users returns.
	userCounts atomic.Pointer[map[link.Key]int]
	derived    sync.Map
}

// New returns the snapshot of a linked program. It shares with the previous
// one, which may be nil, all that did not change. Package core calls it.
func New(previous *Snapshot, program *link.Program, checkout Checkout) *Snapshot {
	var chunks sieve.Chunks
	if previous != nil {
		chunks = previous.chunks
	}
	return &Snapshot{checkout: checkout, program: program, templates: new(templates), chunks: sieve.Split(chunks, program.Files())}
}

// Checkout returns the files of the snapshot.
func (s *Snapshot) Checkout() Checkout { return s.checkout }

// Program returns the linked facts, for the other packages of this module.
func (s *Snapshot) Program() *link.Program { return s.program }

// Derived holds what package derive has worked out of the snapshot.
func (s *Snapshot) Derived() *sync.Map { return &s.derived }

// Chunks returns the files in the groups that derived data is kept by, for the other packages of this module.
func (s *Snapshot) Chunks() sieve.Chunks { return s.chunks }
