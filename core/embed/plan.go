package embed

import (
	"context"
	"maps"
	"slices"

	"github.com/cespare/xxhash/v2"

	"github.com/trace/trace/core/embed/internal/vectors"
	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/derive"
	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/link"
	"github.com/trace/trace/core/search"
)

// An outline says which vectors a file needs. It keeps no text, and serves every snapshot that has the file.
type outline struct {
	entries []entry
	// aside is set for tests, examples and the like, whose vectors are made last.
	aside bool
	// table is the one that the rows are of.
	table *vectors.Table
}

type entry struct {
	key vectors.Key
	id  facts.DeclID
	// row is negative while there is no vector.
	row int32
}

func keyOf(p passage) vectors.Key { return vectors.Key(xxhash.Sum64String(p.text)) }

// The stages in which vectors are made. After the first, a search reaches all the code that matters.
const (
	mainFiles = iota
	mainSymbols
	asideFiles
	asideSymbols
	stages
)

func (o *outline) stage(e entry) (stage int) {
	if o.aside {
		stage = asideFiles
	}
	if e.id != 0 || len(o.entries) == 1 { // A file that declares nothing can wait.
		stage++
	}
	return stage
}

// locate brings the rows up to date.
func (o *outline) locate(table *vectors.Table) {
	for i := range o.entries {
		if e := &o.entries[i]; e.row < 0 || o.table != table {
			row, ok := table.Find(e.key)
			if e.row = row; !ok {
				e.row = -1
			}
		}
	}
	o.table = table
}

// A plan is the outlines of a snapshot's files.
type plan map[*link.Unit]*outline

// planOf returns that of a snapshot. It reads only the files that the latest plan lacks.
func (x *Index) planOf(ctx context.Context, s *graph.Snapshot) (plan, error) {
	x.planning.Lock()
	defer x.planning.Unlock()
	next := make(plan, len(x.latest))
	var fresh []graph.Symbol
	for file := range s.Files() {
		if o := x.latest[file.Decl().Unit]; o != nil {
			next[file.Decl().Unit] = o
		} else {
			fresh = append(fresh, file)
		}
	}
	outlines := make([]*outline, len(fresh))
	err := derive.InParallel(ctx, len(fresh), func(i int) {
		o := &outline{aside: search.Standing(fresh[i]) < 0.5}
		for _, p := range passagesOf(fresh[i], x.options.Hide) {
			o.entries = append(o.entries, entry{keyOf(p), p.symbol.Decl().ID, -1})
		}
		o.entries, outlines[i] = slices.Clip(o.entries), o
	})
	if err != nil {
		return nil, err
	}
	for i, file := range fresh {
		next[file.Decl().Unit] = outlines[i]
	}
	x.latest = next
	return next, nil
}

// forget has the next plan read a file again.
func (x *Index) forget(file graph.Symbol) {
	x.planning.Lock()
	defer x.planning.Unlock()
	if unit := file.Decl().Unit; x.latest[unit] != nil {
		x.latest = maps.Clone(x.latest) // Searches may be reading it.
		delete(x.latest, unit)
	}
}
