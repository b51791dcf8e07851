package php

import (
	"strings"

	"github.com/trace/trace/core/internal/extract"
	"github.com/trace/trace/core/internal/facts"
)

func (x *extractor) expr(n node) expr {
	switch n.Kind() {
	case "variable_name":
		if this, ok := x.ownClass(n.Text()); ok {
			return this
		}
		if value, isFree := x.Lookup(n.Text(), 0); !isFree {
			return value
		}
		return unknown
	case "name", "qualified_name", "relative_name":
		return x.refer(n, false, facts.References)
	case "", "null", "comment":
		return extract.None
	case "string", "integer", "float", "boolean", "nowdoc":
		return unknown
	case "member_access_expression", "nullsafe_member_access_expression":
		return x.member(x.expr(n.Field("object")), n.Field("name"), "$", facts.References)
	case "scoped_property_access_expression":
		return x.UseMember(x.classAt(n.Field("scope"), facts.References), n.Field("name"), facts.References, 0)
	case "class_constant_access_expression":
		class := x.classAt(extract.First(n), facts.References)
		if extract.Last(n).Text() == "class" {
			return class
		}
		return x.member(class, extract.Last(n), "", facts.References)
	case "function_call_expression", "member_call_expression", "nullsafe_member_call_expression", "scoped_call_expression":
		return x.call(n)
	case "object_creation_expression", "attribute":
		return x.construct(n)
	case "anonymous_function", "arrow_function":
		return x.closure(n, unknown)
	case "assignment_expression", "reference_assignment_expression":
		value := x.expr(n.Field("right"))
		x.assign(n.Field("left"), n, value)
		return value
	case "augmented_assignment_expression":
		if n.Field("operator").Kind() == "??=" {
			value := x.Union(x.expr(n.Field("left")), x.expr(n.Field("right")))
			x.assign(n.Field("left"), n, value)
			return value
		}
	case "parenthesized_expression", "clone_expression", "error_suppression_expression", "by_ref":
		return x.expr(extract.First(n))
	case "binary_expression", "unary_op_expression":
		return x.test(n).Value
	case "conditional_expression":
		test := x.test(n.Field("condition"))
		then, otherwise := test.Value, unknown
		x.If(test, func() {
			if body := n.Field("body"); body.Exists() {
				then = x.expr(body)
			}
		}, func() { otherwise = x.expr(n.Field("alternative")) })
		return x.Union(then, otherwise)
	case "match_expression":
		return x.match(n)
	case "subscript_expression":
		array := x.expr(extract.First(n))
		if key := extract.Last(n); key != extract.First(n) {
			return x.index(array, key)
		}
		return x.At(facts.OpIndex, 0, array, 0)
	case "array_creation_expression":
		return x.arrayLiteral(n)
	case "yield_expression":
		x.Yield(x.element(extract.First(n)))
		return unknown
	case "throw_expression":
		x.statements(n)
		x.Stop()
		return extract.None
	case "variadic_unpacking":
		return x.At(facts.OpElement, 0, x.expr(extract.First(n)), 1)
	}
	x.statements(n)
	return unknown
}

// index describes the key by which an array is read, and returns what it holds there.
func (x *extractor) index(array expr, key node) expr {
	if text := strings.Trim(key.Text(), `'"`); array != unknown && (key.Kind() == "integer" || key.Kind() == "string" || key.Child("string_content").Text() == text) {
		return x.Pair(facts.OpIndex, 0, array, x.Literal(text, ""))
	}
	x.expr(key)
	return x.At(facts.OpIndex, 0, array, 0)
}

// member describes the name after -> or ::, which may be computed.
func (x *extractor) member(receiver expr, name node, prefix string, kind facts.EdgeKind) expr {
	if name.Kind() != "name" {
		x.expr(name)
		return unknown
	}
	return x.UseMemberNamed(receiver, prefix+name.Text(), name, kind, 0)
}

func (x *extractor) test(n node) extract.Test {
	left, right := n.Field("left"), func() extract.Test { return x.test(n.Field("right")) }
	switch n.Kind() {
	case "parenthesized_expression":
		return x.test(extract.First(n))
	case "unary_op_expression":
		if test := x.test(extract.Last(n)); n.Child("!").Exists() {
			return test.Not()
		}
		return extract.Test{}
	case "binary_expression":
		switch n.Field("operator").Kind() {
		case "&&", "and":
			return x.And(x.test(left), right)
		case "||", "or", "??":
			return x.Or(x.test(left), right)
		case "instanceof":
			subject := x.PlaceOf(x.expr(left))
			return x.Test(facts.OpNarrow, subject, x.With(facts.OpInstance, x.classAt(n.Field("right"), facts.References), 0))
		}
		x.statements(n)
		return extract.Test{}
	}
	return extract.Test{Value: x.expr(n)}
}

