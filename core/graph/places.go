package graph

import (
	"cmp"
	"slices"
	"sort"

	"github.com/trace/trace/core/internal/link"
)

// Places finds the edges of one file by where they are written. It looks up only the
// targets that it is asked for, and is not safe for concurrent use.
type Places struct {
	snapshot *Snapshot
	file     *link.File
	order    []int32 // of the sites, by place
	targets  map[int]Symbol
}

// Places returns the edges of the file of s.
func (s Symbol) Places() *Places {
	f := s.snapshot.program.File(s.Path())
	sites, order := f.Links.Sites, make([]int32, len(f.Links.Sites))
	for i := range order {
		order[i] = int32(i)
	}
	slices.SortFunc(order, func(a, b int32) int {
		return cmp.Or(cmp.Compare(placeOf(sites[a]), placeOf(sites[b])), cmp.Compare(sites[a].Kind, sites[b].Kind), cmp.Compare(a, b))
	})
	return &Places{s.snapshot, f, order, map[int]Symbol{}}
}

func placeOf(site link.Site) int { return int(site.Line)<<16 | int(site.Column) }

// At returns the edges whose name starts at a line and a column, in the order of their kinds.
func (p *Places) At(line, column int) (edges []Edge) {
	links, place := p.file.Links, line<<16|min(column, 1<<16-1)
	first := sort.Search(len(p.order), func(i int) bool { return placeOf(links.Sites[p.order[i]]) >= place })
	for _, site := range p.order[first:] {
		if placeOf(links.Sites[site]) != place {
			break
		}
		target := sort.Search(len(links.Targets), func(i int) bool { return links.Targets[i].End > uint32(site) })
		to, ok := p.targets[target]
		if !ok {
			to = p.snapshot.resolve(p.file, links.Targets[target])
			p.targets[target] = to
		}
		edges = append(edges, p.snapshot.edge(p.file, links.Sites[site], to))
	}
	return edges
}
