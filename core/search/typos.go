package search

import (
	"cmp"
	"maps"
	"math"
	"math/bits"
	"slices"

	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/link"
	"github.com/trace/trace/core/internal/sieve"
	"github.com/trace/trace/core/internal/terms"
	"github.com/trace/trace/core/spell"
)

// An outline is a name reduced to what rules out most others as its misspellings.
type outline struct {
	letters uint32 // a bit for each that occurs
	length  int32
}

func outlineOf(name string) outline {
	var o outline
	for i := range len(name) {
		if name[i] != '_' {
			o.letters, o.length = o.letters|1<<(name[i]%32), o.length+1
		}
	}
	return o
}

// isWithin reports whether that many edits could turn one name into the other.
func (o outline) isWithin(edits int, p outline) bool {
	return int(max(o.length-p.length, p.length-o.length)) <= edits &&
		bits.OnesCount32(o.letters&^p.letters) <= edits && bits.OnesCount32(p.letters&^o.letters) <= edits
}

// outlines holds those of every declaration, in the order of [documents].
var outlines = &sieve.Digest[[][]outline]{Make: func(files []*link.File) [][]outline {
	var shelf [][]outline
	for _, f := range files {
		if f != nil {
			all := make([]outline, len(f.Facts.Decls))
			for id, d := range f.Facts.Decls {
				all[id] = outlineOf(f.Facts.Names.Get(d.Name))
			}
			shelf = append(shelf, all)
		}
	}
	return shelf
}}

// maxNear is the number of different names that are offered for a misspelt one.
const maxNear = 3

// misspelt returns the symbols whose names are nearly n. A plain word that the project uses is no misspelling.
func (r *run) misspelt(n name) []Hit {
	folded := terms.Fold(n.simple)
	most := min(len(folded)/4, 2)
	if r.NoTypos || most == 0 || len(n.qualifiers) == 0 && len(terms.Split(n.simple)) == 1 && r.isUsed(folded) {
		return nil
	}
	byName, want := map[string][]Hit{}, outlineOf(folded)
	for i, chunk := range r.snapshot.Chunks() {
		for j, all := range outlines.Of(chunk) {
			d := &r.shelves[i][j]
			for k, o := range all {
				if id := facts.DeclID(k); o.isWithin(most, want) && d.Facts.IsSymbol(id) {
					if hit, ok := r.rate(n, d, id); ok {
						near := terms.Fold(hit.Symbol.Name())
						byName[near] = append(byName[near], hit)
					}
				}
			}
		}
	}
	var hits []Hit
	for place, near := range spell.Nearest(folded, maps.Keys(byName), maxNear) {
		for _, hit := range byName[near] {
			hits = append(hits, Hit{hit.Symbol, Near, hit.Score / math.Pow(10, float64(place))})
		}
	}
	return hits
}

// isUsed reports whether the project has some form of a word.
func (r *run) isUsed(word string) bool {
	term, _ := terms.Word(word)
	for d := range r.documents {
		if len(terms.Find(d.index, term)) > 0 {
			return true
		}
	}
	return false
}

// respell returns, of the words that are one edit away from a word, the one that the project uses most.
func (r *run) respell(word string) (terms.Term, bool) {
	uses := map[terms.Term]int{}
	var wanted [1 << 15]bool
	for _, edited := range edits(word) {
		if term, ok := terms.Word(edited); ok {
			uses[term], wanted[term>>17] = 0, true
		}
	}
	var found []terms.Term
	for d := range r.documents {
		for term, postings := range terms.All(d.index) {
			if !wanted[term>>17] {
				continue
			}
			if count, ok := uses[term]; ok {
				uses[term], found = count+len(postings), append(found, term)
			}
		}
	}
	if len(found) == 0 {
		return 0, false
	}
	return slices.MaxFunc(found, func(a, b terms.Term) int { return cmp.Or(uses[a]-uses[b], cmp.Compare(a, b)) }), true
}

// edits returns the words that are one edit away from a word and start as it does.
func edits(word string) []string {
	var all []string
	for i := 1; i < len(word); i++ {
		head, tail := word[:i], word[i:]
		all = append(all, head+tail[1:])
		if len(tail) > 1 {
			all = append(all, head+tail[1:2]+tail[:1]+tail[2:])
		}
		for letter := 'a'; letter <= 'z'; letter++ {
			all = append(all, head+string(letter)+tail, head+string(letter)+tail[1:])
		}
	}
	return all
}
