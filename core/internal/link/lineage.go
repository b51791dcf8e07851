package link

import (
	"slices"

	"github.com/trace/trace/core/internal/facts"
)

// A lineage is the memoized ancestors of a class.
type lineage struct {
	ancestors []*typ
	height    uint8
	// reads holds what asker looked up to work it out. Whoever uses it depends on the same.
	asker *scope
	reads []readKey
}

// A lineageKey has the hops that were left if they ran out, and otherwise cut.
type lineageKey struct {
	class Key
	hops  uint8
}

// ancestors returns what a class derives from, in the order of member lookup and
// in terms of its own type parameters. Not all are instances: a named type may
// be made from any type.
func (r *resolver) ancestors(class Decl) []*typ {
	if class.Unit.library && !r.asker.library {
		defer r.leaveLibrary(r.enterLibrary(r.scope(class.Unit)))
	}
	whole, short := lineageKey{classKey(class), cut}, lineageKey{classKey(class), r.hops}
	l := r.lineages[whole]
	if l == nil || l.height > r.hops {
		l = r.lineages[short]
	}
	if l == nil {
		outer, tracing := r.begin(), r.tracing
		l = &lineage{asker: r.asker}
		r.tracing = l
		self := declared(instanceKind, class, nil)
		if class.Unit.Rules.Order == Shallowest {
			l.ancestors = r.breadthFirst(self)
		} else {
			l.ancestors = r.linearize(self, nil)[1:]
		}
		slices.Sort(l.reads)
		r.tracing, l.reads = tracing, slices.Compact(l.reads)
		if l.height = r.end(outer); l.height == cut {
			r.lineages[short] = l
		} else {
			r.lineages[whole] = l
		}
	}
	r.height = max(r.height, l.height)
	for _, key := range l.reads {
		r.record(key)
	}
	return l.ancestors
}

// bases returns the direct bases of an instance, from every declaration of its class.
func (r *resolver) bases(t *typ) []*typ {
	if t.kind != instanceKind || !r.spend() {
		return nil
	}
	var bases []*typ
	var add func(base *typ)
	add = func(base *typ) {
		if base.isIndirect() { // working it out may need these very ancestors
			base = r.nested(func() *typ { return r.bound(base) })
		}
		switch {
		case base.kind == unionKind || base.kind == allKind:
			for _, part := range base.args {
				add(part)
			}
		case base.kind == pointerKind:
			add(base.args[0])
		case base.kind > noneKind && !isSameClass(base, t):
			bases = append(bases, base)
		}
	}
	var buffer [8]Decl
	for _, twin := range r.declsOf(buffer[:0], r.moduleOf(t.decl.Unit), t.decl.Key()) {
		decl := twin.Facts()
		if decl.Kind.IsCallable() || isSingleton(twin) != isSingleton(t.decl) {
			continue
		}
		for _, base := range r.list(twin, decl.List) {
			add(substitute(r.hop(twin, base), t.env))
		}
		if decl.Kind == facts.Type {
			add(substitute(r.hop(twin, decl.Type), t.env))
		}
	}
	r.addedBases(t, add)
	return bases
}

func isSameClass(a, b *typ) bool {
	return a.hash == b.hash || a.kind == instanceKind && b.kind == instanceKind && classKey(a.decl) == classKey(b.decl)
}

func includes(classes []*typ, t *typ) bool {
	return slices.ContainsFunc(classes, func(class *typ) bool { return isSameClass(class, t) })
}

// maxBreadth bounds the embedded types that are searched.
const maxBreadth = 256

func (r *resolver) breadthFirst(t *typ) []*typ {
	order := []*typ{t}
	for i := 0; i < len(order) && i < maxBreadth; i++ {
		for _, base := range r.bases(order[i]) {
			if !includes(order, base) {
				order = append(order, base)
			}
		}
	}
	return order[1:]
}

// maxGenerations bounds how far up a hierarchy members are looked for.
const maxGenerations = 40

// linearize returns t and its ancestors in C3 order. Where the bases allow none, the first base wins.
func (r *resolver) linearize(t *typ, below []*typ) []*typ {
	if len(below) == maxGenerations {
		return []*typ{t}
	}
	below = append(below, t)
	bases := slices.DeleteFunc(r.bases(t), func(base *typ) bool { return includes(below, base) })
	order := []*typ{t}
	if len(bases) == 1 {
		return append(order, r.linearize(bases[0], below)...)
	}
	var lines [][]*typ
	for _, base := range bases {
		lines = append(lines, r.linearize(base, below))
	}
	lines = append(lines, bases)
	for {
		if lines = slices.DeleteFunc(lines, func(line []*typ) bool { return len(line) == 0 }); len(lines) == 0 {
			return order
		}
		ready := slices.IndexFunc(lines, func(candidate []*typ) bool {
			return !slices.ContainsFunc(lines, func(line []*typ) bool { return includes(line[1:], candidate[0]) })
		})
		next := lines[max(ready, 0)][0]
		order = append(order, next)
		for i, line := range lines {
			lines[i] = slices.DeleteFunc(line, func(class *typ) bool { return isSameClass(class, next) })
		}
	}
}

// viewAs returns t as an instance of the class with that key, or nil if it is none.
func (r *resolver) viewAs(t *typ, class Key) *typ {
	return r.ancestor(t, func(a *typ) bool { return a.kind == instanceKind && a.decl.Key() == class })
}

// ancestor returns the first of t and its ancestors that matches, or nil.
func (r *resolver) ancestor(t *typ, matches func(*typ) bool) *typ {
	if matches(t) {
		return t
	}
	if t.kind == instanceKind {
		for _, base := range r.ancestors(t.decl) {
			if matches(base) {
				return substitute(base, t.env)
			}
		}
	}
	return nil
}

// underlying returns the container, function or tuple that a named type is made from, or else t.
func (r *resolver) underlying(t *typ) *typ {
	if t.kind == instanceKind && t.decl.Facts().Kind == facts.Type {
		if made := r.ancestor(t, func(a *typ) bool { return a.kind != instanceKind && a.kind != opaqueKind }); made != nil {
			return made
		}
	}
	return t
}
