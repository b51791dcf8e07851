package graph

import (
	"slices"

	"github.com/trace/trace/core/internal/dotted"
	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/link"
	"github.com/trace/trace/core/internal/sieve"
)

// A hierarchy answers the questions about inheritance of one query. Where types
// implement an interface just by having its methods, no file holds that edge: it
// is worked out here, from the candidates that share the name of a method.
type hierarchy struct {
	snapshot *Snapshot
	inspect  *link.Inspector
	// These keep what methodsNamed, requiredNamed and satisfying found.
	methods, required map[string][]link.Decl
	satisfiers        map[link.Decl][]Symbol
}

func (s *Snapshot) hierarchy() *hierarchy { return &hierarchy{snapshot: s} }

func (h *hierarchy) inspector() *link.Inspector {
	if h.inspect == nil {
		h.inspect, h.methods, h.satisfiers = h.snapshot.program.Inspect(), map[string][]link.Decl{}, map[link.Decl][]Symbol{}
		h.required = map[string][]link.Decl{}
	}
	return h.inspect
}

// structure is what a chunk holds of structurally typed languages.
type structure struct {
	rules []*link.Rules
	// embedders are the types that embed a library's, and so may have methods that no file declares.
	embedders []link.Decl
	// required holds the methods of interfaces, and externals the library names that are used, by simple name.
	required  map[string][]link.Decl
	externals map[string][]string
}

var structures = &sieve.Digest[structure]{Make: func(files []*link.File) (found structure) {
	found.required, found.externals = map[string][]link.Decl{}, map[string][]string{}
	for _, f := range files {
		if f == nil || !f.Rules.Structural {
			continue
		}
		if !slices.Contains(found.rules, f.Rules) {
			found.rules = append(found.rules, f.Rules)
		}
		for id := range f.Facts.Decls {
			if d := (link.Decl{Unit: f.Unit, ID: facts.DeclID(id)}); d.Facts().Kind == facts.Method && f.Facts.Decls[d.Facts().Parent].Kind == facts.Interface {
				found.required[d.Name()] = append(found.required[d.Name()], d)
			}
		}
		for _, external := range f.Links.Externals {
			if name := dotted.Last(external); !slices.Contains(found.externals[name], external) {
				found.externals[name] = append(found.externals[name], external)
			}
		}
		for i, target := range f.Links.Targets {
			for _, site := range f.Links.SitesOf(i) {
				if target.Key.IsExternal() && EdgeKind(site.Kind) == Extends {
					found.embedders = append(found.embedders, link.Decl{Unit: f.Unit, ID: site.From})
				}
			}
		}
	}
	return found
}}

// declOf returns the declaration, perhaps a library's, of a type or method of a structurally typed language.
func (h *hierarchy) declOf(s Symbol) (link.Decl, bool) {
	if !s.IsExternal() {
		return s.decl, s.decl.Unit.Rules.Structural && (s.IsType() || s.facts().Kind == facts.Method)
	}
	for _, chunk := range h.snapshot.chunks {
		if rules := structures.Of(chunk).rules; len(rules) > 0 {
			return h.inspector().External(rules[0], s.external)
		}
	}
	return link.Decl{}, false
}

func (h *hierarchy) symbolOf(d link.Decl) Symbol {
	if name := h.inspector().ExternalName(d); name != "" {
		return h.snapshot.external(name)
	}
	return h.snapshot.Symbol(d)
}

// methodsNamed returns the project's methods of a name, and those of libraries that it uses.
func (h *hierarchy) methodsNamed(name string) []link.Decl {
	h.inspector()
	methods, known := h.methods[name]
	if known {
		return methods
	}
	for _, s := range h.snapshot.named(name) {
		if d, ok := h.declOf(s); ok && d.Facts().Kind == facts.Method {
			methods = append(methods, d)
		}
	}
	h.methods[name] = methods
	return methods
}

