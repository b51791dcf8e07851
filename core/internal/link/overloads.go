package link

import (
	"slices"

	"github.com/trace/trace/core/internal/facts"
)

// firstApplicable returns the first signature that a call fits, as languages whose overloads are listed in order choose.
func (r *resolver) firstApplicable(candidates []*typ, c call, typeArguments int) *typ {
	chosen, bestFit := candidates[0], no
	for _, fn := range candidates {
		if f := r.accepts(fn, c, typeArguments); f > bestFit {
			if chosen, bestFit = fn, f; f == yes {
				break
			}
		}
	}
	return chosen
}

// mostSpecific returns the signature that a call fits best. Among equals the nearest wins.
func (r *resolver) mostSpecific(candidates []*typ, c call, typeArguments int) *typ {
	chosen, bestScore := candidates[0], -1
	for _, fn := range candidates {
		f := r.accepts(fn, c, typeArguments)
		if f == no {
			continue
		}
		exact, exprs := 0, fn.decl.Unit.Facts.Code().Exprs
		variadic := slices.ContainsFunc(r.params(fn), func(param exprID) bool { return exprs[param].Mode&facts.Rest != 0 })
		for i := range c.args {
			argument := r.roughArgument(c, i)
			taken := r.passed(argument, fn, r.paramFor(fn, c, i))
			variadic = variadic && (taken == argument || len(c.args) != len(r.params(fn)))
			if isSameClass(r.bound(taken), r.expand(r.wantedOf(fn, c, i))) {
				exact++
			}
		}
		score := 2*(rank(!variadic, f == yes)*(maxArguments+1)+exact) + rank(r.givesExpected(fn, c))
		if score > bestScore || score == bestScore && r.isNarrower(fn, chosen, c) && (!r.isNarrower(chosen, fn, c) || isLessGeneric(fn, chosen)) {
			chosen, bestScore = fn, score
		}
	}
	return chosen
}

func isLessGeneric(fn, other *typ) bool {
	return fn.decl.Facts().TypeParams == 0 && other.decl.Facts().TypeParams != 0
}

// isNarrower reports whether other takes whatever fn takes for the arguments of a call.
func (r *resolver) isNarrower(fn, other *typ, c call) bool {
	own, others := fn.env.get(extendedParam), other.env.get(extendedParam)
	if own != nil && (others == nil || r.fits(own, others) != yes) {
		return false
	}
	for i := range c.args {
		if r.fits(r.wantedOf(fn, c, i), r.wantedOf(other, c, i)) != yes {
			return false
		}
	}
	return true
}

// wantedOf returns the type that a function declares for an argument of a call.
func (r *resolver) wantedOf(fn *typ, c call, position int) *typ {
	return substitute(r.hop(fn.decl, r.paramFor(fn, c, position)), fn.env)
}

// passed returns what a parameter of fn takes from an argument. Where there are overloads, an array may stand for the rest.
func (r *resolver) passed(argument, fn *typ, param exprID) *typ {
	if !r.asker.Rules.Overloads || fn.decl.Unit.Facts.Code().Exprs[param].Mode&facts.Rest == 0 {
		return argument
	}
	if element := r.arrayElement(argument); element != nil && r.arrayElement(r.hop(fn.decl, param)) == nil {
		return element
	}
	return argument
}

// arrayElement returns what t is an array of, or nil.
func (r *resolver) arrayElement(t *typ) *typ {
	switch {
	case t.kind == containerKind:
		return t.args[1]
	case t.kind == instanceKind && t.decl.Unit.library && len(t.env) == 1 && t.decl.Name() == r.asker.Rules.Protocol.Array:
		return firstArgument(t)
	}
	return nil
}

// takesAsMany reports whether a lambda has the number of parameters that a type may give it.
func (r *resolver) takesAsMany(lambda, wanted *typ) bool {
	signatures := r.signatures(wanted)
	if len(signatures) == 0 {
		return true
	}
	if method := signatures[0].decl; wanted.kind == instanceKind && wanted.decl.Facts().Kind == facts.Class &&
		method.Unit.Facts.Decls[method.Facts().Parent].Kind == facts.Interface {
		return false // it only implements an interface that a lambda could stand for
	}
	params, exprs := r.params(lambda), lambda.decl.Unit.Facts.Code().Exprs
	given := len(r.params(signatures[0])) - rank(r.asker.Rules.Packages && r.receiverOf(signatures[0]) != none && r.receiverOf(lambda) == none)
	return given == len(params) || given < len(params) && exprs[params[given]].Mode&facts.Optional != 0
}

// overloadSet returns the referents above a mark as one value, if they are several functions, or else nil.
func (r *resolver) overloadSet(mark int) *typ {
	found := r.found[mark:]
	if len(found) < 2 || !r.asker.Rules.Overloads || slices.ContainsFunc(found, func(f referent) bool { return !f.isCallable() }) {
		return nil
	}
	if r.asker.Rules.ImplBlocks && found[0].decl.Facts().Receiver == 0 {
		return nil // they are build variants
	}
	functions := make([]*typ, len(found))
	for i, f := range found {
		functions[i] = declared(functionKind, f.decl, f.env)
	}
	return newType(typ{kind: overloadsKind, overloads: functions})
}

func (f referent) isCallable() bool { return f.decl.Unit != nil && f.decl.Facts().Kind.IsCallable() }

// inheritsOverloads reports whether the bases may add to what was found above a mark.
func (r *resolver) inheritsOverloads(mark int) bool {
	first := r.found[mark]
	return r.asker.Rules.Overloads && !r.asker.Rules.ImplBlocks && !r.asker.Rules.Includes && first.isCallable() && !first.decl.Facts().Is(facts.Constructor)
}

// keepCalled keeps, of the functions among the referents of a callee, the one that a call means. If it
// is the project's and cannot take that many arguments, then one that is not known is meant.
func (l *linker) keepCalled(c call, callee *typ) {
	var candidates []*typ
	l.found = slices.DeleteFunc(l.found, func(f referent) bool {
		if f.isCallable() && f.value == nil {
			candidates = append(candidates, declared(functionKind, f.decl, f.env))
		}
		return f.isCallable() && f.value == nil
	})
	if len(candidates) == 0 {
		return
	}
	if callee.kind != overloadsKind {
		callee = newType(typ{kind: overloadsKind, overloads: candidates})
	}
	fn := l.overload(callee, c).fn
	var buffer [maxArguments]exprID
	if _, ok := l.takers(buffer[:0], fn, c); !ok && !c.Rules.BareCalls && fn.decl.Unit.Rules == c.Rules && !fn.decl.Unit.library {
		l.push(referent{})
	} else {
		l.push(referent{decl: fn.decl})
	}
}
