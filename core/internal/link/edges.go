package link

import (
	"slices"

	"github.com/trace/trace/core/internal/facts"
)

// A linker makes the segments of files, one after another.
type linker struct {
	*resolver
	edges     edgeSet
	externals map[string]uint32
	// meanings memoizes what each reference means, as a range of targets.
	meanings []span
	targets  []target
}

type span struct{ first, end uint32 }

// A target is one meaning of a reference.
type target struct {
	key     Key
	variant uint32
	tier    Tier
	role    role
	isData  bool // it is not a function, or is foreign and named as a class is
	class   Decl // set if it is a class or a type
}

// A role says which references to a target are worth an edge.
type role uint8

const (
	always     role = iota
	ifImported      // a module: naming it before a dot says nothing that the member does not
	ifCalled        // a built-in: nobody asks for the uses of int
)

// link returns the segment of a unit.
func (l *linker) link(u *Unit) *Segment {
	// What was worked out about u for other files did not record its reads.
	delete(l.scopes, u)
	s := l.scope(u)
	l.asker, l.linking = s, s
	l.reads, l.imports = readSet{keys: l.reads.keys[:0]}, nil
	l.targets, l.externals = l.targets[:0], map[string]uint32{}
	l.meanings = append(l.meanings[:0], make([]span, len(s.Exprs))...)

	if u.Rules.Includes {
		l.projectModule(s, SightsSpecifier)
	}
	for _, ref := range s.Refs {
		l.linkRef(s, ref)
	}
	if !u.Rules.Structural {
		l.linkOverrides(s)
	}
	segment := &Segment{Module: u.Module, offers: l.offers(s)}
	segment.Targets, segment.Sites = l.edges.drain()
	segment.Externals = make([]string, len(l.externals))
	for name, index := range l.externals {
		segment.Externals[index] = name
	}
	segment.Imports = l.imports
	slices.Sort(l.reads.keys)
	segment.reads = slices.Clone(slices.Compact(l.reads.keys))
	l.linking = nil
	return segment
}

func (l *linker) linkRef(s *scope, ref facts.Ref) {
	meaning := &l.meanings[ref.Expr]
	if meaning.end == 0 {
		l.fuel = maxFuel
		reference := l.referThroughCall(s, ref.Expr)
		meaning.first = uint32(len(l.targets))
		l.popTargets(s, reference)
		meaning.end = uint32(len(l.targets))
	}
	site := Site{From: ref.From, Line: ref.Line, Column: ref.Column}
	for _, t := range l.targets[meaning.first:meaning.end] {
		kind := ref.Kind
		isType := t.class.Unit != nil
		if kind == facts.Calls && (isType && s.Rules.Conversions || t.isData && s.Exprs[ref.Expr].Mode&facts.Implied != 0 && isCall(s.Exprs[ref.Expr])) {
			kind = facts.References
		}
		if isType && s.Rules.ForeignNames && kind == facts.Extends && t.class.Facts().Kind == facts.Interface && s.Facts.Decls[ref.From].Kind == facts.Class {
			kind = facts.Implements // the syntax does not say
		}
		if t.role == ifImported && kind != facts.Imports && kind != facts.Calls || t.role == ifCalled && kind == facts.References {
			continue
		}
		l.add(t, site, kind)
		if kind == facts.Calls && isType {
			l.linkConstructor(t, site, ref.Expr)
		}
	}
}

// referThroughCall pushes what a reference means, or the callee of a call, and returns that reference.
func (l *linker) referThroughCall(s *scope, e exprID) exprID {
	if !isCall(s.Exprs[e]) {
		if l.refer(s, e); s.Exprs[e].Op != facts.OpImport && l.overloadSet(0) != nil {
			l.found = l.found[:1] // the nearest, and not those that it overrides
		}
		return e
	}
	callee := exprID(s.Exprs[e].A)
	reference := callee
	if s.Exprs[callee].Op == facts.OpApply {
		reference = exprID(s.Exprs[callee].A)
	}
	set := l.eval(s, callee)
	if s.Rules.Labels {
		if added, ok := l.addedConstructor(set, newCall(s, e)); ok {
			l.push(referent{decl: added})
		}
	}
	if l.referToApplied(set, newCall(s, e)) {
		return reference
	}
	if s.Rules.Packages {
		l.refer(s, reference)
		l.keepCalled(newCall(s, e), set)
		return reference
	}
	if set.kind != overloadsKind && (!s.Rules.Labels || set.kind != functionKind || set.decl.Facts().Name == 0) {
		l.refer(s, reference)
		return reference
	}
	// A variable may hold the function.
	if l.refer(s, reference); len(l.found) == 0 || !l.found[0].isCallable() {
		return reference
	}
	first := l.found[0]
	l.found = l.found[:0]
	switch chosen := l.overload(set, newCall(s, e)).fn; {
	case chosen != nil:
		l.push(referent{decl: chosen.decl})
	case first.decl.Unit.library: // the table leaves some out
		l.push(first)
	default:
		l.push(referent{})
	}
	return reference
}

