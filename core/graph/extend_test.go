package graph_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/trace/trace/core"
	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/testkit"
	"github.com/trace/trace/core/lang"
	"github.com/trace/trace/core/lang/php"
)

func TestImpactFollowsAddedEdgesThroughFiles(t *testing.T) {
	p := testkit.New(t, "part.php", "a", "page.php", "b", "other.php", "c", "app.php", "<?php function show() {}\nfunction main() { show(); }")
	index, err := core.Open(p.Root, core.Options{Languages: []*lang.Language{php.Language}})
	p.Must(err)
	defer func() { p.Must(index.Close()) }()
	plain, err := index.Snapshot(t.Context())
	p.Must(err)
	named := func(s *graph.Snapshot, name string) graph.Symbol {
		symbol, err := s.Lookup(name)
		p.Must(err)
		return symbol
	}
	edge := func(from, to string) graph.Edge {
		return graph.Edge{From: named(plain, from), To: named(plain, to), Kind: graph.Calls, Tier: graph.Inferred, Line: 1}
	}
	s := plain.WithEdges([]graph.Edge{edge("page.php", "part.php"), edge("show", "page.php"), edge("show", "page.php")})

	impact, err := s.Impact(t.Context(), []graph.Symbol{named(s, "part.php")}, 5, 100)
	p.Must(err)
	var got []string
	for _, d := range impact.Dependents {
		got = append(got, d.From.Name())
	}
	for _, e := range named(s, "show").Outgoing() {
		got = append(got, "show>"+e.To.Name())
	}
	if diff := cmp.Diff([]string{"page.php", "show", "main", "show>page.php"}, got); diff != "" {
		t.Error(diff)
	}
	if n := len(named(s, "other.php").Incoming()) + len(named(plain, "part.php").Incoming()); n != 0 {
		t.Errorf("%d edges reached another file of the module, or the plain snapshot", n)
	}
}
