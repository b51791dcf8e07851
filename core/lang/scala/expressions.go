package scala

import (
	"strings"

	"github.com/trace/trace/core/internal/extract"
	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/lang/internal/jvm"
)

func (x *extractor) statements(n node) { x.sequence(n, node{}, unknown) }

// sequence describes the children of n that follow one, or all, and returns the value of the last.
func (x *extractor) sequence(n, after node, expected expr) expr {
	last, value, passed := extract.Last(n), extract.None, !after.Exists()
	for child := range n.Children() {
		if passed && child == last {
			value = x.expecting(child, expected)
		} else if passed {
			x.expr(child)
		}
		passed = passed || child == after
	}
	return value
}

// block describes one. The grammar ends the body of { a => b; c } at b, though c is part of it.
func (x *extractor) block(n node, expected expr) (value expr) {
	receivers := x.Receivers
	x.Block(func() {
		x.declareAhead(n)
		if first := extract.First(n); first.Kind() == "lambda_expression" {
			value = x.lambda(first, n, expected)
		} else {
			value = x.sequence(n, node{}, expected)
		}
	})
	x.Receivers = receivers
	return value
}

// maxAhead bounds how far above a local function its uses are looked for.
const maxAhead = 8 << 10

// declareAhead declares the local functions of a block that the code above them may call.
func (x *extractor) declareAhead(block node) {
	start, _ := block.Span()
	for n := range block.Children() {
		if at, _ := n.Span(); n.Kind() == "function_definition" &&
			strings.Contains(block.Text()[max(at-start, maxAhead)-maxAhead:at-start], n.Field("name").Text()) {
			x.ahead[n] = x.declareFunction(n)
		}
	}
}

func (x *extractor) expr(n node) expr { return x.expecting(n, unknown) }

// expecting describes an expression of which the code around it expects a type.
func (x *extractor) expecting(n node, expected expr) expr {
	switch n.Kind() {
	case "", "comment", "block_comment", "null_literal", "unit":
		return extract.None
	case "identifier", "operator_identifier", "field_expression", "generic_function", "postfix_expression":
		return x.read(n)
	case "call_expression":
		return x.call(n)
	case "infix_expression":
		return x.infix(n)
	case "instance_expression":
		return x.instance(n)
	case "block", "indented_block":
		return x.block(n, expected)
	case "lambda_expression", "colon_argument":
		return x.lambda(n, node{}, expected)
	case "case_block", "indented_cases":
		subject := x.At(facts.OpParamOf, 0, expected, 0)
		return x.Lambda(n, func() { x.Parameter("", subject, 0) }, func() expr { return x.cases(n, subject, unknown) })
	case "match_expression":
		return x.cases(n.Field("body"), x.expr(n.Field("value")), expected)
	case "for_expression":
		return x.comprehension(n)
	case "if_expression":
		for part := range n.Children() {
			if part.FieldName() == "condition" {
				x.expr(part)
			}
		}
		return x.Union(x.expecting(n.Field("consequence"), expected), x.expecting(n.Field("alternative"), expected))
	case "try_expression":
		value := x.expecting(n.Field("body"), expected)
		x.sequence(n, n.Field("body"), unknown)
		return value
	case "catch_clause":
		if n.Field("pattern").Exists() {
			return x.clause(n, unknown, unknown)
		}
	case "parenthesized_expression", "prefix_expression":
		return x.sequence(n, node{}, expected)
	case "tuple_expression":
		return x.tuple(n, x.expr)
	case "ascription_expression":
		value, written := x.expr(extract.First(n)), extract.Last(n)
		if written.Kind() == "repeated_parameter_type" {
			return x.Wrap(facts.OpSpread, value)
		}
		return x.typ(written)
	case "assignment_expression":
		x.assignment(n.Field("left"), n.Field("right"))
		return extract.None
	}
	return x.literal(n)
}

