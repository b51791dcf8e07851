package search

import (
	"slices"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/link"
	"github.com/trace/trace/core/internal/terms"
)

// IsWritten reports whether a name of several words is anywhere in the source, as those of parameters
// and variables are too. It ignores case and underscores. Of a single word it reports false.
func IsWritten(s *graph.Snapshot, name string) bool {
	return len(terms.Split(name)) > 1 && hasTerm(s, terms.Name(name))
}

func hasTerm(s *graph.Snapshot, term terms.Term) bool {
	return slices.ContainsFunc(s.Program().Files(), func(f *link.File) bool {
		return f != nil && len(terms.Find(f.Facts.Terms(), term)) > 0
	})
}
