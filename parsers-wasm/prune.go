package parsers

import (
	"slices"
)

// Prune makes the tree safe to walk by recursion: whatever lies deeper than
// depth becomes a flat run of ERROR leaves. It reports whether anything did.
func (t *Tree) Prune(depth int) bool {
	pruned := false
	var ends []uint32 // of the nodes around the current one
	for i := uint32(0); i < uint32(len(t.records)); {
		for len(ends) > 0 && ends[len(ends)-1] == i {
			ends = ends[:len(ends)-1]
		}
		size := t.records[i].size
		switch {
		case len(ends)+int(size) <= depth || size == 1: // too small to reach the limit
			i += size
		case len(ends) < depth:
			ends = append(ends, i+size)
			i++
		default:
			broken := uint16(slices.Index(t.kinds, "ERROR"))
			for end := i + size; i < end; i++ {
				t.records[i].symbol, t.records[i].size = broken, 1
			}
			pruned = true
		}
	}
	return pruned
}

// Knows reports whether the grammar of the tree has nodes of that kind, which tells dialects apart.
func (t *Tree) Knows(kind string) bool { return slices.Contains(t.kinds, kind) }
