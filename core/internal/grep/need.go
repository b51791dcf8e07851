package grep

import (
	"regexp/syntax"
	"slices"
	"unicode"
	"unicode/utf8"
)

// A need is what a text must hold for a pattern to match: a string, all of
// several needs, or any of several. The zero need is met by every text.
type need struct {
	text     string
	fold     bool // whether text may differ in the case of ASCII letters
	all, any []need
}

func needOf(re *syntax.Regexp) need {
	var n need
	switch re.Op {
	case syntax.OpLiteral:
		n.all = literalNeeds(re.Rune, re.Flags&syntax.FoldCase != 0)
	case syntax.OpCapture, syntax.OpPlus, syntax.OpConcat:
		for _, sub := range re.Sub {
			n.all = append(n.all, needOf(sub))
		}
	case syntax.OpAlternate:
		for _, sub := range re.Sub {
			n.any = append(n.any, needOf(sub))
		}
	default:
	}
	return n
}

// literalNeeds cuts a literal around the characters that bytes alone cannot be
// compared for. It does not cut at K and S, so the Kelvin sign and the long s do not stand for them.
func literalNeeds(runes []rune, fold bool) []need {
	var needs []need
	for len(runes) > 0 {
		end := slices.IndexFunc(runes, func(r rune) bool {
			return r == utf8.RuneError || r == '\r' || fold && r >= utf8.RuneSelf && unicode.SimpleFold(r) != r
		})
		if end < 0 {
			end = len(runes)
		}
		needs, runes = append(needs, need{text: string(runes[:end]), fold: fold}), runes[min(end+1, len(runes)):]
	}
	return needs
}

// met reports whether a text meets the need, given the strings that it holds.
func (n *need) met(holds func(string) bool) bool {
	for i := range n.all {
		if !n.all[i].met(holds) {
			return false
		}
	}
	for i := range n.any {
		if n.any[i].met(holds) {
			return true
		}
	}
	return len(n.any) == 0 && holds(n.text)
}

// longest returns the longest string that every match holds.
func (n *need) longest() need {
	best := need{text: n.text, fold: n.fold}
	for i := range n.all {
		if sub := n.all[i].longest(); len(sub.text) > len(best.text) {
			best = sub
		}
	}
	return best
}
