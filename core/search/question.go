package search

import (
	"slices"
	"strings"
	"unicode"

	"github.com/trace/trace/core/internal/terms"
)

// A clue is one term of a question.
type clue struct {
	term   terms.Term
	weight float64 // before its rarity is known
	// word is the word that was asked, or empty for a whole name or two words joined.
	word string
}

// The weights of clues, beside 1 for a word of the question.
const (
	soleNameWeight = 12   // a name that is all of the question
	mentionWeight  = 0.7  // a whole name that it mentions
	respeltWeight  = 0.6  // the word that one which the project lacks may have meant
	hintWeight     = 0.4  // a word of the hint
	pairWeight     = 0.35 // two neighbouring words as one
	fillerWeight   = 0.2
)

// asideWords ask for the code that is otherwise ranked down.
var asideWords = strings.Fields("test tests tested example examples benchmark benchmarks")

// maxClues bounds the work that a long question or hint can cause.
const maxClues = 64

// filler is the words that questions have and their answers need not.
var filler = strings.Fields(`work works working used using use happen happens code implemented implementation implement implements
	internals internally handled handling support logic defined find show get gets before after during without through across
	between around other`)

// cluesOf returns the clues of a question and of its hint, each term once.
func cluesOf(q Query) []clue {
	var clues []clue
	add := func(term terms.Term, weight float64, word string) {
		if i := slices.IndexFunc(clues, func(c clue) bool { return c.term == term }); i >= 0 {
			clues[i].weight = max(clues[i].weight, weight)
		} else if len(clues) < maxClues {
			clues = append(clues, clue{term, weight, word})
		}
	}
	addWords := func(words []string, weight float64) {
		for _, word := range words {
			if term, ok := terms.Word(word); ok && slices.Contains(filler, word) {
				add(term, weight*fillerWeight, word)
			} else if ok {
				add(term, weight, word)
			}
		}
	}
	words := terms.Split(q.Text)
	addWords(words, 1)
	sole, _ := parseName(q.Text)
	for token := range strings.FieldsFuncSeq(q.Text, endsName) {
		if len(terms.Split(token)) > 1 {
			weight := mentionWeight
			if token == sole.simple {
				weight = soleNameWeight
			}
			add(terms.Name(token), weight, "")
		}
	}
	for i := 1; i < len(words) && len(clues) < maxClues/2; i++ {
		_, isWord := terms.Word(words[i-1])
		_, isNextWord := terms.Word(words[i])
		if term, ok := terms.Word(words[i-1] + words[i]); ok && (isWord && isNextWord || len(words[i-1]) == 1) {
			add(term, pairWeight, "")
		}
	}
	addWords(terms.Split(q.Hint), hintWeight)
	return clues
}

func endsName(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_' }
