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

// givesExpected reports whether the result of fn may be what the code around a call expects, where that too chooses among overloads.
func (r *resolver) givesExpected(fn *typ, c call) bool {
	return c.Rules.Labels && c.context != 0 && r.fits(substitute(r.content(fn.decl), fn.env), r.hopInto(c.scope, c.context)) != no
}

// isImplied reports whether t stands for `.name`, a member of whichever type is expected. It is a literal of no type.
func (r *resolver) isImplied(t *typ) bool { return t.kind == literalKind && r.asker.Rules.Labels }

// offersImplied says whether a type has that member.
func (r *resolver) offersImplied(wanted, implied *typ) fit {
	wanted = r.bound(wanted)
	switch {
	case r.declaredMember(classOf(wanted), nameOf(implied.text)) != nil:
		return yes
	case wanted.kind == instanceKind && !wanted.decl.Unit.library:
		return no
	}
	return maybe
}

// conforms reports whether any of the bases that the project gives to a type from outside it passes a test.
func (r *resolver) conforms(t *typ, passes func(base *typ) bool) (found bool) {
	if r.asker.Rules.Labels && !r.asker.library && (t.kind == opaqueKind || t.kind == instanceKind && t.decl.Unit.library) && r.spend() {
		r.extensions(t, ownerName(t), addedBase, func(d Decl, bound env) {
			base := r.expand(substitute(r.content(d), bound))
			found = found || base.kind == instanceKind && !base.decl.Unit.library && passes(base)
		})
	}
	return found
}

// addedConstructor returns the one that a call means, if the project gave it to a class from outside.
func (r *resolver) addedConstructor(class *typ, c call) (d Decl, ok bool) {
	if class.kind == foreignKind {
		class = classOf(foreign(opaqueKind, class.text))
	} else if class.kind != classKind || class.args[0].kind != instanceKind || !class.args[0].decl.Unit.library {
		return d, false
	}
	c.exact = true
	if fn := r.overload(class, c).fn; fn != nil && !fn.decl.Unit.library && r.accepts(fn, c, 0) != no {
		return fn.decl, true
	}
	return d, false
}
