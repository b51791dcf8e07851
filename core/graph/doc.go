package graph

import (
	"slices"
	"strings"
)

// Summary returns the first sentence of the comment above s, or of the docstring that opens it.
func (s Symbol) Summary() string {
	first, lines, _ := s.Source()
	doc, _, body := s.parts(first, lines)
	if len(body) > 0 && strings.HasPrefix(strings.TrimSpace(body[0]), `"""`) {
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
	_, head, below := s.parts(first, lines)
	body := strings.Join(below, "\n")
	if rest, opens := strings.CutPrefix(strings.TrimSpace(body), `"""`); opens {
		_, body, _ = strings.Cut(rest, `"""`)
	}
	return slices.Concat(head, strings.Split(body, "\n"))
}

// parts cuts the lines of s, which begin with line first, into the comment above it, its head and its body.
func (s Symbol) parts(first int, lines []string) (comment, head, body []string) {
	start, _ := s.Lines()
	end := min(max(s.HeadEnd()-first+1, 0), len(lines))
	start = min(start-first, end)
	return lines[:start], lines[start:end], lines[end:]
}
