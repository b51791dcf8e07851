package java

import (
	"unicode"

	"github.com/trace/trace/core/internal/extract"
	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/lang/internal/jvm"
)

func (x *extractor) expr(n node) expr { return x.expecting(n, unknown) }

// expecting describes an expression of which the code around it expects a type.
func (x *extractor) expecting(n node, expected expr) expr {
	switch n.Kind() {
	case "", "null_literal", "line_comment", "block_comment":
		return extract.None
	case "identifier":
		return x.Use(n, facts.References, facts.NotCalled)
	case "this":
		return x.this()
	case "super":
		return x.Wrap(facts.OpSuper, x.this())
	case "field_access":
		return x.field(n)
	case "method_invocation":
		return x.call(n, expected)
	case "object_creation_expression":
		return x.creation(n, expected)
	case "lambda_expression":
		return x.lambda(n, expected)
	case "method_reference":
		receiver := x.expr(extract.First(n))
		if n.Child("new").Exists() {
			return receiver
		}
		return x.UseMember(receiver, extract.Last(n), facts.References, facts.Called)
	case "parenthesized_expression", "update_expression":
		return x.expecting(extract.First(n), expected)
	case "unary_expression":
		return x.expr(n.Field("operand"))
	case "binary_expression":
		return x.binary(n)
	case "assignment_expression":
		left := x.expr(n.Field("left"))
		x.expecting(n.Field("right"), left)
		return left
	case "ternary_expression":
		x.expr(n.Field("condition"))
		return x.Union(x.expecting(n.Field("consequence"), expected), x.expecting(n.Field("alternative"), expected))
	case "switch_expression":
		return x.switchOn(n, expected)
	case "cast_expression":
		typ := x.typ(n.Field("type"))
		x.expecting(n.Field("value"), typ)
		return typ
	case "instanceof_expression":
		x.expr(n.Field("left"))
		x.let(n.Field("name"), x.typ(n.Field("right")), unknown)
		x.expr(n.Field("pattern"))
		return x.Builtin("Boolean")
	case "array_access":
		array := x.expr(n.Field("array"))
		x.expr(n.Field("index"))
		return x.At(facts.OpElement, 0, array, 1)
	case "array_creation_expression":
		return x.array(n)
	case "class_literal":
		return x.Builtin("Class", x.typ(extract.First(n)))
	case "type_identifier", "scoped_type_identifier", "generic_type", "array_type", "annotated_type":
		return x.Wrap(facts.OpClassOf, x.typ(n))
	case "string_literal":
		return x.Builtin("String")
	case "true", "false":
		return x.Builtin("Boolean")
	case "character_literal":
		return x.Builtin("Character")
	case "decimal_integer_literal", "hex_integer_literal", "octal_integer_literal", "binary_integer_literal":
		return x.Number(n.Text(), false)
	case "decimal_floating_point_literal", "hex_floating_point_literal":
		return x.Number(n.Text(), true)
	}
	x.statement(n)
	return unknown
}

func (x *extractor) binary(n node) expr {
	left, right := x.expr(n.Field("left")), x.expr(n.Field("right"))
	switch n.Field("operator").Kind() {
	case "==", "!=", "<", "<=", ">", ">=", "&&", "||":
		return x.Builtin("Boolean")
	case "<<", ">>", ">>>":
		return left
	}
	if text := x.Builtin("String"); left == text || right == text {
		return text
	}
	return x.Union(left, right)
}

func (x *extractor) array(n node) expr {
	typ := x.typ(n.Field("type"))
	for part := range n.Children() {
		if part.FieldName() == "dimensions" {
			typ = x.dimensions(typ, part)
		}
		if part.FieldName() != "type" {
			x.statements(part)
		}
	}
	return typ
}

func (x *extractor) field(n node) expr {
	name := n.Field("field")
	if name.Kind() == "this" {
		return x.With(facts.OpInstance, x.expr(n.Field("object")), 0)
	}
	if jvm.IsCapitalized(name.Text()) {
		if class, ok := x.InPackage(pathOf(n), facts.References, 0); ok {
			return class
		}
	}
	return x.UseMember(x.receiver(n), name, facts.References, facts.NotCalled)
}

