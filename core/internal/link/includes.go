package link

import (
	"slices"
	"strings"

	"github.com/trace/trace/core/internal/facts"
)

// This file holds what Rules.Includes adds: files that see each other's declarations by
// including them, and prototypes, which have the Overload flag and stand for a definition.

// An Includer is the Layout of a language with Rules.Includes. Its Resolve
// answers an include with a path, and SightsSpecifier with a digest of Sights.
type Includer interface {
	// Sights returns the files whose declarations a file sees, itself among them, by the facts.Hash of their paths.
	Sights(from string) map[uint64]Sight
}

// A Sight says how one file comes to see another.
type Sight uint8

// The sights, from the weakest.
const (
	Unseen    Sight = iota
	Alongside       // a file that includes the one sees the other
	Included
)

// SightsSpecifier is imported by every file that is linked by its sights, so that it is linked again when they change.
const SightsSpecifier = "#"

// IsInclude reports whether a specifier is a path in quotes or angles.
func IsInclude(specifier string) bool {
	return len(specifier) > 2 && (specifier[0] == '"' || specifier[0] == '<')
}

// scoped returns the key under which the FileScoped declarations are found that would otherwise have k.
func (k Key) scoped() Key { return k.member(1) }

// scopedKey returns the second key of a FileScoped declaration, by which includers find it, or zero.
func (u *Unit) scopedKey(d *facts.Decl) Key {
	if !u.Rules.Includes || !d.Is(facts.FileScoped) || d.Is(facts.Local) {
		return 0
	}
	parent := ModuleKey(u.Module)
	if d.Parent != 0 {
		parent = u.keys[d.Parent]
	}
	return parent.member(u.hashes[d.Name]).scoped()
}

func (r *resolver) sight(from *scope, of *Unit) Sight {
	if from.Unit == of {
		return Included
	}
	if from.sights == nil {
		from.sights = r.program.layout(from.Rules).(Includer).Sights(from.Path)
		r.slots += len(from.sights)
	}
	return from.sights[of.file]
}

// includedFile pushes the file that an include names.
func (r *resolver) includedFile(s *scope, specifier string) {
	r.projectModule(s, specifier) // records the answer
	if file := r.program.File(r.program.layout(s.Rules).Resolve(s.Path, specifier)); file != nil {
		r.push(referent{decl: Decl{file.Unit, 0}})
	} else {
		r.push(referent{foreign: strings.Trim(specifier, `"<>`), value: unknown})
	}
}

// appendIncluded appends the FileScoped declarations of a key that a file sees.
func (r *resolver) appendIncluded(decls []Decl, m *module, key Key, from *scope) []Decl {
	first := len(decls)
	decls = r.declsOf(decls, m, key.scoped())
	return decls[:first+len(slices.DeleteFunc(decls[first:], func(d Decl) bool { return r.sight(from, d.Unit) == Unseen }))]
}

// chooseIncluded is choose where files include each other. Functions that are in
// sight all stay, prototypes too: only those may have the default arguments.
func (r *resolver) chooseIncluded(decls []Decl, q query) []Decl {
	if decls[0].Facts().Kind == facts.Namespace {
		return decls[:1]
	}
	decls = best(decls, func(d Decl) int {
		decl, sight := d.Facts(), r.sight(q.from, d.Unit)
		isType := decl.Kind.IsType() || decl.Kind == facts.Namespace
		return rank(
			isType == (q.mode&facts.AsType != 0) || decl.Kind == facts.Alias,
			!isType || !decl.Is(facts.Overload),
			sight == Included, sight != Unseen,
			!decl.Is(facts.Fallback),
			d.Unit == q.from.Unit && !decl.Kind.IsCallable(),
		)
	})
	if first := decls[0]; !first.Facts().Kind.IsCallable() && first.Facts().Kind != facts.Alias || r.sight(q.from, first.Unit) == Unseen {
		layout := r.program.layout(first.Unit.Rules)
		decls = best(decls, func(d Decl) int { return layout.Fit(q.from.Path, d.Unit.Path) })
	}
	return decls[:min(len(decls), maxTwins)]
}

