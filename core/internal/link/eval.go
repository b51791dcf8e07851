package link

import (
	"strconv"

	"github.com/trace/trace/core/internal/facts"
)

// compute gives each operation its meaning.
func (r *resolver) compute(s *scope, id exprID) *typ {
	e := s.Exprs[id]
	a, b := exprID(e.A), exprID(e.B)
	switch e.Op {
	case facts.OpNone:
		return none
	case facts.OpName, facts.OpImplicit, facts.OpDecl, facts.OpImport, facts.OpMember:
		mark := len(r.found)
		r.refer(s, id)
		return r.popType(mark)

	case facts.OpCall, facts.OpNew:
		if e.Mode&facts.Implied != 0 {
			return r.implied(r.eval(s, a), newCall(s, id))
		}
		return r.result(r.eval(s, a), newCall(s, id))
	case facts.OpKeyword, facts.OpParam:
		return r.eval(s, a)
	case facts.OpLater:
		return r.hopInto(s, a)
	case facts.OpSpread:
		return r.element(r.eval(s, a), 0, 0)
	case facts.OpApply:
		return r.apply(r.eval(s, a), r.evalList(s, e.B))
	case facts.OpIndex:
		return r.index(s, r.eval(s, a), b)
	case facts.OpElement:
		return r.element(r.eval(s, a), int(e.B), e.Mode)
	case facts.OpPart:
		return r.part(s, r.eval(s, a), int(e.B), e.Mode)
	case facts.OpTarget:
		return r.target(r.eval(s, a), s.name(e.B))
	case facts.OpAwait:
		return r.await(r.eval(s, a))
	case facts.OpLiteral:
		return newType(typ{kind: literalKind, text: s.name(e.A).text, args: []*typ{r.builtin(s.name(e.B))}})
	case facts.OpBuiltin:
		return r.builtin(s.name(e.A), r.evalList(s, e.B)...)
	case facts.OpObject:
		return declared(instanceKind, Decl{s.Unit, declID(e.A)}, nil)
	case facts.OpSelf:
		return declared(selfKind, Decl{s.Unit, declID(e.A)}, nil)
	case facts.OpSuper:
		self := r.eval(s, a)
		if class := pick(b == 0, self, r.eval(s, b)); class.kind == selfKind || class.kind == instanceKind {
			return newType(typ{kind: superKind, decl: class.decl, args: []*typ{self}})
		}

	case facts.OpInstance:
		if s.Rules.ImplBlocks {
			return r.withAssociated(s, e)
		}
		return r.instance(s, a, r.evalList(s, e.B))
	case facts.OpClassOf:
		return classOf(r.eval(s, a))
	case facts.OpTypeParamOf:
		if class := r.eval(s, a); class.kind == classKind && class.args[0].kind == instanceKind {
			return at(r.typeParams(class.args[0].decl), int(e.B))
		}
	case facts.OpUnion:
		union := none
		for _, member := range s.List(facts.ListID(e.A)) {
			union = either(union, r.eval(s, member))
		}
		return union
	case facts.OpAll:
		return compose(allKind, 0, r.evalList(s, e.A)...)
	case facts.OpTuple:
		return r.tuple(s, e)
	case facts.OpPointer:
		return compose(pointerKind, 0, r.eval(s, a))
	case facts.OpContainer:
		return compose(containerKind, e.Mode, r.eval(s, a), r.eval(s, b))
	case facts.OpPredicate:
		return compose(predicateKind, facts.Mode(e.B), r.eval(s, a))
	case facts.OpLookup:
		return compose(lookupKind, e.Mode, r.eval(s, a), r.eval(s, b))
	case facts.OpConditional:
		return compose(conditionalKind, 0, r.evalList(s, e.A)...)

	case facts.OpNarrow:
		return r.narrow(r.eval(s, a), r.eval(s, b), e.Mode)
	case facts.OpGuard:
		return r.guard(s, r.eval(s, a), b, e.Mode)
	case facts.OpWhere:
		test := s.Exprs[b]
		return r.where(r.eval(s, a), s.name(test.B), r.eval(s, exprID(test.A)), e.Mode)
	case facts.OpExpected:
		return r.expected(s, a, int(e.B))
	case facts.OpParamOf:
		return r.ofSignature(r.eval(s, a), func(fn *typ) *typ {
			if e.Mode&facts.AsReceiver != 0 {
				return r.receiverOf(fn)
			}
			if e.Mode&facts.Indexed != 0 && len(r.params(fn)) == 1 {
				return r.part(s, r.paramType(fn, 0), int(e.B), e.Mode)
			}
			return r.paramType(fn, int(e.B))
		})
	case facts.OpResultOf:
		return r.ofSignature(r.eval(s, a), func(fn *typ) *typ { return substitute(r.content(fn.decl), fn.env) })
	}
	return unknown
}

func (r *resolver) evalList(s *scope, list uint32) []*typ {
	items := s.List(facts.ListID(list))
	if len(items) == 0 {
		return nil
	}
	types := make([]*typ, len(items))
	for i, item := range items {
		types[i] = r.eval(s, item)
	}
	return types
}

func at(types []*typ, i int) *typ {
	if i < len(types) {
		return types[i]
	}
	return unknown
}

// instance returns the type that a reference names, given its type arguments.
func (r *resolver) instance(s *scope, reference exprID, args []*typ) *typ {
	return each(r.eval(s, reference), func(t *typ) *typ { return r.instanceOf(t, args) })
}

