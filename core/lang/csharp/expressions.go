package csharp

import (
	"strings"

	"github.com/trace/trace/core/internal/extract"
	"github.com/trace/trace/core/internal/facts"
)

func (x *extractor) expr(n node) expr { return x.value(n, unknown) }

// value describes an expression of which the code around it expects a type.
func (x *extractor) value(n node, expected expr) expr {
	switch n.Kind() {
	case "identifier", "generic_name", "member_access_expression", "conditional_access_expression", "qualified_name", "alias_qualified_name":
		if expected != unknown && simpleName(n).Kind() == "generic_name" { // No type is a value, so it is a method.
			return x.nameAs(n, facts.References, facts.Called)
		}
		return x.name(n, facts.References)
	case "invocation_expression":
		return x.call(n)
	case "this":
		return x.this
	case "base":
		return x.Wrap(facts.OpSuper, x.this)
	case "", "comment":
		return unknown
	case "null_literal":
		return extract.None
	case "string_literal", "verbatim_string_literal", "raw_string_literal":
		return x.system("String")
	case "interpolated_string_expression":
		x.children(n)
		return x.system("String")
	case "character_literal":
		return x.system("Char")
	case "boolean_literal":
		return x.system("Boolean")
	case "integer_literal", "real_literal":
		return x.system(numberType(n))
	case "predefined_type":
		return x.className(n, facts.References)
	case "parenthesized_expression", "arrow_expression_clause", "checked_expression", "ref_expression",
		"prefix_unary_expression", "postfix_unary_expression", "collection_element", "expression_element":
		return x.value(extract.LastOperand(n), expected)
	case "await_expression":
		return x.Wrap(facts.OpAwait, x.expr(extract.LastOperand(n)))
	case "throw_expression":
		x.children(n)
		return extract.None
	case "lambda_expression", "anonymous_method_expression":
		return x.lambda(n, expected)
	case "assignment_expression":
		return x.assignment(n)
	case "binary_expression":
		return x.binary(n, expected)
	case "conditional_expression":
		x.expr(n.Field("condition"))
		return x.Union(x.value(n.Field("consequence"), expected), x.value(n.Field("alternative"), expected))
	case "element_access_expression":
		return x.element(x.expr(n.Field("expression")), n.Field("subscript"))
	case "cast_expression":
		typ := x.typ(n.Field("type"))
		x.value(n.Field("value"), typ)
		return typ
	case "as_expression":
		x.expr(n.Field("left"))
		return x.typ(n.Field("right"))
	case "is_expression":
		x.expr(n.Field("left"))
		x.typ(n.Field("right"))
		return x.system("Boolean")
	case "is_pattern_expression":
		x.pattern(n.Field("pattern"), x.expr(n.Field("expression")))
		return x.system("Boolean")
	case "typeof_expression":
		x.typ(n.Field("type"))
		return x.system("Type")
	case "default_expression":
		return x.typ(n.Field("type"))
	case "declaration_expression":
		x.pattern(n, expected)
		return x.typ(n.Field("type"))
	case "tuple_expression":
		parts := x.Begin()
		for part := range extract.OfKind(n, "argument") {
			x.Push(x.tupleMember(part.Field("name"), extract.LastOperand(part)))
		}
		return x.Group(facts.OpTuple, x.End(parts))
	case "switch_expression":
		return x.switchExpression(n, expected)
	case "query_expression":
		return x.query(n)
	}
	return x.creation(n, expected)
}

func numberType(n node) string {
	text := strings.ToLower(n.Text())
	switch {
	case strings.HasSuffix(text, "ul"):
		return "UInt64"
	case strings.HasSuffix(text, "l"):
		return "Int64"
	case strings.HasSuffix(text, "u"):
		return "UInt32"
	case n.Kind() == "integer_literal":
		return "Int32"
	case strings.HasSuffix(text, "f"):
		return "Single"
	case strings.HasSuffix(text, "m"):
		return "Decimal"
	}
	return "Double"
}

// name describes a name or a member that makes an edge of that kind.
func (x *extractor) name(n node, kind facts.EdgeKind) expr {
	if kind == facts.Calls {
		return x.nameAs(n, kind, facts.Called)
	}
	return x.nameAs(n, kind, 0)
}

func (x *extractor) nameAs(n node, kind facts.EdgeKind, mode facts.Mode) expr {
	name, receiver := n, extract.None
	switch n.Kind() {
	case "identifier", "generic_name":
	case "member_access_expression":
		name, receiver = n.Field("name"), x.expr(n.Field("expression"))
	case "conditional_access_expression":
		receiver, name = x.expr(n.Field("condition")), extract.Last(n)
		if name.Kind() == "element_binding_expression" {
			return x.element(receiver, name)
		}
		name = name.Field("name")
	case "qualified_name", "alias_qualified_name":
		return x.Wrap(facts.OpClassOf, x.typ(n))
	default:
		return x.expr(n)
	}
	arguments := name.Child("type_argument_list")
	switch {
	case mode == facts.Called:
	case arguments.Exists():
		return x.Wrap(facts.OpClassOf, x.typ(n))
	case name.Text() == "_" && !x.Bound("_"):
		return unknown
	}
	bare := name == n
	if arguments.Exists() {
		name = extract.First(name)
	}
	if bare {
		return x.Use(name, kind, mode)
	}
	return x.UseMember(receiver, name, kind, mode)
}

