package ruby

import (
	"cmp"

	"github.com/trace/trace/core/internal/extract"
	"github.com/trace/trace/core/internal/facts"
)

// control describes what branches, loops or leaves, and anything else that has no value of note.
func (x *extractor) control(n node) expr {
	switch kind := n.Kind(); kind {
	case "if", "elsif", "conditional", "if_modifier", "unless", "unless_modifier":
		test := x.test(n.Field("condition"))
		if kind == "unless" || kind == "unless_modifier" {
			test = test.Not()
		}
		var then, otherwise expr
		x.If(test,
			func() { then = x.expr(cmp.Or(n.Field("consequence"), n.Field("body"))) },
			func() { otherwise = x.expr(n.Field("alternative")) })
		return x.Union(then, otherwise)
	case "case", "case_match":
		return x.cases(n)
	case "while", "until", "while_modifier", "until_modifier":
		x.expr(n.Field("condition"))
		x.Breakable(true, func() { x.expr(n.Field("body")) })
	case "for":
		x.assign(n.Field("pattern"), n, x.Wrap(facts.OpElement, x.expr(extract.First(n.Field("value")))))
		x.Breakable(true, func() { x.expr(n.Field("body")) })
	case "return":
		x.Return(x.expr(extract.First(extract.First(n))))
		if values := extract.First(n); extract.First(values) != extract.Last(values) {
			x.expr(extract.Last(values))
		}
	case "break", "next":
		x.sequence(n)
		x.Stop()
	default:
		x.sequence(n)
		return unknown
	}
	return extract.None
}

func (x *extractor) test(n node) extract.Test {
	switch n.Kind() {
	case "parenthesized_statements":
		if only := extract.First(n); only == extract.Last(n) {
			return x.test(only)
		}
	case "unary":
		if test, operator := x.test(n.Field("operand")), n.Field("operator").Kind(); operator == "!" || operator == "not" {
			return test.Not()
		}
		return extract.Test{}
	case "binary":
		left, right := x.test(n.Field("left")), func() extract.Test { return x.test(n.Field("right")) }
		switch operator := n.Field("operator").Kind(); operator {
		case "&&", "and":
			return x.And(left, right)
		case "||", "or":
			return x.Or(left, right)
		default:
			return extract.Test{Value: x.Invoke(left.Value, operator, right().Value)}
		}
	case "call":
		if name := n.Field("method").Text(); n.Field("receiver").Exists() && (name == "is_a?" || name == "kind_of?" || name == "instance_of?") {
			subject := x.PlaceOf(x.expr(n.Field("receiver")))
			return x.Test(facts.OpNarrow, subject, x.With(facts.OpInstance, x.expr(extract.First(n.Field("arguments"))), 0))
		}
	}
	return extract.Test{Value: x.expr(n)}
}

// cases describes a case expression. A `when` of classes narrows the subject to them.
func (x *extractor) cases(n node) expr {
	subject, results := x.PlaceOf(x.expr(n.Field("value"))), x.Begin()
	x.Alternatives(n, func(clause node) {
		switch clause.Kind() {
		case "when":
			classes := x.Begin()
			for pattern := range clause.Children() {
				if pattern.FieldName() == "pattern" {
					x.Push(x.With(facts.OpInstance, x.expr(extract.First(pattern)), 0))
				}
			}
			x.Assume(x.Test(facts.OpNarrow, subject, x.EndUnion(classes)))
			x.Push(x.expr(clause.Field("body")))
		case "in_clause":
			x.capture(clause.Field("pattern"))
			x.expr(clause.Field("guard"))
			x.Push(x.expr(clause.Field("body")))
		case "else":
			x.Push(x.sequence(clause))
		}
	})
	return x.EndUnion(results)
}

// capture binds the names in a pattern.
func (x *extractor) capture(pattern node) {
	switch pattern.Kind() {
	case "identifier", "hash_key_symbol":
		x.Let(pattern.Text(), unknown, unknown)
	case "constant", "scope_resolution":
		x.expr(pattern)
	default:
		for part := range pattern.Children() {
			x.capture(part)
		}
	}
}

func (x *extractor) rescue(n node) expr {
	classes := x.Begin()
	for class := range n.Field("exceptions").Children() {
		x.Push(x.With(facts.OpInstance, x.expr(class), 0))
	}
	x.assign(extract.First(n.Field("variable")), n, x.EndUnion(classes))
	return x.expr(n.Field("body"))
}
