package rust

import (
	"strconv"

	"github.com/trace/trace/core/internal/extract"
	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/wordlist"
)

// expr describes an expression or a statement.
func (x *extractor) expr(n node) expr {
	switch n.Kind() {
	case "identifier", "self", "scoped_identifier":
		if n.Text() == "None" {
			return extract.None
		}
		return x.path(n, facts.References, 0)
	case "field_expression":
		return x.field(x.expr(n.Field("value")), n.Field("field"))
	case "call_expression":
		return x.callExpression(n)
	case "generic_function":
		if n.Field("function").Text() == "None" {
			return x.Builtin("Option", x.typ(extract.First(n.Field("type_arguments"))))
		}
		return x.expr(n.Field("function"))
	case "macro_invocation":
		return x.macro(n)
	case "closure_expression":
		return x.closure(n, unknown)
	case "struct_expression":
		return x.structExpression(n)
	case "block":
		return x.body(n)
	case "let_declaration", "let_condition":
		x.let(n)
		return extract.None
	case "if_expression", "while_expression", "for_expression", "match_expression":
		return x.branches(n)
	case "reference_expression", "unary_expression", "parenthesized_expression", "unsafe_block", "const_block", "else_clause":
		return x.expr(extract.Last(n))
	case "expression_statement":
		return x.expr(extract.First(n))
	case "async_block":
		return x.future(x.expr(extract.Last(n)))
	case "await_expression":
		return x.Wrap(facts.OpAwait, x.expr(extract.First(n)))
	case "try_expression":
		return x.try(x.expr(extract.First(n)))
	case "type_cast_expression":
		x.expr(n.Field("value"))
		return x.typ(n.Field("type"))
	case "binary_expression":
		return x.binary(n)
	case "assignment_expression":
		x.assign(n.Field("left"), x.expr(n.Field("right")))
		return extract.None
	case "index_expression":
		container, key := x.expr(extract.First(n)), x.expr(extract.Last(n))
		if extract.Last(n).Kind() == "range_expression" {
			return container
		}
		return x.Invoke(container, "index", key)
	case "tuple_expression":
		return x.Group(facts.OpTuple, x.List(x.operands(n)...))
	case "array_expression":
		return x.Builtin("slice", first(x.operands(n)))
	case "range_expression":
		return x.With(facts.OpInstance, x.std("ops", "Range"), x.List(first(x.operands(n))))
	case "return_expression", "break_expression", "continue_expression":
		x.expr(extract.Last(n))
		return extract.None
	case "", "label", "lifetime", "attribute_item", "line_comment", "block_comment", "unit_expression":
		return extract.None
	}
	if literal := x.literal(n); literal != unknown {
		return literal
	}
	x.items(n)
	return unknown
}

func (x *extractor) literal(n node) expr {
	switch n.Kind() {
	case "string_literal", "raw_string_literal":
		if n.Text()[0] == 'b' {
			return x.Builtin("slice", x.Builtin("u8"))
		}
		return x.Builtin("str")
	case "char_literal":
		if n.Text()[0] == 'b' {
			return x.Builtin("u8")
		}
		return x.Builtin("char")
	case "boolean_literal":
		return x.Builtin("bool")
	case "integer_literal", "float_literal":
		return extract.None // it takes the type of what it is combined with
	}
	return unknown
}

func (x *extractor) operands(n node) (values []expr) {
	withAttributes(n, func(operand node, _ []node) { values = append(values, x.expr(operand)) })
	return values
}

func first(values []expr) expr {
	if len(values) == 0 {
		return unknown
	}
	return values[0]
}

func (x *extractor) try(value expr) expr { return x.associated(value, "Success") }

func (x *extractor) field(receiver expr, name node) expr {
	if name.Kind() == "integer_literal" {
		position, _ := strconv.Atoi(name.Text())
		return x.At(facts.OpPart, facts.Indexed, receiver, position)
	}
	return x.UseMember(receiver, name, facts.References, facts.NotCalled)
}

func (x *extractor) binary(n node) expr {
	left, right := x.expr(n.Field("left")), x.expr(n.Field("right"))
	switch n.Field("operator").Kind() {
	case "==", "!=", "<", "<=", ">", ">=", "&&", "||":
		return x.Builtin("bool")
	}
	if left == extract.None {
		return right
	} else if method, ok := operators[n.Field("operator").Kind()]; ok {
		return x.Operate(left, method, right)
	}
	return left
}

var operators = map[string]string{"+": "add", "-": "sub", "*": "mul", "/": "div"}

// assign gives a variable its type if it was bound without one, or to None.
func (x *extractor) assign(left node, value expr) {
	if x.expr(left) == extract.None && left.Kind() == "identifier" {
		x.Assign(left.Text(), value, 0)
	}
}

