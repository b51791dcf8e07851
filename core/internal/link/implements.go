package link

import (
	"slices"
	"strings"

	"github.com/trace/trace/core/internal/facts"
)

// An Inspector answers questions that span files and so are not kept in any
// segment. It caches what it works out, and serves one goroutine.
type Inspector struct {
	*resolver
	methodSets map[Key][]*typ
}

// Inspect returns a new Inspector of p.
func (p *Program) Inspect() *Inspector { return &Inspector{newResolver(p), map[Key][]*typ{}} }

// enter starts a question about d.
func (in *Inspector) enter(d Decl) { in.asker, in.fuel = in.scope(d.Unit), maxFuel }

// External returns the library declaration behind a dotted name such as
// "io.Writer" or "io.Writer.Write", if the language's signature table has it.
func (in *Inspector) External(rules *Rules, name string) (Decl, bool) {
	find := func(specifier, qualified string) (Decl, bool) {
		m := libraryModule(rules, "", specifier)
		if m == nil {
			return Decl{}, false
		}
		key := m.key
		for part := range strings.SplitSeq(qualified, ".") {
			key = key.member(facts.Hash(part))
		}
		if decls := m.appendDecls(nil, key); len(decls) > 0 {
			return decls[0], true
		}
		return Decl{}, false
	}
	for dot := strings.LastIndexByte(name, '.'); dot > 0; dot = strings.LastIndexByte(name[:dot], '.') {
		if d, ok := find(name[:dot], name[dot+1:]); ok {
			return d, true
		}
	}
	for _, specifier := range rules.Globals {
		if d, ok := find(specifier, name); ok {
			return d, true
		}
	}
	return Decl{}, false
}

// ExternalName returns the dotted name of a library declaration, and "" for one of the project.
func (in *Inspector) ExternalName(d Decl) string {
	if !d.Unit.library {
		return ""
	}
	return in.externalName(d)
}

// Owner returns the type that a member belongs to.
func (in *Inspector) Owner(member Decl) (Decl, bool) {
	decl := member.Facts()
	if decl.Owner == 0 && !member.Unit.Facts.Decls[decl.Parent].Is(facts.StandIn) {
		return Decl{member.Unit, decl.Parent}, decl.Parent != 0
	}
	in.enter(member)
	if member.Unit.Rules.ImplBlocks || member.Unit.Rules.Includes {
		t := in.expand(in.hop(member, decl.Receiver))
		return t.decl, t.kind == instanceKind && !t.decl.Unit.library
	}
	m := in.asker.module
	if owners := m.appendDecls(nil, m.key.member(member.Unit.hashes[decl.Owner])); len(owners) > 0 {
		return in.choose(owners, query{from: in.asker, mode: facts.AsType})[0], true
	}
	return Decl{}, false
}

// Methods returns the method set of a type: its own methods and those that it
// inherits or embeds, which may be library declarations.
func (in *Inspector) Methods(typ Decl) []Decl {
	var methods []Decl
	for _, method := range in.methodSet(typ) {
		methods = append(methods, method.decl)
	}
	return methods
}

func (in *Inspector) methodSet(class Decl) []*typ {
	methods, ok := in.methodSets[class.Key()]
	if ok {
		return methods
	}
	in.enter(class)
	owners := []*typ{declared(instanceKind, class, nil)}
	for i := 0; i < len(owners); i++ {
		owner := owners[i]
		for _, method := range in.moduleOf(owner.decl.Unit).methodsOf(owner.decl.Key()) {
			if !slices.ContainsFunc(methods, func(nearer *typ) bool { return nearer.decl.Name() == method.Name() }) {
				methods = append(methods, declared(functionKind, method, owner.env))
			}
		}
		// A type that is made from another has its fields, but only an interface's methods.
		decl := owner.decl.Facts()
		isMade := decl.Kind == facts.Type && !decl.Is(facts.Transparent)
		for _, base := range in.bases(owner) {
			if base.kind == instanceKind && !includes(owners, base) && (!isMade || base.decl.Facts().Kind == facts.Interface) {
				owners = append(owners, base)
			}
		}
	}
	in.methodSets[class.Key()] = methods
	return methods
}

// Satisfies reports whether a type has every method of an interface, with the
// same signature. No type satisfies an interface without methods.
func (in *Inspector) Satisfies(class, iface Decl) bool {
	wanted, has := in.methodSet(iface), in.methodSet(class)
	in.enter(class)
	for _, method := range wanted {
		i := slices.IndexFunc(has, func(own *typ) bool { return own.decl.Name() == method.decl.Name() })
		if i < 0 {
			return false
		}
		isReachable := method.decl.Facts().Is(facts.Exported) || has[i].decl.Unit.Module == method.decl.Unit.Module
		if in.fuel = maxFuel; !isReachable || !in.identical(method, has[i]) {
			return false
		}
	}
	return len(wanted) > 0
}

// identical reports whether two types are the same, as far as is known. A type parameter matches anything.
func (in *Inspector) identical(a, b *typ) bool {
	switch a, b = in.expand(a), in.expand(b); {
	case a.hash == b.hash || a.kind == paramKind || b.kind == paramKind:
		return true
	case a.kind != b.kind || a.mode != b.mode || a.text != b.text:
		return false
	case a.kind == functionKind:
		count := len(in.params(a))
		for i := range count {
			if !in.identical(in.paramType(a, i), in.paramType(b, i)) {
				return false
			}
		}
		return count == len(in.params(b)) &&
			in.identical(substitute(in.content(a.decl), a.env), substitute(in.content(b.decl), b.env))
	case a.kind == instanceKind:
		isAnonymous := a.decl.Facts().Name == 0 && b.decl.Facts().Name == 0
		return isAnonymous || a.decl.Key() == b.decl.Key()
	}
	return slices.EqualFunc(a.args, b.args, in.identical)
}