func (l *linker) add(t target, site Site, kind facts.EdgeKind) {
	site.Kind, site.Tier = uint8(kind), t.tier
	l.edges.add(Target{Key: t.key, Variant: t.variant}, site)
}

func (l *linker) linkConstructor(class target, site Site, e exprID) {
	if class.class.Unit.library {
		return
	}
	l.fuel = maxFuel
	instance := declared(instanceKind, class.class, nil)
	add := func(d Decl) {
		if d.Unit != nil && !d.Unit.library && d.Name() != facts.Memberwise {
			d = l.definition(d)
			l.add(target{key: d.Key(), variant: d.Unit.Variant(d.ID), tier: class.tier}, site, facts.Constructs)
		}
	}
	if isCall(l.asker.Exprs[e]) {
		c := newCall(l.asker, e)
		c.exact = true
		if chosen := l.overload(classOf(instance), c); chosen.fn != nil {
			add(chosen.fn.decl)
		}
		return
	}
	for _, constructor := range l.asker.protocol.constructors {
		if l.member(instance, instance, constructor, query{from: l.asker}) {
			add(principal(l.found))
			l.found = l.found[:0]
		}
	}
}

// linkOverrides links each method to the nearest one of its name along each base.
func (l *linker) linkOverrides(s *scope) {
	var class declID
	var bases []*typ
	for id := range s.Facts.Decls {
		method := &s.Facts.Decls[id]
		if method.Kind != facts.Method && !method.Is(facts.Getter) || method.Is(facts.Constructor|facts.Local) ||
			s.Rules.Overloads && !s.Facts.IsSymbol(declID(id)) {
			continue
		}
		// Where Labels holds, an extension may add both the methods of a type and its bases.
		switch parent := &s.Facts.Decls[method.Parent]; {
		case s.Rules.Labels && method.Receiver != 0:
			l.fuel = maxFuel
			class, bases = 0, l.bases(l.eval(s, method.Receiver))
		case parent.List == 0 && !s.Rules.Extensions || !parent.Kind.IsType():
			continue
		case method.Parent != class:
			l.fuel = maxFuel
			class = method.Parent
			bases = l.bases(declared(instanceKind, Decl{s.Unit, class}, nil))
		}
		var seen []Key
		for _, base := range bases {
			l.fuel = maxFuel
			if l.member(base, base, s.name(uint32(method.Name)), query{from: s, static: method.Is(facts.Static)}) {
				if d := l.overridden(Decl{s.Unit, declID(id)}); d.Unit != nil && !slices.Contains(seen, d.Key()) && d.Key() != s.keys[id] {
					seen = append(seen, d.Key())
					l.add(l.declTarget(d, ""), Site{From: declID(id), Line: method.Line}, facts.Overrides)
				}
			}
			l.found = l.found[:0]
		}
	}
}

// overridden returns the referent that a method overrides. Where there are overloads it must take the same parameters.
func (l *linker) overridden(method Decl) Decl {
	if !method.Unit.Rules.Overloads || method.Facts().Is(facts.Getter) && !l.found[0].isCallable() {
		return principal(l.found)
	}
	own := declared(functionKind, method, nil)
	for _, found := range slices.Clone(l.found) {
		if found.isCallable() && l.takesTheSame(own, declared(functionKind, found.decl, found.env)) {
			return found.decl
		}
	}
	return Decl{}
}

