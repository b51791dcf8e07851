package graph

import (
	"slices"
	"strings"

	"github.com/trace/trace/core/internal/facts"
)

// receiver tells whether the member at the place of the edge is taken from OpSelf or OpSuper, and of which class.
func (e Edge) receiver() (facts.Op, Symbol) {
	code := e.From.decl.Unit.Facts.Code()
	at := slices.IndexFunc(code.Refs, func(ref facts.Ref) bool { return int(ref.Line) == e.Line && int(ref.Column) == e.Column })
	if at >= 0 && code.Exprs[code.Refs[at].Expr].Op == facts.OpMember {
		receiver := code.Exprs[code.Exprs[code.Refs[at].Expr].A]
		self := receiver
		if receiver.Op == facts.OpSuper {
			self = code.Exprs[receiver.A]
		}
		if self.Op == facts.OpSelf {
			return receiver.Op, e.From.sibling(facts.DeclID(self.A))
		}
	}
	return facts.OpUnknown, Symbol{}
}

// maxArgumentText bounds what is read of one call.
const maxArgumentText = 2000

// arguments returns the text of each argument of the call at the place of the edge. The
// facts keep no arguments for a receiver of which nothing is known, so they are read from the source.
func (e Edge) arguments() (args []string, ok bool) {
	text, _ := e.From.snapshot.Text(e.From.Path())
	start := text.starts[min(e.Line-1, text.Len())] + uint32(e.Column)
	rest, ok := strings.CutPrefix(strings.TrimLeftFunc(text.span(start, start+maxArgumentText), IsNamePart), "(")
	var quote byte
	for i, from, depth := 0, 0, 0; ok && i < len(rest); i++ {
		switch c := rest[i]; {
		case quote != 0 && c == '\\':
			i++
		case quote != 0:
			if c == quote {
				quote = 0
			}
		case c == '"' || c == '\'' || c == '`':
			quote = c
		case c == '(' || c == '[' || c == '{':
			depth++
		case depth > 0 && (c == ')' || c == ']' || c == '}'):
			depth--
		case depth == 0 && (c == ',' || c == ')'):
			if arg := strings.TrimSpace(rest[from:i]); arg != "" {
				args = append(args, arg)
			}
			if from = i + 1; c == ')' {
				return args, true
			}
		}
	}
	return nil, false
}

// Name returns the name that is written at the place of the edge. It is all that is known of an [Open] edge's target.
func (e Edge) Name() string {
	line := e.Text()
	rest := line[min(e.Column, len(line)):]
	return rest[:len(rest)-len(strings.TrimLeftFunc(rest, IsNamePart))]
}

// receiverName returns the last name before the member at the place of the edge: "user" in "get(a).user.save".
func (e Edge) receiverName() string {
	line := e.Text()
	before, isMember := strings.CutSuffix(line[:min(e.Column, len(line))], ".")
	if !isMember {
		return ""
	}
	for depth := 0; before != ""; before = before[:len(before)-1] {
		switch last := rune(before[len(before)-1]); {
		case last == ')' || last == ']':
			depth++
		case last == '(' || last == '[':
			depth--
		case depth <= 0 && IsNamePart(last):
			return before[len(strings.TrimRightFunc(before, IsNamePart)):]
		}
	}
	return ""
}

// IsNamePart reports whether r can be part of a name in some language.
func IsNamePart(r rune) bool {
	return r >= 0x80 || r == '_' || r == '$' || r == '#' || r >= '0' && r <= '9' || r|0x20 >= 'a' && r|0x20 <= 'z'
}
