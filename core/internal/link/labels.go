package link

import (
	"slices"

	"github.com/trace/trace/core/internal/facts"
)

var trailing = nameOf(facts.Trailing)

// labelled returns the parameter that takes an argument where Rules.Labels holds, or zero.
// Arguments come in the order of their parameters, and pass over those that have defaults.
func (r *resolver) labelled(fn *typ, c call, position int) exprID {
	s, params, taker := r.scope(fn.decl.Unit), r.params(fn), exprID(0)
	for _, arg := range c.args[:position+1] {
		label := c.name(0)
		if e := c.Exprs[arg]; e.Op == facts.OpKeyword {
			label = c.name(e.B)
		}
		if label.text == "" && s.Exprs[taker].Mode&facts.Rest != 0 {
			continue
		}
		at := slices.IndexFunc(params, func(param exprID) bool {
			e := s.Exprs[param]
			if label == trailing {
				return e.Mode&(facts.Optional|facts.Rest) == 0 || param == params[len(params)-1] || r.expand(r.hop(fn.decl, param)).isFunction()
			}
			return s.hashes[e.B] == label.hash
		})
		if at < 0 {
			return 0
		}
		taker, params = params[at], params[at+1:]
	}
	return taker
}

// withLabelsOf returns the functions whose names, labels included, a call spells.
func (r *resolver) withLabelsOf(c call, candidates []*typ) []*typ {
	var buffer [maxArguments]exprID
	return slices.DeleteFunc(slices.Clone(candidates), func(fn *typ) bool {
		_, ok := r.takers(buffer[:0], fn, c)
		return !ok && fn.decl.Facts().Name != 0
	})
}
