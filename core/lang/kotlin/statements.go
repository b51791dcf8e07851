package kotlin

import (
	"slices"
	"strconv"
	"strings"

	"github.com/trace/trace/core/internal/extract"
	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/lang/internal/jvm"
)

func (x *extractor) statements(n node) { x.sequence(n, unknown) }

// sequence describes the children of n, and returns the value of the last.
func (x *extractor) sequence(n node, expected expr) expr {
	last, value := extract.Last(n), extract.None
	for child := range n.Children() {
		if child == last {
			value = x.expecting(child, expected)
		} else {
			x.expr(child)
		}
	}
	return value
}

// statement describes whatever has no value.
func (x *extractor) statement(n node) {
	switch n.Kind() {
	case "package_header":
		x.File.Package = pathOf(n.Child("qualified_identifier")).String()
	case "import":
		if path := pathOf(n.Child("qualified_identifier")); n.Child("*").Exists() {
			x.ImportAll(path)
		} else {
			x.ImportOne(path, n.Child("identifier"), n)
		}
	case "class_declaration", "object_declaration", "companion_object":
		x.classDeclaration(n)
	case "enum_entry":
		x.enumEntry(n)
	case "function_declaration", "secondary_constructor":
		x.function(n)
	case "property_declaration":
		x.property(n)
	case "type_alias":
		x.typeAlias(n)
	case "annotation", "file_annotation":
		x.annotation(n)
	case "assignment":
		target, name := x.expr(n.Field("left")), n.Field("left").Text()
		if x.expecting(n.Field("right"), target); n.Field("left").Kind() == "identifier" && x.Declared(name) != unknown {
			x.Assign(name, unknown, 0) // which ends a smart cast
		}
	case "for_statement":
		x.loop(n)
	case "while_statement", "do_while_statement":
		x.Breakable(true, func() { x.Block(func() { x.statements(n) }) })
	case "lambda_parameters":
	default:
		if isType(n) {
			x.typ(n)
		} else {
			x.statements(n)
		}
	}
}

// pathOf returns the names of a.b.c, or nil if n is anything else.
func pathOf(n node) jvm.Path {
	switch n.Kind() {
	case "identifier":
		return jvm.Path{n}
	case "qualified_identifier":
		return slices.Collect(n.Children())
	case "navigation_expression":
		if qualifier := pathOf(extract.First(n)); qualifier != nil {
			return append(qualifier, extract.Last(n))
		}
	}
	return nil
}

func patternIn(n node) node {
	if variable := n.Child("variable_declaration"); variable.Exists() {
		return variable
	}
	return n.Child("multi_variable_declaration")
}

// local describes a declaration of local variables.
func (x *extractor) local(n node) {
	x.bind(patternIn(n), func(declared expr) expr { return x.initialiser(n, declared) })
}

// bind gives a variable, or the parts of a destructuring, what describe returns, and returns its type.
func (x *extractor) bind(pattern node, describe func(declared expr) expr) expr {
	declared := x.typeIn(pattern)
	value := describe(declared)
	if declared != unknown {
		value = declared
	}
	x.Let(pattern.Child("identifier").Text(), declared, value)
	position := 0
	for part := range pattern.Children() {
		if part.Kind() == "variable_declaration" {
			x.bind(part, func(expr) expr {
				return x.Pair(facts.OpNarrow, 0, x.At(facts.OpPart, 0, value, position), x.Invoke(value, "component"+strconv.Itoa(position+1)))
			})
			position++
		}
	}
	return value
}

func (x *extractor) loop(n node) {
	x.Breakable(true, func() {
		x.Block(func() {
			pattern, passed, bound := patternIn(n), false, false
			for child := range n.Children() {
				if passed && !bound && !extract.IsComment(child) {
					bound = true
					x.bind(pattern, func(expr) expr { return x.At(facts.OpElement, 0, x.expr(child), 1) })
				} else if passed {
					x.expr(child)
				}
				passed = passed || child == pattern
			}
		})
	})
}

// test describes a condition, with the smart casts that it allows.
func (x *extractor) test(n node) extract.Test {
	right := func() extract.Test { return x.test(n.Field("right")) }
	switch operator := n.Field("operator").Kind(); {
	case n.Kind() == "parenthesized_expression":
		return x.test(extract.First(n))
	case n.Kind() == "is_expression":
		return x.typeTest(x.PlaceOf(x.expr(n.Field("left"))), n)
	case operator == "!":
		return x.test(n.Field("argument")).Not()
	case operator == "&&":
		return x.And(x.test(n.Field("left")), right)
	case operator == "||":
		return x.Or(x.test(n.Field("left")), right)
	}
	x.expr(n)
	return extract.Test{}
}

func (x *extractor) typeTest(subject extract.Place, n node) extract.Test {
	test := x.Test(facts.OpNarrow, subject, x.typeIn(n))
	if n.Child("!is").Exists() {
		return test.Not()
	}
	return test
}

func (x *extractor) ifElse(n node, expected expr) expr {
	var branches [2]node
	at := 0
	for child := range n.All() {
		if child.Kind() == "else" {
			at = 1
		} else if child.Named() && child.FieldName() == "" && !extract.IsComment(child) {
			branches[at] = child
		}
	}
	var then, otherwise expr
	x.If(x.test(n.Field("condition")),
		func() {
			if describe := func() { then = x.expecting(branches[0], expected) }; strings.HasPrefix(n.Field("condition").Text(), "this is ") {
				x.Within(describe, x.Local("this"))
			} else {
				describe()
			}
		},
		func() { otherwise = x.expecting(branches[1], expected) })
	return x.Union(then, otherwise)
}

func (x *extractor) when(n node, expected expr) expr {
	x.OpenScope(extract.BlockScope)
	defer x.CloseScope()
	subject := n.Child("when_subject")
	name := extract.Last(subject)
	if variable := patternIn(subject); variable.Exists() {
		x.local(subject)
		name = variable.Child("identifier")
	}
	place, values, fork := x.PlaceOf(x.expr(name)), x.Begin(), x.Fork()
	x.Arm(fork)
	for entry := range n.Children() {
		if entry.Kind() != "when_entry" {
			continue
		}
		test := x.conditions(entry, place)
		x.Assume(test)
		describe := func() { x.Push(x.expecting(extract.Last(entry), expected)) }
		if name.Kind() == "this_expression" && test.Narrows() {
			x.Within(describe, x.expr(name))
		} else {
			describe()
		}
		x.Arm(fork)
	}
	x.Join(fork)
	return x.EndUnion(values)
}

// conditions describes those of a branch of `when`. Only one that stands alone proves anything.
func (x *extractor) conditions(entry node, subject extract.Place) (test extract.Test) {
	first := entry.Field("condition")
	for condition := range entry.Children() {
		if condition.FieldName() != "condition" {
			continue
		}
		if condition.Kind() == "type_test" {
			test = x.typeTest(subject, condition)
		} else {
			test = x.test(condition)
		}
		if condition != first {
			test = extract.Test{}
		}
	}
	return test
}

func (x *extractor) try(n node, expected expr) expr {
	values, fork := x.Begin(), x.Fork()
	for child := range n.Children() {
		if kind := child.Kind(); kind == "block" || kind == "catch_block" {
			x.Block(func() {
				if kind == "catch_block" {
					x.Let(child.Child("identifier").Text(), unknown, x.typeIn(child))
					child = child.Child("block")
				}
				x.Push(x.sequence(child, expected))
			})
			x.Arm(fork)
		}
	}
	x.Join(fork)
	x.statements(n.Child("finally_block"))
	return x.EndUnion(values)
}