// requiredNamed is the part of methodsNamed that may belong to interfaces, which is far less work for a name such as "String".
func (h *hierarchy) requiredNamed(name string) []link.Decl {
	h.inspector()
	methods, known := h.required[name]
	if known {
		return methods
	}
	var externals []string
	for _, chunk := range h.snapshot.chunks {
		found := structures.Of(chunk)
		methods, externals = append(methods, found.required[name]...), append(externals, found.externals[name]...)
	}
	slices.SortFunc(methods, func(a, b link.Decl) int { return h.snapshot.Symbol(a).Compare(h.snapshot.Symbol(b)) })
	slices.Sort(externals)
	for _, external := range slices.Compact(externals) {
		if d, ok := h.declOf(h.snapshot.external(external)); ok && d.Facts().Kind == facts.Method {
			methods = append(methods, d)
		}
	}
	h.required[name] = methods
	return methods
}

// split returns the type that a type or method stands for, and the methods in question.
func (h *hierarchy) split(s Symbol) (typ link.Decl, methods []link.Decl, isMethod bool) {
	d, ok := h.declOf(s)
	switch {
	case ok && d.Facts().Kind.IsType():
		return d, h.inspector().Methods(d), false
	case ok && d.Facts().Kind == facts.Method:
		if owner, ok := h.inspector().Owner(d); ok {
			return owner, []link.Decl{d}, true
		}
	}
	return link.Decl{}, nil, false
}

func isInterface(d link.Decl) bool { return d.Facts().Kind == facts.Interface }

// implicitlyAbove returns the interfaces that a type satisfies, or the methods of interfaces that a method serves.
func (h *hierarchy) implicitlyAbove(s Symbol) []Symbol {
	typ, methods, isMethod := h.split(s)
	if len(methods) == 0 || isInterface(typ) {
		return nil
	}
	var found []Symbol
	var heirs []Symbol // A method also serves the types that it is promoted to.
	if isMethod && len(h.requiredNamed(methods[0].Name())) > 0 {
		heirs = closure(declaredBelow, h.symbolOf(typ))
	}
	for _, method := range methods {
		for _, other := range h.requiredNamed(method.Name()) {
			iface, ok := h.inspect.Owner(other)
			if !ok || !isInterface(iface) {
				continue
			}
			serves := func(heir Symbol) bool {
				return slices.Contains(h.inspect.Methods(heir.decl), method) && h.inspect.Satisfies(heir.decl, iface)
			}
			switch {
			case !h.inspect.Satisfies(typ, iface) && !slices.ContainsFunc(heirs, serves):
			case isMethod:
				found = append(found, h.symbolOf(other))
			default:
				found = append(found, h.symbolOf(iface))
			}
		}
	}
	return found
}

// implicitlyBelow returns the types that satisfy an interface, or their methods that serve one of its own.
func (h *hierarchy) implicitlyBelow(s Symbol) []Symbol {
	iface, methods, isMethod := h.split(s)
	if len(methods) == 0 || !isInterface(iface) {
		return nil
	}
	types := h.satisfying(iface, methods[0].Name())
	if !isMethod {
		return slices.Clone(types)
	}
	var found []Symbol
	for _, typ := range types {
		for _, method := range h.inspect.Methods(typ.decl) {
			if method.Name() == methods[0].Name() && method != methods[0] && h.inspect.ExternalName(method) == "" {
				found = append(found, h.snapshot.Symbol(method))
			}
		}
	}
	slices.SortFunc(found, Symbol.Compare)
	return found
}

// satisfying returns, in order, the types of the project that satisfy an interface, given the name of any of its methods.
func (h *hierarchy) satisfying(iface link.Decl, method string) []Symbol {
	types, known := h.satisfiers[iface]
	if !known {
		types = slices.DeleteFunc(h.mayHave(method), func(t Symbol) bool { return isInterface(t.decl) || !h.inspect.Satisfies(t.decl, iface) })
		slices.SortFunc(types, Symbol.Compare)
		h.satisfiers[iface] = types
	}
	return types
}

// mayHave returns the types of the project that may have a method of that name.
func (h *hierarchy) mayHave(name string) []Symbol {
	var types []Symbol
	for _, method := range h.methodsNamed(name) {
		if owner, ok := h.inspect.Owner(method); ok && !h.symbolOf(owner).IsExternal() {
			types = append(types, h.snapshot.Symbol(owner))
		}
	}
	for _, chunk := range h.snapshot.chunks {
		for _, d := range structures.Of(chunk).embedders {
			types = append(types, h.snapshot.Symbol(d))
		}
	}
	types = Distinct(types)
	return append(types, closure(declaredBelow, types...)...)
}
