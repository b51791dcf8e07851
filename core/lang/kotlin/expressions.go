package kotlin

import (
	"strings"

	"github.com/trace/trace/core/internal/extract"
	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/wordlist"
	"github.com/trace/trace/core/lang/internal/jvm"
)

func (x *extractor) expr(n node) expr { return x.expecting(n, unknown) }

// expecting describes an expression of which the code around it expects a type.
func (x *extractor) expecting(n node, expected expr) expr {
	switch n = x.regrouped(n); n.Kind() {
	case "", "line_comment", "block_comment", "label":
		return extract.None
	case "identifier":
		return x.identifier(n)
	case "this_expression":
		return x.Local(n.Text())
	case "super_expression":
		if named := x.typeIn(n); named != unknown || x.class == 0 {
			return named
		}
		return x.Wrap(facts.OpSuper, x.Of(facts.OpSelf, x.class))
	case "navigation_expression", "callable_reference":
		return x.navigation(n)
	case "call_expression":
		return x.call(n, expected)
	case "infix_expression":
		return x.infix(n)
	case "lambda_literal":
		return x.lambda(n, expected, "")
	case "anonymous_function":
		return x.Of(facts.OpDecl, x.function(n))
	case "object_literal":
		return x.object(n, unknown)
	case "parenthesized_expression", "annotated_expression", "labeled_expression":
		return x.sequence(n, expected)
	case "block":
		x.OpenScope(extract.BlockScope)
		defer x.CloseScope()
		return x.sequence(n, expected)
	case "if_expression":
		return x.ifElse(n, expected)
	case "when_expression":
		return x.when(n, expected)
	case "try_expression":
		return x.try(n, expected)
	case "return_expression", "throw_expression":
		if value := extract.Last(n); value.FieldName() != "label" {
			x.expecting(value, x.result)
		}
		x.Stop()
		return extract.None
	}
	return x.operation(n, expected)
}

// operation describes literals and operators.
func (x *extractor) operation(n node, expected expr) expr {
	switch n.Kind() {
	case "number_literal", "float_literal":
		return x.Number(n.Text(), n.Kind() == "float_literal")
	case "character_literal":
		return x.Builtin("Character")
	case "string_literal", "multiline_string_literal":
		x.statements(n)
		return x.Builtin("String")
	case "unary_expression":
		// The grammar reads !a.b() as (!a).b(), so an operator must leave the type as it is.
		return x.expr(n.Field("argument"))
	case "binary_expression":
		return x.binary(n, expected)
	case "is_expression", "in_expression":
		x.statements(n)
		return x.Builtin("Boolean")
	case "as_expression":
		place := x.PlaceOf(x.expr(n.Field("left")))
		typ := x.typ(n.Field("right"))
		if n.Child("as").Exists() {
			x.Assume(x.Test(facts.OpNarrow, place, typ))
		}
		return typ
	case "index_expression":
		container := x.expr(extract.First(n))
		index := unknown
		for child := range n.Children() {
			if child != extract.First(n) {
				index = x.expr(child)
			}
		}
		return x.Pair(facts.OpIndex, 0, container, index)
	case "range_expression":
		return x.Builtin("ClosedRange", x.sequence(n, unknown))
	case "spread_expression":
		return x.Wrap(facts.OpSpread, x.expr(extract.First(n)))
	}
	x.statement(n)
	return extract.None
}

func (x *extractor) identifier(n node) expr {
	switch n.Text() {
	case "null":
		return extract.None
	case "true", "false":
		return x.Builtin("Boolean")
	case "break", "continue":
		x.Break()
		return extract.None
	}
	return x.Named(n, facts.References, facts.NotCalled)
}

var operators = map[string]string{"+": "plus", "-": "minus", "*": "times", "/": "div", "%": "rem"}

func (x *extractor) binary(n node, expected expr) expr {
	switch n.Field("operator").Kind() {
	case "&&", "||":
		x.test(n)
	case "?:":
		left, right := x.expecting(n.Field("left"), expected), unknown
		x.If(extract.Test{}, func() { right = x.expecting(n.Field("right"), expected) }, nil)
		return x.Union(left, right)
	case "+", "-", "*", "/", "%":
		return x.Operate(x.expr(n.Field("left")), operators[n.Field("operator").Kind()], x.expr(n.Field("right")))
	default:
		x.statements(n)
	}
	return x.Builtin("Boolean")
}

// navigation describes a.b, a::b and ::b, where nothing is called.
func (x *extractor) navigation(n node) expr {
	first, name := extract.First(n), extract.Last(n)
	mode := facts.NotCalled
	if n.Child("::").Exists() {
		mode = facts.Invoked
	}
	switch {
	case n.Child("class").Exists():
		return x.Builtin("KClass", x.typ(first))
	case name.Text() == "class":
		return x.Builtin("KClass", x.With(facts.OpInstance, x.expr(first), 0))
	case first == name:
		return x.callee(name, facts.References)
	case isType(first):
		return x.Selected(x.typ(first), name, facts.References, mode)
	}
	return x.selection(n, facts.References, mode)
}

