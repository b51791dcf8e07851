package terms

import (
	"hash/maphash"
	"strings"
)

// A lexicon remembers the terms of the tokens that it has met, since splitting
// and stemming cost far more than a look-up. It numbers the terms densely.
type lexicon struct {
	slots  []slot // open addressing, by the hash of a token
	filled int
	lists  []uint32 // the words of each token, end to end
	words  []word
	byTerm map[Term]uint32
	byText map[string]uint32 // words in lower case; noWord for one that is not searched for
}

type slot struct {
	hash       uint64 // never zero in a filled slot
	start, end uint32 // in lists
}

type word struct {
	term  Term
	tally uint32 // the Extractor's, if that tally points back here
}

const (
	noWord     = ^uint32(0)
	firstSlots = 1 << 10
	maxTokens  = 1 << 17
)

// A text has other terms as a token than as a name, so each has its own hash.
var tokenSeed, nameSeed = maphash.MakeSeed(), maphash.MakeSeed()

// trim starts afresh when the lexicon has outgrown its bound.
func (l *lexicon) trim() {
	if l.slots == nil || l.filled > maxTokens {
		*l = lexicon{slots: make([]slot, firstSlots), byTerm: map[Term]uint32{}, byText: map[string]uint32{}}
	}
}

// token returns the words of a run of letters and digits.
func (l *lexicon) token(text string) []uint32 {
	hash := maphash.String(tokenSeed, text) | 1
	s := l.slot(hash)
	if s.hash == 0 {
		start := len(l.lists)
		for _, w := range Split(text) {
			l.appendWord(w)
		}
		return l.fill(s, hash, start)
	}
	return l.lists[s.start:s.end]
}

// name returns the terms of a declared name: the whole, its words, and each two
// neighbours joined, so that "websocket" and "web socket" both find WebSocketReader.
func (l *lexicon) name(name string) []uint32 {
	hash := maphash.String(nameSeed, name) | 1
	s := l.slot(hash)
	if s.hash != 0 {
		return l.lists[s.start:s.end]
	}
	start, words := len(l.lists), Split(name)
	l.lists = append(l.lists, l.number(Name(name)))
	for i, w := range words {
		l.appendWord(w)
		if i > 0 {
			l.appendWord(words[i-1] + w)
		}
	}
	return l.fill(s, hash, start)
}

func (l *lexicon) appendWord(text string) {
	number, ok := l.byText[text]
	if !ok {
		number = noWord
		if term, ok := Word(text); ok {
			number = l.number(term)
		}
		l.byText[strings.Clone(text)] = number
	}
	if number != noWord {
		l.lists = append(l.lists, number)
	}
}

func (l *lexicon) number(term Term) uint32 {
	number, ok := l.byTerm[term]
	if !ok {
		number = uint32(len(l.words))
		l.byTerm[term], l.words = number, append(l.words, word{term: term})
	}
	return number
}

func (l *lexicon) slot(hash uint64) *slot {
	mask := len(l.slots) - 1
	for i := int(hash>>32) & mask; ; i = (i + 1) & mask {
		if s := &l.slots[i]; s.hash == hash || s.hash == 0 {
			return s
		}
	}
}

// fill gives an empty slot the words from start on, and returns them.
func (l *lexicon) fill(s *slot, hash uint64, start int) []uint32 {
	*s = slot{hash, uint32(start), uint32(len(l.lists))}
	if l.filled++; l.filled > len(l.slots)/2 {
		old := l.slots
		l.slots = make([]slot, 2*len(old))
		for _, moved := range old {
			if moved.hash != 0 {
				*l.slot(moved.hash) = moved
			}
		}
	}
	return l.lists[start:]
}
