package link

import (
	"cmp"
	"slices"
)

// An edgeSet gathers the edges of one file, and groups them by target.
type edgeSet struct {
	indexes map[Target]uint32
	targets []Target // End counts the sites
	edges   []edge
}

type edge struct {
	target uint32
	site   Site
}

func (s *edgeSet) add(t Target, site Site) {
	index, ok := s.indexes[t]
	if !ok {
		if s.indexes == nil {
			s.indexes = make(map[Target]uint32, 128)
		}
		index = uint32(len(s.targets))
		s.indexes[t], s.targets = index, append(s.targets, t)
	}
	s.targets[index].End++
	s.edges = append(s.edges, edge{index, site})
}

// drain returns the targets and the sites in the order that a Segment has them, and empties the set.
func (s *edgeSet) drain() ([]Target, []Site) {
	targets, sites := slices.Clone(s.targets), make([]Site, len(s.edges))
	slices.SortFunc(targets, func(a, b Target) int {
		if a.Key != b.Key {
			return cmp.Compare(a.Key, b.Key)
		}
		return cmp.Compare(a.Variant, b.Variant)
	})
	end := uint32(0)
	for i, t := range targets {
		s.targets[s.indexes[Target{Key: t.Key, Variant: t.Variant}]].End = end // now where its next site goes
		end += t.End
		targets[i].End = end
	}
	for _, e := range s.edges {
		next := &s.targets[e.target].End
		sites[*next] = e.site
		*next++
	}
	start := uint32(0)
	for _, t := range targets {
		slices.SortStableFunc(sites[start:t.End], func(a, b Site) int {
			return cmp.Or(cmp.Compare(a.Line, b.Line), cmp.Compare(a.Column, b.Column))
		})
		start = t.End
	}
	*s = edgeSet{targets: s.targets[:0], edges: s.edges[:0]}
	return targets, sites
}
