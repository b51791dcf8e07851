package quality

import (
	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/syntax"
)

// A fingerprint identifies code whatever its layout and comments.
type fingerprint struct {
	// shape ignores the spelling of names and literals, and exact does not.
	shape, exact uint64
	nodes        int
}

// A printer makes a fingerprint.
type printer struct {
	fingerprint
	source string
	lines  int
	// counted is set once the current line is among lines.
	counted bool
}

// fingerprintOf returns that of the parts of a body, and the number of their lines of code.
func fingerprintOf(body []*syntax.Node) (fingerprint, int) {
	p := printer{source: body[0].Tree.Source}
	for _, n := range body {
		p.add(n)
	}
	return p.fingerprint, p.lines
}

func fold(hash, value uint64) uint64 {
	hash = (hash ^ value) * 0x9e3779b97f4a7c15
	return hash ^ hash>>32
}

// Marks lie above the values of bytes.
const (
	wordMark = 1<<8 + iota
	literalMark
	endMark
)

func (p *printer) add(n *syntax.Node) {
	switch {
	case n.Role == syntax.Comment || n.Start == n.End || isDocstring(n):
		return
	case n.Role == syntax.Literal:
		p.word(literalMark, n.Text())
	case len(n.Children) == 0 && (n.Role == syntax.Name || n.Role == syntax.Plain && isWordByte(p.source[n.Start])):
		p.word(wordMark, n.Text())
	default:
		at := n.Start
		for _, child := range n.Children {
			p.punctuation(at, child.Start)
			p.add(child)
			at = child.End
		}
		p.punctuation(at, n.End)
		p.shape = fold(p.shape, endMark) // Where blocks are indented, nothing else tells where they end.
	}
	p.nodes++
}

// isDocstring reports whether n is a string that opens a longer block as a statement of its own.
func isDocstring(n *syntax.Node) bool {
	if !n.Parent.Is(syntax.Block) || n.Parent.Children[0] != n || len(n.Parent.Children) == 1 {
		return false
	}
	return n.Role == syntax.Literal || n.Role == syntax.Plain && len(n.Children) == 1 && n.Children[0].Role == syntax.Literal
}

func (p *printer) word(mark uint64, text string) {
	p.shape, p.exact = fold(p.shape, mark), fold(p.exact, facts.Hash(text))
	if !p.counted {
		p.lines, p.counted = p.lines+1, true
	}
}

// punctuation adds the keywords and operators between two offsets. A line that has only brackets is not counted.
func (p *printer) punctuation(start, end uint32) {
	for i := start; i < end; i++ {
		switch b := p.source[i]; b {
		case '\n':
			p.counted = false
		case ' ', '\t', '\r', ',', ';':
		default:
			if p.shape, p.exact = fold(p.shape, uint64(b)), fold(p.exact, uint64(b)); !p.counted && isWordByte(b) {
				p.lines, p.counted = p.lines+1, true
			}
		}
	}
}

func isWordByte(b byte) bool {
	return b|0x20 >= 'a' && b|0x20 <= 'z' || b >= '0' && b <= '9' || b == '_' || b >= 0x80
}
