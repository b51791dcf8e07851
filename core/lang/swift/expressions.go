package swift

import (
	"strconv"
	"strings"

	"github.com/trace/trace/core/internal/extract"
	"github.com/trace/trace/core/internal/facts"
)

func (x *extractor) expr(n node) expr { return x.value(n, unknown) }

// value describes an expression of which the code around it expects a type.
func (x *extractor) value(n node, expected expr) expr {
	switch n.Kind() {
	case "simple_identifier", "navigation_expression":
		return x.contextual(n, x.name(n, facts.References, expected), expected)
	case "call_expression", "constructor_expression", "macro_invocation":
		return x.contextual(n, x.call(n, expected, x.Contextual(expected)), expected)
	case "self_expression":
		if x.static {
			return x.Wrap(facts.OpClassOf, x.this)
		}
		return x.this
	case "super_expression":
		return x.Wrap(facts.OpSuper, x.this)
	case "", "comment", "multiline_comment":
		return unknown
	case "nil_literal":
		return extract.None
	case "line_string_literal", "multi_line_string_literal", "raw_string_literal":
		x.children(n)
		return x.Builtin("String")
	case "interpolated_expression":
		return x.expr(n.Field("value"))
	case "integer_literal", "hex_literal", "oct_literal", "bin_literal":
		return x.Builtin("Int")
	case "real_literal":
		return x.Builtin("Double")
	case "boolean_literal":
		return x.Builtin("Bool")
	case "try_expression", "await_expression", "consume_expression", "unsafe_expression", "directly_assignable_expression":
		return x.value(extract.Last(n), expected)
	case "postfix_expression":
		return x.value(n.Field("target"), expected)
	case "prefix_expression":
		if isImplicitMember(n) && n.Field("target").Kind() == "simple_identifier" {
			return x.contextual(n, x.name(n, facts.References, expected), expected)
		}
		return x.value(n.Field("target"), expected)
	case "lambda_literal":
		return x.closure(n, expected)
	case "as_expression":
		typ := x.typ(extract.Last(n))
		x.value(extract.First(n), typ)
		return typ
	case "check_expression":
		x.expr(extract.First(n))
		x.typ(extract.Last(n))
		return x.Builtin("Bool")
	case "ternary_expression":
		x.expr(n.Field("condition"))
		return x.Union(x.value(n.Field("if_true"), expected), x.value(n.Field("if_false"), expected))
	case "tuple_expression":
		return x.tuple(n, expected)
	case "array_literal", "dictionary_literal":
		return x.collection(n, expected)
	case "user_type", "array_type", "dictionary_type":
		if name := extract.First(extract.First(n)); n.Kind() == "array_type" && name.Kind() == "type_identifier" && !isCapitalized(name.Text()) {
			return x.Builtin("Array", x.misread(extract.First(n)))
		}
		return x.Wrap(facts.OpClassOf, x.typ(n))
	case "key_path_expression":
		return x.keyPathRoot(n, expected)
	case "assignment", "nil_coalescing_expression", "additive_expression", "multiplicative_expression", "bitwise_operation":
		left := x.value(extract.First(n), expected)
		x.value(extract.Last(n), left)
		return left
	case "equality_expression", "comparison_expression", "conjunction_expression", "disjunction_expression":
		x.value(extract.Last(n), x.expr(extract.First(n)))
		return x.Builtin("Bool")
	case "range_expression", "open_start_range_expression", "open_end_range_expression":
		bound := x.expr(extract.First(n))
		if n.Kind() == "range_expression" {
			x.expr(extract.Last(n))
		}
		return x.Builtin("Range", bound)
	}
	return x.statement(n, expected)
}

// misread describes the a.b of [a.b], which the grammar took for a type.
func (x *extractor) misread(n node) (value expr) {
	for name := range extract.OfKind(n, "type_identifier") {
		switch {
		case name != extract.First(n):
			value = x.UseMember(value, name, facts.References, facts.NotCalled)
		case name.Text() == "self":
			value = x.this
		default:
			value = x.Use(name, facts.References, facts.NotCalled)
		}
	}
	return value
}

func isImplicitMember(n node) bool {
	return n.Kind() == "prefix_expression" && n.Field("operation").Kind() == "."
}

// contextual returns the value of a chain of members and calls. One that starts with a dot has the type that is expected.
func (x *extractor) contextual(n node, value, expected expr) expr {
	if expected == unknown {
		return value
	}
	for n.Kind() == "call_expression" || n.Kind() == "navigation_expression" {
		n = extract.First(n)
	}
	switch {
	case isImplicitMember(n):
		// An argument chooses the overloads whose type has such a member.
		if name := nameOf(n.Field("target")); x.Op(expected) == facts.OpExpected && name != "init" && name != "none" && name != "some" {
			return x.Literal(name, "")
		}
		return x.Contextual(expected)
	case n.Kind() == "key_path_expression":
		return x.Lambda(n, func() { x.Parameter("", unknown, 0) }, func() expr { return value })
	}
	return value
}