func (x *extractor) selection(n node, kind facts.EdgeKind, mode facts.Mode) expr {
	name := extract.Last(n)
	if jvm.IsCapitalized(name.Text()) {
		if class, ok := x.InPackage(pathOf(n), kind, 0); ok {
			return class
		}
	} else if top, _, _ := strings.Cut(n.Text()[:min(len(n.Text()), len("kotlinx."))], "."); kind == facts.Calls && wordlist.Has("com org kotlin kotlinx", top) && !x.Bound(top) {
		if path := pathOf(n); len(path) > 2 {
			if function, ok := x.InPackage(path, kind, facts.AsType); ok {
				return function
			}
		}
	}
	return x.Selected(x.expr(extract.First(n)), name, kind, mode)
}

// callee describes what is called.
func (x *extractor) callee(n node, kind facts.EdgeKind) expr {
	switch n.Kind() {
	case "navigation_expression":
		return x.selection(n, kind, facts.Invoked)
	case "unary_expression":
		return x.callee(n.Field("argument"), kind)
	case "identifier":
		// A variable hides a function only if it may hold one.
		function := x.Free(jvm.Name(n), facts.Invoked)
		if x.Bound(n.Text()) {
			value, declared := x.Lookup(n.Text(), 0)
			if declared || x.Op(value) == facts.OpDecl || x.Op(value) == facts.OpParamOf {
				return x.Use(n, kind, 0)
			}
			variable := x.Add(facts.OpTuple, facts.Called, uint32(x.List(x.Keyword(jvm.Name(n), value))), 0)
			x.Within(func() { function = x.Free(jvm.Name(n), facts.Invoked) }, variable)
		}
		x.Refer(function, n, kind)
		return function
	}
	return x.expr(n)
}

func (x *extractor) call(n node, expected expr) expr {
	lambda := n.Child("annotated_lambda")
	if inner := extract.First(n); !n.Child("value_arguments").Exists() && inner.Kind() == "call_expression" && !inner.Child("annotated_lambda").Exists() {
		n = inner // f(a) { b } is one call
	}
	function := x.start(n)
	call := x.StartCall(facts.OpCall, x.callee(function, facts.Calls))
	call.Apply(x.typeList(n.Child("type_arguments")))
	x.arguments(&call, n.Child("value_arguments"))
	if lambda.Exists() {
		label := strings.TrimSuffix(lambda.Child("label").Text(), "@")
		if function.Kind() == "navigation_expression" {
			function = extract.Last(function)
		}
		if label == "" && function.Kind() == "identifier" {
			label = function.Text()
		}
		call.Push(x.Keyword(facts.Trailing, x.lambda(extract.Last(lambda), call.Expected(), label)))
	}
	if !extract.First(n.Child("value_arguments")).Exists() && function.Kind() == "identifier" && (!lambda.Exists() || strings.HasPrefix(function.Text(), "compareBy")) {
		call.Context = expected // as for emptyList()
	}
	return call.EndFetching(jvm.Fetchers)
}

func (x *extractor) arguments(call *extract.Call, list node) {
	for argument := range list.Children() {
		if extract.IsComment(argument) {
			continue
		}
		value := x.expecting(extract.Last(argument), call.Expected())
		if strings.HasSuffix(argument.Text(), "::class.java") {
			call.Asked = x.Invoke(value, "cast", unknown)
		}
		if argument.Child("*").Exists() {
			value = x.Wrap(facts.OpSpread, value)
		} else if argument.Child("=").Exists() {
			value = x.Keyword(jvm.Name(extract.First(argument)), value)
		}
		call.Push(value)
	}
}

// delegate describes a call of a constructor from another, or from the head of a class.
func (x *extractor) delegate(class expr, at, arguments node) {
	x.Refer(class, at, facts.Calls)
	call := x.StartCall(facts.OpNew, class)
	x.arguments(&call, arguments)
	call.End()
}

func (x *extractor) infix(n node) expr {
	left, name := extract.First(n), node{}
	for child := range n.Children() {
		if child != left && child.Kind() == "identifier" {
			name = child
			break
		}
	}
	call := x.StartCall(facts.OpCall, x.Selected(x.expr(left), name, facts.Calls, facts.Called))
	call.Push(x.expecting(extract.Last(n), call.Expected()))
	return call.End()
}

// lambda describes one that has a label: its own, or the name of the function that it is given to.
func (x *extractor) lambda(n node, expected expr, label string) expr {
	// Whether it has a receiver is up to the type expected, but these are known to give it one, and no `it`.
	scoping := label == "apply" || label == "run" || label == "with"
	return x.Lambda(n, func() {
		if !n.Child("->").Exists() && !scoping {
			x.Parameter("it", x.At(facts.OpParamOf, 0, expected, 0), facts.Optional)
		}
		position := 0
		for param := range n.Child("lambda_parameters").Children() {
			if !extract.IsComment(param) {
				x.Parameter("", x.bind(param, func(expr) expr { return x.At(facts.OpParamOf, 0, expected, position) }), 0)
				position++
			}
		}
	}, func() (value expr) {
		receiver, outer := x.At(facts.OpParamOf, facts.AsReceiver, expected, 0), x.Local("this")
		if scoping && label != "run" {
			x.Let("this", unknown, receiver)
		}
		x.withThis(label, receiver, func() {
			if !scoping || label == "run" {
				x.Let("this", unknown, x.Pair(facts.OpNarrow, 0, outer, receiver))
			}
			value = x.sequence(n, x.Wrap(facts.OpResultOf, expected))
		})
		return value
	})
}
