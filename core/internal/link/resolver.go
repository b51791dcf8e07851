package link

import (
	"cmp"
	"strings"

	"github.com/trace/trace/core/internal/facts"
)

// A resolver works out types and targets on demand, for one goroutine.
//
// Within one declaration, expressions form no cycles. Reading what another
// declaration holds is a hop, and an evaluation may nest only maxHops of them:
// deeper ones give unknown. So recursion needs no detecting, and the type of an
// expression depends only on the hops left, never on what was asked first.
type resolver struct {
	program *Program
	scopes  map[*Unit]*scope
	slots   int // the size of all their memos

	hops uint8 // how many more may nest
	evaluation

	// asker is the file whose expression is being evaluated. When it is the one
	// being linked, what it looks up is recorded. What others look up on its
	// behalf is not: their offers stand for that.
	asker, linking *scope
	reads          readSet
	imports        []Import
	tracing        *lineage // the one being worked out

	found []referent // a stack: lookups push, and their callers pop

	lineages      map[lineageKey]*lineage
	protocols     map[*Rules]*protocol
	externalNames map[Decl]string
}

const (
	maxHops = 12
	// cut is the height of an evaluation that ran out of hops.
	cut          = 200
	maxFuel      = 2000
	maxExpansion = 16
	// maxSlots bounds the memos of one resolver, which starts afresh beyond it.
	maxSlots = 1 << 20
)

func newResolver(p *Program) *resolver {
	return &resolver{
		program: p, hops: maxHops, evaluation: evaluation{fuel: maxFuel},
		scopes: map[*Unit]*scope{}, lineages: map[lineageKey]*lineage{}, protocols: map[*Rules]*protocol{},
		externalNames: map[Decl]string{},
	}
}

// A scope is a unit with what one resolver has worked out about it.
type scope struct {
	*Unit
	*facts.Code
	protocol *protocol
	module   *module

	// types and heights memoize each expression. A type holds whenever its height is within the hops left.
	types   []*typ
	heights []uint8
	cuts    map[[2]uint32]*typ // by expression and hops left
	modules map[string]*module // by specifier
	sights  map[uint64]Sight
}

func (r *resolver) scope(u *Unit) *scope {
	s := r.scopes[u]
	if s == nil {
		code := u.Facts.Code()
		u.Keys()
		s = &scope{
			Unit: u, Code: code, protocol: r.protocol(u.Rules), module: r.moduleOf(u),
			types: make([]*typ, len(code.Exprs)), heights: make([]uint8, len(code.Exprs)),
		}
		r.scopes[u] = s
		r.slots += len(code.Exprs)
	}
	return s
}

func (r *resolver) moduleOf(u *Unit) *module {
	if u.library {
		return u.Rules.Library.modules[strings.TrimPrefix(u.Module, libraryPrefix)]()
	}
	return r.program.modules[u.Module]
}

// A name is a string with its hash.
type name struct {
	text string
	hash uint64
}

func nameOf(text string) name { return name{text, facts.Hash(text)} }

func (u *Unit) name(id uint32) name { return name{u.Facts.Names.Get(facts.Name(id)), u.hashes[id]} }

// protocol is a Protocol with its names hashed.
type protocol struct {
	call, invoke, index, iterate, iterateAsync, next, get, forward name
	tuple, function, object                                        name
	constructors                                                   []name
	// builtins memoizes the classes of the built-in types.
	builtins map[uint64]*typ
}

func (r *resolver) protocol(rules *Rules) *protocol {
	p := r.protocols[rules]
	if p == nil {
		names := &rules.Protocol
		p = &protocol{
			call: nameOf(names.Call), index: nameOf(names.Index), get: nameOf(names.Get), forward: nameOf(names.Forward),
			iterate: nameOf(names.Iterate), iterateAsync: nameOf(names.IterateAsync), next: nameOf(names.Next),
			invoke: nameOf(cmp.Or(names.Invoke, names.Call)), builtins: map[uint64]*typ{},
			tuple: nameOf(names.Tuple), function: nameOf(names.Function), object: nameOf(names.Object),
		}
		for _, constructor := range names.Constructors {
			p.constructors = append(p.constructors, nameOf(constructor))
		}
		r.protocols[rules] = p
	}
	return p
}

