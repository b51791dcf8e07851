package typescript

import (
	"strconv"

	"github.com/trace/trace/core/internal/extract"
	"github.com/trace/trace/core/internal/facts"
)

// chain describes members, subscripts, calls and marks of not being null, which follow each other.
//
// The grammar binds "!" and type arguments too loosely: it reads `await a.f<T>()` as `(await a.f)<T>()`, and `-a!.b` as `(-a)!.b`.
// Without brackets no chain starts with an operator, so one that is found there applies to the whole.
func (x *extractor) chain(n node, kind facts.EdgeKind, expected expr) extract.Test {
	outer := x.loose
	x.loose = ""
	test := x.link(n, kind, expected)
	if x.loose == "await_expression" {
		test = extract.Test{Value: x.Wrap(facts.OpAwait, test.Value)}
	} else if x.loose != "" {
		test = extract.Test{}
	}
	x.loose = outer
	return test
}

// link describes the last step of a chain.
func (x *extractor) link(n node, kind facts.EdgeKind, expected expr) extract.Test {
	switch n.Kind() {
	case "member_expression":
		return extract.Test{Value: x.member(n, kind)}
	case "subscript_expression":
		return extract.Test{Value: x.subscript(n)}
	case "non_null_expression":
		return extract.Test{Value: x.base(extract.First(n), kind, expected)}
	}
	return x.call(n, expected)
}

// base describes what a step of a chain is taken from.
func (x *extractor) base(n node, kind facts.EdgeKind, expected expr) (value expr) {
	last := func() extract.Test {
		value, x.loose = x.base(extract.Last(n), kind, unknown), n.Kind()
		return extract.Test{}
	}
	switch n.Kind() {
	case "member_expression", "subscript_expression", "call_expression", "non_null_expression":
		return x.link(n, kind, expected).Value
	case "await_expression", "unary_expression":
		last()
	case "binary_expression":
		switch left := x.test(n.Field("left")); n.Field("operator").Kind() {
		case "&&":
			x.And(left, last)
		case "||":
			x.Or(left, last)
		default:
			last()
		}
	default:
		return x.operand(n, kind, expected)
	}
	return value
}

func (x *extractor) member(n node, kind facts.EdgeKind) expr {
	object, property := n.Field("object"), n.Field("property")
	if x.isExports(n) {
		return x.Of(facts.OpDecl, 0)
	} else if x.typed && property.Text() == "prototype" && object.Kind() == "identifier" {
		return x.With(facts.OpInstance, x.expr(object), 0)
	}
	return x.UseMember(x.base(object, facts.References, unknown), property, kind, 0)
}

func (x *extractor) subscript(n node) expr {
	object, index := x.base(n.Field("object"), facts.References, unknown), n.Field("index")
	if position, err := strconv.Atoi(index.Text()); index.Kind() == "number" && err == nil {
		return x.At(facts.OpPart, facts.Indexed, object, position)
	} else if index.Field("object").Text() == "Symbol" && object != unknown { // A member is declared under that text.
		x.expr(index)
		return x.Select(object, "["+index.Text()+"]", 0)
	}
	return x.Pair(facts.OpIndex, 0, object, x.expr(index))
}

// call describes a call or a `new`, with what a true result proves of its first argument.
func (x *extractor) call(n node, expected expr) extract.Test {
	op, function, arguments := facts.OpCall, n.Field("function"), n.Field("arguments")
	if n.Kind() == "new_expression" {
		op, function = facts.OpNew, n.Field("constructor")
	}
	if source := extract.First(arguments); function.Kind() == "import" && source.Kind() == "string" {
		return extract.Test{Value: x.Builtin("Promise", x.importModule(source, 0))}
	} else if required(n).Exists() {
		return extract.Test{Value: x.importModule(source, facts.Whole)}
	}
	callee := x.base(function, facts.Calls, unknown)
	switch method := function.Field("property").Text(); method {
	case "all", "allSettled":
		if list := extract.First(arguments); function.Field("object").Text() == "Promise" && list.Kind() == "array" && !list.Child("spread_element").Exists() {
			return extract.Test{Value: x.gathered(list, method == "allSettled")}
		}
	case "bind":
		x.statements(arguments)
		return extract.Test{Value: x.Union(x.Receiver(callee), x.With(facts.OpCall, callee, 0))}
	case "call", "apply":
		callee = x.Union(x.Receiver(callee), callee)
	}
	if op == facts.OpCall {
		callee = x.standIn(function, callee, 0)
	}
	if list := n.Field("type_arguments"); list.Exists() {
		callee = x.With(facts.OpApply, callee, x.typeList(list))
	}

	call := x.StartPlainCall(op, callee)
	call.Context = expected
	for argument := range arguments.Children() {
		if takesContext(argument) {
			call.Push(x.expecting(argument, call.Expected()))
		} else if !extract.IsComment(argument) {
			call.Push(x.expr(argument))
		}
	}
	result := call.End()
	test := x.Test(facts.OpGuard, call.Subject, result)
	test.Value = result
	return test
}

// gathered describes Promise.all([a, b]), whose declaration maps a tuple in a way that types here cannot.
func (x *extractor) gathered(list node, isSettled bool) expr {
	return x.Builtin("Promise", x.Group(facts.OpTuple, x.ListOf(list, func(item node) expr {
		value := x.Wrap(facts.OpAwait, x.expr(item))
		if isSettled {
			return x.Builtin("PromiseSettledResult", value)
		}
		return value
	})))
}

// takesContext reports whether what is expected of an argument can tell more about it.
func takesContext(n node) bool {
	switch unwrap(n).Kind() {
	case "arrow_function", "function_expression", "object", "array", "call_expression", "new_expression", "ternary_expression":
		return true
	}
	return false
}
