package dart

import (
	"github.com/trace/trace/core/internal/extract"
	"github.com/trace/trace/core/internal/facts"
)

func (x *extractor) children(n node) {
	for child := range n.Children() {
		x.expr(child)
	}
}

// maybe describes, in a scope of its own, what need not run or finish.
func (x *extractor) maybe(describe func()) { x.Block(func() { x.Breakable(true, describe) }) }

// statement describes one, or an element of a collection, and returns the value that it has as such.
func (x *extractor) statement(n node, expected expr) (value expr) {
	switch n.Kind() {
	case "block":
		x.Block(func() { x.children(n) })
	case "initialized_variable_declaration":
		x.variable(n.Child("type"), n)
		for other := range extract.OfKind(n, "initialized_identifier") {
			x.variable(n.Child("type"), other)
		}
	case "pattern_variable_declaration":
		x.pattern(extract.First(n), x.expr(extract.LastOperand(n)))
	case "return_statement":
		x.Return(x.value(extract.LastOperand(n), x.result))
	case "break_statement", "continue_statement", "rethrow_statement":
		x.Stop()
	case "if_statement", "if_element":
		x.Block(func() {
			x.If(x.condition(n), func() { value = x.value(n.Field("consequence"), expected) }, func() { x.value(n.Field("alternative"), expected) })
		})
	case "while_statement":
		x.maybe(func() {
			x.Assume(x.test(n.Field("condition")))
			x.expr(n.Field("body"))
		})
	case "for_statement", "for_element", "do_statement":
		x.maybe(func() { value = x.loop(n, expected) })
	case "switch_statement":
		return x.cases(n.Field("condition"), n.Field("body"), unknown)
	case "switch_expression":
		return x.cases(n.Field("condition"), n, expected)
	case "try_statement":
		x.try(n)
	case "spread_element":
		return x.Wrap(facts.OpElement, x.expr(n.Field("value")))
	case "map_element":
		return x.Group(facts.OpTuple, x.List(x.expr(n.Field("key")), x.expr(n.Field("value"))))
	case "type":
		x.typ(n)
	case "annotation":
	default:
		if !x.declaration(n) {
			x.children(n)
		}
	}
	return value
}

func (x *extractor) variable(written, n node) {
	typ := x.declared(written, n.Field("value"))
	x.Let(n.Field("name").Text(), typ, typ)
}

// test describes a condition, which may promote variables.
func (x *extractor) test(n node) (t extract.Test) {
	switch n.Kind() {
	case "parenthesized_expression":
		return x.test(extract.LastOperand(n))
	case "unary_expression":
		if n.Field("operator").Text() == "!" {
			return x.test(extract.LastOperand(n)).Not()
		}
	case "type_test_expression":
		place, check := x.PlaceOf(x.expr(extract.FirstOperand(n))), extract.Last(n)
		if t = x.Test(facts.OpNarrow, place, x.typ(extract.Last(check))); extract.First(check).Child("!").Exists() {
			return t.Not()
		}
		return t
	case "logical_and_expression", "logical_or_expression":
		join := x.And
		if n.Kind() == "logical_or_expression" {
			join = x.Or
		}
		first := extract.FirstOperand(n)
		t = x.test(first)
		for operand := range extract.Operands(n) {
			if operand != first {
				t = join(t, func() extract.Test { return x.test(operand) })
			}
		}
		return t
	}
	return extract.Test{Value: x.expr(n)}
}

// condition describes that of an if, which may be a pattern.
func (x *extractor) condition(n node) extract.Test {
	pattern := extract.After(n, "case")
	if !pattern.Exists() {
		return x.test(n.Field("condition"))
	}
	x.pattern(pattern, x.expr(n.Field("condition")))
	return x.test(n.Field("guard"))
}

