package brief

import (
	"slices"
	"strings"
	"unicode"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/link"
	"github.com/trace/trace/core/internal/terms"
	"github.com/trace/trace/core/search"
)

// maxMentions bounds the names that one text can cause to be looked up.
const maxMentions = 12

// Mentioned returns the symbols that a text names as code is named: `save`, save(), Model.save, get_user,
// getUser, a path, path:line. Of namesakes it takes the one that fits the rest of the text best.
// unknown has the words that are surely names, and that the code lacks.
func Mentioned(s *graph.Snapshot, text string) (symbols []graph.Symbol, unknown []string) {
	var tried []string
	words := strings.Fields(strings.ReplaceAll(text, `", line `, ":")) // as a Python traceback has it
	for i, word := range words {
		name, sure := asName(word, i == 0 && len(words) > 1)
		if name == "" || slices.Contains(tried, name) || len(tried) == maxMentions {
			continue
		}
		tried = append(tried, name)
		matches := s.Matches(strings.TrimPrefix(name, s.Checkout().Root+"/"))
		if !sure {
			matches = slices.DeleteFunc(matches, func(m graph.Symbol) bool { return !m.IsType() || m.IsExternal() })
		}
		if len(matches) > 0 {
			symbols = append(symbols, Likeliest(s, text, matches))
		} else if sure && !s.Checkout().Has(name) && !isWritten(s, name[strings.LastIndexByte(name, '.')+1:]) {
			unknown = append(unknown, name)
		}
	}
	return graph.Distinct(symbols), unknown
}

// isWritten reports whether the code has a name anywhere, as it has those of parameters and variables.
func isWritten(s *graph.Snapshot, name string) bool {
	term := terms.Name(name)
	return len(terms.Split(name)) < 2 || slices.ContainsFunc(s.Program().Files(), func(f *link.File) bool {
		return f != nil && len(terms.Find(f.Facts.Terms(), term)) > 0
	})
}

// Likeliest returns the one of some namesakes that a text most likely means.
func Likeliest(s *graph.Snapshot, text string, namesakes []graph.Symbol) graph.Symbol {
	if len(namesakes) > 1 {
		keep := func(c graph.Symbol) bool {
			return slices.ContainsFunc(namesakes, func(n graph.Symbol) bool { return n.Key() == c.Key() })
		}
		for hit := range search.Symbols(s, search.Query{Text: text, Keep: keep, NoTypos: true}) {
			return withBody(hit.Symbol)
		}
	}
	return namesakes[0]
}

// asName returns the name in a word of prose, or "". One that only starts with a capital is not surely a name.
func asName(word string, opensSentence bool) (name string, sure bool) {
	name = strings.TrimLeft(word, "`'\"([<*@")
	if end := strings.IndexAny(name, "`'’\"(),;?!>]"); end >= 0 {
		name, sure = name[:end], name[end] == '`' || name[end] == '('
	}
	name = strings.TrimRight(name, ".:*")
	if !strings.ContainsFunc(name, unicode.IsLetter) || name == "e.g" || name == "i.e" || strings.Contains(name, "://") {
		return "", false
	}
	hasHump := strings.ContainsFunc(name[1:], unicode.IsUpper) && strings.ContainsFunc(strings.TrimSuffix(name, "s"), unicode.IsLower)
	if sure || hasHump || strings.ContainsAny(name, "_.:") {
		return name, true
	}
	if !opensSentence && strings.ContainsFunc(name, unicode.IsUpper) {
		return name, false
	}
	return "", false
}

// withBody returns the declaration of a symbol that has its body, where it has overloads.
func withBody(s graph.Symbol) graph.Symbol {
	if twins := graph.Distinct(append([]graph.Symbol{s}, s.Twins()...)); len(twins) > 0 {
		return twins[0]
	}
	return s
}
