package link

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/trace/trace/core/internal/facts"
)

// A call is the arguments of one call.
type call struct {
	*scope
	args      []exprID
	context   exprID // the result that the code around it expects
	readOnly  bool   // the receiver is
	isNew     bool
	isImplied bool
	exact     bool // the constructor is wanted even if the result does not depend on it
	// asking is one more than the position of the argument that wants to know what
	// is expected of it. That one, and those after it, must not be asked back.
	asking int
}

// maxArguments bounds the arguments that take part in inference.
const maxArguments = 16

func isCall(e facts.Expr) bool { return e.Op == facts.OpCall || e.Op == facts.OpNew }

func newCall(s *scope, id exprID) call {
	e := s.Exprs[id]
	c := call{scope: s, args: s.List(facts.ListID(e.B)), isNew: e.Op == facts.OpNew, readOnly: e.Mode&facts.OnReadOnly != 0, isImplied: e.Mode&facts.Implied != 0}
	if last := len(c.args) - 1; e.Mode&facts.Contextual != 0 {
		c.args, c.context = c.args[:last], c.args[last]
	}
	c.args = c.args[:min(len(c.args), maxArguments)]
	return c
}

// A signature is a function that a call may run, and the class that it then makes, if any.
type signature struct {
	fn, makes *typ
}

// result returns the type of a call.
func (r *resolver) result(callee *typ, c call) *typ {
	return r.through(callee, func(callee *typ) *typ {
		if callee.kind == foreignKind {
			return foreignResult(callee.text, c)
		}
		if callee.kind == getterKind {
			return pick(len(c.args) == 0, callee.args[0], unknown)
		}
		chosen := r.overload(r.applied(callee, c), c)
		if chosen == (signature{}) && r.takesImplicits(callee, c) {
			return callee
		}
		result := r.declaredResult(chosen)
		if !result.generic {
			return result
		}
		if chosen.fn == nil {
			return r.instantiate(r.uninstantiated(result), nil)
		}
		return substitute(result, r.infer(chosen, c, result))
	})
}

// foreignResult knows only that constructing a foreign class gives an instance of it.
func foreignResult(callee string, c call) *typ {
	if c.isNew || c.Rules.CapitalizedClasses && isCapitalized(callee[strings.LastIndexByte(callee, '.')+1:]) {
		return foreign(opaqueKind, callee)
	}
	return unknown
}

func isCapitalized(name string) bool {
	initial, _ := utf8.DecodeRuneInString(name)
	return unicode.IsUpper(initial)
}

// declaredResult returns the result of a signature before anything is inferred from arguments.
func (r *resolver) declaredResult(chosen signature) *typ {
	switch {
	case chosen.makes != nil:
		return chosen.makes
	case chosen.fn != nil:
		return r.content(chosen.fn.decl)
	}
	return unknown
}

// uninstantiated undoes parameterized.
func (r *resolver) uninstantiated(t *typ) *typ {
	if t.kind == instanceKind && len(t.env) > 0 && t.env[0].value.kind == paramKind && t.env[0].value.decl.Key() == t.env[0].param {
		return declared(instanceKind, t.decl, nil)
	}
	return t
}

// parameterized binds the type parameters of a bare generic class to themselves, for a constructor to infer.
func (r *resolver) parameterized(t *typ) *typ {
	if t.kind == instanceKind && len(t.env) == 0 {
		return r.instantiate(t, r.typeParams(t.decl))
	}
	return t
}

// overload returns the signature of callee that a call means.
func (r *resolver) overload(callee *typ, c call) signature {
	var chosen signature
	var candidates []*typ
	switch {
	case callee.kind == classKind:
		chosen.makes = r.parameterized(callee.args[0])
		if !chosen.makes.generic && c.asking == 0 && !c.exact {
			return chosen
		}
		candidates = r.constructors(chosen.makes)
	case callee.kind == functionKind && c.isNew:
		chosen.makes, candidates = declared(instanceKind, callee.decl, nil), []*typ{callee}
	case c.isNew:
		candidates = r.signaturesOf(callee, newMember)
	default:
		candidates = r.signatures(callee)
	}
	if c.Rules.Labels {
		candidates = r.withLabelsOf(c, candidates)
	}
	if len(candidates) == 0 {
		return chosen
	}
	var typeArguments []*typ
	if callee.kind != classKind && callee.kind != allKind {
		typeArguments = callee.args
	}
	switch {
	case len(candidates) == 1:
		chosen.fn = candidates[0]
	case c.Rules.Includes:
		chosen.fn = r.cheapest(candidates, c)
	case c.Rules.Overloads:
		chosen.fn = r.mostSpecific(candidates, c, len(typeArguments))
	default:
		chosen.fn = r.firstApplicable(candidates, c, len(typeArguments))
	}
	if len(typeArguments) > 0 {
		chosen.fn = r.instantiate(chosen.fn, typeArguments)
	}
	if c.Rules.ImplicitTypeParams && chosen.makes != nil && r.uninstantiated(chosen.makes) != chosen.makes {
		// A constructor that says what it makes, as that of zip does, is a function like any other.
		if result := r.content(chosen.fn.decl); isSameClass(result, chosen.makes) && result.generic {
			return signature{fn: declared(functionKind, chosen.fn.decl, nil)}
		}
	}
	return chosen
}