func (x *extractor) keyPathRoot(n node, expected expr) expr {
	if root := extract.First(n); root.Kind() == "type_identifier" {
		return x.With(facts.OpInstance, x.Use(root, facts.References, facts.AsType), 0)
	}
	return x.At(facts.OpParamOf, 0, expected, 0)
}

// operand returns what a call or a member applies to. The grammar reads
// `a + b.f()` as `(a + b).f()`, so it describes the `a` and returns the `b`.
func (x *extractor) operand(n node) node {
	switch n.Kind() {
	case "additive_expression", "multiplicative_expression", "bitwise_operation", "infix_expression", "range_expression",
		"comparison_expression", "equality_expression", "conjunction_expression", "disjunction_expression", "nil_coalescing_expression":
		x.expr(extract.First(n))
		return x.operand(extract.Last(n))
	case "try_expression", "await_expression", "prefix_expression", "open_start_range_expression":
		if !isImplicitMember(n) {
			return x.operand(extract.Last(n))
		}
	}
	return n
}

// name describes a name or a member that makes an edge of that kind.
func (x *extractor) name(n node, kind facts.EdgeKind, expected expr) expr {
	name, receiver := n, unknown
	switch {
	case n.Kind() == "navigation_expression":
		name, receiver = extract.Last(n.Field("suffix")), x.chain(x.operand(extract.First(n)), expected)
	case isImplicitMember(n):
		name, receiver = n.Field("target"), x.Wrap(facts.OpClassOf, expected)
	case n.Kind() != "simple_identifier":
		return x.chain(n, expected)
	}
	text, mode := nameOf(name), facts.NotCalled
	if isCapitalized(text) {
		mode = 0
	} else if kind == facts.Calls {
		mode = facts.Called
	}
	switch {
	case text == "" || text == "_":
		return unknown
	case text == "Self":
		class := x.Wrap(facts.OpClassOf, x.this)
		if kind == facts.Calls {
			x.Refer(class, name, kind)
		}
		return class
	case name.Kind() == "integer_literal":
		position, _ := strconv.Atoi(text)
		return x.At(facts.OpPart, facts.Indexed, receiver, position)
	case text == "self":
		return receiver
	case name != n:
		return x.UseMemberNamed(receiver, text, name, kind, mode)
	}
	named, isReference := x.Lookup(text, mode)
	if isReference {
		x.Refer(named, name, kind)
	}
	return named
}

// chain describes the part before a dot. Only a first dot or a key path's root heeds what is expected of the whole.
func (x *extractor) chain(n node, expected expr) expr {
	switch {
	case n.Kind() == "navigation_expression" || isImplicitMember(n):
		return x.name(n, facts.References, expected)
	case n.Kind() == "call_expression":
		return x.call(n, expected, unknown)
	case n.Kind() == "key_path_expression":
		return x.keyPathRoot(n, expected)
	}
	return x.expr(n)
}

// call describes one within a chain of which a type is expected. result is what is expected of the call itself.
func (x *extractor) call(n node, expected, result expr) expr {
	function, suffix := x.operand(extract.First(n)), extract.Last(n)
	// The grammar may read `f(a) { b }` as a call of a call.
	var earlier node
	if function.Kind() == "call_expression" && !suffix.Child("value_arguments").Exists() && !extract.Last(function).Child("lambda_literal").Exists() {
		function, earlier = x.operand(extract.First(function)), extract.Last(function)
	}
	var callee expr
	switch list := suffix.Child("value_arguments"); {
	case list.Child("[").Exists():
		if container := x.chain(function, expected); container != unknown {
			callee = x.Select(container, "subscript", 0)
		}
	case extract.First(list).Field("reference_specifier").Exists(): // f(a:b:) names a function
		return x.name(function, facts.References, expected)
	case function.Text() == "defer":
		x.Block(func() { x.statements(extract.First(suffix).Child("statements"), unknown) })
		return unknown
	case function.Text() == "type" && extract.First(extract.First(list)).Text() == "of":
		return x.Wrap(facts.OpClassOf, x.expr(extract.Last(extract.First(list))))
	case function.Kind() == "user_type":
		callee = x.className(function, facts.Calls)
	case function.Kind() == "array_literal" || function.Kind() == "dictionary_literal": // [T]()
		callee = x.literalAsClass(function)
	default:
		callee = x.name(function, facts.Calls, expected)
	}
	call := x.StartCall(facts.OpCall, callee)
	call.Context = result
	call.Apply(x.ListOf(function.Child("type_arguments"), x.typ))
	x.arguments(&call, earlier)
	x.arguments(&call, suffix)
	if extract.Last(function.Field("suffix")).Text() == "init" {
		call.End()
		return x.With(facts.OpInstance, x.Receiver(callee), 0)
	}
	return call.EndFetching("decode decodeIfPresent resolve")
}

