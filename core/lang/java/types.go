package java

import (
	"strings"

	"github.com/trace/trace/core/internal/extract"
	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/lang/internal/jvm"
)

// typ describes a type. That of `var` is unknown.
func (x *extractor) typ(n node) expr {
	switch n.Kind() {
	case "type_identifier", "scoped_type_identifier", "generic_type":
		if n.Text() == "var" {
			return unknown
		}
		return x.namedType(n, facts.References)
	case "integral_type", "floating_point_type", "boolean_type":
		return x.Builtin(box(n.Text()))
	case "void_type":
		return extract.None
	case "array_type":
		return x.dimensions(x.typ(n.Field("element")), n.Field("dimensions"))
	case "annotated_type", "wildcard": // a wildcard counts as its bound
		last := unknown
		for child := range n.Children() {
			last = x.typ(child)
		}
		return last
	case "annotation", "marker_annotation":
		x.annotation(n)
	}
	return unknown
}

func box(primitive string) string {
	switch primitive {
	case "int":
		return "Integer"
	case "char":
		return "Character"
	case "long":
		return "Long"
	case "byte":
		return "Byte"
	case "short":
		return "Short"
	case "float":
		return "Float"
	case "double":
		return "Double"
	}
	return "Boolean"
}

func (x *extractor) arrayOf(element expr) expr {
	return x.Pair(facts.OpContainer, facts.Slice, extract.None, element)
}

func (x *extractor) dimensions(element expr, brackets node) expr {
	for bracket := range brackets.All() {
		if bracket.Kind() == "[" {
			element = x.arrayOf(element)
		}
	}
	return element
}

func splitType(n node) (name, arguments node) {
	switch n.Kind() {
	case "annotated_type":
		return splitType(extract.Last(n))
	case "generic_type":
		return extract.First(n), n.Child("type_arguments")
	}
	return n, node{}
}

// namedType describes a type whose name makes an edge of that kind.
func (x *extractor) namedType(n node, kind facts.EdgeKind) expr {
	name, arguments := splitType(n)
	return x.With(facts.OpInstance, x.typeName(name, kind), x.ListOf(arguments, x.typ))
}

func (x *extractor) typeName(n node, kind facts.EdgeKind) expr {
	switch n.Kind() {
	case "type_identifier", "identifier":
		return x.Use(n, kind, facts.AsType)
	case "scoped_type_identifier", "scoped_identifier":
		if class, ok := x.InPackage(pathOf(n), kind, facts.AsType); ok {
			return class
		}
		outer, arguments := splitType(extract.First(n))
		class := x.typeName(outer, facts.References)
		x.ListOf(arguments, x.typ)
		return x.UseMember(class, extract.Last(n), kind, facts.AsType)
	}
	return unknown
}

// pathOf returns the names of a.b.c, or nil if n is anything else.
func pathOf(n node) jvm.Path {
	switch n.Kind() {
	case "identifier", "type_identifier":
		return append(make(jvm.Path, 0, 8), n)
	case "scoped_identifier", "scoped_type_identifier", "field_access":
		if qualifier := pathOf(extract.First(n)); qualifier != nil && strings.HasSuffix(extract.Last(n).Kind(), "identifier") {
			return append(qualifier, extract.Last(n))
		}
	}
	return nil
}

func (x *extractor) typeParams(declaration node) {
	x.TypeParams(declaration.Field("type_parameters"), func(param node) node { return param.Child("type_identifier") }, func(param node) expr {
		bounds := param.Child("type_bound")
		if only := extract.First(bounds); only == extract.Last(bounds) {
			return x.typ(only)
		}
		return x.Group(facts.OpAll, x.ListOf(bounds, x.typ))
	})
}

func (x *extractor) annotation(n node) {
	annotation := x.typeName(n.Field("name"), facts.References)
	for argument := range n.Field("arguments").Children() {
		if key := argument.Field("key"); key.Exists() {
			if x.Op(annotation) != facts.OpUnknown {
				x.UseMember(annotation, key, facts.References, facts.Called)
			}
			argument = argument.Field("value")
		}
		x.expr(argument)
	}
}
