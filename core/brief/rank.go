package brief

import (
	"cmp"
	"slices"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/terms"
	"github.com/trace/trace/core/search"
)

// A candidate is a symbol that a task may need. The best hit of its words scores 1.
type candidate struct {
	graph.Symbol
	score float64
}

const (
	hitCount = 24
	// namedScore puts what a task names before every hit of its words.
	namedScore     = 1.45
	namedTypeScore = 1.1
	// coverageWeight is what a hit loses that has none of the task's words itself, but only in its file.
	coverageWeight = 0.5
	// memberBonus is for what a type or a file that the task names declares, and for what a function that it names calls.
	memberBonus = 1.4
	// A task is about what code does, and a type's hit is mostly that of its members.
	declarationWeight = 0.85
	// linkBonus is the share of its score that a leading hit gives those that it calls or is called by.
	linkBonus = 0.06
	leaders   = 6
	// calleeShare is what a deep brief makes of a function that a leading hit calls.
	calleeShare = 0.55
)

// rank returns the candidates for a task, best first.
func rank(s *graph.Snapshot, router *graph.Router, r Request, named []graph.Symbol) []candidate {
	var ranked candidates
	var top float64
	words := termsOf(r.Task)
	for hit := range search.Symbols(s, search.Query{Text: r.Task, Secrets: r.Secrets}) {
		c := candidate{hit.Symbol.Body(), namedScore}
		if outer := c.Outermost(); outer.IsRunnable() && !c.IsRunnable() {
			c.Symbol = outer
		}
		if hit.Match == search.Words {
			top = cmp.Or(top, hit.Score)
			c.score = hit.Score / top * (1 - coverageWeight*(1-coverage(c.Symbol, words)))
		} else if r.Focus != Deep && hit.Match == search.Exact && len(named) == 1 && named[0].Key() == c.Key() && c.IsRunnable() {
			return []candidate{c} // The task is only a name.
		}
		if !c.IsRunnable() {
			c.score *= declarationWeight
		}
		if slices.ContainsFunc(named, c.belongsTo) || c.isRunBy(router, named) {
			c.score *= memberBonus
		}
		if ranked.offer(c); len(ranked) == hitCount {
			break
		}
	}
	ranked.sort()
	ranked.link(router)
	if ranked.sort(); len(ranked) > 0 && ranked[0].score < 1 {
		for i := range slices.Backward(ranked) {
			ranked[i].score /= ranked[0].score
		}
	}
	for _, symbol := range named {
		switch {
		case symbol.IsExternal():
		case len(named) > 1 && slices.ContainsFunc(named, func(other graph.Symbol) bool { return candidate{Symbol: other}.belongsTo(symbol) }):
		case symbol.IsType() || symbol.IsFile():
			ranked.offer(candidate{symbol, namedTypeScore})
		default:
			ranked.offer(candidate{symbol, namedScore})
		}
	}
	if ranked.sort(); r.Focus == Deep {
		for _, c := range slices.Clone(ranked[:min(len(ranked), leaders/2)]) {
			for _, step := range router.Out(c.Symbol) {
				if c.IsRunnable() && step.Next.IsRunnable() {
					ranked.offer(candidate{step.Next.Body(), calleeShare * c.score})
				}
			}
		}
		ranked.sort()
	}
	return ranked
}

// coverage returns the share of some terms that a symbol has in its own text, or in that of the functions within it.
func coverage(s graph.Symbol, words []terms.Term) float64 {
	f, own := s.Decl().Unit.Facts, s.Decl().Facts()
	covered := 0
	for _, term := range words {
		for id := range terms.Find(f.Terms(), term).All() {
			if d := &f.Decls[id]; id == s.Decl().ID || s.IsRunnable() && own.Start <= d.Start && d.End <= own.End {
				covered++
				break
			}
		}
	}
	return float64(covered+1) / float64(len(words)+1)
}

func termsOf(text string) (found []terms.Term) {
	for _, word := range terms.Split(text) {
		if term, ok := terms.Word(word); ok && !slices.Contains(found, term) {
			found = append(found, term)
		}
	}
	return found
}

func (c candidate) belongsTo(s graph.Symbol) bool {
	if s.IsFile() {
		return c.Path() == s.Path() && !c.IsFile()
	}
	return s.IsType() && !c.Owner().IsZero() && c.Owner().Key() == s.Key()
}

func (c candidate) isRunBy(router *graph.Router, callers []graph.Symbol) bool {
	return slices.ContainsFunc(callers, func(s graph.Symbol) bool {
		return s.IsRunnable() && slices.ContainsFunc(router.Out(s), func(step graph.Step) bool { return step.Next.Key() == c.Key() })
	})
}

type candidates []candidate

func (cs candidates) index(s graph.Symbol) int {
	return slices.IndexFunc(cs, func(c candidate) bool { return c.Key() == s.Key() })
}

// offer adds a candidate, or raises its score.
func (cs *candidates) offer(c candidate) {
	if i := cs.index(c.Symbol); i >= 0 {
		(*cs)[i].score = max((*cs)[i].score, c.score)
	} else {
		*cs = append(*cs, c)
	}
}

func (cs candidates) sort() {
	slices.SortStableFunc(cs, func(a, b candidate) int { return cmp.Compare(b.score, a.score) })
}

// link raises the hits that work together: words that match by chance do not call each other.
func (cs candidates) link(router *graph.Router) {
	bonus := make([]float64, len(cs))
	for i, c := range cs[:min(len(cs), leaders)] {
		if !c.IsRunnable() {
			continue
		}
		for _, step := range router.Out(c.Symbol) {
			if j := cs.index(step.Next); j >= 0 && j != i {
				bonus[i], bonus[j] = max(bonus[i], linkBonus*cs[j].score), max(bonus[j], linkBonus*c.score)
			}
		}
	}
	for i := range cs {
		cs[i].score += bonus[i]
	}
}
