package link

import (
	"slices"

	"github.com/trace/trace/core/internal/facts"
)

// An inference finds what type parameters stand for by matching patterns against known types.
type inference struct {
	// free holds the parameters that may be bound. Nil means any that fixed does not bind.
	free  []*typ
	fixed env
	found env
	depth int
}

// maxMatchDepth bounds how far into two types their members are compared.
const maxMatchDepth = 6

// infer returns what the type parameters in wanted, which is part of a signature, stand for in a call.
func (r *resolver) infer(chosen signature, c call, wanted *typ) env {
	fn := chosen.fn
	in := inference{fixed: fn.env}
	pattern := func(t *typ) *typ { return t }
	if chosen.makes != nil {
		// A constructor infers the parameters of its class, which an inherited one spells otherwise.
		in.fixed, pattern = nil, func(t *typ) *typ { return substitute(t, fn.env) }
		if r.uninstantiated(chosen.makes) == chosen.makes {
			return fn.env[:len(fn.env)*rank(c.asking != 0)]
		}
		in.free = r.typeParams(chosen.makes.decl)
		for i := 0; c.Rules.ImplicitTypeParams && i < len(c.args); i++ { // It may have its own too, as map does.
			eachParam(pattern(r.hop(fn.decl, r.paramFor(fn, c, i))), func(param *typ) { in.free = append(in.free, param) })
		}
	} else if !c.Rules.ImplicitTypeParams {
		if in.free = r.typeParams(fn.decl); !slices.ContainsFunc(in.free, in.isFree) {
			return fn.env
		}
	}
	for i, arg := range c.args {
		taker := r.paramFor(fn, c, i)
		param := r.hop(fn.decl, taker)
		switch {
		case !param.generic:
		case c.asking == 0 || i < c.asking-1:
			r.match(pattern(param), r.passed(r.eval(c.scope, arg), fn, taker), &in)
		case i >= c.asking && !dependsOnContext(c.Exprs[arg]) && (c.Exprs[arg].Op != facts.OpKeyword || !dependsOnContext(c.Exprs[c.Exprs[arg].A])):
			r.match(pattern(param), r.roughArgument(c, i), &in)
		}
	}
	for _, param := range in.free { // a constraint may mention the others, as in [S ~[]E, E any]
		if value := in.found.get(param.decl.Key()); value != nil && slices.ContainsFunc(in.free, in.isUnbound) {
			r.match(r.content(param.decl), value, &in)
		}
	}
	if c.context != 0 && slices.ContainsFunc(in.free, in.isUnbound) {
		r.match(r.declaredResult(chosen), r.eval(c.scope, c.context), &in)
	}
	for _, param := range in.free {
		if in.isUnbound(param) && (c.asking != 0 || !r.isCurried(fn)) {
			in.found = append(in.found, binding{param.decl.Key(), substitute(r.fallback(param), slices.Concat(in.fixed, in.found))})
		}
	}
	if chosen.makes != nil {
		return append(in.found, substitute(fn, in.found).env...)
	}
	bound := slices.Concat(fn.env, in.found)
	if c.Rules.ImplicitTypeParams && !fn.decl.Facts().Is(facts.Local) {
		return unbound(wanted, bound)
	}
	return bound
}

// dependsOnContext reports whether an argument may be a lambda or an object literal.
func dependsOnContext(e facts.Expr) bool { return e.Op == facts.OpDecl || e.Op == facts.OpObject }

// fallback returns what a type parameter stands for when nothing says: its default, or else its constraint.
func (r *resolver) fallback(param *typ) *typ {
	if value := param.decl.Facts().Value; value != 0 {
		return r.hop(param.decl, value)
	}
	return r.content(param.decl)
}

// unbound extends e with the type parameters of t that it lacks, each as unknown.
func unbound(t *typ, e env) env {
	eachParam(t, func(param *typ) {
		if e.get(param.decl.Key()) == nil {
			e = e.with(param.decl.Key(), unknown)
		}
	})
	return e
}

func (in *inference) isFree(param *typ) bool {
	key := param.decl.Key()
	return in.fixed.get(key) == nil && (in.free == nil || slices.ContainsFunc(in.free, func(p *typ) bool { return p.decl.Key() == key }))
}

func (in *inference) isUnbound(param *typ) bool {
	return in.isFree(param) && in.found.get(param.decl.Key()) == nil
}

// match binds the free parameters of a pattern so that it describes actual. The first match of each stands.
func (r *resolver) match(pattern, actual *typ, in *inference) {
	if !pattern.generic || actual.kind <= noneKind || r.isImplied(actual) || in.depth >= maxMatchDepth || !r.spend() {
		return
	}
	if pattern.kind == paramKind {
		if in.isUnbound(pattern) {
			in.found = append(in.found, binding{pattern.decl.Key(), actual})
		}
		return
	}
	in.depth++
	defer func() { in.depth-- }()
	switch {
	case pattern.kind == instanceKind && isSameClass(pattern, actual):
		r.matchArguments(pattern, actual, in)
	case pattern.kind == instanceKind && pattern.decl.Facts().Is(facts.Transparent):
		in.depth--
		r.match(substitute(r.content(pattern.decl), pattern.env), actual, in)
		in.depth++
	case pattern.kind == unionKind || pattern.kind == allKind:
		r.matchAlternatives(pattern, actual, in)
	case pattern.kind < lookupKind:
		for _, alternative := range r.bound(actual).alternatives() {
			r.matchShape(pattern, alternative, in)
		}
	}
}

