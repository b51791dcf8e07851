package brief

import (
	"cmp"
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/terms"
	"github.com/trace/trace/core/search"
)

// A Relative is a symbol that is likely to matter to whoever works on another.
type Relative struct {
	graph.Symbol
	// Reasons are phrases such as "used together" and "similar name".
	Reasons []string
	score   float64
}

// Related returns up to limit relatives of a symbol, the closest first.
func Related(s graph.Symbol, limit int) []Relative {
	const sampled, namesakes = 40, 15
	var all []Relative
	at := map[graph.Key]int{}
	add := func(other graph.Symbol, reason string, score float64) {
		if !other.InProject() || other.IsFile() || other.IsLocal() || other.Key() == s.Key() {
			return
		}
		i, known := at[other.Key()]
		if !known {
			i, at[other.Key()], all = len(all), len(all), append(all, Relative{Symbol: other.Body()})
		}
		if r := &all[i]; !slices.Contains(r.Reasons, reason) {
			r.Reasons, r.score = append(r.Reasons, reason), r.score+score
		}
	}
	for _, kin := range slices.Concat(s.Supertypes(), s.Subtypes()) {
		add(kin, "inheritance", 1)
	}
	for _, e := range s.Outgoing(graph.Calls) {
		add(e.To, "called by it", 0.6)
	}
	var users []graph.Symbol
	for _, e := range s.Incoming(graph.Calls, graph.References) {
		if e.From.IsRunnable() && !graph.IsTestPath(e.From.Path()) {
			users = append(users, e.From)
		}
	}
	users = graph.Distinct(users)
	for _, user := range users {
		add(user, "uses it", 0.4+0.5/float64(len(users)))
	}
	users = users[:min(len(users), sampled)]
	for _, c := range companions(users) {
		// Dice's coefficient, so that what everything uses is close to nothing.
		add(c.Symbol, "used together", 4*c.score/float64(len(users)+max(c.UseCount(), len(users))))
	}
	if parent := s.Parent(); !parent.IsZero() {
		for _, sibling := range parent.Within() {
			if sibling.Parent() == parent && (sibling.IsRunnable() || sibling.IsType()) {
				add(sibling, "declared nearby", 0.05+12/float64(40+max(sibling.Line()-s.Line(), s.Line()-sibling.Line())))
			}
		}
	}
	words, rank := terms.Split(s.Name()), 0
	for hit := range search.Symbols(s.Snapshot(), search.Query{Text: strings.Join(words, " "), NoTypos: true}) {
		if slices.ContainsFunc(terms.Split(hit.Symbol.Name()), func(word string) bool { return slices.Contains(words, word) }) {
			add(hit.Symbol, "similar name", 3/float64(4+rank))
		}
		if rank++; rank == namesakes {
			break
		}
	}
	slices.SortStableFunc(all, func(a, b Relative) int { return cmp.Compare(b.score, a.score) })
	return all[:min(len(all), limit)]
}

// companions returns what at least two of some functions call, scored by how many do.
func companions(users []graph.Symbol) []candidate {
	var found []candidate
	at := map[graph.Key]int{}
	for _, user := range users {
		var callees []graph.Symbol
		for _, e := range user.Outgoing(graph.Calls) {
			if e.To.InProject() {
				callees = append(callees, e.To)
			}
		}
		for _, callee := range graph.Distinct(callees) {
			if _, known := at[callee.Key()]; !known {
				at[callee.Key()], found = len(found), append(found, candidate{Symbol: callee})
			}
			found[at[callee.Key()]].score++
		}
	}
	return slices.DeleteFunc(found, func(c candidate) bool { return c.score < 2 })
}