func (x *extractor) loop(n node, expected expr) expr {
	if !n.Child("in").Exists() {
		for part := range n.Children() {
			if part.FieldName() != "body" {
				x.expr(part)
			}
		}
		return x.value(n.Field("body"), expected)
	}
	element := x.Wrap(facts.OpElement, x.expr(n.Field("value")))
	if written := n.Child("type"); written.Exists() {
		element = x.typ(written)
	}
	if name := n.Field("name"); name.Exists() {
		x.Let(name.Text(), element, element)
	} else {
		x.pattern(extract.First(n), element)
	}
	return x.value(n.Field("body"), expected)
}

// cases describes those of a switch, and returns what any of them gives.
func (x *extractor) cases(condition, list node, expected expr) expr {
	subject := x.expr(extract.LastOperand(condition))
	place, results := x.PlaceOf(subject), x.Begin()
	for clause := range list.Children() {
		if clause == condition || extract.IsComment(clause) {
			continue
		}
		x.maybe(func() {
			matching, value := clause.Kind() != "switch_statement_default", unknown
			for part := range clause.All() {
				switch {
				case part.Kind() == ":" && clause.Kind() == "switch_statement_case" || part.Kind() == "=>":
					matching = false
				case !part.Named() && part.Kind() != "this" || extract.IsComment(part):
				case part.FieldName() == "guard":
					x.Assume(x.test(part))
				case matching:
					if matched := x.pattern(part, subject); matched != subject {
						x.Assume(x.Test(facts.OpNarrow, place, matched))
					}
				default:
					value = x.value(part, expected)
				}
			}
			x.Push(value)
		})
	}
	return x.EndUnion(results)
}

func (x *extractor) try(n node) {
	var caught expr
	var clause node
	for part := range n.Children() {
		switch part.Kind() {
		case "type":
			caught = x.typ(part)
		case "catch_clause":
			clause = part
		default:
			x.maybe(func() {
				x.Let(clause.Field("exception").Text(), caught, caught)
				x.Let(clause.Field("stack_trace").Text(), unknown, unknown)
				x.expr(part)
			})
			caught, clause = unknown, node{}
		}
	}
}

// pattern binds the variables of one that is matched with subject, and returns the type that it tests for.
func (x *extractor) pattern(n node, subject expr) expr {
	switch n.Kind() {
	case "variable_pattern":
		if written := n.Child("type"); written.Exists() {
			subject = x.typ(written)
		}
		x.Let(n.Field("name").Text(), subject, subject)
	case "constant_pattern":
		if extract.First(n).Kind() == "identifier" {
			x.dottedName(n, facts.References, 0)
		} else {
			x.value(extract.First(n), subject)
		}
	case "cast_pattern":
		return x.pattern(extract.First(n), x.typ(n.Field("type")))
	case "object_pattern":
		subject = x.Pair(facts.OpNarrow, 0, subject, x.namedType(n, facts.References))
		x.fieldPatterns(n, subject)
	case "record_pattern":
		x.fieldPatterns(n, subject)
	case "list_pattern", "map_pattern", "rest_pattern", "null_check_pattern", "null_assert_pattern":
		part := subject
		if n.Kind() == "list_pattern" {
			part = x.Wrap(facts.OpElement, subject)
		} else if n.Kind() == "map_pattern" || n.Kind() == "rest_pattern" {
			part = unknown
		}
		for inner := range n.Children() {
			x.pattern(inner, part)
		}
	default:
		x.expr(n)
	}
	return subject
}

func (x *extractor) fieldPatterns(n node, subject expr) {
	position, previous := 0, node{}
	for part := range n.All() {
		switch kind := part.Kind(); {
		case !part.Named() || kind == "label" || kind == "type_identifier" || kind == "type_arguments":
		case previous.Kind() == "label":
			x.pattern(part, x.UseMember(subject, extract.First(previous), facts.References, 0))
		case previous.Kind() == ":": // the variable names the field
			name := part
			for name.Kind() != "variable_pattern" && name.Exists() {
				name = extract.First(name)
			}
			x.pattern(part, x.UseMember(subject, name.Field("name"), facts.References, 0))
		default:
			x.pattern(part, x.At(facts.OpPart, 0, subject, position))
			position++
		}
		previous = part
	}
}