// matchAlternatives tries the members of a union that have a shape before those that are a bare parameter.
func (r *resolver) matchAlternatives(pattern, actual *typ, in *inference) {
	had := len(in.found)
	for _, member := range pattern.args {
		if member.kind != paramKind {
			r.match(member, actual, in)
		}
	}
	if len(in.found) > had && pattern.kind == unionKind {
		return
	}
	for _, member := range pattern.args {
		if member.kind == paramKind {
			r.match(member, actual, in)
		}
	}
}

func (r *resolver) matchArguments(pattern, actual *typ, in *inference) {
	for _, b := range pattern.env {
		if value := actual.env.get(b.param); value != nil {
			r.match(b.value, value, in)
		} else if r.asker.Rules.ImplBlocks && in.wants(b.value) {
			r.match(b.value, r.inheritedBinding(actual, b.param), in)
		}
	}
}

func (r *resolver) matchShape(pattern, actual *typ, in *inference) {
	if pattern.kind != instanceKind {
		actual = r.underlying(actual)
	}
	switch {
	case pattern.kind == functionKind:
		r.matchSignature(pattern, actual, in)
	case pattern.kind == actual.kind && pattern.kind != instanceKind:
		for i := range min(len(pattern.args), len(actual.args)) {
			r.match(pattern.args[i], actual.args[i], in)
		}
	case pattern.kind == instanceKind:
		if actual.kind == tupleKind {
			actual = r.builtin(r.asker.protocol.tuple, anyOf(actual.args))
		}
		if view := r.viewAs(actual, pattern.decl.Key()); view != nil {
			r.matchArguments(pattern, view, in)
		} else if isStructural(pattern.decl) {
			r.matchMembers(pattern, actual, in)
		}
	}
}

// isStructural reports whether anything that has the members of a type is of that type.
func isStructural(d Decl) bool {
	return d.Facts().Kind == facts.Interface || d.Facts().Kind == facts.Type
}

// maxCompared bounds the members by which two types are compared.
const maxCompared = 12

func (r *resolver) matchMembers(pattern, actual *typ, in *inference) {
	protocol := r.asker.protocol
	if actual.isFunction() || actual.kind == classKind {
		for _, method := range [...]name{protocol.call, newMember} {
			if signatures := r.signaturesOf(pattern, method); len(signatures) > 0 {
				r.matchSignature(signatures[0], actual, in)
			}
		}
		return
	}
	if pattern.decl.Unit.Rules.Nominal {
		return
	}
	r.touch(pattern.decl)
	compared := 0
	for member := range pattern.decl.children {
		n := member.Unit.name(uint32(member.Facts().Name))
		if n == protocol.iterate && r.content(member).kind != paramKind {
			r.match(r.element(pattern, 0, 0), r.element(actual, 0, 0), in)
		} else if has := r.declaredMember(actual, n); has != nil {
			r.match(r.typeOf(referent{decl: member, env: pattern.env}), has, in)
		}
		if compared++; compared == maxCompared || in.free != nil && !slices.ContainsFunc(in.free, in.isUnbound) {
			return
		}
	}
}

func (r *resolver) matchSignature(pattern, actual *typ, in *inference) {
	result := substitute(r.content(pattern.decl), pattern.env)
	if actual.kind == classKind {
		r.match(result, r.instantiate(actual.args[0], nil), in)
		return
	}
	signatures := r.signatures(actual)
	if len(signatures) == 0 {
		return
	}
	fn, skipped := signatures[len(signatures)-1], 0
	if r.asker.Rules.ImplicitTypeParams { // Python lists the plainest overload first.
		fn = signatures[0]
	} else if method := r.onFirstParam(pattern, fn, in); method != nil {
		fn, skipped = method, 1
	}
	for i := range min(len(r.params(pattern))-skipped, len(r.params(fn))) {
		if wanted := r.paramType(pattern, i+skipped); in.wants(wanted) {
			r.match(wanted, r.paramType(fn, i), in)
		}
	}
	if in.wants(result) {
		r.match(result, substitute(r.content(fn.decl), fn.env), in)
	}
}

// onFirstParam returns the method that a reference such as List::stream means, which is that of the pattern's first parameter, or nil.
func (r *resolver) onFirstParam(pattern, fn *typ, in *inference) *typ {
	decl := fn.decl.Facts()
	if !r.asker.Rules.Overloads || decl.Kind != facts.Method || decl.Is(facts.Static) || len(r.params(pattern)) != len(r.params(fn))+1 {
		return nil
	}
	if member := r.declaredMember(substitute(r.paramType(pattern, 0), slices.Concat(in.fixed, in.found)), nameOf(fn.decl.Name())); member != nil {
		for _, method := range r.signatures(member) {
			if len(r.params(method)) == len(r.params(fn)) {
				return method
			}
		}
	}
	return nil
}

// wants reports whether matching a pattern could bind anything.
func (in *inference) wants(pattern *typ) bool {
	if pattern.kind == paramKind {
		return in.isUnbound(pattern)
	}
	return pattern.generic
}

// decide works out a conditional type, for each alternative of its subject.
func (r *resolver) decide(t *typ) *typ {
	pattern, then, otherwise := t.args[1], t.args[2], t.args[3]
	return each(r.bound(t.args[0]), func(subject *typ) *typ {
		var in inference
		r.match(pattern, subject, &in)
		passed := substitute(then, in.found)
		switch r.fits(subject, pattern) {
		case yes:
			return passed
		case no:
			return otherwise
		}
		return either(passed, otherwise)
	})
}
