package link

import (
	"slices"
	"strconv"
	"strings"

	"github.com/trace/trace/core/internal/facts"
)

// tuple returns the type of an OpTuple. Its text holds the label of each member, with commas between.
func (r *resolver) tuple(s *scope, e facts.Expr) *typ {
	var labels []string
	members := s.List(facts.ListID(e.A))
	for i, member := range members {
		if labelled := s.Exprs[member]; labelled.Op == facts.OpKeyword {
			if labels == nil {
				labels = make([]string, len(members))
			}
			labels[i] = s.name(labelled.B).text
		}
	}
	return newType(typ{kind: tupleKind, mode: e.Mode, args: r.evalList(s, e.A), text: strings.Join(labels, ",")})
}

// tupleMember returns the member of a tuple that has a label, or that the language names by its position, or nil.
func (r *resolver) tupleMember(t *typ, label string) *typ {
	position := -1
	if t.text != "" {
		position = slices.Index(strings.Split(t.text, ","), label)
	}
	if prefix := r.asker.Rules.Protocol.Position; position < 0 && prefix != "" && strings.HasPrefix(label, prefix) {
		fromOne, _ := strconv.Atoi(label[len(prefix):])
		position = fromOne - 1
	}
	if position < 0 || position >= len(t.args) || t.mode&facts.Called != 0 && !r.canBeCalled(t.args[position]) {
		return nil
	}
	return t.args[position]
}
