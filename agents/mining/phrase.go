package mining

import (
	"regexp"
	"regexp/syntax"
	"slices"
	"strings"
	"sync"
)

// A phrase matches any of several patterns, as whole words.
type phrase []pattern

// A pattern is run, and even compiled, only for a sentence that has the letters it needs. Few do.
type pattern struct {
	needs  need
	regexp func() *regexp.Regexp
}

func saying(patterns ...string) (p phrase) {
	for _, text := range patterns {
		if text = `\b` + text; !strings.HasSuffix(text, ":") {
			text += `(?:\b|\s)`
		}
		tree, err := syntax.Parse(text, syntax.Perl)
		if err != nil {
			panic(err)
		}
		p = append(p, pattern{needOf(tree), sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(text) })})
	}
	return p
}

func (p phrase) in(sentence string) bool {
	for i := range p {
		if p[i].needs.met(sentence) && p[i].regexp().MatchString(sentence) {
			return true
		}
	}
	return false
}

// A need is a text, all of some needs, or any of them. The zero need is always met.
type need struct {
	text     string
	all, any []need
}

func needOf(re *syntax.Regexp) (n need) {
	var parts []need
	for _, sub := range re.Sub {
		parts = append(parts, needOf(sub))
	}
	switch {
	case re.Op == syntax.OpLiteral && re.Flags&syntax.FoldCase == 0:
		n.text = string(re.Rune)
	case re.Op == syntax.OpAlternate:
		n.any = parts
	case re.Op == syntax.OpConcat:
		// The longest text is the likeliest to be missing.
		slices.SortStableFunc(parts, func(a, b need) int { return len(b.text) - len(a.text) })
		n.all = parts
	}
	return n
}

func (n *need) met(sentence string) bool {
	for i := range n.any {
		if n.any[i].met(sentence) {
			return true
		}
	}
	for i := range n.all {
		if !n.all[i].met(sentence) {
			return false
		}
	}
	return n.any == nil && strings.Contains(sentence, n.text)
}
