package mask

import (
	"strings"

	"github.com/trace/trace/core/internal/extract"
)

// Directive splits the text of a directive, from its `#`, into its name and the rest.
func Directive(text string) (name, rest string) {
	text = strings.TrimLeft(text[1:], " \t")
	end := 0
	for end < len(text) && extract.IsWordByte(text[end]) {
		end++
	}
	return text[:end], strings.TrimSpace(text[end:])
}

// A group is an #if that is open.
type group struct {
	branch     int // where the open branch starts among the tokens that are kept
	depth      int // of brackets there
	dead       bool
	incomplete bool // an earlier branch was only part of a statement
}

// conditionals blanks every directive but #define and #include, and returns the code
// that is left. The branches of an #if then follow each other, so all are indexed. Where
// they are rival parts of one statement, such as two heads for one body, only the first stays.
func (m *masker) conditionals(tokens []token) []token {
	var open []group
	kept, depth := tokens[:0], 0
	endBranch := func(g *group) {
		if g.dead || g.incomplete {
			m.blank(kept[g.branch:]...)
			kept, depth = kept[:g.branch], g.depth
		} else if len(kept) > g.branch {
			last := kept[len(kept)-1].text
			g.incomplete = depth != g.depth || last != ";" && last != "}" && last != "," && last != ":"
		}
	}
	for _, t := range tokens {
		if !t.isDirective() {
			kept, depth = append(kept, t), depth+nesting(t)
			continue
		}
		switch name, rest := Directive(t.text); {
		case name == "define" || strings.HasPrefix(name, "include"):
			// The grammar takes none within an expression.
			if (len(open) == 0 || !open[len(open)-1].dead) && (len(kept) == 0 || !strings.Contains(",(=|&+", kept[len(kept)-1].text)) {
				if name == "define" {
					m.terminate(t)
				}
				continue
			}
		case strings.HasPrefix(name, "if"):
			open = append(open, group{branch: len(kept), depth: depth, dead: rest == "0" || strings.HasPrefix(rest, "0 ")})
		case len(open) > 0 && strings.HasPrefix(name, "el"):
			g := &open[len(open)-1]
			endBranch(g)
			g.branch, g.depth, g.dead = len(kept), depth, false
		case len(open) > 0 && name == "endif":
			endBranch(&open[len(open)-1])
			open = open[:len(open)-1]
		}
		m.blank(t)
	}
	return kept
}

// terminate ends a #define that has trailing space. If it is empty the grammar would take the next line for its body.
func (m *masker) terminate(t token) {
	if last := t.start + len(strings.TrimSuffix(t.text, "\r")) - 1; m.out[last] == ' ' || m.out[last] == '\t' {
		m.out[last] = ';'
	}
}

// nesting returns 1 for a bracket that opens, -1 for one that closes, and otherwise 0.
func nesting(t token) int {
	switch t.text {
	case "(", "[", "{":
		return 1
	case ")", "]", "}":
		return -1
	}
	return 0
}
