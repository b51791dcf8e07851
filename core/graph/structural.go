package graph

import (
	"slices"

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
	// These keep what methodsNamed and satisfying found.
	methods    map[string][]link.Decl
	satisfiers map[link.Decl][]Symbol
}

func (s *Snapshot) hierarchy() *hierarchy { return &hierarchy{snapshot: s} }

func (h *hierarchy) inspector() *link.Inspector {
	if h.inspect == nil {
		h.inspect, h.methods, h.satisfiers = h.snapshot.program.Inspect(), map[string][]link.Decl{}, map[link.Decl][]Symbol{}
	}
	return h.inspect
}

// structure is what a chunk holds of structurally typed languages.
type structure struct {
	rules []*link.Rules
	// embedders are the types that embed a library's, and so may have methods that no file declares.
	embedders []link.Decl
}

var structures = &sieve.Digest[structure]{Make: func(files []*link.File) (found structure) {
	for _, f := range files {
		if f == nil || !f.Rules.Structural {
			continue
		}
		if !slices.Contains(found.rules, f.Rules) {
			found.rules = append(found.rules, f.Rules)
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
	if isMethod {
		heirs = closure(declaredBelow, h.symbolOf(typ))
	}
	for _, method := range methods {
		for _, other := range h.methodsNamed(method.Name()) {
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
