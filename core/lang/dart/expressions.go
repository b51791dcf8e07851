package dart

import (
	"github.com/trace/trace/core/internal/extract"
	"github.com/trace/trace/core/internal/facts"
)

func (x *extractor) expr(n node) expr { return x.value(n, unknown) }

// value describes an expression of which the code around it expects a type.
func (x *extractor) value(n node, expected expr) expr {
	switch n.Kind() {
	case "identifier", "identifier_dollar_escaped", "member_expression", "null_aware_member_expression", "assignable_expression", "instantiation_expression",
		"cascade_selector", "cascade_member_expression", "cascade_null_aware_member_expression":
		return x.name(n, facts.References)
	case "call_expression", "cascade_call_expression":
		return x.call(n, expected)
	case "new_expression", "const_object_expression":
		return x.instantiate(n.Field("type"), n.Field("constructor"), n.Field("arguments"))
	case "constructor_invocation":
		return x.instantiate(n, n.Field("constructor"), n.Field("arguments"))
	case "static_member_shorthand":
		x.UseMember(x.Wrap(facts.OpClassOf, expected), n.Child("identifier"), facts.References, 0)
		x.arguments(unknown, node{}, n.Child("arguments"))
		return x.Contextual(expected)
	case "this":
		return x.receiver()
	case "super":
		return x.Wrap(facts.OpSuper, x.this)
	case "", "label", "symbol_literal":
		return unknown
	case "null_literal":
		return extract.None
	case "string_literal":
		x.children(n)
		return x.Builtin("String")
	case "decimal_integer_literal", "hex_integer_literal":
		return x.Builtin("int")
	case "decimal_floating_point_literal":
		return x.Builtin("double")
	case "true", "false":
		return x.Builtin("bool")
	case "parenthesized_expression", "null_assertion_expression", "cascade_null_assertion_expression", "unary_expression":
		return x.value(extract.LastOperand(n), expected)
	case "record_field":
		return x.Labelled(extract.First(n.Child("label")).Text(), x.expr(extract.LastOperand(n)))
	case "await_expression":
		return x.Wrap(facts.OpAwait, x.expr(extract.LastOperand(n)))
	case "throw_expression":
		x.children(n)
		x.Stop()
		return extract.None
	case "function_expression":
		return x.Lambda(n, func() {
			x.typeParams(n.Child("type_parameters"))
			x.parameters(n.Child("formal_parameter_list"), expected)
		}, func() expr { return x.body(n.Field("body"), x.Wrap(facts.OpResultOf, expected)) })
	case "index_expression", "null_aware_index_expression", "cascade_index_expression", "cascade_null_aware_index_expression":
		return x.Pair(facts.OpIndex, 0, x.expr(n.Field("object")), x.expr(n.Field("index")))
	case "assignment_expression":
		value := x.value(n.Field("right"), x.expr(n.Field("left")))
		if n.Field("operator").Kind() == "=" {
			x.Assign(extract.First(n).Text(), value, facts.UnionOnly)
		}
		return value
	case "type_cast_expression":
		x.expr(extract.FirstOperand(n))
		return x.typ(extract.Last(extract.Last(n)))
	case "type_test_expression", "logical_and_expression", "logical_or_expression":
		x.test(n)
		return x.Builtin("bool")
	case "equality_expression", "relational_expression":
		x.value(extract.LastOperand(n), x.expr(extract.FirstOperand(n)))
		return x.Builtin("bool")
	case "conditional_expression":
		var a, b expr
		x.If(x.test(extract.FirstOperand(n)), func() { a = x.value(n.Field("consequence"), expected) }, func() { b = x.value(n.Field("alternative"), expected) })
		return x.Union(a, b)
	case "if_null_expression", "additive_expression", "multiplicative_expression":
		return x.operation(n, expected)
	case "cascade":
		return x.cascade(n, expected)
	case "record_literal":
		return x.Group(facts.OpTuple, x.ListOf(n, x.expr))
	case "list_literal", "set_or_map_literal":
		return x.collection(n, expected)
	}
	return x.statement(n, expected)
}

// operation describes a run of operands, which starts from the type of the first that is known.
func (x *extractor) operation(n node, expected expr) (result expr) {
	operator := ""
	for part := range n.All() {
		if part.FieldName() == "operator" || !part.Named() && part.Kind() != "this" {
			operator = part.Text()
			continue
		}
		// A later one may not run, and so may throw.
		x.Breakable(true, func() {
			if value := x.value(part, expected); result == unknown {
				result = value
			} else if operator != "??" && !extract.IsComment(part) {
				result = x.Operate(result, "operator "+operator, value)
			}
		})
	}
	return result
}

func (x *extractor) identifier(n node, kind facts.EdgeKind, mode facts.Mode) expr {
	switch name := n.Text(); {
	case name == "_":
		return unknown
	case name == "this":
		return x.receiver()
	case x.members[name] && mode == 0 && !x.Bound(name):
		return x.UseMember(x.this, n, kind, 0)
	}
	return x.Use(n, kind, mode)
}

