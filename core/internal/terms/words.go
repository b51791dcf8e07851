package terms

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/blevesearch/snowballstem"
	"github.com/blevesearch/snowballstem/english"

	"github.com/trace/trace/core/internal/facts"
)

// Split returns the words of a text in lower case. It cuts at all but letters and
// digits, and where case changes: "parseHTTPUrl2" is "parse", "http" and "url2".
// An ideograph is a word by itself.
func Split(text string) []string { return appendSplit(nil, text) }

func appendSplit(words []string, text string) []string {
	start, last := 0, ' '
	cut := func(end, next int) {
		if start < end {
			words = append(words, strings.ToLower(text[start:end]))
		}
		start = next
	}
	for i, r := range text {
		switch {
		case !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.IsMark(r):
			_, size := utf8.DecodeRuneInString(text[i:])
			cut(i, i+size)
		case isIdeograph(r) || isIdeograph(last):
			cut(i, i)
		case unicode.IsUpper(r) && (!unicode.IsUpper(last) || startsWord(text[i+utf8.RuneLen(r):])):
			cut(i, i)
		}
		last = r
	}
	cut(len(text), 0)
	return words
}

func isIdeograph(r rune) bool { return r > unicode.MaxLatin1 && unicode.Is(unicode.Han, r) }

// startsWord reports whether the capital before rest, the last of several, starts
// a word, as the S of "HTTPServer" does. The L of "URLs" does not.
func startsWord(rest string) bool {
	first, size := utf8.DecodeRuneInString(rest)
	second, _ := utf8.DecodeRuneInString(rest[size:])
	return unicode.IsLower(first) && (first != 's' || unicode.IsLower(second))
}

// maxWord is the length beyond which a word is taken for data.
const maxWord = 40

// Word returns the term of a word in lower case, unless the word says too little to be searched for.
func Word(word string) (Term, bool) {
	isNumber := strings.Trim(word, "0123456789") == ""
	if len(word) < 2 || len(word) > maxWord || stopWords[word] || isNumber && len(word) != 3 && len(word) != 4 {
		return 0, false
	}
	return Term(facts.Hash(stem(word))), true
}

// Name returns the term of a whole name. A declaration has that of its own, and of each name of several words that it uses.
func Name(name string) Term {
	hash := uint32(2166136261) // FNV-1a over Fold(name), without making that string
	for _, r := range name {
		if r = fold(r); r >= 0 {
			hash = (hash ^ uint32(r)) * 16777619
		}
	}
	return Term(hash)
}

// Fold drops what people forget of a name: its case, and marks such as underscores.
func Fold(name string) string { return strings.Map(fold, name) }

func fold(r rune) rune {
	switch {
	case r >= 'a' && r <= 'z':
		return r
	case r == '_' || r == '$' || r == '#' || r == '-':
		return -1
	}
	return unicode.ToLower(r)
}

// stem reduces the forms of a word to one.
func stem(word string) string {
	root := englishStem(word)
	if long, ok := synonymStems[root]; ok {
		return long
	}
	return root
}

// englishStem is Snowball's stem, less the ending of a doer, since code is full
// of handlers, parsers and routers that questions call handling, parsing and routing.
func englishStem(word string) string {
	if !mayHaveEnding(word) {
		return word
	}
	env := snowballstem.NewEnv(word)
	english.Stem(env)
	root := env.Current()
	const shortest = 4
	if n := len(root) - len("er"); n >= shortest && (root[n:] == "er" || root[n:] == "or") {
		root = root[:n]
		if root[n-1] == root[n-2] && strings.IndexByte("bdgmnprt", root[n-1]) >= 0 {
			root = root[:n-1]
		}
	}
	return root
}

// mayHaveEnding spares the stemmer the words that it would leave alone, which in code are about half.
func mayHaveEnding(word string) bool {
	if len(word) < 3 {
		return false
	}
	switch word[len(word)-2:] {
	case "ed", "ng", "on", "nt", "er", "or", "ic", "sm", "al", "ul", "ll":
		return true
	}
	return strings.IndexByte("seyi", word[len(word)-1]) >= 0
}
