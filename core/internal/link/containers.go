package link

import (
	"cmp"
	"slices"

	"github.com/trace/trace/core/internal/facts"
)

// through applies f to each alternative of t, seen through aliases, bounds, pointers and names.
func (r *resolver) through(t *typ, f func(*typ) *typ) *typ {
	return each(r.bound(t), func(t *typ) *typ {
		switch t = r.underlying(t); t.kind {
		case unknownKind, noneKind:
			return t
		case pointerKind:
			return r.through(t.args[0], f)
		}
		return f(t)
	})
}

// index returns the type of t[key]. The key may be missing.
func (r *resolver) index(s *scope, t *typ, key exprID) *typ {
	if s.protocol.index.text == facts.IndexMember && key != 0 {
		if literal := r.expand(r.eval(s, key)); literal.kind == literalKind {
			return r.lookup(t, literal)
		}
		if symbol := s.Exprs[key]; symbol.Op == facts.OpName { // a member declared as [symbol]
			if member := r.declaredMember(t, nameOf("["+s.name(symbol.A).text+"]")); member != nil {
				return member
			}
		}
	}
	return r.through(t, func(t *typ) *typ {
		switch t.kind {
		case containerKind:
			return t.args[1]
		case tupleKind:
			if literal := r.eval(s, key); t.text != "" && literal.kind == literalKind {
				return cmp.Or(r.tupleMember(t, literal.text), unknown)
			}
			return anyOf(t.args)
		case classKind, functionKind: // generic, and these are its type arguments
			return r.apply(t, r.typeArguments(r.eval(s, key)))
		}
		return r.invoke(t, s.protocol.index, call{scope: s, args: []exprID{key}})
	})
}

func (r *resolver) typeArguments(classes *typ) []*typ {
	if classes.kind != tupleKind {
		return []*typ{r.instanceOf(classes, nil)}
	}
	args := make([]*typ, len(classes.args))
	for i, class := range classes.args {
		args[i] = r.instanceOf(class, nil)
	}
	return args
}

// invoke returns the result of calling a method of t.
func (r *resolver) invoke(t *typ, method name, c call) *typ {
	if fn := r.declaredMember(t, method); fn != nil {
		return r.result(fn, c)
	}
	return unknown
}

// part returns the type of what t holds at a position.
func (r *resolver) part(s *scope, t *typ, position int, mode facts.Mode) *typ {
	return r.through(t, func(t *typ) *typ {
		if tuple := r.ancestor(t, func(a *typ) bool { return a.kind == tupleKind }); tuple != nil {
			return at(tuple.args, position)
		}
		if mode&facts.Indexed != 0 {
			return r.index(s, t, 0)
		}
		return r.element(t, 0, 0)
	})
}

// element returns the type of a loop variable over t: the first, or with which set the second.
func (r *resolver) element(t *typ, which int, mode facts.Mode) *typ {
	protocol, noArguments := r.asker.protocol, call{scope: r.asker}
	return r.through(t, func(t *typ) *typ {
		switch {
		case t.kind == containerKind && t.mode == facts.Channel:
			return t.args[1]
		case t.kind == containerKind:
			return at(t.args, which)
		case t.kind == tupleKind:
			return anyOf(t.args)
		case t.kind == functionKind: // it calls its first parameter with each element
			return r.ofSignature(r.paramType(t, 0), func(yield *typ) *typ { return r.paramType(yield, which) })
		case t.kind == classKind: // an enumeration
			return t.args[0]
		}
		iterate := protocol.iterate
		if mode&facts.Async != 0 && r.declaredMember(t, protocol.iterateAsync) != nil {
			iterate = protocol.iterateAsync
		}
		return r.through(r.invoke(t, iterate, noArguments), func(iterator *typ) *typ {
			if protocol.next.text != "" && iterate == protocol.iterate {
				return r.invoke(iterator, protocol.next, noArguments)
			}
			return firstArgument(iterator)
		})
	})
}

func firstArgument(t *typ) *typ {
	if t.kind != instanceKind || len(t.env) == 0 {
		return unknown
	}
	return t.env[0].value
}

// await returns what awaiting t gives.
func (r *resolver) await(t *typ) *typ {
	awaitables := r.asker.Rules.Protocol.Awaitables
	return each(r.expand(t), func(t *typ) *typ {
		if t.kind == paramKind {
			return compose(awaitedKind, 0, t)
		}
		pending := r.ancestor(t, func(a *typ) bool {
			return a.kind == instanceKind && a.decl.Unit.library && slices.Contains(awaitables, a.decl.Name())
		})
		switch {
		case pending != nil:
			return r.await(firstArgument(pending))
		case t.kind == opaqueKind:
			return unknown
		}
		return t
	})
}