func (x *extractor) call(n node) expr {
	function := n.Field("function")
	if function.Text() == "nameof" {
		x.expr(extract.LastOperand(extract.First(n.Field("arguments"))))
		return x.system("String")
	}
	callee := x.name(function, facts.Calls)
	if function.Kind() == "conditional_access_expression" {
		function = extract.Last(function)
	}
	return x.arguments(facts.OpCall, callee, function, n.Field("arguments"))
}

// arguments describes a call of what was described last, whose name may have type arguments.
func (x *extractor) arguments(op facts.Op, callee expr, name, list node) expr {
	call := x.StartCall(op, callee)
	call.Apply(x.ListOf(simpleName(name).Child("type_argument_list"), x.typ))
	for argument := range extract.OfKind(list, "argument") {
		call.PushNamed(argument.Field("name").Text(), x.value(extract.LastOperand(argument), call.Expected()))
	}
	return call.EndFetching(fetchers)
}

// tupleMember describes a member of a tuple or an anonymous object. Without a name it has that of its value.
func (x *extractor) tupleMember(name, value node) expr {
	if last := simpleName(value); !name.Exists() && last.Kind() == "identifier" {
		name = last
	}
	return x.Labelled(name.Text(), x.expr(value))
}

// construct describes a call of a constructor of typ, which the source does not name.
func (x *extractor) construct(typ expr, at, list node) {
	class := x.Wrap(facts.OpClassOf, typ)
	x.Refer(class, at, facts.Calls)
	x.arguments(facts.OpNew, class, node{}, list)
}

func (x *extractor) element(container expr, subscript node) expr {
	index := unknown
	for argument := range extract.OfKind(subscript, "argument") {
		if index = x.expr(extract.LastOperand(argument)); extract.LastOperand(argument).Kind() == "range_expression" {
			return container
		}
	}
	return x.Pair(facts.OpIndex, 0, container, index)
}

func (x *extractor) assignment(n node) expr {
	left, right := n.Field("left"), n.Field("right")
	if left.Kind() == "tuple_expression" || left.Kind() == "declaration_expression" {
		x.pattern(left, x.expr(right))
		return unknown
	}
	target := x.expr(left)
	if value := x.value(right, target); target == unknown {
		return value
	}
	return target
}

func (x *extractor) binary(n node, expected expr) expr {
	left := x.expr(n.Field("left"))
	if n.Field("operator").Kind() == "??" {
		if expected == unknown {
			expected = left
		}
		if right := x.value(n.Field("right"), expected); left == unknown {
			return right
		}
		return left
	}
	right := x.expr(n.Field("right"))
	switch n.Field("operator").Kind() {
	case "==", "!=", "<", "<=", ">", ">=", "&&", "||":
		return x.system("Boolean")
	case "+":
		if right == x.system("String") {
			return right
		}
	case "-":
		return x.OrElse(x.Invoke(left, "operator -", left, right), x.Union(left, unknown)) // Dates give another type.
	}
	return x.Operate(left, "operator "+n.Field("operator").Kind(), left, right)
}

// creation describes what makes an object or an array, or else a statement.
func (x *extractor) creation(n node, expected expr) expr {
	switch n.Kind() {
	case "object_creation_expression":
		written := n.Field("type")
		made := x.arguments(facts.OpNew, x.className(written, facts.Calls), written, n.Field("arguments"))
		x.initializer(n.Field("initializer"), made)
		return made
	case "implicit_object_creation_expression":
		x.construct(expected, n, n.Child("argument_list"))
		x.initializer(n.Child("initializer_expression"), expected)
		return x.Contextual(expected)
	case "array_creation_expression", "stackalloc_expression":
		made := x.typ(n.Field("type"))
		x.initializer(n.Child("initializer_expression"), made)
		return made
	case "implicit_array_creation_expression":
		return x.arrayOf(x.initializer(n.Child("initializer_expression"), unknown))
	case "initializer_expression", "collection_expression":
		x.initializer(n, expected)
		return x.Contextual(expected)
	case "with_expression":
		original := x.expr(extract.First(n))
		for change := range extract.OfKind(n, "with_initializer") {
			x.value(extract.LastOperand(change), x.UseMember(original, extract.First(change), facts.References, 0))
		}
		return original
	case "anonymous_object_creation_expression":
		name, members := node{}, x.Begin()
		for child := range extract.Operands(n) {
			if extract.Next(n, child).Kind() == "=" {
				name = child
			} else {
				x.Push(x.tupleMember(name, child))
				name = node{}
			}
		}
		return x.Group(facts.OpTuple, x.End(members))
	}
	x.statement(n)
	return unknown
}

// initializer describes the members or elements that are given to a new value, and returns the first element.
func (x *extractor) initializer(n node, made expr) (first expr) {
	element := unknown
	for item := range n.Children() {
		if member := item.Field("left"); item.Kind() == "assignment_expression" && member.Kind() == "identifier" {
			x.value(item.Field("right"), x.UseMember(made, member, facts.References, 0))
			continue
		}
		if element == unknown {
			element = x.Wrap(facts.OpElement, made)
		}
		if value := x.value(item, element); first == unknown {
			first = value
		}
	}
	return first
}
