// Package refactor works out edits from the code graph, checks them, and writes them.
//
// An [Editor] makes a [Plan] or says why the edit cannot be right. Before it gives one, it parses and links the
// edited texts in memory, and holds every name to what it meant before. Only [Plan.Apply] writes.
package refactor

import (
	"context"
	"crypto/sha256"
	"fmt"

	"github.com/trace/trace/core"
	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/journal"
)

// An Editor plans edits to one state of a project. It is safe for concurrent use.
type Editor struct {
	index    *core.Index
	snapshot *graph.Snapshot
}

// Open returns an editor of the project as it is now.
func Open(ctx context.Context, index *core.Index) (*Editor, error) {
	snapshot, err := index.Snapshot(ctx)
	return &Editor{index, snapshot}, err
}

// Snapshot returns the graph of the editor. It also takes the symbols of one that has more edges, such as those of frameworks.
func (e *Editor) Snapshot() *graph.Snapshot { return e.snapshot }

// own returns a symbol as the editor's snapshot has it.
func (e *Editor) own(s graph.Symbol) graph.Symbol {
	if s.IsExternal() {
		refuse("%s is outside the project", s.ID())
	} else if f := e.snapshot.Program().File(s.Path()); f == nil || f.Unit != s.Decl().Unit {
		refuseChanged(s.Path())
	}
	return e.snapshot.Symbol(s.Decl())
}

// A Plan is an edit that has passed its checks.
type Plan struct {
	// Files is sorted by path.
	Files []File
	// Doubtful are places in the code that may need the edit too, and do not get it.
	Doubtful []Place
	// Mentions are comments, strings and other files that spell what is changed. They are left as they are.
	Mentions []Place
	// Notes tell of what else follows from the edit.
	Notes []string

	journal journal.Journal
	changes []journal.Change
}

// A File is the text of one file before and after, decoded as the index does.
type File struct {
	// Path is empty for a new file. NewPath differs from it for one that moves.
	Path, NewPath string
	Before, After string
}

// A Place is a line, with the reason why it is listed.
type Place struct {
	Path   string
	Line   int
	Reason string
}

// ID identifies the plan by all that it reads and writes in the files that it changes.
func (p *Plan) ID() string {
	h := sha256.New()
	for _, c := range p.changes {
		_, _ = fmt.Fprintf(h, "%q %d %d %s%s", c.Path, len(c.Before), len(c.After), c.Before, c.After)
	}
	return fmt.Sprintf("%x", h.Sum(nil)[:5])
}

// Apply writes all the files of the plan or none, also across a crash. It refuses if one of them has changed.
// The index must have a data folder.
func (p *Plan) Apply(ctx context.Context) error { return p.journal.Apply(ctx, p.changes) }
