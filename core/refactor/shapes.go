package refactor

import (
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/syntax"
	"github.com/trace/trace/core/refactor/internal/scope"
)

// keysOf returns those that an object literal spells out.
func keysOf(object *node) (keys []string) {
	for item := range object.Code() {
		if len(item.Children) > 0 && item.Kind != "spread_element" {
			item = item.Children[0]
		}
		if len(item.Children) == 0 {
			keys = append(keys, item.Text())
		}
	}
	return keys
}

// shapeOf returns the names of the members of a type or an object, and of those that a value of it must have.
func shapeOf(holder graph.Symbol) (all, required []string) {
	holders := []graph.Symbol{holder}
	if holder.IsType() && holder.Name() != "" {
		holders = append(holders, holder.AllSupertypes()...)
	}
	for _, h := range slices.DeleteFunc(holders, graph.Symbol.IsExternal) {
		for d := range everyDecl(h) {
			if factsOf(d).Parent == h.Decl().ID && isMember(d) && !factsOf(d).Is(facts.Constructor|facts.Static) {
				if all = append(all, d.Name()); !factsOf(d).Is(facts.Omissible) {
					required = append(required, d.Name())
				}
			}
		}
	}
	return all, required
}

func isSubset(some, all []string) bool {
	return !slices.ContainsFunc(some, func(name string) bool { return !slices.Contains(all, name) })
}

// couldBeHolder reports whether an object with those keys could be a value of a type that has one of the family.
// At least so many keys must speak for it.
func (v *survey) couldBeHolder(keys []string, least int) bool {
	return slices.ContainsFunc(v.family, func(s graph.Symbol) bool {
		all, required := shapeOf(holderOf(s))
		return isSubset(keys, all) && len(keys) >= least || isSubset(required, keys) && len(required) > 1
	})
}

// lookalikes returns the members of other types that must agree with s, where types are compared by their members.
func (v *survey) lookalikes(s graph.Symbol) []graph.Symbol {
	return slices.DeleteFunc(slices.Clone(v.namesakes), func(other graph.Symbol) bool { return v.has(other) || !isMember(s) || !v.isLookalike(s, other) })
}

// doubtLookalikes lists those that are not of the family, and the members of objects that are handed to unknown code.
func (v *survey) doubtLookalikes() {
	for _, s := range v.family {
		for _, other := range v.lookalikes(s) {
			v.doubt(other.Path(), other.Line(), "a member of a type with the same shape, which may be used in its place")
		}
		if v.language != script || !isMember(s) || holderOf(s).IsZero() || holderOf(s).IsType() || holderOf(s).Name() != "" || v.isTypedKey(s) || len(v.family) > 1 {
			continue
		}
		f := v.open(s)
		if object := scope.Above(f.Declaration(s), "object"); object != nil && (object.Parent.Is(syntax.Arguments) || s.UseCount() == 0) {
			v.doubt(s.Path(), s.Line(), "its object is passed on, to code that may read it by name")
		}
	}
}

// isLookalike reports whether the types of two members may be used for each other, by their shapes.
func (v *survey) isLookalike(s, other graph.Symbol) bool {
	ours, theirs := holderOf(s), holderOf(other)
	if !isMember(other) || ours.IsZero() || theirs.IsZero() || ours == theirs || v.language != golang && v.language != script {
		return false
	}
	ourNames, weRequire := shapeOf(ours)
	theirNames, theyRequire := shapeOf(theirs)
	if v.language == golang { // Structs convert to each other if their fields are the same.
		isReachable := s.IsExported() || moduleOf(s) == moduleOf(other)
		return !s.IsCallable() && isReachable && slices.Equal(ourNames, theirNames) && v.mayConvert(ours, theirs) && v.mayMeet(ours, theirs)
	}
	accepts := func(typ graph.Symbol, all, required []string, member graph.Symbol, offered []string) bool {
		if !typ.IsType() || factsOf(typ).Kind == facts.Enum {
			return false
		}
		if !holderOf(member).IsType() { // The keys of a literal that hold plain data are no symbols, and a spread may give the rest.
			if object := scope.Above(v.open(member).Declaration(member), "object"); object != nil {
				if offered = keysOf(object); scope.Child(object, "spread_element") != nil && isSubset(offered, all) {
					return true
				}
			}
		}
		return isSubset(required, offered) && (len(required) > 0 || isSubset(offered, all) || isSubset(all, offered))
	}
	isApart := func(m graph.Symbol) bool {
		return !m.IsExported() || factsOf(m).Is(facts.Static) || !holderOf(m).IsType() && v.isTypedKey(m)
	}
	return !isApart(s) && !isApart(other) && (accepts(ours, ourNames, weRequire, other, theirNames) || accepts(theirs, theirNames, theyRequire, s, ourNames)) && v.mayMeet(ours, theirs)
}

