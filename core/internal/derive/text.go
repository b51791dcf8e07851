package derive

import (
	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/facts"
)

// A PerText is a result of one source file's path and text, for what is not read as a tree.
// Like that of a [PerFile], it outlives the snapshot.
type PerText[T any] struct {
	Make func(path, text string) T
}

// Of returns the result for the file that declares s, which the caller must not change. It is the zero T where the file cannot be read.
func (p *PerText[T]) Of(s graph.Symbol) (value T) {
	unit := s.Decl().Unit
	if stored, ok := unit.Derived.Load(p); ok {
		return stored.(T)
	}
	text, err := s.Snapshot().Text(s.Path())
	if err != nil {
		return value
	}
	if value = p.Make(s.Path(), text.String()); facts.Hash(text.String()) == unit.Facts.Sum {
		unit.Derived.Store(p, value)
	}
	return value
}
