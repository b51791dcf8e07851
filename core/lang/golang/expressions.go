package golang

import (
	"github.com/trace/trace/core/internal/extract"
	"github.com/trace/trace/core/internal/facts"
)

func (x extractor) expr(n node) expr { return x.operand(n, facts.References) }

// operand describes an expression whose outermost name makes an edge of that kind.
func (x extractor) operand(n node, kind facts.EdgeKind) expr {
	switch n.Kind() {
	case "identifier":
		if n.Text() == "_" {
			return unknown
		}
		return x.Use(n, kind, 0)
	case "selector_expression":
		return x.UseMember(x.expr(n.Field("operand")), n.Field("field"), kind, 0)
	case "call_expression":
		return x.call(n)
	case "", "nil", "true", "false", "iota", "int_literal", "float_literal", "imaginary_literal", "rune_literal",
		"interpreted_string_literal", "raw_string_literal", "comment":
		return extract.None // an untyped constant takes the type of what it is combined with
	case "parenthesized_expression", "literal_element":
		return x.operand(extract.First(n), kind)
	case "unary_expression":
		return x.unary(n)
	case "binary_expression":
		return x.binary(n)
	case "index_expression":
		container := x.operand(n.Field("operand"), kind)
		return x.Pair(facts.OpIndex, 0, container, x.expr(n.Field("index")))
	case "slice_expression":
		sliced := x.expr(n.Field("operand"))
		for _, bound := range [...]string{"start", "end", "capacity"} {
			x.expr(n.Field(bound))
		}
		return sliced
	case "type_assertion_expression":
		x.expr(n.Field("operand"))
		return x.typ(n.Field("type"))
	case "type_conversion_expression":
		return x.conversion(n)
	case "composite_literal":
		typ := x.typ(n.Field("type"))
		x.literal(n.Field("body"), typ, n.Field("type"))
		return typ
	case "func_literal":
		return x.lambda(n)
	case "variadic_argument":
		return x.Wrap(facts.OpSpread, x.expr(extract.First(n)))
	case "type_identifier", "qualified_type":
		return x.typeName(n, kind)
	case "type_instantiation_expression":
		return x.instantiation(n, kind)
	case "generic_type", "pointer_type", "slice_type", "array_type", "map_type", "channel_type",
		"function_type", "struct_type", "interface_type", "parenthesized_type":
		return x.Wrap(facts.OpClassOf, x.typ(n))
	}
	x.statements(n)
	return unknown
}

func (x extractor) unary(n node) expr {
	value := x.expr(n.Field("operand"))
	switch n.Field("operator").Kind() {
	case "&":
		return x.Wrap(facts.OpPointer, value)
	case "<-":
		return x.Wrap(facts.OpElement, value)
	}
	return value // members and elements are found through a pointer anyway
}

func (x extractor) binary(n node) expr {
	left, right := x.expr(n.Field("left")), x.expr(n.Field("right"))
	switch n.Field("operator").Kind() {
	case "==", "!=", "<", "<=", ">", ">=", "&&", "||":
		return extract.None
	case "<<", ">>":
		return left
	}
	return x.Union(left, right)
}

func (x extractor) call(n node) expr {
	function := n.Field("function")
	callee := x.operand(function, facts.Calls)
	if arguments := n.Field("type_arguments"); arguments.Exists() {
		callee = x.With(facts.OpApply, callee, x.typeList(arguments))
	}
	first, args := unknown, x.Begin()
	for arg := range n.Field("arguments").Children() {
		if !extract.IsComment(arg) {
			value := x.expr(arg)
			if x.Push(value); first == unknown {
				first = value
			}
		}
	}
	list := x.End(args)
	if x.Op(callee) == facts.OpName {
		// These built-ins are generic in ways that no signature can state.
		switch function.Text() {
		case "make":
			return x.With(facts.OpInstance, first, 0)
		case "new":
			return x.Wrap(facts.OpPointer, x.With(facts.OpInstance, first, 0))
		case "append", "min", "max":
			return first
		}
	}
	return x.With(facts.OpCall, callee, list)
}

// conversion describes T(x). Without types, f[T](x) and table[i](x) look like one too.
func (x extractor) conversion(n node) expr {
	typ := n.Field("type")
	if typ.Kind() != "generic_type" {
		x.expr(n.Field("operand"))
		return x.typ(typ)
	}
	callee := x.instantiation(typ, facts.Calls)
	return x.With(facts.OpCall, callee, x.List(x.expr(n.Field("operand"))))
}

// instantiation describes f[A, B] as a value.
func (x extractor) instantiation(n node, kind facts.EdgeKind) expr {
	generic := x.operand(n.Field("type"), kind)
	if arguments := n.Field("type_arguments"); arguments.Exists() {
		n = arguments
	}
	return x.With(facts.OpApply, generic, x.typeList(n))
}

// literal describes the braces of a composite literal. written is its type, if that is spelled out.
func (x extractor) literal(body node, typ expr, written node) {
	element, isContainer := written.Field("element"), true
	switch written.Kind() {
	case "map_type":
		element = written.Field("value")
	case "slice_type", "array_type", "implicit_length_array_type":
	default:
		isContainer = false
	}
	elementType := unknown
	describe := func(item node) {
		if inner := extract.First(item); inner.Kind() != "literal_value" {
			x.expr(inner)
			return
		}
		if elementType == unknown {
			elementType = x.At(facts.OpIndex, 0, typ, 0)
		}
		x.literal(extract.First(item), elementType, element)
	}
	for item := range body.Children() {
		if item.Kind() != "keyed_element" {
			describe(item)
			continue
		}
		switch key := extract.First(item.Field("key")); {
		case key.Kind() == "identifier" && !isContainer:
			x.UseMember(typ, key, facts.References, 0)
		case key.Kind() == "literal_value":
			x.literal(key, x.At(facts.OpElement, 0, typ, 0), written.Field("key"))
		default:
			x.expr(key)
		}
		describe(item.Field("value"))
	}
}
