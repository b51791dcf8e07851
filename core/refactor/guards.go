package refactor

import (
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/syntax"
	"github.com/trace/trace/core/refactor/internal/scope"
)

// guarded returns the members that a name means within a type guard of TypeScript, whatever its parameter is said to be:
// where a function returns `x is T`, both `x.a` and `"a" in x` test for the a of T.
func (v *survey) guarded(f *file, n *node) (members []graph.Symbol) {
	if !v.isMember || !f.isTyped() {
		return nil
	}
	var tested *node
	if literal := literalAround(n); literal != nil && n.Text() == v.old && strings.HasPrefix(scope.After(literal), "in ") {
		tested = literal.Parent.Children[len(literal.Parent.Children)-1]
	} else if scope.IsMemberName(n) {
		tested = n.Parent.Get(syntax.Value)
	}
	for tested = tested.Bare(); scope.Is(tested, "as_expression") && strings.HasSuffix(tested.Text(), " as any"); {
		tested = tested.Children[0].Bare()
	}
	function := scope.Function(n)
	predicate := scope.Child(scope.Child(function, "type_predicate_annotation"), "type_predicate")
	if predicate == nil || len(predicate.Children) != 2 || !tested.Is(syntax.Name) || tested.Text() != predicate.Children[0].Text() {
		return nil
	}
	if variable := f.variables().Of(tested); variable == nil || variable.Scope != function {
		return nil // A local hides the parameter.
	}
	typ := predicate.Children[1]
	if typ.Kind == "generic_type" {
		typ = typ.Children[0]
	}
	if class := f.Target(typ); class.InProject() && class.IsType() {
		for _, holder := range append(class.AllSupertypes(), class) {
			members = append(members, holder.Members()...)
		}
	}
	return slices.DeleteFunc(members, func(m graph.Symbol) bool { return bare(m) != v.old })
}

// isMadeHere reports whether a class or an object of the project has one of the family.
// If none does, what a guard tests comes from outside, and keeps its names.
func (v *survey) isMadeHere() bool {
	return slices.ContainsFunc(v.family, func(s graph.Symbol) bool {
		return scope.Is(scope.Above(v.open(s).Declaration(s), "class_body", "object", "object_type", "interface_body"), "class_body", "object")
	})
}
