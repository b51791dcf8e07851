package typescript

import (
	"github.com/trace/trace/core/internal/extract"
	"github.com/trace/trace/core/internal/facts"
)

func (x *extractor) expr(n node) expr { return x.operand(n, facts.References, unknown) }

// expecting describes an expression of which the code around it expects a type.
func (x *extractor) expecting(n node, expected expr) expr {
	return x.operand(n, facts.References, expected)
}

// operand describes an expression whose outermost name makes an edge of that kind.
func (x *extractor) operand(n node, kind facts.EdgeKind, expected expr) expr {
	switch n.Kind() {
	case "identifier", "shorthand_property_identifier":
		if x.isExports(n) {
			return x.Of(facts.OpDecl, 0)
		}
		return x.Use(n, kind, 0)
	case "member_expression", "subscript_expression", "call_expression", "new_expression", "non_null_expression":
		return x.chain(n, kind, expected).Value
	case "this":
		return x.this
	case "super":
		return x.super(n, kind)
	case "", "null", "undefined", "comment":
		return extract.None
	case "string":
		return x.stringLiteral(n)
	case "template_string":
		x.statements(n)
		return x.Builtin("String")
	case "number":
		return x.Builtin("Number")
	case "true", "false":
		return x.Builtin("Boolean")
	case "regex":
		return x.Builtin("RegExp")
	case "parenthesized_expression":
		return x.operand(extract.First(n), kind, expected)
	case "as_expression", "satisfies_expression", "type_assertion":
		return x.assertion(n, kind)
	case "arrow_function", "function_expression", "generator_function":
		return x.lambda(n, expected)
	case "class":
		id := x.Member(extract.Spec{Kind: facts.Class, Flags: facts.Local, At: n.Field("name"), Whole: n, Body: n.Field("body")})
		x.classBody(id, n)
		return x.Of(facts.OpDecl, id)
	case "object":
		return x.object(n, expected)
	case "array":
		return x.array(n, expected)
	case "assignment_expression":
		return x.assignment(n)
	case "augmented_assignment_expression":
		return x.augmentedAssignment(n)
	case "binary_expression":
		return x.binary(n, expected).Value
	case "ternary_expression":
		var then, otherwise expr
		x.If(x.test(n.Field("condition")),
			func() { then = x.expecting(n.Field("consequence"), expected) },
			func() { otherwise = x.expecting(n.Field("alternative"), expected) })
		return x.Union(then, otherwise)
	case "await_expression":
		return x.Wrap(facts.OpAwait, x.expr(extract.First(n)))
	case "yield_expression":
		if value := x.expr(extract.First(n)); n.Child("*").Exists() {
			x.Yield(x.Wrap(facts.OpElement, value))
		} else {
			x.Yield(value)
		}
		return unknown
	case "spread_element":
		return x.Add(facts.OpSpread, 0, uint32(x.expr(extract.First(n))), 0)
	case "instantiation_expression":
		generic := x.operand(extract.First(n), kind, unknown)
		return x.With(facts.OpApply, generic, x.typeList(n.Field("type_arguments")))
	case "sequence_expression":
		last := unknown
		for item := range n.Children() {
			last = x.expr(item)
		}
		return last
	case "jsx_opening_element", "jsx_self_closing_element":
		x.tag(n)
		return unknown
	case "jsx_closing_element", "jsx_namespace_name":
		return unknown
	}
	x.statements(n)
	return unknown
}

func (x *extractor) super(n node, kind facts.EdgeKind) expr {
	if x.class == 0 {
		return unknown
	}
	super := x.Wrap(facts.OpSuper, x.Of(facts.OpSelf, x.class))
	if kind == facts.Calls {
		x.Refer(super, n, kind)
	}
	return super
}

// maxTag is the length beyond which a string is text rather than a tag or a key.
const maxTag = 32

func (x *extractor) stringLiteral(n node) expr {
	if text := keyText(n); len(text) <= maxTag && text != "" {
		return x.Literal(text, "String")
	}
	return x.Builtin("String")
}

// assertion describes `a as T`, `<T>a` and `a satisfies T`. A cast to any hides nothing.
func (x *extractor) assertion(n node, kind facts.EdgeKind) expr {
	value, typ := extract.First(n), extract.Last(n)
	if n.Kind() == "type_assertion" {
		value, typ = typ, extract.First(value)
	}
	asserted := unknown
	if typ != value {
		asserted = x.typ(typ)
	}
	if actual := x.operand(value, kind, asserted); asserted == unknown || n.Kind() == "satisfies_expression" {
		return actual
	}
	return asserted
}

// maxTuple is the length beyond which an array literal is not also taken as a tuple.
const maxTuple = 4

func (x *extractor) array(n node, expected expr) expr {
	offered, items, count := x.Wrap(facts.OpElement, expected), x.Begin(), 0
	for item := range n.Children() {
		if !extract.IsComment(item) {
			if x.Push(x.expecting(item, offered)); item.Kind() == "spread_element" {
				count += maxTuple
			}
			count++
		}
	}
	switch {
	case count == 0:
		return x.Builtin("Array", offered)
	case count == 1 || count > maxTuple:
		return x.Builtin("Array", x.EndUnion(items))
	}
	return x.Group(facts.OpTuple, x.End(items))
}

// augmentedAssignment describes `a += b`, and `a ??= b` which may give a the value of b.
func (x *extractor) augmentedAssignment(n node) expr {
	left := n.Field("left")
	current := x.expr(left)
	value := x.expecting(n.Field("right"), current)
	if operator := n.Field("operator").Kind(); operator != "??=" && operator != "||=" {
		return current
	}
	if value = x.Union(current, value); left.Kind() == "identifier" {
		x.Assign(left.Text(), value, facts.UnionOnly)
	}
	return value
}

// tag describes a JSX tag, which calls its component. A lower-case name is an HTML element.
func (x *extractor) tag(n node) {
	component := unknown
	for child := range n.Children() {
		switch name := extract.First(child); {
		case child.Kind() == "jsx_attribute" && name.Kind() == "property_identifier" && component != unknown && x.typed:
			x.Refer(x.Select(x.At(facts.OpParamOf, 0, component, 0), name.Text(), 0), name, facts.References)
			x.expr(child)
		case child.FieldName() != "name":
			x.expr(child)
		case child.Kind() != "identifier" || isCapitalized(child.Text()):
			component = x.operand(child, facts.Calls, unknown)
		}
	}
}
