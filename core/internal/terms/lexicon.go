package terms

import "hash/maphash"

// A lexicon remembers the terms of the tokens that it has met, since splitting
// and stemming cost far more than a look-up.
type lexicon struct {
	slots  []slot // open addressing
	filled int
	lists  []Term // those of each token, end to end
}

type slot struct {
	hash       uint64 // never zero in a filled slot
	start, end uint32 // in lists
}

const (
	firstSlots = 1 << 12
	maxTokens  = 1 << 16
)

var seed = maphash.MakeSeed()

// trim starts afresh when the lexicon has outgrown its bound.
func (l *lexicon) trim() {
	if l.slots == nil || l.filled > maxTokens {
		*l = lexicon{slots: make([]slot, firstSlots)}
	}
}

// token returns the terms of a run of letters and digits.
func (l *lexicon) token(text string) []Term {
	hash := maphash.String(seed, text) | 1
	if s := l.slot(hash); s.hash != 0 {
		return l.lists[s.start:s.end]
	}
	return l.learn(hash, text)
}

func (l *lexicon) learn(hash uint64, text string) []Term {
	words, found := appendSplit(make([]string, 0, 8), text), make([]Term, 0, 8)
	for _, word := range words {
		if word != text {
			found = append(found, l.token(word)...)
		} else if term, ok := Word(word); ok {
			found = append(found, term)
		}
	}
	if len(words) > 1 && len(found) < 2 { // Stop words must not hide that "isEmpty" is a name of several.
		found = append(found, Name(text))
	}
	start := len(l.lists)
	l.lists = append(l.lists, found...)
	*l.slot(hash) = slot{hash, uint32(start), uint32(len(l.lists))}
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

func (l *lexicon) slot(hash uint64) *slot {
	mask := len(l.slots) - 1
	for i := int(hash>>33) & mask; ; i = (i + 1) & mask {
		if s := &l.slots[i]; s.hash == hash || s.hash == 0 {
			return s
		}
	}
}
