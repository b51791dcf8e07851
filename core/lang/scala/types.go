package scala

import (
	"slices"
	"strconv"

	"github.com/trace/trace/core/internal/extract"
	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/lang/internal/jvm"
)

func (x *extractor) typ(n node) expr {
	switch n.Kind() {
	case "type_identifier", "stable_type_identifier", "generic_type", "projected_type":
		class, arguments := x.typeName(n, facts.References)
		return x.With(facts.OpInstance, class, x.ListOf(arguments, x.typ))
	case "lazy_parameter_type", "repeated_parameter_type", "annotated_type", "upper_bound":
		return x.typ(extract.First(n))
	case "tuple_type":
		return x.tuple(n, x.typ)
	case "compound_type":
		var parts []expr
		for part := range n.Children() {
			if part.FieldName() != "" {
				parts = append(parts, x.typ(part))
			}
		}
		slices.Reverse(parts) // the last one mixed in is searched first
		return x.Group(facts.OpAll, x.List(parts...))
	case "infix_type":
		switch left, right := x.typ(n.Field("left")), x.typ(n.Field("right")); n.Field("operator").Text() {
		case "|":
			return x.Union(left, right)
		case "&":
			return x.Group(facts.OpAll, x.List(left, right))
		}
	case "singleton_type":
		if extract.First(n).Text() == "this" {
			return x.this()
		}
		return x.Qualified(pathOf(extract.First(n)), facts.References, 0, 0)
	case "function_type":
		return x.Lambda(n, func() {
			for param := range n.Field("parameter_types").Children() {
				x.Parameter("", x.typ(param), 0)
			}
		}, func() expr { return x.typ(n.Field("return_type")) })
	default:
		x.ListOf(n, x.typ)
	}
	return unknown
}

// tuple describes the type or the value in brackets, or the tuple of several.
func (x *extractor) tuple(n node, describe func(node) expr) expr {
	var parts []expr
	for part := range n.Children() {
		if !extract.IsComment(part) {
			parts = append(parts, describe(part))
		}
	}
	if len(parts) == 1 {
		return parts[0]
	}
	return x.Builtin("Tuple"+strconv.Itoa(len(parts)), parts...)
}

// typeName describes the class that a type names, and returns its type arguments too.
func (x *extractor) typeName(n node, kind facts.EdgeKind) (class expr, arguments node) {
	if n.Kind() == "generic_type" {
		n, arguments = n.Field("type"), n.Field("type_arguments")
	}
	if n.Kind() == "projected_type" {
		return x.Selected(x.typ(n.Field("type")), n.Field("selector"), kind, facts.AsType), arguments
	}
	return x.path(pathOf(n), kind, facts.AsType), arguments
}

// path describes a dotted name, which may start at a value, at something imported or at the root.
func (x *extractor) path(p jvm.Path, kind facts.EdgeKind, mode facts.Mode) expr {
	if len(p) < 2 || !x.isInScope(p[0]) {
		return x.Qualified(p, kind, mode, 0)
	}
	e := x.name(p[0], facts.References)
	for _, part := range p[1 : len(p)-1] {
		e = x.Selected(e, part, facts.References, 0)
	}
	return x.Selected(e, p[len(p)-1], kind, mode)
}

// isInScope reports whether a name is known to be something other than a root package.
func (x *extractor) isInScope(name node) bool {
	_, count := x.TopLevelNamed(name.Text())
	return count > 0 || jvm.IsCapitalized(name.Text()) || x.Bound(name.Text()) || x.values[name.Text()] || name.Text() == "this"
}

// pathOf returns the names of a.b.c, or nil if n is anything else.
func pathOf(n node) jvm.Path {
	switch n.Kind() {
	case "identifier", "type_identifier", "operator_identifier":
		return jvm.Path{n}
	case "stable_identifier", "stable_type_identifier", "field_expression":
		if qualifier := pathOf(extract.First(n)); qualifier != nil {
			return append(qualifier, extract.Last(n))
		}
	}
	return nil
}

func (x *extractor) typeParams(list node) {
	x.TypeParams(list, func(param node) node {
		if param.FieldName() == "name" {
			return param
		}
		if param.FieldName() == "" {
			return param.Field("name")
		}
		return node{}
	}, func(param node) expr {
		if param.FieldName() != "name" {
			return x.typ(param.Child("upper_bound"))
		}
		// An invariant parameter has no node of its own: its bounds follow its name.
		bound, passed := unknown, false
		for next := range list.Children() {
			if passed && next.FieldName() != "bound" && next.FieldName() != "type_parameters" {
				break
			}
			if passed && next.Kind() == "upper_bound" {
				bound = x.typ(next)
			} else if passed {
				x.typ(next)
			}
			passed = passed || next == param
		}
		return bound
	})
}
