package link

import (
	"slices"

	"github.com/trace/trace/core/internal/facts"
)

// A typ is what the resolver knows of a value. It is immutable, and two are the
// same when their hashes are. A hash names declarations by identity, so it is
// also the same in the next program unless the type has really changed.
type typ struct {
	kind typeKind
	mode facts.Mode
	// generic says that substituting type parameters may change it.
	generic bool
	size    uint16 // how many types it is made of
	hash    uint64

	decl Decl
	env  env // what the type parameters that decl can see stand for
	args []*typ
	// overloads do not count toward the size, and substitution passes them by.
	overloads []*typ
	text      string
	module    *module
}

type typeKind uint8

const (
	unknownKind typeKind = iota
	noneKind
	instanceKind  // of decl
	functionKind  // decl itself
	overloadsKind // the functions overloads
	classKind     // the class of args[0], as a value
	paramKind     // the type parameter decl
	selfKind      // the receiver within the class decl, which may be of a subclass
	superKind     // args[0], seen from the bases of decl
	moduleKind    // module
	foreignKind   // the dotted name text, outside the project and the library
	opaqueKind    // an instance of the foreign type text
	literalKind   // the value text of the type args[0]
	unionKind     // any of args
	allKind       // all of args
	tupleKind     // args in order
	pointerKind   // to args[0]
	containerKind // from args[0] to args[1]
	getterKind    // a function that gives args[0]
	predicateKind // a boolean that, when true, narrows the parameter at position mode to args[0]

	// These wait for their type parameters, and expand works them out.
	lookupKind      // the member args[1] of args[0]
	conditionalKind // args[2] if args[0] fits args[1], else args[3]
	awaitedKind     // args[0] once awaited
)

var (
	unknown = newType(typ{kind: unknownKind})
	none    = newType(typ{kind: noneKind})
)

// An env binds type parameters, each by its key.
type env []binding

type binding struct {
	param Key
	value *typ
}

// selfParam is the parameter that stands for the receiver.
const selfParam Key = 0

// extendedParam is bound, to the type that an extension was declared for, once it is found through a receiver.
const extendedParam Key = 1

func (e env) get(param Key) *typ {
	for _, b := range e {
		if b.param == param {
			return b.value
		}
	}
	return nil
}

// with returns e and one more binding, leaving e as it is.
func (e env) with(param Key, value *typ) env { return append(slices.Clip(e), binding{param, value}) }

// maxTypeSize bounds a type, which recursion and sharing could otherwise double at each step.
const maxTypeSize = 400

func newType(t typ) *typ {
	size := 1
	t.hash = mix(uint64(t.kind), uint64(t.mode))
	if t.decl.Unit != nil {
		t.hash = mix(t.hash, t.decl.identity())
		// What is declared within a function or a signature sees the parameters around it.
		t.generic = t.kind == paramKind || t.kind == selfKind || t.decl.Facts().Is(facts.Local)
	}
	if t.text != "" {
		t.hash = mix(t.hash, facts.Hash(t.text))
	}
	for _, b := range t.env {
		t.hash, t.generic, size = mix(mix(t.hash, uint64(b.param)), b.value.hash), t.generic || b.value.generic, size+int(b.value.size)
	}
	for _, arg := range t.args {
		t.hash, t.generic, size = mix(t.hash, arg.hash), t.generic || arg.generic, size+int(arg.size)
	}
	for _, fn := range t.overloads {
		t.hash = mix(t.hash, fn.hash)
	}
	if size > maxTypeSize {
		return &typ{size: 1, hash: mix(uint64(unknownKind), 0)}
	}
	t.size = uint16(size)
	return &t
}

func compose(kind typeKind, mode facts.Mode, args ...*typ) *typ {
	return newType(typ{kind: kind, mode: mode, args: args})
}

func declared(kind typeKind, d Decl, e env) *typ { return newType(typ{kind: kind, decl: d, env: e}) }

func classOf(t *typ) *typ {
	if t.isUnknown() {
		return unknown
	}
	return each(t, func(t *typ) *typ { return compose(classKind, 0, t) })
}

func moduleType(m *module) *typ { return newType(typ{kind: moduleKind, module: m, text: m.id}) }

func foreign(kind typeKind, name string) *typ { return newType(typ{kind: kind, text: name}) }

func (t *typ) isUnknown() bool { return t.kind == unknownKind }

func (t *typ) isFunction() bool { return t.kind == functionKind || t.kind == overloadsKind }

// isIndirect reports whether t only stands for another type.
func (t *typ) isIndirect() bool {
	return t.kind == paramKind || t.kind >= lookupKind || t.kind == instanceKind && t.decl.Facts().Is(facts.Transparent)
}

// alternatives returns the members of a union, or else t alone.
func (t *typ) alternatives() []*typ {
	if t.kind == unionKind {
		return t.args
	}
	return []*typ{t}
}

// parts returns the members of an intersection, or else t alone.
func (t *typ) parts() []*typ {
	if t.kind == allKind {
		return t.args
	}
	return []*typ{t}
}

// maxAlternatives bounds a union. Beyond it the rest are unknown.
const maxAlternatives = 32

// either returns the union of two types. None vanishes from it. Unknown stays,
// so that a call on the union still counts as one that might go anywhere.
func either(a, b *typ) *typ {
	if a.kind == noneKind || a.hash == b.hash {
		return b
	}
	if b.kind == noneKind {
		return a
	}
	members := slices.Clip(a.alternatives())
	had := len(members)
	for _, t := range b.alternatives() {
		if len(members) >= maxAlternatives {
			t = unknown
		}
		if !slices.ContainsFunc(members, func(m *typ) bool { return m.hash == t.hash }) {
			members = append(members, t)
		}
	}
	if len(members) == had {
		return a
	}
	return newType(typ{kind: unionKind, args: slices.Clone(members)})
}

func anyOf(types []*typ) *typ {
	union := none
	for _, t := range types {
		union = either(union, t)
	}
	return union
}

// each applies f to every alternative of t.
func each(t *typ, f func(*typ) *typ) *typ {
	if t.kind != unionKind {
		return f(t)
	}
	union := none
	for _, member := range t.args {
		union = either(union, f(member))
	}
	return union
}

// substitute replaces the type parameters that e binds.
func substitute(t *typ, e env) *typ {
	if !t.generic || len(e) == 0 {
		return t
	}
	switch t.kind {
	case paramKind, selfKind:
		param := selfParam
		if t.kind == paramKind {
			param = t.decl.Key()
		}
		if value := e.get(param); value != nil {
			return value
		}
		return t
	case unionKind:
		return each(t, func(t *typ) *typ { return substitute(t, e) })
	case classKind:
		return classOf(substitute(t.args[0], e))
	}
	changed := *t
	changed.generic, changed.args, changed.env = false, slices.Clone(t.args), slices.Clone(t.env)
	for i, arg := range t.args {
		changed.args[i] = substitute(arg, e)
	}
	for i, b := range t.env {
		changed.env[i].value = substitute(b.value, e)
	}
	if t.decl.Unit != nil && t.decl.Facts().Is(facts.Local) {
		for _, b := range e {
			if t.env.get(b.param) == nil {
				changed.env = append(changed.env, b)
			}
		}
	}
	return newType(changed)
}

// eachParam calls visit for the type parameters that t spells out, in order.
func eachParam(t *typ, visit func(param *typ)) {
	if t.kind == paramKind {
		visit(t)
	}
	if t.generic {
		for _, b := range t.env {
			eachParam(b.value, visit)
		}
		for _, arg := range t.args {
			eachParam(arg, visit)
		}
	}
}
