package graph

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"unicode"

	"github.com/trace/trace/core/internal/syntax"
)

// What each signal adds to the score of an unresolved place.
const (
	misfitScore     = -8 // the arguments cannot be those of the symbol
	keywordScore    = 3  // an argument has the name of one of its parameters
	receiverScore   = 3  // the receiver is named after the owner or a subtype; or, against it, after another owner of the name
	importScore     = 1  // the file uses the owner or a subtype; or, against it, another owner of the name
	notCallScore    = -1 // a function is named and not called
	innerWordWeight = 0.75
	folderScore     = 0.25
)

// maxParsed is the number of leading places whose arguments are read. An answer shows fewer.
const maxParsed = 100

// rank sorts the unresolved uses of the name of s by how likely each is to mean s.
func rank(s Symbol, edges []Edge) []Edge {
	if len(edges) < 2 || s.IsExternal() {
		return edges
	}
	own := newFamily(s.Owner())
	var otherOwners []Symbol
	for _, other := range s.snapshot.named(s.Name()) {
		if owner := other.Owner(); !owner.IsZero() && !own.types[owner.Key()] {
			otherOwners = append(otherOwners, owner)
		}
	}
	rivals := newFamily(otherOwners...)

	type scored struct {
		Edge
		score float64
	}
	ranked := make([]scored, len(edges))
	var fileScore float64
	for i, e := range edges {
		if i == 0 || e.From.decl.Unit != edges[i-1].From.decl.Unit {
			fileScore = importScore*(own.usedBy(e.From)-rivals.usedBy(e.From)) + folderScore*sharedFolders(s.Path(), e.From.Path())
		}
		receiver := ""
		if words := splitWords(e.receiverName()); len(words) > 0 {
			receiver = singular(words[len(words)-1])
		}
		ranked[i] = scored{e, fileScore + receiverScore*(own.words[receiver]-rivals.words[receiver])}
		if s.IsCallable() && !e.IsCall() {
			ranked[i].score += notCallScore
		}
	}
	byScore := func(a, b scored) int { return cmp.Compare(b.score, a.score) }
	slices.SortStableFunc(ranked, byScore)
	params := s.Parameters()
	for i := range ranked[:min(len(ranked), maxParsed)] {
		if s.IsCallable() && ranked[i].IsCall() {
			ranked[i].score += params.score(ranked[i].Edge)
		}
	}
	slices.SortStableFunc(ranked, byScore)
	for i := range ranked {
		edges[i] = ranked[i].Edge
	}
	return edges
}

// A family is some types with their subtypes.
type family struct {
	types map[Key]bool
	// words has the endings of the names, which tell what kind of thing each is, and with less weight their other words.
	words map[string]float64
}

func newFamily(owners ...Symbol) family {
	owners = slices.DeleteFunc(owners, Symbol.IsZero)
	types := append(closure(declaredBelow, owners...), owners...)
	f := family{keysOf(types), map[string]float64{}}
	for _, t := range types {
		words := splitWords(t.Name())
		for i, word := range words {
			f.words[singular(word)] = max(f.words[singular(word)], innerWordWeight)
			f.words[singular(strings.Join(words[i:], ""))] = 1
		}
	}
	return f
}

// usedBy returns 1 if the file of s declares or names one of the types.
func (f family) usedBy(s Symbol) float64 {
	file := s.snapshot.program.File(s.Path())
	for _, key := range file.Keys() {
		if f.types[Key(key)] {
			return 1
		}
	}
	for _, target := range file.Links.Targets {
		if f.types[Key(target.Key)] {
			return 1
		}
	}
	return 0
}

// splitWords returns "new" and "user" for "NewUser" and "new_user".
func splitWords(name string) []string {
	var spaced []rune
	previous := ' '
	for _, r := range name {
		if unicode.IsUpper(r) && unicode.IsLower(previous) {
			spaced = append(spaced, ' ')
		}
		spaced, previous = append(spaced, unicode.ToLower(r)), r
	}
	return strings.FieldsFunc(string(spaced), func(r rune) bool { return !unicode.IsLetter(r) })
}

func singular(word string) string { return strings.TrimSuffix(word, "s") }

func sharedFolders(a, b string) (count float64) {
	for i := 0; i < min(len(a), len(b)) && a[i] == b[i]; i++ {
		if a[i] == '/' {
			count++
		}
	}
	return count
}

// score says how well the arguments at the place of an edge fit.
func (p Parameters) score(e Edge) float64 {
	args, ok := e.Arguments(context.Background())
	if !ok {
		return 0
	} else if _, misfit := p.Bind(args); misfit != "" {
		return misfitScore
	} else if slices.ContainsFunc(args, func(arg syntax.Argument) bool { return p.Has(cmp.Or(arg.Keyword, arg.Value.Text())) }) {
		return keywordScore
	}
	return 0
}
