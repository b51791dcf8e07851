package graph

import (
	"strings"

	"github.com/trace/trace/core/internal/facts"
)

// A use is the expression at the place of an edge.
type use struct {
	from Symbol
	code *facts.Code
	// reference names the target. call is around it, or zero.
	reference, call facts.Expr
}

func (e Edge) use() use {
	u := use{from: e.From, code: e.From.decl.Unit.Facts.Code()}
	for _, ref := range u.code.Refs {
		if int(ref.Line) == e.Line && int(ref.Column) == e.Column {
			u.reference = u.code.Exprs[ref.Expr]
			break
		}
	}
	if u.reference.Op == facts.OpCall || u.reference.Op == facts.OpNew {
		u.call, u.reference = u.reference, u.code.Exprs[u.reference.A]
	}
	return u
}

// receiver tells whether a member is taken from OpSelf or OpSuper, and of which class.
func (u use) receiver() (facts.Op, Symbol) {
	if u.reference.Op == facts.OpMember {
		if r := u.code.Exprs[u.reference.A]; r.Op == facts.OpSelf || r.Op == facts.OpSuper {
			return r.Op, u.from.sibling(facts.DeclID(r.A))
		}
	}
	return facts.OpUnknown, Symbol{}
}

// arguments counts the positional arguments of a call and names the others. With a spread there may be more.
func (u use) arguments() (positional int, keywords []string, spread bool) {
	args := u.code.List(facts.ListID(u.call.B))
	if u.call.Mode&facts.Contextual != 0 {
		args = args[:len(args)-1]
	}
	for _, id := range args {
		switch arg := u.code.Exprs[id]; {
		case arg.Op == facts.OpKeyword:
			keywords = append(keywords, u.from.decl.Unit.Facts.Names.Get(facts.Name(arg.B)))
		case arg.Op == facts.OpSpread:
			spread = true
		default:
			positional++
		}
	}
	return positional, keywords, spread
}

// Name returns the name that is written at the place of the edge. It is all that is known of an [Open] edge's target.
func (e Edge) Name() string {
	line := e.Text()
	rest := line[min(e.Column, len(line)):]
	return rest[:len(rest)-len(strings.TrimLeftFunc(rest, isNamePart))]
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
		case depth <= 0 && isNamePart(last):
			return before[len(strings.TrimRightFunc(before, isNamePart)):]
		}
	}
	return ""
}

func isNamePart(r rune) bool {
	return r >= 0x80 || r == '_' || r == '$' || r == '#' || r >= '0' && r <= '9' || r|0x20 >= 'a' && r|0x20 <= 'z'
}
