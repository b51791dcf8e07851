package rust

import (
	"strings"

	"github.com/trace/trace/core/internal/extract"
	"github.com/trace/trace/core/internal/facts"
)

// typ describes a type expression.
func (x *extractor) typ(n node) expr {
	switch n.Kind() {
	case "type_identifier", "identifier", "scoped_type_identifier", "scoped_identifier", "generic_type", "generic_type_with_turbofish":
		return x.namedType(n, facts.References)
	case "primitive_type":
		return x.Builtin(n.Text())
	case "reference_type", "pointer_type", "higher_ranked_trait_bound":
		return x.typ(n.Field("type"))
	case "qualified_type":
		x.typ(n.Field("alias"))
		return x.typ(n.Field("type"))
	case "abstract_type", "dynamic_type":
		return x.typ(n.Field("trait"))
	case "bracketed_type":
		return x.typ(extract.First(n))
	case "array_type":
		x.expr(n.Field("length"))
		return x.Builtin("slice", x.typ(n.Field("element")))
	case "tuple_type":
		if !n.Child(",").Exists() {
			return x.typ(extract.First(n))
		}
		members := x.Begin()
		x.pushTypeArguments(n)
		return x.Group(facts.OpTuple, x.End(members))
	case "bounded_type", "trait_bounds":
		bounds := x.Begin()
		x.pushBounds(n, facts.References)
		return x.EndAll(bounds)
	case "function_type":
		return x.functionType(n)
	case "unit_type", "never_type":
		return extract.None
	}
	return unknown
}

func (x *extractor) namedType(n node, kind facts.EdgeKind) expr {
	switch {
	case n.Text() == "Self":
		return x.self
	case n.Text() == "_":
		return x.hole
	case x.isProjection(n):
		return x.associated(x.typ(n.Field("path")), n.Field("name").Text())
	}
	class, args := x.path(n, kind, qualifier), x.Begin()
	if name := lastName(n).Text(); name != "Vec" && name != "VecDeque" && !strings.HasSuffix(name, "Set") {
		x.hole = unknown // it would be only a part of the item
	}
	x.pushTypeArguments(n.Field("type_arguments"))
	return x.With(facts.OpInstance, class, x.End(args))
}

// isProjection reports whether n names an associated type, as Self::Item and T::Item do.
func (x *extractor) isProjection(n node) bool {
	path := n.Field("path")
	return path.Kind() == "bracketed_type" || path.Kind() == "identifier" && (path.Text() == "Self" || x.isTypeParam(path))
}

func (x *extractor) isTypeParam(name node) bool {
	if !x.Bound(name.Text()) {
		return false
	}
	e, _ := x.Lookup(name.Text(), facts.AsType)
	return x.Op(e) == facts.OpDecl && x.Decl(x.DeclOf(e)).Kind == facts.TypeParam
}

func (x *extractor) associated(of expr, name string) expr {
	if of == unknown {
		return unknown
	}
	return x.Pair(facts.OpLookup, facts.AsType, of, x.Literal(name, "str"))
}

func (x *extractor) pushTypeArguments(list node) {
	for n := range list.Children() {
		switch {
		case n.Kind() == "type_binding":
			x.Push(x.Keyword(n.Field("name").Text(), x.typ(n.Field("type"))))
		case n.Kind() != "lifetime" && !extract.IsComment(n):
			x.Push(x.typ(n))
		}
	}
}

// pushBounds pushes the traits of `A + B`, other than those that have no methods.
func (x *extractor) pushBounds(list node, kind facts.EdgeKind) {
	for n := range list.Children() {
		switch name := n.Text(); {
		case name == "Send" || name == "Sync" || name == "Sized" || name == "Unpin":
		case n.Kind() == "bounded_type":
			x.pushBounds(n, kind)
		case lastName(n).Kind() == "type_identifier" && n.Kind() != "dynamic_type" && n.Kind() != "reference_type":
			x.Push(x.namedType(n, kind))
		default:
			if bound := x.typ(n); bound != unknown {
				x.Push(bound)
			}
		}
	}
}

func (x *extractor) functionType(n node) expr {
	var params []expr
	withAttributes(n.Field("parameters"), func(param node, _ []node) {
		if param.Kind() == "parameter" {
			param = param.Field("type")
		}
		params = append(params, x.typ(param))
	})
	return x.FunctionType(n, params, x.result(n))
}

// generics declares the type parameters of an item, with the bounds of its where clause too.
func (x *extractor) generics(item node) (params []expr) {
	var declared []node
	for n := range item.Field("type_parameters").Children() {
		if n.Kind() == "type_parameter" || n.Kind() == "const_parameter" {
			id := x.Declare(extract.Spec{Kind: facts.TypeParam, At: n.Field("name"), Whole: n})
			declared, params = append(declared, n), append(params, x.Of(facts.OpDecl, id))
		}
	}
	where := map[string][]node{}
	for predicate := range item.Child("where_clause").Children() {
		left := predicate.Field("left").Text()
		where[left] = append(where[left], predicate.Field("bounds"))
	}
	for i, n := range declared {
		bounds := x.Begin()
		for _, list := range append(where[n.Field("name").Text()], n.Field("bounds")) {
			x.pushBounds(list, facts.References)
		}
		bound, fallback := x.EndAll(bounds), x.typ(n.Field("default_type"))
		d := x.Decl(x.DeclOf(params[i]))
		if d.Type, d.Value = bound, fallback; x.Op(bound) == facts.OpDecl {
			param, _ := x.Lookup(n.Field("name").Text(), qualifier)
			x.closures[x.With(facts.OpInstance, param, 0)] = bound
		}
	}
	return params
}