// definition returns what a prototype stands for in the file being linked. Anything else stands for itself.
func (r *resolver) definition(d Decl) Decl {
	decl := d.Facts()
	switch {
	case !d.Unit.Rules.Includes || d.Unit.library:
		return d
	case decl.Is(facts.Omissible):
		return standard(d)
	case !decl.Is(facts.Overload):
		return d
	}
	var buffer [8]Decl
	m := r.moduleOf(d.Unit)
	candidates := r.declsOf(buffer[:0], m, d.Key())
	isDefined := slices.ContainsFunc(candidates, func(other Decl) bool { return !other.Facts().Is(facts.Overload) })
	if !isDefined && decl.Parent != 0 && decl.Kind.IsCallable() { // it may be defined under a shorter name
		key := extensionKey(anyOwner.hash, d.Unit.hashes[decl.Name])
		r.record(key.read())
		for _, other := range m.extensionsOf(key) {
			if owner := r.expand(r.hop(other, other.Facts().Receiver)); owner.decl.Unit != nil && owner.decl.Key() == d.Unit.Keys()[decl.Parent] {
				candidates = append(candidates, other)
			}
		}
	}
	chosen, highest := standard(d), -1
	for _, other := range candidates {
		if score := r.resemblance(d, other); score >= 0 {
			score = (8*score+rank(other.Facts().Is(facts.ReadOnly) == decl.Is(facts.ReadOnly), !other.Facts().Is(facts.Fallback),
				r.sight(r.linking, other.Unit) == Included))<<22 + r.program.layout(d.Unit.Rules).Fit(r.linking.Path, other.Unit.Path)
			if score > highest {
				chosen, highest = other, score
			}
		}
	}
	return chosen
}

// standard returns the library's function that d is named after, or else d. Portable
// code declares those again, or renames them under a condition, for systems that lack them.
func standard(d Decl) Decl {
	if m := libraryModule(d.Unit.Rules, "", d.Unit.Rules.Globals[0]); m != nil && d.Facts().Parent == 0 {
		if found := m.appendDecls(nil, m.key.member(d.Unit.hashes[d.Facts().Name])); len(found) > 0 {
			return found[0]
		}
	}
	return d
}

// resemblance counts the parameters that a prototype and a definition agree on. It is negative if the one cannot stand for the other.
func (r *resolver) resemblance(prototype, other Decl) (same int) {
	a, b := prototype.Facts(), other.Facts()
	if b.Is(facts.Overload|facts.StandIn) || a.Kind.IsCallable() != b.Kind.IsCallable() || a.Kind.IsType() != b.Kind.IsType() {
		return -1
	}
	if !a.Kind.IsCallable() {
		return 0
	}
	ours, theirs := r.list(prototype, a.List), r.list(other, b.List)
	if len(ours) != len(theirs) {
		return rank(len(ours) == 0 && a.Parent == 0) - 1 // old C leaves the parameters out
	}
	for i := range ours {
		if r.conversion(r.hop(prototype, ours[i]), r.hop(other, theirs[i])) == identical {
			same++
		}
	}
	return same + 1
}

// How well an argument suits a parameter.
const (
	unrelated = iota
	constructed
	converted
	derived
	identical
)

func (r *resolver) conversion(value, wanted *typ) int {
	value, wanted = r.expand(value), r.expand(wanted)
	if value.kind == selfKind {
		value = r.bound(value)
	}
	points := func(t *typ) bool { return t.kind == pointerKind || t.kind == containerKind }
	isClass := func(t *typ) bool { return t.kind == instanceKind && t.decl.Facts().Kind != facts.Enum }
	switch {
	case value.kind == noneKind && points(wanted):
		return derived
	case value.isUnknown() || wanted.isUnknown():
		return converted
	case isSameClass(value, wanted):
		return identical
	case wanted.kind == paramKind || value.kind == instanceKind && wanted.kind == instanceKind && r.viewAs(value, wanted.decl.Key()) != nil:
		return derived
	case value.kind == paramKind:
		return converted
	case points(value) && points(wanted):
		return r.conversion(value.args[0], wanted.args[0])
	case isClass(wanted):
		return constructed
	case wanted.kind == opaqueKind && !isClass(value) && !points(value), value.isFunction() && points(wanted):
		return converted
	}
	return unrelated
}

// cheapest returns the signature whose parameters the arguments of a call convert to best.
// Nearly anything may convert through a constructor, so only their number rules one out.
func (r *resolver) cheapest(candidates []*typ, c call) *typ {
	chosen, highest := candidates[0], -1
	for _, fn := range candidates {
		params, exprs := r.params(fn), fn.decl.Unit.Facts.Code().Exprs
		given, score := len(c.args), 0
		if given > 0 && r.paramAt(fn, given-1) == 0 || given < len(params) && exprs[params[given]].Mode&(facts.Optional|facts.Rest) == 0 {
			continue
		}
		for i := range c.args {
			score += r.conversion(r.roughArgument(c, i), r.wantedOf(fn, c, i))
		}
		if score = 4*score + rank(fn.decl.Facts().TypeParams == 0, fn.decl.Facts().Is(facts.ReadOnly) == c.readOnly); score > highest {
			chosen, highest = fn, score
		}
	}
	return chosen
}

// target returns what a pointer or an array holds, or else the result of a method that stands in for that.
func (r *resolver) target(t *typ, method name) *typ {
	return each(r.expand(t), func(t *typ) *typ {
		if t.kind == pointerKind || t.kind == containerKind {
			return t.args[len(t.args)-1]
		}
		return r.invoke(t, method, call{scope: r.asker})
	})
}