// receiver describes what stands before the dot of a field or a method.
func (x *extractor) receiver(n node) expr {
	object := n.Field("object")
	value := x.expr(object)
	if object.Kind() == "super" || !n.Child("super").Exists() {
		return value
	}
	// In T.super.m(), T is an enclosing class or else an interface of this one.
	named := x.With(facts.OpInstance, value, 0)
	for id := x.class.id; id != 0; id = x.Decl(id).Parent {
		if x.Text(x.Decl(id).Name) == object.Text() {
			return x.Wrap(facts.OpSuper, named)
		}
	}
	return named
}

func (x *extractor) call(n node, expected expr) expr {
	var callee expr
	switch name := n.Field("name"); {
	case n.Field("object").Exists():
		callee = x.UseMember(x.receiver(n), name, facts.Calls, facts.Called)
	case jvm.IsOfObject(name.Text()):
		callee = x.UseMember(x.this(), name, facts.Calls, facts.Called)
	default:
		callee = x.Free(name.Text(), facts.Called) // no variable hides a method
		x.Refer(callee, name, facts.Calls)
	}
	call := x.StartCall(facts.OpCall, callee)
	call.Apply(x.ListOf(n.Field("type_arguments"), x.typ))
	if object := n.Field("object"); !extract.First(n.Field("arguments")).Exists() && (object.Text() == "" || unicode.IsUpper(rune(object.Text()[0]))) {
		call.Context = expected // Nothing else tells what Collectors.toList() collects.
	}
	return x.arguments(&call, n.Field("arguments"), expected)
}

func (x *extractor) arguments(call *extract.Call, list node, expected expr) expr {
	for argument := range list.Children() {
		if argument.Kind() == "lambda_expression" || argument.Kind() == "method_reference" {
			call.Context = expected // which may be all that tells the types of its parameters
		}
		if !extract.IsComment(argument) {
			value := x.expecting(argument, call.Expected())
			if call.Push(value); argument.Kind() == "class_literal" {
				call.Asked = x.Invoke(value, "cast", unknown)
			}
		}
	}
	return call.EndFetching(jvm.Fetchers)
}

func (x *extractor) creation(n node, expected expr) expr {
	name, typeArguments := splitType(n.Field("type"))
	var class expr
	if outer := extract.First(n); outer.FieldName() == "" && n.Child(".").Exists() {
		class = x.UseMember(x.expr(outer), name, facts.Calls, facts.AsType)
	} else {
		class = x.typeName(name, facts.Calls)
	}
	call := x.StartCall(facts.OpNew, class)
	types := x.ListOf(typeArguments, x.typ)
	call.Apply(types)
	instance := x.arguments(&call, n.Field("arguments"), expected)
	if body := n.Child("class_body"); body.Exists() {
		return x.anonymous(x.With(facts.OpInstance, class, types), body)
	}
	return instance
}

// delegate describes a call of a constructor that does not name its class.
func (x *extractor) delegate(class expr, at, arguments node) {
	x.Refer(class, at, facts.Calls)
	call := x.StartCall(facts.OpNew, class)
	x.arguments(&call, arguments, unknown)
}

func (x *extractor) lambda(n node, expected expr) expr {
	outer := x.result
	defer func() { x.result = outer }()
	x.result = x.Wrap(facts.OpResultOf, expected)
	return x.Lambda(n, func() {
		if params := n.Field("parameters"); params.Kind() == "identifier" {
			x.Parameter(params.Text(), x.At(facts.OpParamOf, 0, expected, 0), 0)
		} else {
			x.parameters(params, expected)
		}
	}, func() expr {
		body := n.Field("body")
		if value := x.expecting(body, x.result); body.Kind() != "block" {
			return value
		}
		return extract.None
	})
}
