package c

import (
	"github.com/trace/trace/core/internal/extract"
	"github.com/trace/trace/core/internal/facts"
)

// control describes a statement of a body.
func (x *extractor) control(n node) {
	switch n.Kind() {
	case "compound_statement", "if_statement", "for_statement", "while_statement", "switch_statement":
		x.scoped(func() { x.statements(n) })
	case "for_range_loop":
		x.scoped(func() {
			x.statement(n.Field("initializer"))
			x.bind(n.Field("declarator"), x.declared(n, n.Field("declarator"), x.typ(n.Field("type")), x.Wrap(facts.OpElement, x.expr(n.Field("right")))))
			x.statement(n.Field("body"))
		})
	case "catch_clause":
		x.scoped(func() {
			params := x.Begin()
			x.parameters(n.Field("parameters"), true)
			x.End(params)
			x.statement(n.Field("body"))
		})
	case "return_statement":
		x.Return(x.expr(extract.First(n)))
	case "field_initializer":
		x.initializer(extract.First(n), extract.Last(n))
	default:
		x.expr(n)
	}
}

func (x *extractor) scoped(describe func()) {
	outer, receivers := x.context, x.Receivers
	x.class, x.inBody = 0, true
	x.Block(describe)
	x.context, x.Receivers = outer, receivers
}

// initializer describes what a constructor gives to a field or to a base, which a parameter does not hide.
func (x *extractor) initializer(name, arguments node) {
	target := unknown
	switch text := name.Text(); {
	case name.Kind() != "field_identifier" || text[0] >= 'A' && text[0] <= 'Z':
		target = x.name(name, facts.Calls, facts.AsType)
	default:
		x.UseMember(x.this, name, facts.References, 0)
	}
	x.arguments(x.StartCall(facts.OpNew, target), arguments)
}

// local describes one declarator of a declaration in a body.
func (x *extractor) local(n, declarator, function node, base func() expr) {
	if !function.Exists() {
		x.bind(declarator, x.initialized(n, declarator, firstOf(declarator.Field("value"), n.Field("value")), base))
		return
	}
	// The grammar cannot tell `T name(a, b)` from a prototype.
	arguments := function.Field("parameters")
	if first := extract.First(arguments); first.Exists() && first.Field("type").Kind() != "primitive_type" && !hasNamedParameter(arguments) {
		x.bind(declarator, x.initialized(n, inner(function), arguments, base))
	}
}

func hasNamedParameter(list node) bool {
	for param := range list.Children() {
		if name, _ := unwrap(param.Field("declarator"), node{}); name.Exists() {
			return true
		}
	}
	return false
}

func (x *extractor) bind(declarator node, typ expr) {
	name, _ := unwrap(declarator, node{})
	if name.Kind() != "structured_binding_declarator" {
		x.Let(name.Text(), unknown, typ)
		return
	}
	fields := []string{"first", "second"}
	for part := range name.Children() {
		value := unknown
		if len(fields) > 0 {
			value, fields = x.Select(typ, fields[0], 0), fields[1:]
		}
		x.Let(part.Text(), unknown, value)
	}
}

// initialized describes the type and the initial value of a variable, and returns its type.
func (x *extractor) initialized(n, declarator, value node, base func() expr) expr {
	written, isPlain := n.Field("type"), firstOf(inner(declarator), declarator).Kind() == "identifier"
	switch kind := value.Kind(); {
	case (kind == "argument_list" || kind == "parameter_list") && isPlain && isNamedType(written):
		return x.construct(written, value)
	case kind == "initializer_list" && written.Text() != "auto":
		typ := x.derived(declarator, base(), node{})
		x.braces(value, typ)
		return typ
	}
	return x.declared(n, declarator, base(), x.expr(value))
}

// declared returns the type of a variable, which `auto` takes from its value.
func (x *extractor) declared(n, declarator node, base, value expr) expr {
	if n.Field("type").Kind() == "placeholder_type_specifier" {
		return value
	}
	return x.derived(declarator, base, node{})
}

func isNamedType(n node) bool {
	return n.Kind() == "type_identifier" || n.Kind() == "qualified_identifier" || n.Kind() == "template_type"
}

// braces describes an initializer list, whose designators name the fields of a type.
func (x *extractor) braces(list node, typ expr) {
	for item := range list.Children() {
		part := x.Through(typ, "")
		if item.Kind() == "initializer_pair" {
			part = typ
			for designator := range item.Children() {
				switch {
				case designator.Kind() == "field_designator":
					part = x.UseMember(part, extract.First(designator), facts.References, 0)
				case designator.FieldName() == "designator":
					x.statements(designator)
					part = x.Through(part, "")
				}
			}
			item = item.Field("value")
		}
		if item.Kind() == "initializer_list" {
			x.braces(item, part)
		} else {
			x.expr(item)
		}
	}
}
