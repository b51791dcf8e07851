package search

import (
	"cmp"
	"math"
	"slices"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/terms"
)

// Descriptions are texts about symbols that the code does not hold, such as a model's summaries.
// The zero value has none. Once they are all added, it is safe for concurrent use.
type Descriptions struct {
	symbols []graph.Symbol
	having  map[terms.Term][]int
}

// Add gives a symbol its one description.
func (d *Descriptions) Add(s graph.Symbol, text string) {
	if d.having == nil {
		d.having = map[terms.Term][]int{}
	}
	for _, word := range terms.Split(text) {
		term, ok := terms.Word(word)
		if all := d.having[term]; ok && (all == nil || all[len(all)-1] != len(d.symbols)) {
			d.having[term] = append(all, len(d.symbols))
		}
	}
	d.symbols = append(d.symbols, s)
}

// Hits returns the symbols whose description has words of a query, by how rare those are. Ties keep the order in which they were added.
func (d *Descriptions) Hits(q Query) (hits []Hit) {
	scores := make([]float64, len(d.symbols))
	for _, c := range cluesOf(q) {
		for _, i := range d.having[c.term] {
			scores[i] += c.weight * math.Log(1+float64(len(d.symbols))/float64(len(d.having[c.term])))
		}
	}
	for i, score := range scores {
		if score > 0 && (q.Keep == nil || q.Keep(d.symbols[i])) {
			hits = append(hits, Hit{Symbol: d.symbols[i], Match: Described, Score: score})
		}
	}
	slices.SortStableFunc(hits, func(a, b Hit) int { return cmp.Compare(b.Score, a.Score) })
	return hits
}

// Described is the match of the hits of [Descriptions].
const Described Match = "summary"
