package graph

import (
	"slices"
	"strings"
)

// Summary returns the first sentence of the comment above s, or of the docstring that opens it.
func (s Symbol) Summary() string {
	first, lines, _ := s.Source()
	start, _ := s.Lines()
	doc := lines[:min(start-first, len(lines))]
	if body := lines[min(max(s.HeadEnd()-first+1, 0), len(lines)):]; len(body) > 0 && strings.HasPrefix(strings.TrimSpace(body[0]), `"""`) {
		doc = body
	}
	var words []string
	for _, line := range doc {
		text := strings.Trim(line, " \t/*#\"")
		if len(words) > 0 && text == "" || strings.HasPrefix(text, "@") {
			break
		}
		words = append(words, strings.Fields(text)...)
		if len(words) > 0 && strings.HasSuffix(strings.TrimSpace(line), `"""`) {
			break
		}
	}
	for i, word := range words {
		if strings.HasSuffix(word, ".") && strings.Count(word, ".") == 1 {
			return strings.Join(words[:i+1], " ")
		}
	}
	return strings.Join(words, " ")
}

// WithoutDoc returns the lines of [Symbol.Source], or some like them, less the comment above s and the docstring that opens it.
func (s Symbol) WithoutDoc(first int, lines []string) []string {
	start, _ := s.Lines()
	head := min(max(s.HeadEnd()-first+1, 0), len(lines))
	body := strings.Join(lines[head:], "\n")
	if rest, opens := strings.CutPrefix(strings.TrimSpace(body), `"""`); opens {
		_, body, _ = strings.Cut(rest, `"""`)
	}
	return slices.Concat(lines[min(start-first, head):head], strings.Split(body, "\n"))
}
