package quality

import (
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/wordlist"
)

// deepestStatement is the column past which a name is not looked at as the target of an assignment.
const deepestStatement = 8

// isOnlyWritten reports whether every use of a private, top-level variable is a statement that assigns to it.
// Tests keep such variables so that work is not optimised away.
func (u *uses) isOnlyWritten(n int32) bool {
	s := u.symbol(n)
	if u.nodes[n].marks&(usedAnywhere|read) != usedAnywhere || s.Decl().Facts().Kind != facts.Variable || s.IsExported() || !conventionsOf(s).complete {
		return false
	}
	return !slices.ContainsFunc(s.Incoming(), func(e graph.Edge) bool {
		rest, starts := strings.CutPrefix(strings.TrimLeft(e.Text(), "\t "), s.Name())
		operator, _, _ := strings.Cut(strings.TrimSpace(rest), " ")
		return !starts || !wordlist.Has("= += -= |= ++ --", operator) || strings.Contains(rest, s.Name()) || graph.IsTestPath(e.From.Path())
	}) && directive(s) == ""
}