// name describes a name or a member that makes an edge of that kind.
func (x *extractor) name(n node, kind facts.EdgeKind) expr {
	switch object, property := n.Field("object"), n.Field("property"); {
	case n.Kind() == "identifier" || n.Kind() == "identifier_dollar_escaped":
		return x.identifier(n, kind, 0)
	case n.Kind() == "instantiation_expression":
		return x.With(facts.OpApply, x.name(n.Field("function"), kind), x.ListOf(n.Field("type_arguments"), x.typ))
	case n.Kind() == "cascade_selector" && n.Child("[").Exists():
		return x.Pair(facts.OpIndex, 0, x.cascaded, x.expr(extract.LastOperand(n)))
	case n.Kind() == "cascade_selector":
		return x.UseMember(x.cascaded, extract.LastOperand(n), kind, 0)
	case property.Text() == "new":
		return x.expr(object)
	case property.Exists() && object.Exists():
		return x.UseMember(x.expr(object), property, kind, 0)
	case n.Kind() == "assignable_expression" && !object.Exists():
		return x.expr(extract.First(n))
	case object.Exists():
		return x.Pair(facts.OpIndex, 0, x.expr(object), x.expr(n.Field("index")))
	case kind == facts.Calls:
		return x.expr(n)
	}
	return unknown
}

func (x *extractor) call(n node, expected expr) expr {
	function, types, arguments := n.Field("function"), n.Field("type_arguments"), n.Field("arguments")
	if function.Kind() == "instantiation_expression" {
		function, types = function.Field("function"), function.Field("type_arguments")
	}
	switch {
	case function.Kind() == "static_member_shorthand":
		x.construct(expected, function.Child("identifier"), function, arguments)
		return x.Contextual(expected)
	case !function.Exists():
		return x.arguments(x.UseMember(x.cascaded, n.Field("property"), facts.Calls, 0), types, arguments)
	}
	return x.arguments(x.name(function, facts.Calls), types, arguments)
}

// arguments describes a call of what was described last. Named arguments go last, so that the others keep their positions.
func (x *extractor) arguments(callee expr, types, list node) expr {
	call := x.StartCall(facts.OpCall, callee)
	call.Apply(x.ListOf(types, x.typ))
	for argument := range extract.Operands(list) {
		if argument.Kind() != "named_argument" {
			call.Push(x.value(argument, call.Expected()))
		}
	}
	for argument := range extract.OfKind(list, "named_argument") {
		call.PushNamed(extract.First(argument.Child("label")).Text(), x.value(extract.LastOperand(argument), call.Expected()))
	}
	return call.EndFetching("read watch of find get I instance getIt locator sl")
}

// instantiate describes a call of the constructor that a type and perhaps a name spell.
func (x *extractor) instantiate(written, name, arguments node) expr {
	types := written.Child("type_arguments")
	if !name.Exists() { // the grammar takes a name after a dot for a part of the type
		return x.arguments(x.dottedName(written, facts.Calls, 0), types, arguments)
	}
	class := x.With(facts.OpApply, x.dottedName(written, facts.References, 0), x.ListOf(types, x.typ))
	return x.arguments(x.UseMember(class, name, facts.Calls, 0), node{}, arguments)
}

// construct describes a call of a constructor of typ, which the source does not name.
func (x *extractor) construct(typ expr, name, at, arguments node) {
	callee := x.Wrap(facts.OpClassOf, typ)
	if name.Exists() && name.Text() != "new" {
		callee = x.UseMember(callee, name, facts.Calls, 0)
	} else {
		x.Refer(callee, at, facts.Calls)
	}
	x.arguments(callee, node{}, arguments)
}

func (x *extractor) cascade(n node, expected expr) expr {
	target, outer := x.value(extract.FirstOperand(n), expected), x.cascaded
	for section := range extract.OfKind(n, "cascade_section") {
		x.cascaded = target
		if selected := x.expr(extract.First(section)); extract.LastOperand(section) != extract.First(section) {
			x.value(extract.LastOperand(section), selected)
		}
	}
	x.cascaded = outer
	return target
}

// collection describes a literal. Without type arguments, its first item gives its type.
func (x *extractor) collection(n node, expected expr) expr {
	written, class := n.Child("type_arguments"), "List"
	if n.Kind() != "list_literal" {
		class = "Set"
		if extract.First(written) != extract.Last(written) || n.Child("map_element").Exists() || !extract.First(n).Exists() {
			class = "Map"
		}
	}
	if written.Exists() {
		expected = x.Builtin(class, x.typ(extract.First(written)), x.typ(extract.Last(written)))
	}
	first, element := extract.None, x.Wrap(facts.OpElement, expected)
	for item := range extract.Operands(n) {
		if item != written {
			if value := x.value(item, element); first == extract.None {
				first = value
			}
		}
	}
	switch {
	case written.Exists():
		return expected
	case class == "Map":
		return x.Builtin(class, x.At(facts.OpPart, 0, first, 0), x.At(facts.OpPart, 0, first, 1))
	}
	return x.Builtin(class, first)
}
