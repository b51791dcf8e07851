package dart

import (
	"github.com/trace/trace/core/internal/extract"
	"github.com/trace/trace/core/internal/facts"
)

// typ describes a type expression.
func (x *extractor) typ(n node) expr {
	switch n.Kind() {
	case "type":
		if first := extract.First(n); first.Kind() != "type_identifier" {
			return x.typ(first)
		}
		return x.namedType(n, facts.References)
	case "void_type":
		return extract.None
	case "normal_parameter_type":
		return x.typ(extract.Last(n))
	case "typed_identifier", "record_type_field":
		return x.typ(n.Field("type"))
	case "record_type_named_field":
		return x.Labelled(extract.Last(n).Field("name").Text(), x.typ(extract.Last(n)))
	case "record_type":
		return x.Group(facts.OpTuple, x.ListOf(n, x.typ))
	case "function_type":
		return x.Lambda(n, func() {
			x.typeParams(n.Child("type_parameters"))
			list := n.Child("parameter_type_list")
			for param := range extract.OfKind(list, "normal_parameter_type") {
				x.Parameter("", x.typ(param), 0)
			}
			for param := range extract.First(list.Child("optional_parameter_types")).Children() {
				x.Push(x.Param(param.Field("name").Text(), x.typ(param), facts.Optional))
			}
		}, func() expr { return x.typ(n.Child("type")) })
	}
	return unknown
}

// oldFunctionType describes one that is written as a declaration is: `int compare(T a, T b)`.
func (x *extractor) oldFunctionType(n node) expr {
	return x.Lambda(n, func() { x.parameters(n.Child("formal_parameter_list"), unknown) }, func() expr { return x.typ(n.Child("type")) })
}

// namedType describes a type whose name makes an edge of that kind.
func (x *extractor) namedType(n node, kind facts.EdgeKind) expr {
	arguments := n.Child("type_arguments")
	switch extract.First(n).Text() {
	case "dynamic":
		return unknown
	case "FutureOr":
		value := x.typ(extract.First(arguments))
		return x.Union(value, x.Builtin("Future", value))
	}
	return x.With(facts.OpInstance, x.dottedName(n, kind, facts.AsType), x.ListOf(arguments, x.typ))
}

// dottedName describes the names that are the children of n. The last makes an edge of that kind.
func (x *extractor) dottedName(n node, kind facts.EdgeKind, mode facts.Mode) expr {
	named, first := unknown, true
	for part := range n.Children() {
		if part.Kind() != "type_identifier" && (part.Kind() != "identifier" || n.Kind() != "constant_pattern") {
			continue
		}
		edge := kind
		if extract.Next(n, part).Kind() == "." {
			edge = facts.References
		}
		if first {
			named, first = x.identifier(part, edge, mode), false
		} else {
			named = x.UseMember(named, part, edge, mode)
		}
	}
	return named
}

func (x *extractor) typeParams(list node) {
	x.TypeParams(list, func(param node) node { return param.Field("name") }, func(param node) expr { return x.typ(param.Field("bound")) })
}