// isTypedKey reports whether a member of an object literal is known to be that of some type.
func (v *survey) isTypedKey(s graph.Symbol) bool {
	f := v.open(s)
	at, _ := f.nameOffset(s)
	return slices.ContainsFunc(f.edgesAt(at), func(e graph.Edge) bool {
		return !e.To.IsZero() && e.To.Key() != s.Key() && (isMember(e.To) || e.To.IsExternal())
	})
}

// handlers returns the top-level symbols and members whose code may hold a value of a type or an object:
// those that name it, or name something that is declared with it.
func (v *survey) handlers(holder graph.Symbol) map[graph.Key]bool {
	if found, ok := v.handling[holder]; ok {
		return found
	}
	var carriers []graph.Symbol
	for carrier := holder; !carrier.IsZero() && !carrier.IsFile(); carrier = carrier.Parent() {
		if carriers = append(carriers, carrier); carrier.Name() != "" {
			break
		}
	}
	if holder.IsType() && holder.Name() != "" {
		carriers = append(carriers, holder.AllSubtypes()...)
	}
	found := map[graph.Key]bool{holder.Outermost().Key(): true}
	for range 2 {
		var next []graph.Symbol
		for _, carrier := range slices.DeleteFunc(graph.Distinct(carriers), graph.Symbol.IsFile) {
			found[carrier.Outermost().Key()] = true
			for _, e := range carrier.Incoming(graph.References, graph.Calls) {
				if found[e.From.Outermost().Key()] = true; !e.From.IsCallable() || e.Offset() < factsOf(e.From).HeadEnd || factsOf(e.From).Type == 0 {
					next = append(next, e.From)
				}
			}
		}
		carriers = next
	}
	v.handling[holder] = found
	return found
}

// isNear reports whether the code around a node may hold a value that has one of the family.
func (v *survey) isNear(f *file, n *node) bool {
	around := f.Enclosing(n).Outermost().Key()
	return slices.ContainsFunc(v.family, func(s graph.Symbol) bool {
		return isMember(s) && !holderOf(s).IsZero() && v.handlers(holderOf(s))[around]
	})
}

// mayMeet reports whether some code may hold values of both of two types.
func (v *survey) mayMeet(a, b graph.Symbol) bool {
	ours := v.handlers(a)
	for key := range v.handlers(b) {
		if ours[key] {
			return true
		}
	}
	return false
}

// mayConvert reports whether a value of one Go struct may be given to the other: a named one must be converted to.
func (v *survey) mayConvert(a, b graph.Symbol) bool {
	if a.Name() == "" || b.Name() == "" {
		isApart := func(s graph.Symbol) bool {
			return s.Outermost().IsCallable() && factsOf(s).Start > factsOf(s.Outermost()).HeadEnd
		}
		return a.Outermost() == b.Outermost() || !isApart(a) || !isApart(b)
	}
	return slices.ContainsFunc(append(a.Incoming(), b.Incoming()...), func(e graph.Edge) bool {
		rest := e.Text()[min(e.Column+len(e.Name()), len(e.Text())):]
		return strings.HasPrefix(rest, "(") || strings.HasPrefix(rest, ")(")
	})
}
