package link

import (
	"slices"

	"github.com/trace/trace/core/internal/facts"
)

// A query says who looks a name up, and so which of the declarations of a key are meant.
type query struct {
	from      *scope
	mode      facts.Mode
	outside   bool // from beyond the module
	public    bool // through a wildcard
	static    bool // on a class rather than on an instance
	member    bool // of a type
	singleton bool // which is one
}

// isPreference reports whether a query that finds nothing should be asked again, relaxed.
func (q query) isPreference() bool {
	return q.from.Rules.CallableValues && q.mode&(facts.Called|facts.NotCalled) != 0
}

func (q query) isInvoked() bool { return q.mode&facts.Invoked == facts.Invoked }

func (q query) relaxed() query {
	q.mode &^= facts.Invoked | facts.NotCalled
	return q
}

func (q query) sees(d Decl) bool {
	decl := d.Facts()
	switch {
	case decl.Kind == facts.TypeParam && q.member && !d.Unit.Rules.AssociatedTypes:
		return false
	case q.member && d.Unit.Rules.BareCalls && d.Unit.Facts.Decls[decl.Parent].Is(facts.Singleton) != q.singleton:
		return false
	case q.isInvoked() && isInvocable(d):
	case q.mode&facts.Called != 0 && !decl.Kind.IsCallable() && decl.Kind != facts.Alias, q.mode&facts.NotCalled != 0 && decl.Kind.IsCallable():
		return false
	case q.member && decl.Kind.IsCallable() && d.Unit.Rules.StaticsApart:
		return decl.Is(facts.Static) == q.static
	case q.mode&facts.AsType != 0 && d.Unit.Rules.Nominal && decl.Kind >= facts.Function && decl.Kind <= facts.EnumCase:
		return false
	case q.public || q.outside && d.Unit.Rules.ExplicitExports:
		return decl.Is(facts.Exported)
	}
	return q.outside || !decl.Is(facts.ExportOnly) || decl.Parent != 0
}

// declsOf appends the declarations of a key, and records the lookup.
func (r *resolver) declsOf(decls []Decl, m *module, key Key) []Decl {
	if len(m.units) == 0 || !m.units[0].library {
		r.record(key.read())
	}
	return m.appendDistinct(decls, key)
}

// pushKey pushes the declarations of a key that a query means, and reports whether there were any.
func (r *resolver) pushKey(m *module, key Key, q query) bool {
	var buffer [8]Decl
	decls := r.declsOf(buffer[:0], m, key)
	includes := q.from.Rules.Includes && m == q.from.module && !q.from.library
	if includes {
		decls = r.appendIncluded(decls, m, key, q.from)
	}
	if len(decls) == 0 {
		return false
	}
	q.mode |= r.wanted
	decls = slices.DeleteFunc(decls, func(d Decl) bool { return !q.sees(d) })
	if len(decls) > 1 && includes {
		decls = r.chooseIncluded(decls, q)
	} else if len(decls) > 1 {
		decls = r.choose(decls, q)
	}
	pushed := false
	for _, d := range decls {
		pushed = r.pushDecl(d, q) || pushed
	}
	return pushed
}

// maxTwins bounds the declarations that one name may mean.
const maxTwins = 64

// choose keeps the declarations of one key that suit a query best.
func (r *resolver) choose(decls []Decl, q query) []Decl {
	decls = best(decls, func(d Decl) int {
		decl := d.Facts()
		isValue := decl.Kind != facts.Interface && (decl.Kind != facts.Type || d.Unit.Rules.Structural) || d.Unit.Rules.Nominal
		if d.Unit.Rules.ImplBlocks { // a module may share its name with a function, or with an import, which is a Fallback
			isValue = decl.Kind != facts.Namespace && (decl.Kind != facts.Alias || decl.Is(facts.Fallback))
		}
		isType := decl.Kind.IsType() || decl.Kind == facts.Namespace || decl.Kind == facts.Alias
		return rank(
			q.mode&facts.AsType != 0 && isType || q.mode&facts.AsType == 0 && isValue,
			decl.Is(facts.Static) == q.static || d.Unit.Rules.Overloads && (decl.Kind.IsCallable() || !d.Unit.Rules.Labels),
			!decl.Is(facts.Fallback),
			!decl.Is(facts.Assigned) || decl.Type != 0,
			!decl.Is(facts.Assigned),
		)
	})
	decls = best(decls, q.suitability)
	if first := decls[0].Unit; first != decls[len(decls)-1].Unit && !first.library && !q.from.library {
		layout := r.program.layout(first.Rules)
		if first.Rules.Packages || first.Rules.Separators != "" {
			r.record(twinsRead)
		}
		decls = best(decls, func(d Decl) int {
			// Overloads in several files, as of a partial class, stay together.
			return 2*layout.Fit(q.from.Path, d.Unit.Path) + rank(d.Unit == q.from.Unit && !first.Rules.Overloads)
		})
	}
	return decls[:min(len(decls), maxTwins)]
}

// rank orders by the first condition, then by the second, and so on.
func rank(conditions ...bool) (score int) {
	for _, holds := range conditions {
		if score *= 2; holds {
			score++
		}
	}
	return score
}

// best keeps, in place, the declarations with the highest score.
func best(decls []Decl, score func(Decl) int) []Decl {
	kept, highest := decls[:1], score(decls[0])
	for _, d := range decls[1:] {
		switch s := score(d); {
		case s > highest:
			kept, highest = append(kept[:0], d), s
		case s == highest:
			kept = append(kept, d)
		}
	}
	return kept
}
