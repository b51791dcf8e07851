package c

import (
	"strings"

	"github.com/trace/trace/core/internal/extract"
	"github.com/trace/trace/core/internal/facts"
)

func (x *extractor) expr(n node) expr {
	switch n.Kind() {
	case "identifier":
		return x.Use(n, facts.References, 0)
	case "qualified_identifier", "template_function":
		return x.name(n, facts.References, 0)
	case "this":
		return x.Wrap(facts.OpPointer, x.this)
	case "field_expression":
		return x.UseMember(x.receiver(n), lastPart(n.Field("field")), facts.References, 0)
	case "call_expression":
		return x.call(n)
	case "new_expression":
		x.expr(n.Field("placement"))
		x.expr(n.Field("declarator"))
		return x.Wrap(facts.OpPointer, x.construct(n.Field("type"), n.Field("arguments")))
	case "compound_literal_expression":
		if isNamedType(n.Field("type")) && !n.Field("value").Child("initializer_pair").Exists() {
			return x.construct(n.Field("type"), n.Field("value"))
		}
		typ := x.typ(n.Field("type"))
		x.braces(n.Field("value"), typ)
		return typ
	case "cast_expression":
		x.expr(n.Field("value"))
		return x.typ(n.Field("type"))
	case "type_descriptor":
		return x.typ(n)
	case "lambda_expression":
		return x.lambda(n)
	case "pointer_expression":
		if n.Field("operator").Kind() == "&" {
			return x.Wrap(facts.OpPointer, x.expr(n.Field("argument")))
		}
		return x.Through(x.expr(n.Field("argument")), "operator*")
	case "subscript_expression":
		container := x.expr(n.Field("argument"))
		x.expr(extract.Last(n))
		return x.Through(container, "operator[]")
	case "binary_expression", "assignment_expression", "comma_expression":
		return x.binary(n)
	case "conditional_expression":
		x.expr(n.Field("condition"))
		arms := x.Begin()
		x.Push(x.expr(n.Field("consequence")))
		x.Push(x.expr(n.Field("alternative")))
		return x.EndFirst(arms)
	case "parenthesized_expression", "update_expression", "unary_expression", "parameter_pack_expansion":
		if n.Child("ERROR").Exists() || n.Child("compound_statement").Exists() {
			break
		}
		if value := x.expr(extract.Last(n)); n.Field("operator").Kind() != "!" {
			return value
		}
		return x.primitive("bool")
	case "parameter_declaration": // an argument that the grammar took for one
		return x.misread(n)
	case "number_literal":
		if text := n.Text(); strings.Contains(text, ".") {
			return x.primitive("double")
		}
		return x.primitive("int")
	case "string_literal", "raw_string_literal":
		return x.Wrap(facts.OpPointer, x.primitive("char"))
	case "char_literal":
		return x.primitive("char")
	case "true", "false":
		return x.primitive("bool")
	case "", "null", "comment":
		return extract.None
	}
	x.statements(n)
	return unknown
}

// misread describes `a`, `a()` or `a[i]` that was parsed as a parameter without a name.
func (x *extractor) misread(n node) expr {
	switch declarator := n.Field("declarator"); declarator.Kind() {
	case "":
		return x.name(n.Field("type"), facts.References, 0)
	case "abstract_function_declarator":
		return x.arguments(x.start(facts.OpCall, extract.None, n.Field("type")), declarator.Field("parameters"))
	default:
		x.expr(declarator.Field("size"))
		return x.Through(x.name(n.Field("type"), facts.References, 0), "operator[]")
	}
}

func (x *extractor) binary(n node) expr {
	left := x.expr(n.Field("left"))
	x.expr(n.Child("ERROR"))
	right := x.expr(n.Field("right"))
	switch n.Field("operator").Kind() {
	case "==", "!=", "<", "<=", ">", ">=", "&&", "||":
		return x.primitive("bool")
	case "":
		return right
	}
	return left
}

// receiver describes what a field expression selects from.
func (x *extractor) receiver(n node) expr {
	value := x.expr(n.Field("argument"))
	if n.Field("operator").Kind() == "->" {
		return x.Through(value, "operator->")
	}
	return value
}

func (x *extractor) call(n node) expr {
	function, arguments := n.Field("function"), n.Field("arguments")
	for function.Kind() == "parenthesized_expression" && extract.First(function).Kind() == "identifier" {
		function = extract.First(function) // it is kept from being taken for a macro
	}
	switch function.Kind() {
	case "field_expression":
		return x.arguments(x.start(facts.OpCall, x.receiver(function), function.Field("field")), arguments)
	case "primitive_type":
		x.expr(arguments)
		return x.typ(function)
	case "identifier", "qualified_identifier", "template_function":
		parts := qualifiers(function, make([]node, 0, 4))
		if len(parts) == 0 {
			break
		}
		switch name, typ := lastPart(function).Text(), extract.First(parts[len(parts)-1].Field("arguments")); {
		case typ.Exists() && (name == "static_cast" || name == "dynamic_cast" || name == "const_cast" || name == "reinterpret_cast"):
			x.expr(arguments)
			return x.typ(typ)
		case (name == "make_unique" || name == "make_shared") && isNamedType(typ.Field("type")):
			callee := x.name(function, facts.Calls, 0)
			x.construct(typ.Field("type"), arguments)
			return x.With(facts.OpCall, callee, 0)
		}
		return x.arguments(x.start(facts.OpCall, extract.None, function), arguments)
	}
	return x.arguments(x.StartCall(facts.OpCall, x.expr(function)), arguments)
}

// start begins the call of a name: a member of receiver, unless that is None or the name is qualified.
func (x *extractor) start(op facts.Op, receiver expr, name node) extract.Call {
	var mode facts.Mode
	if op == facts.OpNew {
		mode = facts.AsType
	}
	scope, last := x.scopeOf(name)
	if scope == extract.None {
		scope = receiver
	}
	call := x.StartCall(op, x.part(scope, lastPart(last), facts.Calls, mode))
	call.Apply(x.ListOf(last.Field("arguments"), x.typ))
	return call
}

func (x *extractor) arguments(call extract.Call, list node) expr {
	for argument := range list.Children() {
		switch argument.Kind() {
		case "comment":
		case "compound_statement":
			x.statement(argument)
		case "parameter_pack_expansion":
			call.Push(x.Add(facts.OpSpread, 0, uint32(x.expr(argument)), 0))
		default:
			call.Push(x.expr(argument))
		}
	}
	return call.EndAs(x.calls)
}

// construct describes the making of an instance of a type.
func (x *extractor) construct(written, arguments node) expr {
	if !isNamedType(written) {
		x.expr(arguments)
		return x.typ(written)
	}
	return x.arguments(x.start(facts.OpNew, extract.None, written), arguments)
}
