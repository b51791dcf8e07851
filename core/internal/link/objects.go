package link

import (
	"slices"

	"github.com/trace/trace/core/internal/facts"
)

// This file holds what blurs values and functions: singletons, accessors, and calls without brackets.

var callMember = nameOf(facts.CallMember)

func isSingleton(d Decl) bool { return d.Unit != nil && d.Facts().Is(facts.Singleton) }

// classKey tells a class from the singleton that shares its key.
func classKey(d Decl) Key { return d.Key() + Key(rank(isSingleton(d))) }

// isInvocable reports whether a call may mean d although it is no function.
func isInvocable(d Decl) bool {
	decl := d.Facts()
	return decl.Kind.IsType() || d.Unit.Facts.Code().Exprs[decl.Type].Op == facts.OpDecl
}

// suitability ranks the declarations of one name where Rules.Packages holds.
func (q query) suitability(d Decl) int {
	decl := d.Facts()
	switch {
	case !d.Unit.Rules.Packages:
		return 1
	case decl.Is(facts.Singleton):
		return 2 * rank(q.mode&facts.AsType == 0)
	case q.mode&facts.Called != 0 && decl.Kind == facts.Interface: // a function of its name makes one
		return 0
	}
	return rank(decl.Kind != facts.Property || decl.Is(facts.Exported))
}

// onClass pushes a member of the companion of a class, which comes before those of its instances.
func (r *resolver) onClass(class *typ, n name, q query) bool {
	if !r.asker.Rules.Packages || n == metaclass || q.mode&facts.AsType != 0 {
		return false
	}
	mark := len(r.found)
	if class = r.expand(class); class.kind != instanceKind || class.decl.Unit.library ||
		!r.pushKey(r.moduleOf(class.decl.Unit), class.decl.Key().member(metaclass.hash), query{from: q.from}) {
		return false
	}
	companion := r.popType(mark)
	return companion.kind == instanceKind && r.member(companion, companion, n, q)
}

// accessor pushes the getter that reads as a property of t, or the property that a getter or setter stands for.
func (r *resolver) accessor(t *typ, n name, q query) bool {
	if r.asker.Rules.Accessor == nil || q.mode&(facts.Called|facts.NotCalled) == 0 || t.kind <= noneKind {
		return false
	}
	called, mark := q.mode&facts.Called != 0, len(r.found)
	other := r.asker.Rules.Accessor(n.text, called)
	if q.mode = facts.Called; called {
		q.mode = facts.NotCalled
	}
	if other == "" || !r.member(t, t, nameOf(other), q) {
		return false
	}
	at := slices.IndexFunc(r.found[mark:], func(f referent) bool {
		return f.decl.Unit != nil && !f.decl.Facts().Kind.IsType() && len(r.list(f.decl, f.decl.Facts().List)) == 0
	})
	if at < 0 {
		r.found = r.found[:mark]
		return false
	}
	found := r.found[mark+at]
	if found.value = substitute(r.content(found.decl), found.env); called {
		found.value = compose(getterKind, 0, found.value)
	}
	r.found = append(r.found[:mark], found)
	return true
}

// implied returns the type of a name that is called only if it is a method that needs no arguments.
func (r *resolver) implied(callee *typ, c call) *typ {
	return each(callee, func(t *typ) *typ {
		if t.kind == overloadsKind || t.kind == functionKind && t.decl.Facts().Name != 0 {
			if fn := r.overload(t, c).fn; fn != nil && r.accepts(fn, c, 0) != no {
				return r.result(t, c)
			}
		}
		return t
	})
}

// applied returns what takes the arguments of a call: the callee, or its result if it has no parameters.
// A singleton that does not take them leaves them to the constructor of its class.
func (r *resolver) applied(callee *typ, c call) *typ {
	switch {
	case !c.Rules.BareCalls || c.isNew:
	case callee.isFunction() && len(c.args) > 0:
		if !slices.ContainsFunc(r.signatures(callee), func(fn *typ) bool { return len(r.params(fn)) > 0 || fn.decl.Facts().Name == 0 }) {
			return r.bound(r.result(callee, call{scope: c.scope}))
		}
	case callee.kind == instanceKind && isSingleton(callee.decl):
		if slices.ContainsFunc(r.signatures(callee), func(fn *typ) bool { return r.accepts(fn, c, 0) != no }) {
			break
		}
		var buffer [8]Decl
		for _, twin := range r.declsOf(buffer[:0], r.moduleOf(callee.decl.Unit), callee.decl.Key()) {
			if twin.Unit == callee.decl.Unit && twin.Facts().Kind == facts.Class && !isSingleton(twin) {
				return r.apply(classOf(declared(instanceKind, twin, nil)), callee.args)
			}
		}
	}
	return callee
}

// takesImplicits reports whether a value that has no signature is known to have
// none, so that the arguments are those that the call before could have left out.
func (r *resolver) takesImplicits(value *typ, c call) bool {
	return c.Rules.BareCalls && value.kind == instanceKind && !isSingleton(value.decl) &&
		r.ancestor(value, func(a *typ) bool { return a.kind == opaqueKind }) == nil
}

// isCurried reports whether a function leaves its type parameters to a further list of parameters.
func (r *resolver) isCurried(fn *typ) bool {
	if !fn.decl.Unit.Rules.BareCalls {
		return false
	}
	next := r.content(fn.decl)
	return next.kind == functionKind && next.decl.Facts().TypeParams != 0
}

// receiverOf returns the receiver that a function type gives to a lambda, or none.
func (r *resolver) receiverOf(fn *typ) *typ {
	params := r.params(fn)
	if last := len(params) - 1; last >= 0 && fn.decl.Unit.Facts.Code().Exprs[params[last]].Mode&facts.AsReceiver != 0 {
		return substitute(r.hop(fn.decl, params[last]), fn.env)
	}
	return none
}

// referToApplied pushes the method or the class that calling a value runs, if it is the project's.
func (l *linker) referToApplied(value *typ, c call) bool {
	if !c.Rules.Packages || value.kind != instanceKind || c.isNew || c.isImplied {
		return false
	}
	target := l.applied(value, c)
	if target.kind == classKind {
		l.push(referent{decl: target.args[0].decl})
		return true
	}
	fn := l.overload(target, c).fn
	if fn == nil || fn.decl.Unit.library || !fn.decl.Unit.Facts.IsSymbol(fn.decl.ID) {
		return false
	}
	l.push(referent{decl: fn.decl})
	return true
}
