package link

import (
	"slices"

	"github.com/trace/trace/core/internal/facts"
)

// An extension is a member that is added to a type from elsewhere: an extension
// method, a method of an impl block, a conformance. It is found by the name that
// its declaration gives the type, and then checked against the type itself.

var (
	anyOwner  = nameOf(facts.Star)
	someOwner = nameOf("?")
	addedBase = nameOf(facts.AddedBase)
)

func extensionKey(owner, member uint64) Key { return Key(0).member(owner).member(member) }

// extensionKeys returns the key under which an extension is found and, unless its type is always known, one by its name alone.
func (u *Unit) extensionKeys(d *facts.Decl) (keys [2]Key) {
	owner := anyOwner.hash
	if d.Owner != 0 {
		owner = u.hashes[d.Owner]
	}
	if keys[0] = extensionKey(owner, u.hashes[d.Name]); !u.Rules.ImplBlocks {
		keys[1] = extensionKey(someOwner.hash, u.hashes[d.Name])
	}
	return keys
}

// extensions calls visit for each extension of that name that applies to t and
// that names its type as owner, with the bindings of its type parameters.
func (r *resolver) extensions(t *typ, owner, n name, visit func(d Decl, bound env)) {
	key, rules := extensionKey(owner.hash, n.hash), r.asker.Rules
	search := func(m *module) {
		for _, d := range m.extensionsOf(key) {
			if pattern := r.hop(d, d.Facts().Receiver); d.Unit.Rules == rules && !pattern.isUnknown() && r.fits(t, pattern) == yes {
				var in inference
				r.match(pattern, t, &in)
				visit(d, in.found.with(selfParam, t))
			}
		}
	}
	if !r.asker.library {
		r.record(key.read())
		search(r.program.modules[extenders])
	}
	for _, global := range rules.Globals {
		search(libraryModule(rules, "", global))
	}
}

// extension pushes the extensions of t that have a name, those for the nearest of its types, and reports whether there are any.
func (r *resolver) extension(t *typ, n name, q query) bool {
	if !r.asker.Rules.Extensions {
		return false
	}
	for t = r.expand(t); t.kind == classKind || t.kind == pointerKind; {
		t = r.expand(t.args[0])
	}
	if t.kind <= noneKind || t.kind == moduleKind {
		return false
	}
	if r.asker.Rules.ImplBlocks {
		return r.implementedFromAfar(t, n, q)
	}
	if t.kind == foreignKind && r.asker.Rules.Labels {
		t = foreign(opaqueKind, t.text) // a type, which extensions may give static members
	}
	if t.kind == foreignKind || isNamespace(t) {
		return false
	}
	mark := len(r.found)
	try := func(owner name) bool {
		r.extensions(t, owner, n, func(d Decl, bound env) {
			if pattern := r.hop(d, d.Facts().Receiver); q.sees(d) && r.argumentsFit(t, pattern) && r.isImported(d) {
				r.push(referent{decl: d, env: bound.with(extendedParam, pattern)})
			}
		})
		return len(r.found) > mark && !r.inheritsOverloads(mark)
	}
	hasIt := func(a *typ) bool { return (a.kind == instanceKind || a.kind == opaqueKind) && try(ownerName(a)) }
	for _, part := range r.bound(t).parts() {
		if r.ancestor(part, hasIt) != nil {
			return true
		}
	}
	return try(anyOwner) || len(r.found) > mark || r.conforms(t, func(base *typ) bool { return r.member(base, t, n, q) }) || r.foreignBaseExtension(t, n, q)
}

// foreignBaseExtension is extension for the base of the foreign class that t is or derives from.
func (r *resolver) foreignBaseExtension(t *typ, n name, q query) bool {
	baseOf := r.asker.Rules.ForeignBase
	return baseOf != nil && r.ancestor(r.bound(t), func(a *typ) bool {
		return a.kind == opaqueKind && baseOf(a.text) != "" && r.extension(foreign(opaqueKind, baseOf(a.text)), n, q)
	}) != nil
}