func (x *extractor) literal(n node) expr {
	switch n.Kind() {
	case "wildcard":
		hole := unknown
		if len(x.holes) > 0 {
			hole, x.holes = x.holes[0], x.holes[1:]
		}
		return hole
	case "integer_literal", "floating_point_literal":
		return x.Number(n.Text(), n.Kind() != "integer_literal")
	case "boolean_literal":
		return x.Builtin("Boolean")
	case "character_literal":
		return x.Builtin("Character")
	case "string", "interpolated_string_expression":
		x.statements(n.Child("interpolated_string"))
		if len(n.Field("interpolator").Text()) > 1 { // not s or f
			return unknown
		}
		return x.Builtin("String")
	}
	x.definition(n)
	return extract.None
}

func (x *extractor) name(n node, kind facts.EdgeKind) expr {
	switch n.Text() {
	case "this":
		return x.this()
	case "super":
		return x.Wrap(facts.OpSuper, x.this())
	}
	return x.Named(n, kind, 0)
}

// reference describes a name or a selection, without calling what it means.
func (x *extractor) reference(n node) expr {
	switch n.Kind() {
	case "identifier", "operator_identifier":
		return x.name(n, facts.Calls)
	case "field_expression", "postfix_expression":
		receiver, name := extract.First(n), extract.Last(n)
		if name.Text() == "this" {
			class, _ := x.Lookup(receiver.Text(), facts.AsType)
			return x.With(facts.OpInstance, class, 0)
		}
		if jvm.IsCapitalized(name.Text()) {
			if path := pathOf(n); len(path) > 2 && !x.isInScope(path[0]) {
				if class, ok := x.InPackage(path, facts.Calls, 0); ok {
					return class
				}
			}
		}
		return x.Selected(x.expr(receiver), name, facts.Calls, 0)
	}
	return x.expr(n)
}

// startCall describes what is called, with its type arguments.
func (x *extractor) startCall(callee node) extract.Call {
	var arguments node
	if callee.Kind() == "generic_function" {
		callee, arguments = callee.Field("function"), callee.Field("type_arguments")
	}
	if callee.Text() == "this" && x.class != 0 && !arguments.Exists() {
		class := x.Of(facts.OpDecl, x.class)
		x.Refer(class, callee, facts.Calls)
		return x.StartCall(facts.OpNew, class)
	}
	call := x.StartCall(facts.OpCall, x.reference(callee))
	call.Apply(x.ListOf(arguments, x.typ))
	return call
}

func (x *extractor) call(n node) expr {
	callee, refs := n.Field("function"), x.Refs()
	call := x.startCall(callee)
	isVariable := x.Refs() == refs
	result := x.apply(call, n.Field("arguments"))
	if isVariable && x.Op(result) == facts.OpCall {
		x.Refer(result, callee, facts.Calls) // it may have an apply method
	}
	return result
}

// assignment describes one. That to a(i) calls update.
func (x *extractor) assignment(left, right node) {
	if left.Kind() != "call_expression" {
		x.expecting(right, x.expr(left))
		return
	}
	update := x.Select(x.expr(left.Field("function")), "update", 0)
	x.Refer(update, left.Field("arguments"), facts.Calls)
	call := x.StartCall(facts.OpCall, update)
	x.arguments(&call, left.Field("arguments"))
	call.Push(x.expecting(right, call.Expected()))
	call.End()
}

// read describes a name without arguments, which is a call if it means a method.
func (x *extractor) read(n node) expr {
	if function := n.Field("function"); function.Text() == "super" || function.Field("field").Text() == "asInstanceOf" {
		x.expr(function.Field("value"))
		return x.typ(extract.First(n.Field("type_arguments")))
	}
	if n.Kind() == "identifier" {
		if name := n.Text(); name == "this" || name == "super" {
			return x.name(n, facts.References)
		} else if value, declared := x.Lookup(name, 0); !declared {
			return value
		}
	}
	call := x.startCall(n)
	return call.EndImplied()
}

// apply describes the arguments of a call, which may be a list or a block, and returns its result.
func (x *extractor) apply(call extract.Call, arguments node) expr {
	x.arguments(&call, arguments)
	return call.End()
}

func (x *extractor) arguments(call *extract.Call, arguments node) {
	switch arguments.Kind() {
	case "", "arguments", "tuple_expression", "parenthesized_expression", "unit":
		for argument := range arguments.Children() {
			if name := argument.Field("left"); argument.Kind() == "assignment_expression" && name.Kind() == "identifier" {
				call.Push(x.Keyword(jvm.Name(name), x.argument(argument.Field("right"), call.Expected())))
			} else if !extract.IsComment(argument) {
				call.Push(x.argument(argument, call.Expected()))
			}
		}
	default:
		call.Push(x.argument(arguments, call.Expected()))
	}
}

