package scala

import (
	"github.com/trace/trace/core/internal/extract"
	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/lang/internal/jvm"
)

func (x *extractor) let(name node, value expr) { x.Let(name.Text(), unknown, value) }

func (x *extractor) elementOf(container expr) expr { return x.At(facts.OpElement, 0, container, 1) }

// pattern describes one that a value is matched with, and returns what the value then is.
func (x *extractor) pattern(n node, value expr, bind func(name node, value expr)) expr {
	switch n.Kind() {
	case "identifier", "stable_identifier":
		if n.Kind() == "identifier" && !jvm.IsCapitalized(n.Text()) && n.Text()[0] != '`' {
			bind(n, value)
		} else {
			x.path(pathOf(n), facts.References, 0)
		}
	case "typed_pattern":
		return x.pattern(n.Field("pattern"), x.typ(n.Field("type")), bind)
	case "capture_pattern":
		value = x.pattern(n.Field("pattern"), value, bind)
		bind(n.Field("name"), value)
	case "infix_pattern":
		head, tail := unknown, unknown
		if operator := n.Field("operator").Text(); operator == "::" || operator == "+:" {
			head, tail = x.elementOf(value), value
		}
		x.pattern(n.Field("left"), head, bind)
		x.pattern(n.Field("right"), tail, bind)
	case "tuple_pattern":
		if extract.First(n) == extract.Last(n) {
			return x.pattern(extract.First(n), value, bind)
		}
		x.parts(n, func(position int) expr { return x.At(facts.OpPart, facts.Indexed, value, position) }, bind)
	case "case_class_pattern":
		return x.extraction(n, value, bind)
	case "alternative_pattern", "identifiers":
		x.parts(n, func(int) expr { return value }, bind)
	}
	return value
}

func (x *extractor) parts(n node, part func(position int) expr, bind func(node, expr)) {
	position := 0
	for child := range n.Children() {
		if child.FieldName() != "type" && !extract.IsComment(child) {
			x.pattern(child, part(position), bind)
			position++
		}
	}
}

// extraction describes C(a, b).
func (x *extractor) extraction(n node, value expr, bind func(node, expr)) expr {
	written := n.Field("type")
	extractor := x.path(pathOf(written), facts.References, 0)
	switch written.Text() {
	case "Some", "Right", "Success", "List", "Seq", "Vector", "Array":
		x.parts(n, func(int) expr { return x.elementOf(value) }, bind)
		return value
	case "Left":
		x.parts(n, func(int) expr { return x.elementOf(x.Select(value, "left", 0)) }, bind)
		return value
	}
	// The name may be that of a companion, and the class is meant.
	if receiver := x.Receiver(extractor); receiver != extract.None {
		extractor = x.Select(receiver, extract.Last(written).Text(), facts.AsType)
	} else if written.Kind() == "type_identifier" {
		extractor, _ = x.Lookup(written.Text(), facts.AsType)
	}
	instance := x.With(facts.OpInstance, extractor, 0)
	x.parts(n, func(position int) expr { return x.At(facts.OpPart, facts.Indexed, instance, position) }, bind)
	return instance
}

// cases describes the clauses that a value is matched with, and returns what they give.
func (x *extractor) cases(n node, subject, expected expr) expr {
	values := x.Begin()
	for clause := range n.Children() {
		if clause.Kind() == "case_clause" {
			x.Push(x.clause(clause, subject, expected))
		}
	}
	return x.EndUnion(values)
}

func (x *extractor) clause(n node, subject, expected expr) (value expr) {
	x.Block(func() {
		x.pattern(n.Field("pattern"), subject, x.let)
		value = x.sequence(n, n.Field("pattern"), expected)
	})
	return value
}

// comprehension describes a `for`. One that yields maps over its first generator.
func (x *extractor) comprehension(n node) expr {
	first := unknown
	body := x.Lambda(n, func() { x.Parameter("", unknown, 0) }, func() expr {
		for step := range n.Child("enumerators").Children() {
			source := extract.After(step, "<-")
			value := x.expr(source)
			if !source.Exists() {
				value = x.expr(extract.After(step, "="))
			} else {
				if first == unknown {
					first = value
				}
				value = x.elementOf(value)
			}
			if pattern := extract.First(step); pattern.Kind() != "guard" {
				x.pattern(pattern, value, x.let)
			}
			for guard := range extract.OfKind(step, "guard") {
				x.expr(guard)
			}
		}
		return x.expr(n.Field("body"))
	})
	if !n.Child("yield").Exists() {
		return extract.None
	}
	return x.Invoke(first, "map", body)
}
