package search_test

import (
	"math"
	"slices"
	"testing"

	"github.com/trace/trace/core"
	"github.com/trace/trace/core/brief"
	"github.com/trace/trace/core/lang/all"
	"github.com/trace/trace/core/search"
)

// FuzzQueries gives a text to all that reads a query, a task or a symbol's name. Hits are distinct and the same each time,
// and the id of each leads back to it.
func FuzzQueries(f *testing.F) {
	for _, query := range []string{"who retries when `Cart.total()` fails?", "shop/cart.py::Cart.total#method", "shop/billing.py:2", "chrage_crad", "(*File).Close WSF É"} {
		f.Add(query)
	}
	index, err := core.Open(write(f, f.TempDir(), shop), core.Options{Languages: all.Languages()})
	if err != nil {
		f.Fatal(err)
	}
	defer index.Close()
	s, err := index.Snapshot(f.Context())
	if err != nil {
		f.Fatal(err)
	}
	f.Fuzz(func(t *testing.T, query string) {
		hits := slices.Collect(search.Symbols(s, search.Query{Text: query}))
		if again := slices.Collect(search.Symbols(s, search.Query{Text: query})); !slices.Equal(hits, again) {
			t.Errorf("it found %v, and then %v", hits, again)
		}
		found, _ := brief.Mentioned(s, query)
		for i, hit := range hits {
			if math.IsNaN(hit.Score) || slices.ContainsFunc(hits[:i], func(other search.Hit) bool { return other.Symbol == hit.Symbol }) {
				t.Errorf("hit %d is %s, with %v", i, hit.Symbol.ID(), hit.Score)
			}
			found = append(found, hit.Symbol)
		}
		for _, symbol := range append(found, s.Matches(query)...) {
			if same, err := s.Lookup(symbol.ID()); err != nil || same.Key() != symbol.Key() {
				t.Errorf("%s does not lead back: %v", symbol.ID(), err)
			}
		}
	})
}
