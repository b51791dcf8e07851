package quality

import (
	"cmp"
	"context"
	"slices"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/terms"
)

// A Likeness is a symbol that may already do what another does, or is to do.
type Likeness struct {
	Symbol graph.Symbol
	// Score is from 0 to 1.
	Score  float64
	Reason string
}

// NamedLike returns the symbols outside tests whose names have at least that share of their words in
// common with a name, the most alike first. Words are stemmed, and common abbreviations spelled out.
func NamedLike(s *graph.Snapshot, name string, threshold float64) (found []Likeness) {
	wanted := wordsOf(name)
	for _, file := range (Scope{}).Files(s) {
		var ids []facts.DeclID
		for _, term := range append(slices.Clip(wanted), terms.Name(name)) {
			for id, use := range terms.Find(file.Decl().Unit.Facts.Terms(), term).All() {
				if use&terms.InName != 0 {
					ids = append(ids, id)
				}
			}
		}
		slices.Sort(ids)
		for _, id := range slices.Compact(ids) {
			other := declared(file, id)
			if like := compareNames(name, wanted, other); like.Score >= threshold && like.Score > 0 && !other.IsLocal() && other.Body() == other {
				found = append(found, like)
			}
		}
	}
	sortLikenesses(found)
	return found
}

func sortLikenesses(found []Likeness) {
	slices.SortStableFunc(found, func(a, b Likeness) int {
		return cmp.Or(cmp.Compare(b.Score, a.Score), cmp.Compare(weightOf(b.Symbol), weightOf(a.Symbol)))
	})
}

// weightOf puts functions and types before values.
func weightOf(s graph.Symbol) int {
	if holdsValue(s.Decl().Facts()) {
		return 0
	}
	return 1
}

func wordsOf(name string) (words []terms.Term) {
	for _, word := range terms.Split(name) {
		term, ok := terms.Word(word)
		if !ok {
			term = terms.Term(facts.Hash(word))
		}
		if !slices.Contains(words, term) {
			words = append(words, term)
		}
	}
	return words
}

// compareNames scores by Dice's coefficient, a little less than that for a name that is not the same.
func compareNames(name string, wanted []terms.Term, other graph.Symbol) Likeness {
	const otherSpelling = 0.9
	if terms.Fold(name) == terms.Fold(other.Name()) {
		return Likeness{other, 0.95, "same name"}
	}
	words, shared := wordsOf(other.Name()), 0
	for _, word := range words {
		if slices.Contains(wanted, word) {
			shared++
		}
	}
	return Likeness{other, otherSpelling * float64(2*shared) / float64(len(words)+len(wanted)), "similar name"}
}

// Like is [NamedLike] for a symbol that exists. It adds the functions with a body of the same
// shape, and leaves out the symbol, what it overrides and the other overrides of that.
func Like(ctx context.Context, s graph.Symbol, threshold float64) (found []Likeness, err error) {
	const fewestNodes = 20
	skipped := map[graph.Key]bool{}
	for _, base := range append(s.AllSupertypes(), s) {
		for _, kin := range append(base.AllSubtypes(), base) {
			skipped[kin.Key()] = !s.IsType() || kin.Key() == s.Key()
		}
	}
	if own, ok := ComplexityOf(ctx, s); ok && own.body.nodes >= fewestNodes {
		var functions []Function
		functions, err = Functions(ctx, Scope{}.Files(s.Snapshot()))
		for _, f := range functions {
			if f.body.shape == own.body.shape && !f.Anonymous && f.Symbol.Key() != s.Key() {
				reason := "same body but for names and literals"
				if f.body.exact == own.body.exact {
					reason = "same body"
				}
				found, skipped[f.Symbol.Key()] = append(found, Likeness{f.Symbol, 1, reason}), true
			}
		}
	}
	for _, like := range NamedLike(s.Snapshot(), s.Name(), threshold) {
		if other := like.Symbol; !skipped[other.Key()] && other.IsCallable() == s.IsCallable() && other.IsType() == s.IsType() {
			found = append(found, like)
		}
	}
	return found, err
}