// constructors returns the signatures of what instantiating a class runs.
func (r *resolver) constructors(instance *typ) (found []*typ) {
	for _, constructor := range r.asker.protocol.constructors {
		if found = append(found, r.signaturesOf(instance, constructor)...); len(found) > 0 && constructor.text != facts.Memberwise {
			break
		}
	}
	return found
}

// signatures returns the overloads of a function, or of whatever else can be called.
func (r *resolver) signatures(t *typ) []*typ {
	if t.kind == overloadsKind {
		return t.overloads
	}
	if t.kind != functionKind {
		if found := r.signaturesOf(t, r.asker.protocol.call); found != nil {
			return found
		}
		if target := r.declaredMember(t, r.asker.protocol.forward); target != nil {
			return r.signatures(r.bound(target))
		}
		if !r.asker.Rules.Packages || r.asker.protocol.call == callMember {
			return nil
		}
		return r.signaturesOf(t, callMember)
	}
	if decl := t.decl.Facts(); decl.Is(facts.Overload) && !decl.Is(facts.Local) && !t.decl.Unit.Rules.Includes {
		var overloads []*typ
		var buffer [8]Decl
		for _, twin := range r.declsOf(buffer[:0], r.moduleOf(t.decl.Unit), t.decl.Key()) {
			if other := twin.Facts(); other.Is(facts.Overload) && other.Is(facts.Static) == decl.Is(facts.Static) {
				overloads = append(overloads, declared(functionKind, twin, t.env))
			}
		}
		return overloads
	}
	if len(t.args) > 0 {
		t = declared(functionKind, t.decl, t.env)
	}
	return []*typ{t}
}

// signaturesOf returns the overloads of a method of t.
func (r *resolver) signaturesOf(t *typ, method name) []*typ {
	if t.kind == allKind {
		for _, part := range t.args {
			if part = r.expand(part); part.kind == functionKind && method == r.asker.protocol.call {
				return r.signatures(part)
			}
		}
	}
	if member := r.declaredMember(t, method); member != nil && member.alternatives()[0].isFunction() {
		return r.signatures(member.alternatives()[0])
	}
	return nil
}

// ofSignature applies f to the signature of each alternative of t that has one.
func (r *resolver) ofSignature(t *typ, f func(fn *typ) *typ) *typ {
	result := r.through(t, func(t *typ) *typ {
		if signatures := r.signatures(t); len(signatures) > 0 {
			return f(signatures[0])
		}
		return none
	})
	if result.kind == noneKind {
		return unknown
	}
	return result
}

// canBeCalled reports whether brackets may follow a value. That a lambda could stand for it is not enough.
func (r *resolver) canBeCalled(t *typ) bool {
	t = r.bound(t).alternatives()[0]
	return t.isFunction() || r.signaturesOf(t, r.asker.protocol.call) != nil
}

// params returns those that take arguments. An extension's first may have taken the receiver.
func (r *resolver) params(fn *typ) []exprID {
	params := r.list(fn.decl, fn.decl.Facts().List)
	if len(params) > 0 && params[0] == fn.decl.Facts().Receiver && fn.env.get(extendedParam) != nil {
		return params[1:]
	}
	return params
}

// paramType returns the type that a function wants at a position.
func (r *resolver) paramType(fn *typ, position int) *typ {
	return substitute(r.hop(fn.decl, r.paramAt(fn, position)), fn.env)
}

// paramAt returns the parameter that takes the argument at a position, or zero.
func (r *resolver) paramAt(fn *typ, position int) exprID {
	exprs := fn.decl.Unit.Facts.Code().Exprs
	for i, param := range r.params(fn) {
		if mode := exprs[param].Mode; mode&facts.Rest != 0 || i == position && mode&(facts.KeywordOnly|facts.KeywordRest) == 0 {
			return param
		}
	}
	return 0
}

