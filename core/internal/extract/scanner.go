package extract

import (
	"strings"

	"github.com/trace/trace/core/internal/facts"
)

// A Scanner reads types out of text that the grammar does not look into, such as a quoted annotation or a doc comment.
type Scanner struct {
	// At is the position in the text.
	At     int
	text   string
	offset uint32 // of the text in the source
	spaces string
	depth  int
}

// Scan returns a Scanner of a node's text, to which the bytes in spaces mean nothing.
func Scan(n Node, spaces string) Scanner {
	offset, _ := n.Span()
	return Scanner{text: n.Text(), offset: offset, spaces: spaces}
}

// Rest returns the text that has not been read.
func (s *Scanner) Rest() string { return s.text[s.At:] }

// Peek passes over spaces, and returns the next byte, or zero at the end.
func (s *Scanner) Peek() byte {
	for ; s.At < len(s.text); s.At++ {
		if c := s.text[s.At]; strings.IndexByte(s.spaces, c) < 0 {
			return c
		}
	}
	return 0
}

// Accept reads the next byte if it is c. Otherwise it stays where it is.
func (s *Scanner) Accept(c byte) bool {
	at := s.At
	if s.Peek() != c {
		s.At = at
		return false
	}
	s.At++
	return true
}

// IsWordByte reports whether c can be part of an identifier.
func IsWordByte(c byte) bool {
	return c == '_' || c >= 0x80 || c|0x20 >= 'a' && c|0x20 <= 'z' || c >= '0' && c <= '9'
}

// Word reads an identifier, which may also hold the bytes in extra, and returns it with its offset in the source.
func (s *Scanner) Word(extra string) (text string, offset uint32) {
	s.Peek()
	start := s.At
	for s.At < len(s.text) && (IsWordByte(s.text[s.At]) || strings.IndexByte(extra, s.text[s.At]) >= 0) {
		s.At++
	}
	return s.text[start:s.At], s.offset + uint32(start)
}

// SkipBrackets moves past the bracket that closes the one most recently opened.
func (s *Scanner) SkipBrackets() {
	for open := 1; open > 0 && s.At < len(s.text); s.At++ {
		if c := s.text[s.At]; strings.IndexByte("([{<", c) >= 0 {
			open++
		} else if strings.IndexByte(")]}>", c) >= 0 {
			open--
		}
	}
}

const maxScanDepth = 64

// Enter reports whether one more level of nesting may be read, which Leave then ends. If not, it gives up the text.
func (s *Scanner) Enter() bool {
	if s.depth == maxScanDepth {
		s.At = len(s.text)
		return false
	}
	s.depth++
	return true
}

// Leave ends a level of nesting.
func (s *Scanner) Leave() { s.depth-- }

// FunctionType returns the type of a function that is written at a node.
func (b *Builder) FunctionType(at Node, paramTypes []Expr, result Expr) Expr {
	params := b.Begin()
	for _, typ := range paramTypes {
		b.Push(b.Param("", typ, 0))
	}
	id := b.Member(Spec{Kind: facts.Function, Whole: at})
	b.decls[id].List, b.decls[id].Type = b.End(params), result
	return b.Of(facts.OpDecl, id)
}