// eval returns the type of an expression.
func (r *resolver) eval(s *scope, e exprID) *typ {
	if e == 0 {
		return unknown
	}
	if t := s.types[e]; t != nil && s.heights[e] <= r.hops {
		r.height = max(r.height, s.heights[e])
		return t
	}
	at := [2]uint32{uint32(e), uint32(r.hops)}
	if t, ok := s.cuts[at]; ok {
		r.height = cut
		return t
	}
	outer := r.begin()
	t := r.compute(s, e)
	if height := r.end(outer); height != cut {
		s.types[e], s.heights[e] = t, height
	} else {
		if s.cuts == nil {
			s.cuts = map[[2]uint32]*typ{}
		}
		s.cuts[at] = t
	}
	return t
}

// An evaluation is the state that one memoized result must neither see nor disturb in another.
type evaluation struct {
	height uint8 // how many hops it has nested, or cut
	// fuel bounds its steps and expanding their nesting, since types can be recursive.
	fuel, expanding int
	visiting        []Key      // the aliases being followed
	wanted          facts.Mode // how the name that led to them was used
}

func (r *resolver) begin() evaluation {
	outer := r.evaluation
	r.evaluation = evaluation{fuel: maxFuel, visiting: r.visiting[len(r.visiting):]}
	return outer
}

// end returns the height of the evaluation that it ends.
func (r *resolver) end(outer evaluation) uint8 {
	height := r.height
	r.evaluation = outer
	r.height = max(r.height, height)
	return height
}

// spend takes one step's fuel, and reports whether there was any.
func (r *resolver) spend() bool {
	r.fuel--
	return r.fuel > 0
}

// hop evaluates an expression that is part of the declaration d.
func (r *resolver) hop(d Decl, e exprID) *typ {
	r.touch(d)
	return r.hopInto(r.scope(d.Unit), e)
}

func (r *resolver) hopInto(s *scope, e exprID) *typ {
	if e == 0 {
		return unknown
	}
	if s.library && !r.asker.library {
		defer r.leaveLibrary(r.enterLibrary(s))
		return r.eval(s, e)
	}
	asker := r.asker
	r.asker = s
	t := r.nested(func() *typ { return r.eval(s, e) })
	r.asker = asker
	return t
}

// A visitor is what entering the library puts aside.
type visitor struct {
	asker        *scope
	hops, height uint8
}

// enterLibrary starts with all the hops and charges none, since the library never leads back to the project.
func (r *resolver) enterLibrary(s *scope) visitor {
	v := visitor{r.asker, r.hops, r.height}
	r.asker, r.hops = s, maxHops
	return v
}

func (r *resolver) leaveLibrary(v visitor) { r.asker, r.hops, r.height = v.asker, v.hops, v.height }

// nested runs what might lead back to its caller, at the cost of a hop.
func (r *resolver) nested(evaluate func() *typ) *typ {
	if r.hops == 0 {
		r.height = cut
		return unknown
	}
	height := r.height
	r.hops, r.height = r.hops-1, 0
	t := evaluate()
	r.hops, r.height = r.hops+1, max(height, min(r.height+1, cut))
	return t
}

// touch records that the result depends on the declarations that share d's key.
func (r *resolver) touch(d Decl) {
	if !d.Unit.library {
		r.record(d.Key().read())
	}
}

func (r *resolver) record(key readKey) {
	if r.asker == r.linking {
		r.reads.add(key)
	}
	if r.tracing != nil && r.asker == r.tracing.asker {
		r.tracing.reads = append(r.tracing.reads, key)
	}
}

// content returns the type of a variable, the result of a function or what a named type is made from.
func (r *resolver) content(d Decl) *typ { return r.hop(d, contentOf(d.Facts())) }

func contentOf(d *facts.Decl) exprID {
	if d.Type != 0 || d.Kind == facts.TypeParam {
		return d.Type
	}
	return d.Value
}

// list returns the parameters, bases or type parameters of d.
func (r *resolver) list(d Decl, id facts.ListID) []exprID {
	r.touch(d)
	if id == 0 {
		return nil
	}
	return d.Unit.Facts.Code().List(id)
}

// A readSet collects keys, most of which repeat.
type readSet struct {
	keys   []readKey
	recent [512]readKey
}

func (s *readSet) add(key readKey) {
	if seen := &s.recent[key%readKey(len(s.recent))]; *seen != key || key == 0 {
		*seen = key
		s.keys = append(s.keys, key)
	}
}
