package refactor

import (
	"slices"

	"github.com/trace/trace/core/refactor/internal/patch"
	"github.com/trace/trace/core/refactor/internal/scope"
)

func join(items [][]patch.Piece, separator string) (pieces []patch.Piece) {
	for i, item := range items {
		if i > 0 {
			pieces = append(pieces, patch.Text(separator))
		}
		pieces = append(pieces, item...)
	}
	return pieces
}

// rewriteList gives a list in brackets other items. What stood between the old ones stays, as far as there are gaps.
func (f *file) rewriteList(list *node, items [][]patch.Piece) {
	old := scope.Children(list)
	if len(old) == 0 {
		f.job.Replace(f.Path(), list.End-1, list.End-1, join(items, ", ")...)
		return
	} else if len(items) == 0 {
		f.job.Replace(f.Path(), list.Start+1, list.End-1)
		return
	}
	var pieces []patch.Piece
	for i, item := range items {
		if i > 0 && i < len(old) {
			pieces = append(pieces, patch.Copy(f.Path(), old[i-1].End, old[i].Start))
		} else if i > 0 {
			pieces = append(pieces, patch.Text(separatorAfter(old[len(old)-1])))
		}
		pieces = append(pieces, item...)
	}
	// The edit takes in the opening bracket, so that it is longer than any edit of an item.
	pieces = slices.Insert(pieces, 0, patch.Copy(f.Path(), list.Start, old[0].Start))
	f.job.Replace(f.Path(), list.Start, old[len(old)-1].End, pieces...)
}
