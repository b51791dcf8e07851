package c

import (
	"strings"

	"github.com/trace/trace/core/internal/extract"
	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/lang/c/internal/layout"
)

// typ describes a type specifier or a type descriptor.
func (x *extractor) typ(n node) expr {
	switch n.Kind() {
	case "type_descriptor":
		return x.derived(n.Field("declarator"), x.typ(n.Field("type")), node{})
	case "primitive_type", "sized_type_specifier":
		return x.primitive(n.Text())
	case "type_identifier", "qualified_identifier", "template_type":
		return x.namedType(n, facts.References)
	case "struct_specifier", "class_specifier", "union_specifier", "enum_specifier":
		if n.Field("body").Exists() {
			return x.record(n, n.Field("name"))
		}
		return x.typ(n.Field("name"))
	case "dependent_type":
		return x.typ(extract.Last(n))
	case "decltype":
		return x.expr(extract.First(n))
	case "macro_type_specifier":
		x.macroCall(n)
		x.typ(n.Field("type"))
	case "", "placeholder_type_specifier":
	default: // an argument of a template may be a value
		x.expr(n)
	}
	return unknown
}

// primitive returns a built-in type. It has no members, and only serves to tell overloads apart.
func (x *extractor) primitive(name string) expr {
	return x.With(facts.OpInstance, x.Import(strings.TrimSuffix(name, " int"), "", 0), 0)
}

func (x *extractor) namedType(n node, kind facts.EdgeKind) expr {
	if template := n.Field("name"); n.Field("scope").Text() == layout.Std && template.Field("name").Text() == "function" {
		return x.typ(extract.First(template.Field("arguments")))
	}
	return x.With(facts.OpInstance, x.name(n, kind, facts.AsType), 0)
}

// name describes a name, which may be qualified and have template arguments. Its last part makes an edge of that kind.
func (x *extractor) name(n node, kind facts.EdgeKind, mode facts.Mode) expr {
	scope, n := x.scopeOf(n)
	e := x.part(scope, lastPart(n), kind, mode)
	if arguments := x.ListOf(n.Field("arguments"), x.typ); arguments != 0 {
		return x.With(facts.OpApply, e, arguments)
	}
	return e
}

// global stands for the scope that a leading `::` names.
const global = ^expr(0)

// scopeOf describes what qualifies a name, or gives None. It also returns the last part.
func (x *extractor) scopeOf(n node) (scope expr, last node) {
	scope = extract.None
	if strings.HasPrefix(n.Text(), "::") {
		scope = global
	}
	parts := qualifiers(n, make([]node, 0, 4))
	for i, part := range parts {
		if part.Kind() == "dependent_name" {
			part = extract.Last(part)
		}
		if i == len(parts)-1 {
			return scope, part
		}
		if part.Kind() == "decltype" {
			scope = x.typ(part)
		} else if scope = x.part(scope, lastPart(part), facts.References, facts.AsType); part.Field("arguments").Exists() {
			scope = x.With(facts.OpApply, scope, x.ListOf(part.Field("arguments"), x.typ))
		}
	}
	return scope, n
}

// part describes one part of a name.
func (x *extractor) part(scope expr, n node, kind facts.EdgeKind, mode facts.Mode) expr {
	switch {
	case (scope == extract.None || scope == global) && n.Text() == layout.Std:
		return x.Import(layout.Std, layout.Std, 0)
	case scope == global:
		e := x.Add(facts.OpName, mode|facts.OrModule, uint32(x.Name(n.Text())), 0)
		x.Refer(e, n, kind)
		return e
	case scope == extract.None && kind == facts.Calls:
		return x.Use(n, kind, mode|x.orExternal())
	case scope == extract.None:
		return x.Use(n, kind, mode)
	}
	return x.UseMemberNamed(scope, functionName(n), n, kind, mode)
}

// orExternal says that a function that the project does not declare is a library's.
// Within a class or a namespace it might also come from a base or from the namespace of an argument.
func (x *extractor) orExternal() facts.Mode {
	if x.Receivers != 0 {
		return 0
	}
	return facts.OrModule
}

// inner returns the declarator within another, if it has one.
func inner(n node) node {
	switch n.Kind() {
	case "reference_declarator", "parenthesized_declarator", "abstract_parenthesized_declarator", "variadic_declarator":
		return extract.Last(n)
	case "attributed_declarator":
		return extract.First(n)
	}
	return n.Field("declarator")
}

// unwrap returns the name in a declarator, or else fallback, and the declarator that makes it a function, if it is one.
func unwrap(n, fallback node) (name, function node) {
	for ; strings.HasSuffix(n.Kind(), "_declarator") && n.Kind() != "structured_binding_declarator"; n = inner(n) {
		switch n.Kind() {
		case "function_declarator":
			function = n
		case "pointer_declarator", "array_declarator", "reference_declarator":
			function = node{}
		}
	}
	if cast := lastPart(n); cast.Kind() == "operator_cast" {
		for function = inner(cast); function.Exists() && function.Kind() != "abstract_function_declarator"; {
			function = firstOf(inner(function), function.Child("abstract_function_declarator"))
		}
	}
	return firstOf(n, fallback), function
}

// derived returns the type that a declarator makes of a base. With the function's own declarator as stop, that is its result.
func (x *extractor) derived(n node, typ expr, stop node) expr {
	for ; n.Exists() && n != stop; n = inner(n) {
		switch strings.TrimPrefix(n.Kind(), "abstract_") {
		case "pointer_declarator":
			typ = x.Wrap(facts.OpPointer, typ)
		case "array_declarator":
			x.expr(n.Field("size"))
			typ = x.Pair(facts.OpContainer, facts.Slice, typ, typ)
		case "function_declarator":
			params := x.Begin()
			x.parameters(n.Field("parameters"), false)
			list, id := x.End(params), x.Member(extract.Spec{Kind: facts.Function, Whole: n})
			x.Decl(id).List, x.Decl(id).Type = list, typ
			typ = x.Of(facts.OpDecl, id)
		}
	}
	return typ
}
