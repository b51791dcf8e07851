package php

import (
	"strings"

	"github.com/trace/trace/core/internal/extract"
	"github.com/trace/trace/core/internal/facts"
)

func (x *extractor) statements(n node) {
	var doc node
	for child := range n.Children() {
		if extract.IsComment(child) {
			doc = child
			continue
		}
		x.doc, doc = doc, node{}
		x.statement(child)
	}
}

func (x *extractor) statement(n node) {
	switch n.Kind() {
	case "text", "text_interpolation", "php_tag", "use_declaration", "declare_statement", "goto_statement", "named_label_statement":
	case "namespace_definition":
		x.namespace(n)
	case "namespace_use_declaration":
		x.imports(n)
	case "class_declaration", "interface_declaration", "trait_declaration", "enum_declaration":
		x.typeDeclaration(n)
	case "function_definition", "method_declaration":
		x.function(n)
	case "property_declaration":
		x.members(n, facts.Property)
	case "const_declaration":
		x.members(n, facts.Constant)
	case "enum_case":
		x.Decl(x.Member(spec(facts.EnumCase, n.Field("name"), n))).Type, _ = x.ownClass("self")
	case "expression_statement":
		doc := x.doc
		x.annotate(doc)
		x.expr(extract.First(n))
		x.annotate(doc)
	case "return_statement":
		x.annotate(x.doc)
		x.Return(x.expr(extract.First(n)))
	case "break_statement", "continue_statement":
		x.Break()
	case "if_statement":
		var alternatives []node
		for clause := range n.Children() {
			if clause.FieldName() == "alternative" {
				alternatives = append(alternatives, clause)
			}
		}
		x.branch(n, alternatives)
	case "foreach_statement":
		x.foreach(n)
	case "for_statement", "while_statement", "do_statement":
		x.Breakable(true, func() { x.statements(n) })
	case "switch_block":
		x.Breakable(true, func() { x.Alternatives(n, x.statements) })
	case "try_statement":
		x.Alternatives(n, x.handler)
		x.statements(n.Child("finally_clause"))
	default:
		x.expr(n)
	}
}

// annotate applies each `@var Type $name` of a comment.
func (x *extractor) annotate(doc node) {
	for r := range x.tags(doc, "var") {
		typ := r.union()
		if name, _ := r.Word("$"); strings.HasPrefix(name, "$") && typ != unknown {
			x.bindVariable(name, typ)
		}
	}
}

// maxBranches bounds the chain of elseif clauses whose conditions narrow one another.
const maxBranches = 200

func (x *extractor) branch(n node, alternatives []node) {
	x.annotate(x.doc)
	x.If(x.test(n.Field("condition")), func() { x.statement(n.Field("body")) }, func() {
		switch {
		case len(alternatives) > maxBranches:
			for _, clause := range alternatives {
				x.branch(clause, nil)
			}
		case len(alternatives) > 0 && alternatives[0].Kind() == "else_clause":
			x.statement(alternatives[0].Field("body"))
		case len(alternatives) > 0:
			x.branch(alternatives[0], alternatives[1:])
		}
	})
}

func (x *extractor) foreach(n node) {
	doc, over := x.doc, extract.First(n)
	x.annotate(doc)
	collection := x.expr(over)
	x.Breakable(true, func() {
		for part := range n.Children() {
			switch {
			case part == over || extract.IsComment(part):
			case part.FieldName() == "body":
				x.annotate(doc)
				x.statement(part)
			case part.Kind() == "pair":
				x.assign(extract.First(part), part, unknown)
				x.assign(extract.Last(part), part, x.At(facts.OpElement, 0, collection, 1))
			default:
				x.assign(part, part, x.At(facts.OpElement, 0, collection, 1))
			}
		}
	})
}

// handler describes the body of a try statement, or one of its catch clauses.
func (x *extractor) handler(n node) {
	switch n.Kind() {
	case "catch_clause":
		x.bindVariable(n.Field("name").Text(), x.declared(n.Field("type"), unknown))
		x.statements(n.Field("body"))
	case "finally_clause":
		x.Stop() // it is no alternative
	default:
		x.statements(n)
	}
}

func (x *extractor) bindVariable(name string, value expr) { x.LetInFunction(name, unknown, value) }

// assign describes the left side of an assignment.
func (x *extractor) assign(target, whole node, value expr) {
	switch target.Kind() {
	case "variable_name":
		x.bindVariable(target.Text(), value)
	case "by_ref":
		x.assign(extract.First(target), whole, value)
	case "list_literal":
		position, part := 0, x.At(facts.OpPart, facts.Indexed, value, 0)
		for item := range target.All() {
			switch {
			case item.Kind() == ",":
				position++
				part = x.At(facts.OpPart, facts.Indexed, value, position)
			case extract.Next(target, item).Kind() == "=>":
				part = x.index(value, item)
			case item.Named():
				x.assign(item, whole, part)
			}
		}
	case "subscript_expression":
		// Adding to an array tells what it holds.
		array := extract.First(target)
		x.statements(target)
		if array.Kind() == "variable_name" && value != unknown {
			held, _ := x.Lookup(array.Text(), 0)
			x.bindVariable(array.Text(), x.Union(held, x.array(unknown, value)))
		}
	case "member_access_expression":
		if name := target.Field("name"); target.Field("object").Text() == "$this" && name.Kind() == "name" && x.class != 0 {
			s := extract.Spec{Kind: facts.Property, Flags: facts.Assigned, Name: "$" + name.Text(), At: name, Whole: whole, Parent: x.class}
			x.Decl(x.Member(s)).Value = value
		}
		x.Store(x.PlaceOf(x.expr(target)), value, facts.UnionOnly)
	default:
		x.expr(target)
	}
}
