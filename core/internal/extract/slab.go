package extract

import "slices"

// slabLength is the most items in a block. Its pages hold nothing else, whatever the item.
const slabLength = 32 << 10

// A slab cuts slices from large blocks. The code of files is dropped once it is packed; apart from the facts that
// stay, it then frees whole pages instead of gaps. Blocks start small, so that one edited file holds on to little.
type slab[T any] struct {
	free  []T
	given int
}

func (s *slab[T]) clone(items []T) []T {
	if len(items) > slabLength/4 {
		return slices.Clone(items)
	} else if len(items) > len(s.free) {
		s.free = make([]T, max(len(items), min(s.given, slabLength)))
	}
	n := copy(s.free, items)
	items, s.free, s.given = s.free[:n:n], s.free[n:], s.given+n
	return items
}
