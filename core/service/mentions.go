package service

import (
	"path"
	"slices"
	"strings"

	"github.com/cespare/xxhash/v2"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/facts"
)

// mentionsKey keeps with a file whether it has a name of the vocabulary whose hash is in the value.
type mentionsKey struct{}

type mention struct {
	vocabulary uint64
	found      bool
}

// mentioning returns the edges of each file that was written by hand and has one of some folded names.
func (b *builder) mentioning(vocabulary []string) map[*Service][][]graph.Edge {
	if len(vocabulary) == 0 {
		return nil
	}
	sum, wanted := xxhash.Sum64String(strings.Join(vocabulary, " ")), map[string]bool{}
	for _, name := range vocabulary {
		wanted[name] = true
	}
	edges := map[*Service][][]graph.Edge{}
	for _, s := range b.Services {
		for _, file := range s.files {
			unit := file.Decl().Unit
			stored, _ := unit.Derived.Load(mentionsKey{})
			m, _ := stored.(mention)
			if m.vocabulary != sum {
				m = mention{vocabulary: sum}
				for i := 1; i < len(unit.Facts.Names.Ends) && !m.found; i++ {
					m.found = wanted[fold(unit.Facts.Names.Get(facts.Name(i)))]
				}
				unit.Derived.Store(mentionsKey{}, m)
			}
			if m.found && !isGenerated(file) {
				edges[s] = append(edges[s], file.Outgoing())
			}
		}
	}
	return edges
}

// isGenerated reports whether a symbol's file says that a program wrote it, or is named as protoc's are.
func isGenerated(s graph.Symbol) bool {
	name := path.Base(s.Path())
	return s.IsGenerated() ||
		slices.ContainsFunc([]string{".pb.", "_pb2", "_pb.", "Grpc.java", "Grpc.cs", "GrpcKt.kt"}, func(part string) bool { return strings.Contains(name, part) })
}
