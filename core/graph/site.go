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
