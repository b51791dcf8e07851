package search

import (
	"cmp"
	"container/heap"
	"slices"

	"github.com/trace/trace/core/internal/facts"
)

// A candidate is a declaration with its score.
type candidate struct {
	id    facts.DeclID
	score float64
}

// A lead is a file in the queue, placed by the score of the next hit that it offers.
type lead struct {
	*match
	score float64
	// rest is its candidates, best first. They are worked out when it first comes to the front.
	rest  []candidate
	drawn int
}

type queue []lead

func (q queue) Len() int      { return len(q) }
func (q queue) Swap(i, j int) { q[i], q[j] = q[j], q[i] }
func (q *queue) Push(x any)   { *q = append(*q, x.(lead)) }
func (q *queue) Pop() any     { *q = (*q)[:len(*q)-1]; return nil }

func (q queue) Less(i, j int) bool {
	return q[i].score > q[j].score || q[i].score == q[j].score && q[i].Path < q[j].Path
}

const (
	// shortlist is the number of leading hits that centrality reorders, and centralBonus how strongly.
	shortlist    = 40
	centralBonus = 0.03
	// crowding is how much each hit that a file gives lowers the rest of its own, so that it does not fill a page.
	crowding = 0.15
)

// ranked yields the symbols that share words, or meaning, with the query.
func (r *run) ranked(yield func(Hit) bool) {
	s := r.newScorer()
	files := make(queue, len(s.matches))
	for i := range s.matches {
		files[i].match = &s.matches[i]
		for _, c := range s.candidates(files[i].match) {
			files[i].score = max(files[i].score, c.score)
		}
	}
	heap.Init(&files)

	var best []Hit
	for len(best) < shortlist {
		hit, ok := r.draw(s, &files)
		if !ok {
			break
		}
		best = append(best, hit)
	}
	sortCentral(best, centralBonus)
	for _, hit := range best {
		if !yield(hit) {
			return
		}
	}
	for hit, ok := r.draw(s, &files); ok && yield(hit); {
		hit, ok = r.draw(s, &files)
	}
}

// draw takes the next hit.
func (r *run) draw(s *scorer, files *queue) (Hit, bool) {
	for len(*files) > 0 {
		l := &(*files)[0]
		if l.rest == nil {
			hasSecret := r.screen(s, l.match)
			l.rest = slices.Clone(s.candidates(l.match))
			slices.SortFunc(l.rest, func(a, b candidate) int { return cmp.Or(cmp.Compare(b.score, a.score), cmp.Compare(a.id, b.id)) })
			if hasSecret && len(l.rest) > 0 {
				l.score = l.rest[0].score
				heap.Fix(files, 0)
				continue
			}
		}
		if len(l.rest) == 0 {
			heap.Pop(files)
			continue
		}
		hit := Hit{r.snapshot.Symbol(l.decl(l.rest[0].id)), Words, l.score}
		if r.Meaning != nil {
			hit.Match = Meant
		}
		admitted := r.admit(hit.Symbol)
		if admitted {
			l.drawn++
		}
		if l.rest = l.rest[1:]; len(l.rest) > 0 {
			l.score = l.rest[0].score / (1 + crowding*float64(l.drawn))
			heap.Fix(files, 0)
		} else {
			heap.Pop(files)
		}
		if admitted {
			return hit, true
		}
	}
	return Hit{}, false
}
