// Package mask blanks what the preprocessor would remove from C and C++, so that a
// grammar can read the rest. It sees one file, and so goes by form, not by definitions.
package mask

import (
	"bytes"
	"unsafe"

	"github.com/trace/trace/core/internal/extract"
)

// Preprocessor returns a copy of text, of the same length, without conditional
// directives and without the macros that decorate declarations.
func Preprocessor(text []byte) []byte {
	m := &masker{text: text, out: bytes.Clone(text)}
	m.annotations(m.conditionals(m.tokenize()))
	return m.out
}

type masker struct{ text, out []byte }

// A token is a word, a literal, a whole directive, `::`, or any other single byte.
type token struct {
	text  string
	start int
}

func (t token) isDirective() bool { return len(t.text) > 0 && t.text[0] == '#' }

func (t token) isWord() bool {
	return len(t.text) > 0 && extract.IsWordByte(t.text[0]) && (t.text[0] < '0' || t.text[0] > '9')
}

func (m *masker) blankRange(start, end int) {
	for i := start; i < end; i++ {
		if m.out[i] != '\n' {
			m.out[i] = ' '
		}
	}
}

func (m *masker) blank(tokens ...token) {
	for _, t := range tokens {
		m.blankRange(t.start, t.start+len(t.text))
	}
}

func (m *masker) tokenize() []token {
	text := m.text
	tokens := make([]token, 0, len(text)/6)
	for at := len(text) - len(bytes.TrimPrefix(text, []byte("\uFEFF"))); at < len(text); {
		start := at
		switch c := text[at]; {
		case c <= ' ' || c == '\\':
			at++
			continue
		case c == '/' && m.comment(at) > at:
			at = m.comment(at)
			continue
		case c == '#':
			at = m.directive(at)
		case c == '"' || c == '\'':
			at = m.quoted(at)
		case extract.IsWordByte(c):
			for isNumber := c >= '0' && c <= '9'; at < len(text) && (extract.IsWordByte(text[at]) || isNumber && text[at] == '\''); {
				at++
			}
		case c == ':' && at+1 < len(text) && text[at+1] == ':':
			at += 2
		default:
			at++
		}
		tokens = append(tokens, token{unsafe.String(&text[start], at-start), start})
	}
	return tokens
}

// after returns the position after the next end, or that of the end of the text.
func (m *masker) after(at int, end string) int {
	if i := bytes.Index(m.text[at:], []byte(end)); i >= 0 {
		return at + i + len(end)
	}
	return len(m.text)
}

// comment returns the end of the comment that starts here, or else at.
func (m *masker) comment(at int) int {
	switch rest := m.text[at:]; {
	case bytes.HasPrefix(rest, []byte("/*")):
		return m.after(at+2, "*/")
	case bytes.HasPrefix(rest, []byte("//")):
		return at + len(bytes.TrimRight(m.text[at:m.after(at, "\n")], "\r\n"))
	}
	return at
}

// quoted returns the end of a string or a character. One that is not closed ends with its line.
func (m *masker) quoted(at int) int {
	const maxDelimiter = 17
	text, quote := m.text, m.text[at]
	if quote == '"' && at > 0 && text[at-1] == 'R' {
		if delimiter, _, ok := bytes.Cut(text[at+1:min(at+1+maxDelimiter, len(text))], []byte("(")); ok && !bytes.ContainsAny(delimiter, "\" \n") {
			return m.after(at, ")"+string(delimiter)+`"`)
		}
	}
	for at++; at < len(text) && text[at] != '\n'; at++ {
		switch text[at] {
		case quote:
			return at + 1
		case '\\':
			at = max(at+1, m.continuation(at))
		}
	}
	return min(at, len(text))
}

// continuation returns the position of the line end that a backslash escapes, or else at.
func (m *masker) continuation(at int) int {
	for _, end := range [...]string{"\\\n", "\\\r\n"} {
		if bytes.HasPrefix(m.text[at:], []byte(end)) {
			return at + len(end) - 1
		}
	}
	return at
}

// directive returns the end of one. It blanks the comments within, at which the grammar would end a macro.
func (m *masker) directive(at int) int {
	for at < len(m.text) && m.text[at] != '\n' {
		switch c := m.text[at]; {
		case c == '/' && m.comment(at) > at:
			end := m.comment(at)
			m.blankRange(at, end)
			for i := at + 1; i < end; i++ {
				if m.out[i] == '\n' && m.out[i-1] == ' ' {
					m.out[i-1] = '\\'
				}
			}
			at = end
		case c == '"' || c == '\'':
			at = m.quoted(at)
		case c == '\\':
			at = m.continuation(at) + 1
		default:
			at++
		}
	}
	return at
}