// argument describes one, which placeholders make a function of.
func (x *extractor) argument(n node, expected expr) expr {
	for n.Kind() == "block" && extract.First(n) == extract.Last(n) && placeholders(extract.First(n)) > 0 {
		n = extract.First(n)
	}
	count := placeholders(n)
	if count == 0 || n.Kind() == "wildcard" {
		return x.expecting(n, expected)
	}
	outer := x.holes
	defer func() { x.holes = outer }()
	x.holes = nil
	return x.Lambda(n, func() {
		for position := range count {
			x.holes = append(x.holes, x.At(facts.OpParamOf, 0, expected, position))
			x.Parameter("", x.holes[position], 0)
		}
	}, func() expr { return x.expr(n) })
}

// placeholders counts the underscores that belong to an expression, and not to one within it.
func placeholders(n node) (count int) {
	switch n.Kind() {
	case "wildcard":
		return 1
	case "field_expression", "generic_function", "prefix_expression", "postfix_expression", "match_expression":
		return placeholders(extract.First(n))
	case "infix_expression":
		return placeholders(n.Field("left")) + placeholders(n.Field("right"))
	case "call_expression":
		for argument := range n.Child("arguments").Children() {
			if argument.Kind() == "wildcard" {
				count++
			}
		}
		return count + placeholders(n.Field("function"))
	}
	return 0
}

func (x *extractor) infix(n node) expr {
	left, operator, right := n.Field("left"), n.Field("operator"), n.Field("right")
	switch name := operator.Text(); {
	case name == "==" || name == "!=" || name == "eq" || name == "ne":
		x.expr(left)
		x.expr(right)
		return x.Builtin("Boolean")
	case name == "with": // how the grammar reads what is mixed into `new C(a)`
		base := x.expr(left)
		if body := right.Field("arguments"); body.Kind() == "block" {
			return x.anonymous(body, base)
		}
		return base
	case strings.HasSuffix(name, ":"):
		left, right = right, left
	}
	call := x.StartCall(facts.OpCall, x.Selected(x.expr(left), operator, facts.Calls, 0))
	if right.Kind() != "parenthesized_expression" && placeholders(right) > 0 { // they belong to the whole
		call.Push(x.expr(right))
		return call.End()
	}
	return x.apply(call, right)
}

func (x *extractor) instance(n node) expr {
	written, body := extract.First(n), n.Child("template_body")
	var instance expr
	if written.Kind() == "compound_type" {
		if instance = x.typ(written); !body.Exists() {
			body = written.Child("refinement")
		}
	} else {
		class, typeArguments := x.typeName(written, facts.Calls)
		call := x.StartCall(facts.OpNew, class)
		call.Apply(x.ListOf(typeArguments, x.typ))
		instance = x.apply(call, n.Field("arguments"))
	}
	if body.Exists() {
		return x.anonymous(body, instance)
	}
	return instance
}

// lambda describes one, whose body may go on to the end of a block.
func (x *extractor) lambda(n, block node, expected expr) expr {
	params, body := n.Field("parameters"), extract.Last(n)
	if n.Kind() == "colon_argument" {
		if params = n.Field("lambda_start"); !params.Exists() {
			return x.expecting(body, expected)
		}
	}
	return x.Lambda(n, func() {
		if params.Kind() != "bindings" {
			x.Parameter(params.Text(), x.At(facts.OpParamOf, 0, expected, 0), 0)
			return
		}
		position := 0
		for param := range params.Children() {
			typ := x.typ(param.Field("type"))
			if typ == unknown {
				typ = x.At(facts.OpParamOf, 0, expected, position)
			}
			x.Parameter(param.Field("name").Text(), typ, 0)
			position++
		}
	}, func() expr {
		result := x.Wrap(facts.OpResultOf, expected)
		if !block.Exists() || extract.Last(block) == n {
			return x.expecting(body, result)
		}
		x.expr(body)
		return x.sequence(block, n, result)
	})
}