func (r *resolver) instanceOf(class *typ, args []*typ) *typ {
	switch class.kind {
	case classKind:
		return r.instantiate(class.args[0], args)
	case foreignKind:
		return foreign(opaqueKind, class.text)
	case tupleKind: // of classes, as isinstance takes
		union := none
		for _, member := range class.args {
			union = either(union, r.instanceOf(member, nil))
		}
		return union
	case instanceKind, allKind: // a constructor that is known by its signature
		if isSingleton(class.decl) {
			return class
		}
		if constructors := r.signaturesOf(class, newMember); len(constructors) > 0 {
			return r.content(constructors[0].decl)
		}
	case functionKind: // a constructor function
		if !class.decl.Facts().Is(facts.Local) || class.decl.Facts().Name != 0 {
			return declared(instanceKind, class.decl, nil)
		}
	case noneKind:
		return none
	}
	return unknown
}

// instantiate binds the type parameters of a generic type or function. Those
// of a type that have no argument get their defaults.
func (r *resolver) instantiate(t *typ, args []*typ) *typ {
	if t.decl.Unit == nil || t.kind != instanceKind && t.kind != functionKind || t.kind == instanceKind && len(t.env) > 0 {
		return r.applyAlias(t, args)
	}
	params := r.typeParams(t.decl)
	if len(params) == 0 {
		return t
	}
	bound := append(make(env, 0, len(t.env)+len(params)), t.env...)
	for i, param := range params {
		if i < len(args) {
			bound = append(bound, binding{param.decl.Key(), args[i]})
		} else {
			bound = append(bound, binding{param.decl.Key(), substitute(r.hop(param.decl, param.decl.Facts().Value), bound)})
		}
	}
	return declared(t.kind, t.decl, bound)
}

// applyAlias binds the type parameters of an alias that lists none, in the order that it mentions them.
func (r *resolver) applyAlias(t *typ, args []*typ) *typ {
	var bound env
	eachParam(t, func(param *typ) {
		if len(bound) < len(args) && bound.get(param.decl.Key()) == nil {
			bound = append(bound, binding{param.decl.Key(), args[len(bound)]})
		}
	})
	return substitute(t, bound)
}

// apply gives type arguments to a function or a class, as a value.
func (r *resolver) apply(t *typ, args []*typ) *typ {
	return each(t, func(t *typ) *typ {
		switch t.kind {
		case classKind:
			return classOf(r.instantiate(t.args[0], args))
		case functionKind, overloadsKind, instanceKind: // which overload they are for is not known yet
			applied := *t
			applied.args = args
			return newType(applied)
		}
		return t
	})
}

// typeParams returns the type parameters of a declaration, in order.
func (r *resolver) typeParams(d Decl) []*typ {
	var params []*typ
	for _, mention := range r.list(d, d.Facts().TypeParams) {
		eachParam(r.hop(d, mention), func(param *typ) {
			for _, seen := range params {
				if seen.decl.Key() == param.decl.Key() {
					return
				}
			}
			params = append(params, param)
		})
	}
	return params
}

// builtin returns an instance of a type that every file sees.
func (r *resolver) builtin(n name, args ...*typ) *typ {
	class, ok := r.asker.protocol.builtins[n.hash]
	if !ok {
		outer, mark := r.begin(), len(r.found)
		r.libraryGlobal(n, facts.AsType)
		class = r.popType(mark)
		r.end(outer)
		r.asker.protocol.builtins[n.hash] = class
	}
	return r.instanceOf(class, args)
}

// expand works out a type that only stands for another: an alias, a lookup or a conditional.
func (r *resolver) expand(t *typ) *typ {
	switch {
	case !r.spend() || r.expanding >= maxExpansion:
		return unknown
	case t.kind == unionKind:
		return each(t, r.expand)
	case t.kind == paramKind || !t.isIndirect():
		return t
	}
	r.expanding++
	switch t.kind {
	case lookupKind:
		if t.mode&facts.AsType != 0 {
			t = r.associated(t.args[0], nameOf(t.args[1].text))
		} else {
			t = r.lookup(t.args[0], t.args[1])
		}
	case conditionalKind:
		t = r.decide(t)
	case awaitedKind:
		t = r.await(r.bound(t.args[0]))
	default:
		t = substitute(r.content(t.decl), t.env)
	}
	t = r.expand(t)
	r.expanding--
	return t
}

// bound is expand, with a type parameter replaced by what all its values have in common.
func (r *resolver) bound(t *typ) *typ {
	return each(r.expand(t), func(t *typ) *typ {
		switch t.kind {
		case paramKind:
			return r.bound(r.content(t.decl))
		case selfKind:
			return r.ownClass(t)
		case literalKind:
			return t.args[0]
		}
		return t
	})
}

// ownClass returns an instance of the class that a receiver is within.
func (r *resolver) ownClass(self *typ) *typ {
	class := declared(instanceKind, self.decl, nil)
	if r.asker.Rules.ImplicitTypeParams { // Unbound, those of the class would be taken for a method's own.
		return r.parameterized(class)
	}
	return class
}

// lookup returns the type of the member of t that a literal type names.
func (r *resolver) lookup(t, key *typ) *typ {
	return each(r.expand(key), func(key *typ) *typ {
		if key.kind != literalKind {
			return r.index(r.asker, t, 0)
		}
		if position, err := strconv.Atoi(key.text); err == nil && position >= 0 {
			return r.part(r.asker, t, position, facts.Indexed)
		}
		return r.memberType(t, nameOf(key.text))
	})
}
