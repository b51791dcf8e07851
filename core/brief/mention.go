package brief

import (
	"slices"
	"strings"
	"unicode"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/terms"
	"github.com/trace/trace/core/internal/wordlist"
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
		} else if sure && !s.Checkout().Has(name) && !isKnown(s, name) {
			unknown = append(unknown, name)
		}
	}
	return graph.Distinct(symbols), unknown
}

// isKnown reports whether the code may have a name that no symbol has, as it has those of parameters.
func isKnown(s *graph.Snapshot, name string) bool {
	qualifier, simple := "", name
	if dot := strings.LastIndexByte(name, '.'); dot >= 0 {
		qualifier, simple = name[:dot], name[dot+1:]
	}
	if owners := s.Matches(qualifier); len(owners) == 1 && owners[0].IsType() && !slices.ContainsFunc(owners[0].AllSupertypes(), graph.Symbol.IsExternal) {
		return false
	}
	return len(terms.Split(simple)) < 2 || search.IsWritten(s, simple)
}

// Listed is Mentioned for a text that is mostly names. It also takes a plain word that is the name of a
// function, but only while it has fewer than two symbols.
func Listed(s *graph.Snapshot, text string) (symbols []graph.Symbol, unknown []string) {
	symbols, unknown = Mentioned(s, text)
	words := strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",?", r) })
	for _, word := range words[:min(len(words), 4*maxMentions)] {
		if _, isWord := terms.Word(strings.ToLower(word)); !isWord || len(symbols) >= 2 || wordlist.Has(linkingWords, word) {
			continue
		}
		if matches := slices.DeleteFunc(s.Matches(word), func(m graph.Symbol) bool { return !m.IsRunnable() && !m.IsType() }); len(matches) > 0 {
			symbols = graph.Distinct(append(symbols, Likeliest(s, text, matches)))
		}
	}
	return symbols, unknown
}

// linkingWords are those of a question about two symbols, which are often the names of others.
const linkingWords = "call calls connect connects reach reaches get gets path flow flows lead leads use uses run runs show find between"

// Likeliest returns the one of some namesakes that a text most likely means.
func Likeliest(s *graph.Snapshot, text string, namesakes []graph.Symbol) graph.Symbol {
	if len(namesakes) > 1 {
		keep := func(c graph.Symbol) bool {
			return slices.ContainsFunc(namesakes, func(n graph.Symbol) bool { return n.Key() == c.Key() })
		}
		for hit := range search.Symbols(s, search.Query{Text: text, Keep: keep, NoTypos: true}) {
			return hit.Symbol.Body()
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
	if !opensSentence && name != strings.ToLower(name) && name != strings.ToUpper(name) {
		return name, false
	}
	return "", false
}
