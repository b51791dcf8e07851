package csharp

import (
	"strings"

	"github.com/trace/trace/core/internal/extract"
	"github.com/trace/trace/core/internal/facts"
)

func (x *extractor) children(n node) {
	for child := range n.Children() {
		x.expr(child)
	}
}

// block describes statements. Local functions can be called above their declarations.
func (x *extractor) block(statements []node) {
	x.Block(func() {
		var functions []facts.DeclID
		for _, n := range statements {
			if n.Kind() == "local_function_statement" {
				functions = append(functions, x.Declare(x.spec(facts.Function, n)))
			}
		}
		for _, n := range statements {
			if n.Kind() == "local_function_statement" {
				x.function(functions[0], n)
				functions = functions[1:]
			} else {
				x.expr(n)
			}
		}
	})
}

func (x *extractor) statement(n node) {
	switch kind := n.Kind(); kind {
	case "block":
		var buffer [16]node
		x.block(flatten(buffer[:0], n))
	case "local_function_statement":
		x.function(x.Declare(x.spec(facts.Function, n)), n)
	case "variable_declaration":
		x.variables(n)
	case "return_statement":
		x.Return(x.value(extract.LastOperand(n), x.result))
	case "yield_statement":
		x.value(extract.LastOperand(n), x.Wrap(facts.OpElement, x.result))
	case "for_statement", "using_statement", "fixed_statement", "catch_clause":
		x.Block(func() { x.children(n) })
	case "catch_declaration":
		x.pattern(n, unknown)
	case "foreach_statement":
		x.Block(func() { x.foreach(n) })
	case "switch_statement":
		subject := x.expr(n.Field("value"))
		x.Block(func() {
			for section := range n.Field("body").Children() {
				for _, item := range flatten(nil, section) {
					x.pattern(item, subject)
				}
			}
		})
	case "labeled_statement":
		x.expr(extract.Last(n))
	case "goto_statement", "attribute_list":
	case "method_declaration", "class_declaration", "property_declaration": // after a syntax error
		x.member(n)
	default:
		if strings.HasPrefix(kind, "preproc_") {
			for _, item := range flatten(nil, n) {
				if strings.HasSuffix(item.Kind(), "_statement") || strings.HasSuffix(item.Kind(), "_expression") || item.Kind() == "block" {
					x.expr(item)
				}
			}
			return
		}
		x.children(n)
	}
}

func (x *extractor) variables(n node) {
	written := n.Field("type")
	declared := x.typ(written)
	for declarator := range extract.OfKind(n, "variable_declarator") {
		name := declarator.Field("name").Text()
		x.Let(name, unknown, declared) // a lambda may call itself
		value := x.value(extract.After(declarator, "="), declared)
		if x.pattern(declarator.Child("tuple_pattern"), value); written.Kind() == "implicit_type" {
			x.Let(name, unknown, value)
		}
	}
}

func (x *extractor) foreach(n node) {
	var mode facts.Mode
	if n.Child("await").Exists() {
		mode = facts.Async
	}
	element := x.At(facts.OpElement, mode, x.expr(n.Field("right")), 0)
	if written := n.Field("type"); written.Exists() && written.Kind() != "implicit_type" {
		element = x.typ(written)
	}
	if left := n.Field("left"); left.Kind() == "identifier" {
		x.Let(left.Text(), unknown, element)
	} else {
		x.pattern(left, element)
	}
	x.expr(n.Field("body"))
}

// pattern binds the variables of a pattern or a declaration that is matched with subject.
func (x *extractor) pattern(n node, subject expr) {
	switch n.Kind() {
	case "declaration_pattern", "declaration_expression", "catch_declaration", "recursive_pattern", "var_pattern", "type_pattern":
		if written := n.Field("type"); written.Exists() && written.Kind() != "implicit_type" {
			subject = x.typ(written)
		}
		x.Let(n.Field("name").Text(), unknown, subject)
		for part := range n.Children() {
			if part.FieldName() == "" {
				x.pattern(part, subject)
			}
		}
	case "tuple_pattern", "tuple_expression", "parenthesized_variable_designation", "positional_pattern_clause":
		for position, part := range flatten(nil, n) {
			value := x.At(facts.OpPart, 0, subject, position)
			switch part.Kind() {
			case "identifier":
				x.Let(part.Text(), unknown, value)
			case "argument", "subpattern":
				x.pattern(extract.LastOperand(part), value)
			default:
				x.pattern(part, value)
			}
		}
	case "property_pattern_clause":
		for part := range extract.OfKind(n, "subpattern") {
			x.pattern(extract.Last(part), x.memberPath(extract.First(part), subject))
		}
	case "list_pattern":
		subject = x.Wrap(facts.OpElement, subject)
		fallthrough
	case "and_pattern", "or_pattern", "negated_pattern", "parenthesized_pattern":
		for part := range n.Children() {
			x.pattern(part, subject)
		}
	default:
		x.expr(n)
	}
}

// memberPath describes the A.B of the pattern { A.B: 1 }.
func (x *extractor) memberPath(n node, subject expr) expr {
	if n.Kind() == "member_access_expression" {
		subject = x.memberPath(n.Field("expression"), subject)
	}
	return x.UseMember(subject, simpleName(n), facts.References, 0)
}

func (x *extractor) switchExpression(n node, expected expr) expr {
	subject, results := x.expr(extract.First(n)), x.Begin()
	for arm := range extract.OfKind(n, "switch_expression_arm") {
		x.Block(func() {
			x.pattern(extract.First(arm), subject)
			x.expr(arm.Child("when_clause"))
			x.Push(x.value(extract.LastOperand(arm), expected))
		})
	}
	return x.EndUnion(results)
}

// query describes a LINQ query by what its variables range over.
func (x *extractor) query(n node) expr {
	const sequence = "Collections.Generic.IEnumerable`1"
	selected := unknown
	x.Block(func() {
		for clause := range n.Children() {
			switch clause.Kind() {
			case "from_clause", "join_clause":
				element := x.Wrap(facts.OpElement, x.expr(extract.After(clause, "in")))
				name := extract.After(clause, strings.TrimSuffix(clause.Kind(), "_clause"))
				if written := clause.Field("type"); written.Exists() {
					element, name = x.typ(written), clause.Field("name")
				}
				x.Let(name.Text(), unknown, element)
				x.expr(extract.After(clause, "on"))
				x.expr(extract.After(clause, "equals"))
				x.Let(extract.First(clause.Child("join_into_clause")).Text(), unknown, x.system(sequence, element))
			case "let_clause":
				x.Let(extract.First(clause).Text(), unknown, x.expr(extract.LastOperand(clause)))
			case "select_clause":
				selected = x.expr(extract.LastOperand(clause))
			case "group_clause":
				element := x.expr(extract.First(clause))
				selected = x.system("Linq.IGrouping`2", x.expr(extract.LastOperand(clause)), element)
			case "identifier": // into
				x.Let(clause.Text(), unknown, selected)
			default:
				x.expr(clause)
			}
		}
	})
	return x.system(sequence, selected)
}