func (x *extractor) arguments(call *extract.Call, suffix node) {
	label := facts.Trailing
	for part := range suffix.Children() {
		switch part.Kind() {
		case "value_arguments":
			for argument := range extract.OfKind(part, "value_argument") {
				value := x.value(argument.Field("value"), call.Expected())
				if call.PushNamed(nameOf(argument.Field("name")), value); strings.HasSuffix(argument.Text(), ".self") {
					call.Asked = x.With(facts.OpInstance, value, 0)
				}
			}
		case "simple_identifier":
			label = part.Text()
		case "lambda_literal":
			call.PushNamed(label, x.closure(part, call.Expected()))
		}
	}
}

// nameOf returns a name without the quotes that a keyword needs.
func nameOf(n node) string { return strings.Trim(n.Text(), "`") }

func (x *extractor) literalAsClass(n node) expr {
	instance := func(class node) expr { return x.With(facts.OpInstance, x.expr(class), 0) }
	if n.Kind() == "array_literal" {
		return x.Wrap(facts.OpClassOf, x.Builtin("Array", instance(extract.First(n))))
	}
	return x.Wrap(facts.OpClassOf, x.Builtin("Dictionary", instance(extract.First(n)), instance(extract.Last(n))))
}

func (x *extractor) tuple(n node, expected expr) expr {
	if only := n.Field("value"); only == extract.Last(n) {
		return x.value(only, expected)
	}
	label, position, parts := "", 0, x.Begin()
	for part := range n.Children() {
		switch part.FieldName() {
		case "name":
			label = nameOf(part)
		case "value":
			x.Push(x.Labelled(label, x.value(part, x.At(facts.OpPart, 0, expected, position))))
			label, position = "", position+1
		}
	}
	return x.Group(facts.OpTuple, x.End(parts))
}

// collection describes a literal, whose first items give its type.
func (x *extractor) collection(n node, expected expr) expr {
	element, key, value := x.Wrap(facts.OpElement, expected), unknown, unknown
	for item := range n.Children() {
		first, wanted := &value, element
		switch item.FieldName() {
		case "key":
			first, wanted = &key, x.At(facts.OpPart, 0, element, 0)
		case "value":
			wanted = x.At(facts.OpPart, 0, element, 1)
		}
		if wanted == unknown {
			wanted = *first
		}
		if described := x.value(item, wanted); *first == unknown {
			*first = described
		}
	}
	if n.Kind() == "array_literal" {
		return x.Builtin("Array", value)
	}
	return x.Builtin("Dictionary", key, value)
}

func (x *extractor) closure(n node, expected expr) expr {
	signature, outer := n.Field("type"), x.result
	defer func() { x.result = outer }()
	return x.Lambda(n, func() {
		for capture := range n.Field("captures").Children() {
			if value := capture.Field("value"); value.Exists() {
				x.Let(capture.Field("name").Text(), unknown, x.expr(value))
			}
		}
		x.closureParams(signature, expected)
	}, func() expr {
		x.result = x.Wrap(facts.OpResultOf, expected)
		written := extract.After(signature, "->")
		if written.Exists() {
			x.result = x.typ(written)
		}
		if only := x.statements(n.Child("statements"), x.result); !written.Exists() {
			return only
		}
		return x.result
	})
}

func (x *extractor) closureParams(signature node, expected expr) {
	list := signature.Child("lambda_function_type_parameters")
	if !signature.Exists() {
		for position, name := range [...]string{"$0", "$1", "$2"} {
			x.Parameter(name, x.At(facts.OpParamOf, 0, expected, position), facts.Optional)
		}
		return
	}
	// Several parameters may take one tuple apart.
	var mode, optional facts.Mode
	if extract.First(list) != extract.Last(list) {
		mode = facts.Indexed
	}
	position := 0
	for param := range extract.OfKind(list, "lambda_parameter") {
		typ := x.At(facts.OpParamOf, mode, expected, position)
		if param.Child(":").Exists() {
			typ = x.typ(extract.Last(param))
		}
		x.Parameter(nameOf(param.Field("name")), typ, optional)
		position, optional = position+1, facts.Optional
	}
}