// body describes a block. Its items come first, since all of it can name them.
func (x *extractor) body(n node) expr {
	outer, receivers, heads := x.block, x.Receivers, x.module.globs
	x.block = block{self: x.self, inBody: true}
	x.OpenScope(extract.BlockScope)
	withAttributes(n, func(item node, attributes []node) {
		if item.Kind() == "function_item" {
			x.hoisted[item] = x.Declare(x.spec(facts.Function, item, attributes))
		}
	})
	var statements []node
	withAttributes(n, func(item node, attributes []node) {
		if item.Kind() == "ERROR" || item.Kind() == "macro_definition" || !x.describeItem(item, attributes) {
			statements = append(statements, item)
		}
	})
	x.module.globs = heads || x.Receivers != receivers
	value := extract.None
	for _, statement := range statements {
		if value = extract.None; !x.describeItem(statement, nil) {
			value = x.expr(statement)
		}
		if statement.Kind() == "expression_statement" && statement.Child(";").Exists() {
			value = extract.None
		}
	}
	x.CloseScope()
	x.block, x.Receivers, x.module.globs = outer, receivers, heads
	return value
}

func (x *extractor) let(n node) {
	x.collected = unknown
	value := x.expr(n.Field("value"))
	x.expr(n.Field("alternative"))
	if written := n.Field("type"); written.Exists() {
		x.hole = x.collected
		value, x.hole = x.typ(written), unknown
	} else if made := n.Field("value"); made.Text() == "vec![]" || wordlist.Has("Vec::new Vec::with_capacity", made.Field("function").Text()) {
		value = x.Builtin("Vec")
	}
	x.bind(n.Field("pattern"), value)
}

// branches describes a conditional or a loop. All its arms have one type, so the first that has any will do.
func (x *extractor) branches(n node) expr {
	x.OpenScope(extract.BlockScope)
	x.expr(n.Field("condition"))
	subject, arms := x.expr(n.Field("value")), x.Begin()
	switch n.Kind() {
	case "match_expression":
		for arm := range n.Field("body").Children() {
			x.OpenScope(extract.BlockScope)
			x.bind(arm.Field("pattern"), subject)
			x.Push(x.expr(arm.Field("value")))
			x.CloseScope()
		}
	case "if_expression":
		x.Push(x.expr(n.Field("consequence")))
	default:
		x.bind(n.Field("pattern"), x.associated(subject, "Item"))
		x.expr(n.Field("body"))
	}
	x.CloseScope()
	x.Push(x.expr(n.Field("alternative")))
	return x.EndFirst(arms)
}

func (x *extractor) structExpression(n node) expr {
	path := n.Field("name")
	class := x.path(path, facts.References, facts.NotCalled)
	made := x.With(facts.OpInstance, class, 0)
	fields := made
	if isVariant(path) && class != unknown {
		made, fields = x.With(facts.OpInstance, x.Receiver(class), 0), class
	}
	for item := range n.Field("body").Children() {
		switch item.Kind() {
		case "field_initializer":
			x.field(fields, item.Field("field"))
			x.expr(item.Field("value"))
		case "shorthand_field_initializer":
			x.field(fields, extract.Last(item))
		default:
			x.expr(item)
		}
	}
	return made
}

func (x *extractor) closure(n node, expected expr) expr {
	return x.Lambda(n, func() { x.parameters(n.Field("parameters"), expected) }, func() expr {
		results := x.Begin()
		x.Push(x.typ(n.Field("return_type")))
		x.Push(x.expr(n.Field("body")))
		return x.EndFirst(results)
	})
}

// calledAs returns how a called name is looked up. A capitalized one is a struct or a variant.
func calledAs(name node) facts.Mode {
	if isCapitalized(name.Text()) {
		return 0
	}
	return facts.Called
}

func (x *extractor) callExpression(n node) expr {
	function, typeArguments := n.Field("function"), node{}
	if function.Kind() == "generic_function" {
		function, typeArguments = function.Field("function"), function.Field("type_arguments")
	}
	var callee, item expr
	name := lastName(function)
	switch {
	case function.Field("field").Kind() == "field_identifier":
		receiver := x.expr(function.Field("value"))
		name = function.Field("field")
		if callee = x.UseMember(receiver, name, facts.Calls, facts.Called); name.Text() == "collect" {
			item = x.associated(receiver, "Item")
		}
	case isWrapper(function.Text()):
		callee = x.Free(function.Text(), 0)
	case name.Kind() == "identifier":
		callee = x.path(function, facts.Calls, calledAs(name))
	default:
		callee = x.expr(function)
	}
	call, types := x.StartCall(facts.OpCall, callee), x.Begin()
	x.hole = item
	x.pushTypeArguments(typeArguments)
	x.hole = unknown
	call.Apply(x.End(types))
	last := unknown
	withAttributes(n.Field("arguments"), func(argument node, _ []node) {
		if argument.Kind() == "closure_expression" {
			last = x.closure(argument, call.Expected())
		} else {
			last = x.expr(argument)
		}
		call.Push(last)
	})
	result := call.End()
	if name.Text() == "push" && last != unknown && x.Receiver(callee) == x.Builtin("Vec") {
		x.Assign(function.Field("value").Text(), x.Builtin("Vec", last), 0) // The first item tells what it holds.
	}
	if x.collected = item; name.Text() == "clone" && last != unknown {
		return last // Arc::clone(&a)
	}
	return result
}