// isNamespace reports whether t is a namespace, or several.
func isNamespace(t *typ) bool {
	for (t.kind == unionKind || t.kind == allKind || t.kind == classKind) && len(t.args) > 0 {
		t = t.args[0]
	}
	return t.kind == allKind || t.kind == instanceKind && t.decl.Facts().Kind == facts.Namespace
}

// argumentsFit reports whether the type arguments of t may be those that an extension asks for.
func (r *resolver) argumentsFit(t, pattern *typ) bool {
	if pattern.kind != instanceKind {
		return true
	}
	view := r.viewAs(r.bound(t), pattern.decl.Key())
	return view == nil || !slices.ContainsFunc(pattern.env, func(b binding) bool {
		value := view.env.get(b.param)
		return value != nil && r.fits(value, b.value) == no
	})
}

// isImported reports whether the asking file has brought an extension into scope.
func (r *resolver) isImported(d Decl) bool {
	s, holder := r.asker, Decl{d.Unit, d.Facts().Parent}
	if !s.Rules.ImportedExtensions || d.Unit.library || d.Unit == s.Unit {
		return true
	}
	if s.Rules.Packages {
		return r.seesExtension(d)
	}
	if s.Rules.Separators == "" {
		mark := len(r.found)
		defer func() { r.found = r.found[:mark] }()
		return d.Unit.Module == s.Module || r.inModule(s, nameOf(holder.Name()), query{from: s}) && len(r.found) > mark && r.found[mark].decl == holder
	}
	namespace, class := d.Unit.Facts.QualifiedName(holder.Facts().Parent), d.Unit.Facts.QualifiedName(holder.ID)
	opens := func(name string) bool { return name == namespace || name == class }
	return namespace == "" || slices.ContainsFunc(r.openedNames(s), opens) ||
		slices.ContainsFunc(s.Exprs, func(e facts.Expr) bool { return e.Op == facts.OpImport && opens(s.name(e.A).text) })
}

// mayBeExtended reports whether the project has an extension that applies to a foreign type if that derives from another.
func (r *resolver) mayBeExtended(n name) bool {
	if !r.asker.Rules.Extensions || r.asker.Rules.ImplBlocks || r.asker.library {
		return false
	}
	key := extensionKey(someOwner.hash, n.hash)
	r.record(key.read())
	return slices.ContainsFunc(r.program.modules[extenders].extensionsOf(key), func(d Decl) bool {
		return d.Unit.Rules == r.asker.Rules && r.hop(d, d.Facts().Receiver).kind == opaqueKind && (!d.Unit.Rules.Packages || r.isImported(d))
	})
}

// addedBases calls add for each base that an extension gives to t.
func (r *resolver) addedBases(t *typ, add func(base *typ)) {
	if !r.asker.Rules.Extensions || t.decl.Facts().Name == 0 {
		return
	}
	key := extensionKey(t.decl.Unit.hashes[t.decl.Facts().Name], addedBase.hash)
	m := r.moduleOf(t.decl.Unit)
	if !t.decl.Unit.library {
		r.record(key.read())
		m = r.program.modules[extenders]
	}
	for _, d := range m.extensionsOf(key) {
		// Only the class is compared: judging a fit would need the very ancestors that are being worked out.
		if pattern := r.hop(d, d.Facts().Receiver); isSameClass(pattern, t) {
			var in inference
			for _, b := range pattern.env {
				if value := t.env.get(b.param); value != nil && b.value.kind == paramKind {
					in.found = in.found.with(b.value.decl.Key(), value)
				} else if b.value.kind == paramKind {
					in.found = in.found.with(b.value.decl.Key(), r.paramOf(t.decl, b.param))
				}
			}
			add(substitute(r.content(d), in.found))
		}
	}
}

// paramOf returns the type parameter of a class that has a key.
func (r *resolver) paramOf(class Decl, key Key) *typ {
	for _, param := range r.typeParams(class) {
		if param.decl.Key() == key {
			return param
		}
	}
	return unknown
}
