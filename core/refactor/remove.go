package refactor

import (
	"context"
	"slices"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/syntax"
	"github.com/trace/trace/core/internal/wordlist"
	"github.com/trace/trace/core/quality"
	"github.com/trace/trace/core/refactor/internal/scope"
)

// Remove deletes a symbol that nothing uses, with its comment and the imports that only it needed.
func (e *Editor) Remove(ctx context.Context, s graph.Symbol) (*Plan, error) {
	return e.run(ctx, func(j *job) {
		own := e.own(s)
		j.open(own)
		liveness, err := quality.LivenessOf(ctx, s.Snapshot())
		check(err)
		switch verdict := liveness.Of(s); verdict.Confidence {
		case quality.Live:
			refuse("%s is not known to be dead: %s", describe(s), verdict.Reason)
		case quality.Low:
			j.doubt(s.Path(), s.Line(), verdict.Reason)
		case quality.Medium:
			j.note("%s: %s", s.QualifiedName(), verdict.Reason)
		}
		j.remove(own)
	})
}

func (j *job) remove(s graph.Symbol) {
	all := j.blocksOf(s)
	for _, b := range all {
		for _, inner := range append(b.symbol.Within(), b.symbol) {
			for _, e := range inner.Incoming() {
				if !all.hold(e.From.Path(), e.Offset()) && (inner == b.symbol || !inner.IsLocal()) {
					refuse("%s is named at %s, which must go first", inner.QualifiedName(), placeOfEdge(e))
				}
			}
		}
		b.checkRemovable()
	}
	v := j.survey(s)
	v.join(s)
	for _, relative := range v.relatives(s) {
		if relative.Key() != s.Key() {
			refuse("%s goes together with %s", describe(s), describe(relative))
		}
	}
	v.lookAround(func(f *file, at uint32) bool { return all.hold(f.Path(), at) })
	if v.language == golang {
		for _, example := range j.examplesOf(s) {
			refuse("%s is an example of it, which must go first", describe(example))
		}
	}
	all.cut()
	body := all[0].node.Parent
	for body != nil && !body.Is(syntax.Block) {
		body = body.Parent
	}
	if f := all[0].file; v.language == python && body.Parent != nil && !slices.ContainsFunc(scope.Children(body), func(n *node) bool { return !all.hold(f.Path(), n.Start) }) {
		start, _ := withGap(f.Tree.Source, all[0].start, all[len(all)-1].end)
		f.insert(start, indentOf(f.Tree.Source, all[0].code)+"pass\n")
	}
}

// checkRemovable refuses a declaration that matters although nothing names it.
func (b block) checkRemovable() {
	switch s, kind := b.symbol, factsOf(b.symbol).Kind; {
	case b.code != factsOf(s).Start:
		refuse("%s is in a group whose values depend on their places", describe(s))
	case kind == facts.EnumCase:
		refuse("the other cases of %s may depend on the place of %s", holderOf(s).Name(), s.Name())
	case s.IsCallable() || s.IsType() || factsOf(s).Is(facts.Getter):
	case hasEffects(b.node) && b.node.Kind != "const_spec" && b.node.Kind != "const_declaration":
		refuse("%s is given its value by code that may have effects", describe(s))
	case kind != facts.Property:
	case b.language == python && len(holderOf(s).Supertypes()) == 0 && factsOf(holderOf(s)).Head == factsOf(holderOf(s)).Start:
	case b.language == script && !b.node.Is(syntax.Parameter):
	case b.language == golang && !b.job.isFilledByPosition(holderOf(s)):
	case wordlist.Has("java csharp php", b.language.dialects) && !b.node.Is(syntax.Parameter):
	default:
		refuse("%s is a field, and its type may be filled by position or read as a whole", describe(s))
	}
}

// isFilledByPosition reports whether a literal of a Go struct may give its fields without their names.
func (j *job) isFilledByPosition(class graph.Symbol) bool {
	if class.Name() == "" {
		return true
	}
	isPositional := func(n *node) bool {
		return n.Kind == "literal_element" && n.Parent.Kind == "literal_value" && !scope.Is(n.Children[0], "literal_value")
	}
	return slices.ContainsFunc(class.Incoming(), func(e graph.Edge) bool {
		n := j.open(e.From).NodeOf(e)
		literal := scope.Above(n, "composite_literal")
		switch {
		case literal == nil || !scope.Holds(literal.Children[0], n):
			return scope.Above(n, "slice_type", "array_type", "map_type") != nil && scope.Above(n, "type_spec") != nil && scope.Above(n, "field_declaration") == nil
		case scope.Is(literal.Children[0], "type_identifier", "qualified_type", "generic_type"):
			return scope.Child(scope.Child(literal, "literal_value"), "literal_element") != nil
		}
		return contains(literal, func(n *node) bool { return isPositional(n) && n.Parent.Parent.Kind == "literal_element" })
	})
}
