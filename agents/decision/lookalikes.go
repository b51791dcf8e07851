package decision

import (
	"cmp"
	"slices"

	"github.com/trace/trace/agents/internal/words"
)

// maxCompared is the number of the newest decisions that Lookalikes compares.
const maxCompared = 2000

// Lookalikes returns the pairs of decisions, the older first, that hold for the same code on the same branches
// and whose titles share that much of their words. Those that share most come first.
func (m Memory) Lookalikes(similarity float64, sameType bool) (pairs [][2]Decision, err error) {
	page, err := m.Query(Query{Limit: maxCompared})
	all := page.Decisions
	slices.SortFunc(all, func(a, b Decision) int { return cmp.Or(a.ValidFrom.Compare(b.ValidFrom), cmp.Compare(a.ID, b.ID)) })
	type match struct {
		older, newer int
		score        float64
	}
	var matches []match
	sizes, having := make([]int, len(all)), map[string][]int{}
	for newer, d := range all {
		terms, shared := words.Terms(d.Title), map[int]int{}
		for _, term := range terms {
			for _, older := range having[term] {
				shared[older]++
			}
			having[term] = append(having[term], newer)
		}
		sizes[newer] = len(terms)
		for older, count := range shared {
			o, score := &all[older], 2*float64(count)/float64(sizes[older]+sizes[newer])
			if score >= similarity && o.Symbol == d.Symbol && o.Path == d.Path && o.Branch == d.Branch && o.Service == d.Service && (!sameType || o.Type == d.Type) {
				matches = append(matches, match{older, newer, score})
			}
		}
	}
	slices.SortFunc(matches, func(a, b match) int { return cmp.Or(cmp.Compare(b.score, a.score), a.older-b.older, a.newer-b.newer) })
	for _, found := range matches[:min(len(matches), maxCompared)] {
		pairs = append(pairs, [2]Decision{all[found.older], all[found.newer]})
	}
	return pairs, err
}