// match describes a match expression, whose arms are tests when its subject is true.
func (x *extractor) match(n node) expr {
	x.expr(n.Field("condition"))
	results := x.Begin()
	x.Alternatives(n.Field("body"), func(arm node) {
		for condition := range arm.Field("conditional_expressions").Children() {
			x.Assume(x.test(condition))
		}
		x.Push(x.expr(arm.Field("return_expression")))
	})
	return x.EndUnion(results)
}

// element describes `key => value` or a value, and returns the value.
func (x *extractor) element(n node) expr {
	if n.Kind() != "array_element_initializer" {
		return x.At(facts.OpElement, 0, x.expr(n), 1) // yield from
	}
	if key := extract.First(n); key != extract.Last(n) {
		x.expr(key)
	}
	return x.expr(extract.Last(n))
}

// asCallable takes apart [$this, 'method'] and [Name::class, 'method'].
func asCallable(n node) (owner, method node, ok bool) {
	first, last := extract.First(n), extract.Last(n)
	owner, method = extract.First(first), extract.First(last).Child("string_content")
	isOwner := owner.Text() == "$this" || owner.Kind() == "class_constant_access_expression" && extract.Last(owner).Text() == "class"
	hasKeys := first.Child("=>").Exists() || last.Child("=>").Exists()
	return owner, method, isOwner && method.Exists() && !hasKeys && extract.Next(n, extract.Next(n, first)) == last
}

func (x *extractor) arrayLiteral(n node) expr {
	if owner, method, ok := asCallable(n); ok {
		x.UseMember(x.expr(owner), method, facts.References, 0)
		return unknown
	}
	values := x.Begin()
	for item := range n.Children() {
		if !extract.IsComment(item) {
			x.Push(x.element(item))
		}
	}
	return x.array(unknown, x.EndUnion(values))
}

func (x *extractor) call(n node) expr {
	kind, arguments := facts.Calls, n.Field("arguments")
	if arguments.Child("variadic_placeholder").Exists() {
		kind = facts.References // f(...) only makes a closure
	}
	var callee expr
	switch function := n.Field("function"); {
	case function.Text() == "assert" || function.Text() == `\assert`:
		x.Assume(x.test(extract.Last(extract.First(arguments))))
		return unknown
	case isName(function):
		callee = x.refer(function, false, kind)
	case function.Exists():
		callee = x.expr(function)
	case n.Field("scope").Exists():
		callee = x.member(x.classAt(n.Field("scope"), facts.References), n.Field("name"), "", kind)
	default:
		callee = x.member(x.expr(n.Field("object")), n.Field("name"), "", kind)
	}
	if kind == facts.References {
		return callee
	}
	return x.withArguments(facts.OpCall, callee, arguments)
}

func (x *extractor) construct(n node) expr {
	class := extract.First(n)
	if class.Kind() == "anonymous_class" {
		x.withArguments(facts.OpNew, unknown, class.Child("arguments"))
		return x.Of(facts.OpObject, x.typeDeclaration(class))
	}
	kind := facts.Calls
	if n.Kind() == "attribute" {
		kind = facts.References
	}
	return x.withArguments(facts.OpNew, x.classAt(class, kind), n.Child("arguments"))
}

func (x *extractor) withArguments(op facts.Op, callee expr, arguments node) expr {
	call := x.StartPlainCall(op, callee)
	for argument := range extract.OfKind(arguments, "argument") {
		name, inner := argument.Field("name").Text(), extract.Last(argument)
		if inner.Kind() == "anonymous_function" || inner.Kind() == "arrow_function" {
			call.PushNamed(name, x.closure(inner, call.Expected()))
			continue
		}
		value := x.expr(inner)
		if call.PushNamed(name, value); call.Asked == unknown && strings.HasSuffix(inner.Text(), "::class") {
			call.Asked = x.With(facts.OpInstance, value, 0)
		}
	}
	return call.EndFetching("app resolve make get createMock createStub mock")
}
