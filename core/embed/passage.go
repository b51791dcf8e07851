package embed

import (
	"path"
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/terms"
	"github.com/trace/trace/core/redact"
)

// A passage is the text that stands for a symbol or a file. It is plain words, few of them twice: models of
// prose know "csrf token" better than "_csrfToken(", and their time grows with every bracket and repeat.
// That of a function leaves out its body, whose words made the ranking worse.
type passage struct {
	symbol graph.Symbol
	text   string
}

// The most words in a passage, and the most bytes in a word, which in Chinese is a whole phrase.
const symbolWords, fileWords, longestWord = 32, 28, 120

// passagesOf returns that of a file, then those of its types and functions. hide, if set, removes secrets.
func passagesOf(file graph.Symbol, hide func(string) string) []passage {
	text, _ := file.Snapshot().Text(file.Path()) // A file that is gone is not in the next snapshot.
	if text.Len() == 0 {
		return nil
	} else if hide == nil {
		hide = func(text string) string { return text }
	}
	// Secrets go before the text is cut up, since their parts would not be known for what they are.
	lines, place := strings.Split(hide(text.String()), "\n"), hide(strings.TrimSuffix(file.Path(), path.Ext(file.Path())))
	passages, whole := []passage{{symbol: file}}, newWords(fileWords, place)
	if !hadSecret(lines) {
		whole.addSentence(file.Summary())
	}
	var lesser []string
	for _, s := range file.Within() {
		if s.IsLocal() || !s.IsType() && !s.IsRunnable() {
			continue
		}
		name := hide(s.QualifiedName())
		if s.Owner().IsZero() && s.IsExported() {
			whole.add(name)
		} else {
			lesser = append(lesser, name)
		}
		first, source, _ := s.Source()
		source = lines[min(max(first-1, 0), len(lines)):min(first-1+len(source), len(lines))]
		w := newWords(symbolWords, path.Base(place)+" "+name)
		if !hadSecret(source) {
			w.addSentence(s.Summary())
			w.add(s.Signature())
		}
		passages = append(passages, passage{s, w.String()})
	}
	whole.add(lesser...)
	whole.add(lines...)
	passages[0].text = whole.String()
	return passages
}

// hadSecret reports whether lines were redacted. Summaries and signatures are cut from the file as it is, so those of such lines are left out.
func hadSecret(lines []string) bool {
	return slices.ContainsFunc(lines, func(line string) bool { return strings.Contains(line, redact.Mark) })
}

// words collects those of a passage.
type words struct {
	list  []string
	limit int
}

func newWords(limit int, title string) *words {
	w := &words{make([]string, 0, limit+1), limit}
	w.add(title)
	w.list = append(w.list, ":")
	return w
}

// add takes the telling words that are new.
func (w *words) add(texts ...string) {
	for _, text := range texts {
		if len(w.list) >= w.limit {
			return
		}
		for _, word := range terms.Split(text) {
			if isTelling(word) && !slices.Contains(w.list, word) {
				w.put(word)
			}
		}
	}
}

// addSentence takes every word.
func (w *words) addSentence(text string) {
	for _, word := range terms.Split(text) {
		w.put(word)
	}
}

func (w *words) put(word string) {
	if len(w.list) < w.limit && len(word) <= longestWord {
		w.list = append(w.list, word)
	}
}

func (w *words) String() string { return strings.Join(w.list, " ") }

// isTelling leaves out single letters, numbers and the keywords that any code has.
func isTelling(word string) bool {
	switch word {
	case "def", "func", "function", "fn", "fun", "class", "self", "this", "return", "const", "let", "var", "val", "export", "import",
		"public", "private", "protected", "static", "final", "void", "nil", "null", "none", "undefined", "if", "else", "err", "param", "init":
		return false
	}
	return len(word) > 1 && (word[0] < '0' || word[0] > '9')
}
