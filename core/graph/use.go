package graph

import (
	"slices"
	"strings"

	"github.com/trace/trace/core/internal/facts"
)

// A use is the reference at the place of an edge.
type use struct {
	from Symbol
	code *facts.Code
	// at indexes code.Refs. It is -1 for an edge that no name stands for.
	at int
}

func (e Edge) use() use {
	code := e.From.decl.Unit.Facts.Code()
	return use{e.From, code, slices.IndexFunc(code.Refs, func(ref facts.Ref) bool {
		return int(ref.Line) == e.Line && int(ref.Column) == e.Column
	})}
}

// receiver tells whether a member is taken from OpSelf or OpSuper, and of which class.
func (u use) receiver() (facts.Op, Symbol) {
	if u.at >= 0 && u.code.Exprs[u.code.Refs[u.at].Expr].Op == facts.OpMember {
		receiver := u.code.Exprs[u.code.Exprs[u.code.Refs[u.at].Expr].A]
		self := receiver
		if receiver.Op == facts.OpSuper {
			self = u.code.Exprs[receiver.A]
		}
		if self.Op == facts.OpSelf {
			return receiver.Op, u.from.sibling(facts.DeclID(self.A))
		}
	}
	return facts.OpUnknown, Symbol{}
}

// call returns the call that the reference is the callee of. Calls share a
// callee that is written alike, and are in the order of its references.
func (u use) call() (facts.Expr, bool) {
	if u.at < 0 || u.code.Refs[u.at].Kind != Calls {
		return facts.Expr{}, false
	}
	callee, earlier := u.code.Refs[u.at].Expr, 0
	for _, ref := range u.code.Refs[:u.at] {
		if ref.Expr == callee && ref.Kind == Calls {
			earlier++
		}
	}
	for _, e := range u.code.Exprs[callee:] {
		if e.A == uint32(callee) && (e.Op == facts.OpCall || e.Op == facts.OpNew) {
			if earlier--; earlier < 0 {
				return e, true
			}
		}
	}
	return facts.Expr{}, false
}

// arguments counts the positional arguments of a call and names the others. With a spread there may be more.
func (u use) arguments(call facts.Expr) (positional int, keywords []string, spread bool) {
	args := u.code.List(facts.ListID(call.B))
	if call.Mode&facts.Contextual != 0 {
		args = args[:len(args)-1]
	}
	for _, id := range args {
		switch arg := u.code.Exprs[id]; arg.Op {
		case facts.OpKeyword:
			keywords = append(keywords, u.from.decl.Unit.Facts.Names.Get(facts.Name(arg.B)))
		case facts.OpSpread:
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
