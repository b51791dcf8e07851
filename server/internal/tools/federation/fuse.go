package federation

import (
	"cmp"
	"math"
	"path/filepath"
	"slices"

	"github.com/trace/trace/core/search"
	searchtools "github.com/trace/trace/server/internal/tools/search"
	"github.com/trace/trace/server/registry"
)

const (
	// width is the number of hits that are drawn from each repository, and kept of all. It
	// does not depend on the cursor, so that pages neither repeat nor skip a hit.
	width = 100
	// damping is the constant of reciprocal rank fusion, as Cormack, Clarke and Büttcher chose it.
	damping = 60
)

// A hit is one of a repository's.
type hit struct {
	repo  registry.Repo
	place place
	// class and score are its worth in its own repository, and fused that among all.
	class        int
	score, fused float64
	// row reads the source, and so is put off until the hit is shown.
	row func() searchtools.Row
}

// A place is the same for a symbol that is found under two aliases.
type place struct {
	root, path string
	line       int
	name       string
}

var classes = []search.Match{search.Exact, search.Alike, search.Words, search.Near}

func newHit(repo registry.Repo, root string, found search.Hit, page *searchtools.Page) *hit {
	s := found.Symbol
	return &hit{
		repo: repo, place: place{root, s.Path(), s.Line(), s.Name()}, class: slices.Index(classes, found.Match), score: found.Score,
		row: func() searchtools.Row { return page.Row(found) },
	}
}

// detach lets go of the snapshot.
func (h *hit) detach() {
	row := h.row()
	h.row = func() searchtools.Row { return row }
}

func (h *hit) shown() searchtools.Row {
	row := h.row()
	row.Repo, row.Score = h.repo.Alias, math.Round(h.fused*1e4)/1e4
	return row
}

// fuse merges two rankings by reciprocal rank, times the repository's weight: that of each hit
// in its repository, and that among all hits by their own scores. The first alone would
// put the best of fifty repositories, however poor, before the second of the right one.
func fuse(lists [][]*hit) (fused []*hit) {
	for _, hits := range lists {
		for rank, h := range hits {
			h.fused = h.repo.Weight / float64(damping+rank+1)
		}
	}
	all := slices.Concat(lists...)
	slices.SortStableFunc(all, func(a, b *hit) int { return cmp.Or(cmp.Compare(a.class, b.class), cmp.Compare(b.score, a.score)) })
	for rank, h := range all {
		h.fused += h.repo.Weight / float64(damping+rank+1)
	}
	slices.SortStableFunc(all, func(a, b *hit) int { return cmp.Compare(b.fused, a.fused) })
	seen := map[place]bool{}
	for _, h := range all {
		at := h.place
		if at.root, at.path = "", filepath.Join(at.root, at.path); !seen[at] {
			seen[at], fused = true, append(fused, h)
		}
		if len(fused) == width {
			break
		}
	}
	return fused
}
