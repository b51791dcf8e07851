package embed

import (
	"cmp"
	"context"
	"fmt"

	"github.com/trace/trace/core/embed/internal/vectors"
	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/link"
	"github.com/trace/trace/core/search"
)

// Vector returns that of a file, a type or a function, or for another symbol that of the one around it.
func (x *Index) Vector(ctx context.Context, s graph.Symbol) (vector []float32, err error) {
	var passages []passage
	if file, ok := s.Snapshot().File(s.Path()); ok {
		passages = passagesOf(file, x.options.Hide)
	}
	for at := s; !at.IsZero(); at = at.Parent() {
		for _, p := range passages {
			if p.symbol.Decl() == at.Decl() {
				return x.vectorOf(ctx, p)
			}
		}
	}
	return nil, fmt.Errorf("%s has no source in the project", s.ID())
}

func (x *Index) vectorOf(ctx context.Context, p passage) (vector []float32, err error) {
	err = x.with(ctx, p.symbol.Snapshot(), func(plan) {
		if row, ok := x.shelf.Find(keyOf(p)); ok {
			vector = x.shelf.Vector(int(row))
		}
	})
	if err != nil || vector != nil {
		return vector, err
	}
	made, err := x.options.Embedder.Documents(ctx, []string{p.text})
	if err != nil || len(made) == 0 {
		return nil, err
	}
	return made[0], nil
}

// Meaning compares a vector with all that the snapshot has by now, for a [search.Query].
func (x *Index) Meaning(ctx context.Context, s *graph.Snapshot, vector []float32) (m search.Meaning, c Coverage, err error) {
	var rows vectors.Rows
	var refusal error
	located := map[*link.Unit][]entry{}
	err = x.with(ctx, s, func(p plan) {
		if refusal = x.accept(vector); refusal != nil {
			return
		}
		for _, o := range p {
			o.locate(x.shelf.Table) // Accepting may have emptied it.
		}
		rows, c = x.shelf.Rows, x.coverage(p)
		all := make([]entry, 0, c.Done)
		for unit, o := range p {
			first := len(all)
			for _, e := range o.entries {
				if e.row >= 0 {
					all = append(all, e)
				}
			}
			located[unit] = all[first:]
		}
	})
	if err = cmp.Or(err, refusal); err != nil {
		return nil, c, err
	}
	cosines := rows.Cosines(vector)
	var spreads [2]spread // of the files, and of the symbols
	for _, entries := range located {
		for _, e := range entries {
			spreads[min(e.id, 1)].add(cosines[e.row])
		}
	}
	return func(file *link.Unit, yield func(facts.DeclID, float64)) {
		for _, e := range located[file] {
			if nearness := spreads[min(e.id, 1)].place(cosines[e.row]); nearness > 0 {
				yield(e.id, nearness)
			}
		}
	}, c, nil
}

// A spread makes cosines comparable between models, some of which give nothing below 0.7.
// It sums whole millionths, so that the order of the cosines does not matter.
type spread struct{ sum, count, top int64 }

func millionths(cosine float32) int64 { return int64(cosine * 1e6) }

func (s *spread) add(cosine float32) {
	s.sum, s.count, s.top = s.sum+millionths(cosine), s.count+1, max(s.top, millionths(cosine))
}

// place returns 0 for the mean and 1 for the top.
func (s *spread) place(cosine float32) float64 {
	mean := s.sum / s.count
	if s.top == mean { // All are the same, as one alone is.
		return float64(cosine)
	}
	return float64(millionths(cosine)-mean) / float64(s.top-mean)
}