// takesTheSame reports whether nothing is known to tell the parameters of two functions apart.
func (l *linker) takesTheSame(a, b *typ) bool {
	if len(l.params(a)) != len(l.params(b)) {
		return false
	}
	for i, param := range l.params(a) {
		if s, other := l.scope(a.decl.Unit), l.scope(b.decl.Unit); s.Rules.Labels && s.hashes[s.Exprs[param].B] != other.hashes[other.Exprs[l.params(b)[i]].B] {
			return false
		}
		x, y := l.expand(l.paramType(a, i)), l.expand(l.paramType(b, i))
		if x.kind == instanceKind && y.kind == instanceKind && !isSameClass(x, y) || l.areStrangers(x, y) || l.areStrangers(y, x) {
			return false
		}
	}
	return true
}

// principal returns the declaration that stands for the first symbol among
// referents: the one with a body rather than an overload, the class rather than
// a namespace that adds to it.
func principal(found []referent) Decl {
	first := found[0].decl
	for _, other := range found {
		if first.Unit == nil || other.decl.Unit == nil || other.decl.Key() != first.Key() {
			break
		}
		if decl := other.decl.Facts(); !decl.Is(facts.Overload) && decl.Kind != facts.Namespace {
			return other.decl
		}
	}
	return first
}

// popTargets turns the referents of a reference into its distinct targets.
func (l *linker) popTargets(s *scope, reference exprID) {
	first, tier := len(l.targets), l.tier(s, reference)
	for i, found := range l.found {
		var t target
		switch d := found.decl; {
		case d.Unit != nil && d.Facts().Kind == facts.Namespace && d.Unit.Rules.Includes:
			continue // any file may open it, so naming it depends on none
		case d.Unit != nil && d.ID == 0 && d.Unit.Rules.Includes:
			t = l.declTarget(d, "")
		case d.Unit != nil && (d.Facts().Kind == facts.TypeParam || !d.Unit.Facts.IsSymbol(d.ID)):
			continue
		case d.Unit != nil:
			t = l.declTarget(l.definition(principal(l.found[i:])), l.spelling(s, reference, d))
		case found.foreign != "":
			t = l.externalTarget(found.foreign)
			if e := s.Exprs[reference]; e.Op != facts.OpMember && l.namesModule(s, e) {
				t.role = ifImported
			}
		case found.value == nil:
			t = openTarget(s, reference)
		case found.value.kind == moduleKind:
			t = l.moduleTarget(found.value.module)
		default:
			continue
		}
		t.tier = min(t.tier, tier)
		if s.Rules.BareCalls {
			t.isData = found.decl.Unit != nil && !found.isCallable() || found.decl.Unit == nil && isCapitalized(nameIn(s, reference).text) || t.role == ifImported
		}
		if t.key != 0 && !slices.ContainsFunc(l.targets[first:], func(seen target) bool { return seen.key == t.key }) {
			l.targets = append(l.targets, t)
		}
	}
	l.found = l.found[:0]
}

// tier says how far the targets of a reference can be trusted.
func (l *linker) tier(s *scope, reference exprID) Tier {
	e := s.Exprs[reference]
	if e.Op != facts.OpMember || s.Rules.Checked(s.Path) {
		return Resolved
	}
	switch receiver := s.Exprs[e.A]; receiver.Op {
	case facts.OpSelf, facts.OpSuper, facts.OpClassOf, facts.OpInstance, facts.OpBuiltin:
		return Resolved
	case facts.OpParam:
		if s.Exprs[receiver.A].Op == facts.OpInstance {
			return Resolved
		}
	}
	if kind := l.eval(s, exprID(e.A)).kind; kind == moduleKind || kind == foreignKind || kind == classKind {
		return Resolved
	}
	return Inferred
}

func openTarget(s *scope, reference exprID) target {
	n := nameIn(s, reference)
	if n.text == "" {
		return target{}
	}
	return target{key: Key(n.hash)&^keyKindMask | openBit, tier: Open}
}

// nameIn returns the name that a reference spells, if any.
func nameIn(s *scope, reference exprID) name {
	e := s.Exprs[reference]
	n := e.B
	switch e.Op {
	case facts.OpName, facts.OpImplicit:
		n = e.A
	case facts.OpDecl:
		n = uint32(s.Facts.Decls[e.A].Name)
	case facts.OpImport, facts.OpMember:
	default:
		return name{}
	}
	return s.name(n)
}