// paramFor returns the parameter that takes an argument of a call, or zero.
func (r *resolver) paramFor(fn *typ, c call, position int) exprID {
	if c.Rules.Labels {
		return r.labelled(fn, c, position)
	}
	arg := c.Exprs[c.args[position]]
	if arg.Op != facts.OpKeyword {
		return r.paramAt(fn, position)
	}
	s := r.scope(fn.decl.Unit)
	if params := r.params(fn); c.hashes[arg.B] == trailing.hash && len(params) > position {
		return params[len(params)-1]
	}
	for _, param := range r.params(fn) {
		if e := s.Exprs[param]; e.Mode&facts.KeywordRest != 0 || s.hashes[e.B] == c.hashes[arg.B] {
			return param
		}
	}
	return 0
}

// takers appends the parameter that takes each argument of a call, and reports whether none is left over or left out.
func (r *resolver) takers(filled []exprID, fn *typ, c call) ([]exprID, bool) {
	params, exprs := r.params(fn), fn.decl.Unit.Facts.Code().Exprs
	spread := len(c.args) == maxArguments
	for i, arg := range c.args {
		param := r.paramFor(fn, c, i)
		if spread = spread || c.Exprs[arg].Op == facts.OpSpread; param == 0 && !spread {
			return nil, false
		}
		filled = append(filled, param)
	}
	for _, param := range params {
		if exprs[param].Mode&(facts.Optional|facts.Rest|facts.KeywordRest) == 0 && !spread && !slices.Contains(filled, param) {
			return nil, false
		}
	}
	return filled, true
}

// accepts says whether the arguments of a call suit a function.
func (r *resolver) accepts(fn *typ, c call, typeArguments int) fit {
	var buffer [maxArguments]exprID
	filled, ok := r.takers(buffer[:0], fn, c)
	if !ok {
		return no
	}
	verdict := yes
	if typeArguments > len(r.list(fn.decl, fn.decl.Facts().TypeParams)) {
		verdict = maybe
	}
	for i, param := range filled {
		if verdict = min(verdict, r.fits(r.passed(r.roughArgument(c, i), fn, param), substitute(r.hop(fn.decl, param), fn.env))); verdict == no {
			break
		}
	}
	return verdict
}

// roughArgument returns as much of an argument's type as can be known without knowing what is expected of it.
func (r *resolver) roughArgument(c call, position int) *typ {
	arg := c.args[position]
	e := c.Exprs[arg]
	if !isCall(e) || e.Mode&facts.Contextual == 0 {
		return r.operand(c, position, arg)
	}
	return r.through(r.operand(c, position, exprID(e.A)), func(callee *typ) *typ {
		if callee.kind == classKind {
			return r.instantiate(callee.args[0], nil)
		}
		signatures := r.signatures(callee)
		if e.Op == facts.OpNew && !callee.isFunction() {
			signatures = r.signaturesOf(callee, newMember)
		}
		if len(signatures) == 0 {
			return unknown
		}
		var buffer [maxArguments]exprID
		fn := signatures[max(0, slices.IndexFunc(signatures, func(fn *typ) bool {
			_, ok := r.takers(buffer[:0], fn, newCall(c.scope, arg))
			return ok
		}))]
		result := substitute(r.content(fn.decl), fn.env)
		return substitute(result, unbound(result, nil))
	})
}

// operand evaluates a part of the argument at a position. One that follows the
// argument that is asking may depend on it, so reading it takes a hop.
func (r *resolver) operand(c call, position int, e exprID) *typ {
	if c.asking != 0 && position >= c.asking-1 {
		return r.hopInto(c.scope, e)
	}
	return r.eval(c.scope, e)
}

// expected returns the type that a call wants of one of its arguments.
func (r *resolver) expected(s *scope, id exprID, position int) *typ {
	if !isCall(s.Exprs[id]) {
		return unknown
	}
	c := newCall(s, id)
	if c.asking = position + 1; position >= len(c.args) {
		return unknown
	}
	return r.through(r.eval(s, exprID(s.Exprs[id].A)), func(callee *typ) *typ {
		chosen := r.overload(r.applied(callee, c), c)
		if chosen.fn == nil && chosen.makes != nil && chosen.makes.kind == instanceKind && chosen.makes.decl.Facts().Kind == facts.Interface {
			return r.instantiate(callee.args[0], nil) // a lambda is made into one
		}
		if chosen.fn == nil {
			return unknown
		}
		wanted := r.hop(chosen.fn.decl, r.paramFor(chosen.fn, c, position))
		if !wanted.generic {
			return wanted
		}
		return substitute(wanted, r.infer(chosen, c, wanted))
	})
}
