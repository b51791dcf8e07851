package java

import (
	"github.com/trace/trace/core/internal/extract"
	"github.com/trace/trace/core/internal/facts"
)

func (x *extractor) statements(n node) {
	for child := range n.Children() {
		x.expr(child)
	}
}

// statement describes whatever has no value.
func (x *extractor) statement(n node) {
	switch n.Kind() {
	case "package_declaration":
		x.File.Package = pathOf(extract.Last(n)).String()
	case "import_declaration":
		if path := pathOf(extract.First(n)); n.Child("asterisk").Exists() {
			x.ImportAll(path)
		} else {
			x.ImportOne(path, node{}, n)
		}
	case "class_declaration", "record_declaration":
		x.typeDeclaration(facts.Class, n)
	case "interface_declaration", "annotation_type_declaration":
		x.typeDeclaration(facts.Interface, n)
	case "enum_declaration":
		x.typeDeclaration(facts.Enum, n)
	case "enum_constant":
		x.enumConstant(n)
	case "method_declaration", "constructor_declaration", "compact_constructor_declaration", "annotation_type_element_declaration":
		x.method(n)
	case "field_declaration", "constant_declaration":
		x.fields(n)
	case "annotation", "marker_annotation":
		x.annotation(n)
	case "uses_module_directive", "provides_module_directive":
		for name := range n.Children() {
			x.typeName(name, facts.References)
		}
	case "break_statement", "continue_statement", "requires_module_directive", "exports_module_directive", "opens_module_directive":
	case "module_declaration":
		x.statements(n.Field("body"))
	case "labeled_statement":
		x.expr(extract.Last(n))
	case "block", "for_statement", "try_with_resources_statement", "catch_clause":
		x.Block(func() { x.statements(n) })
	case "return_statement":
		x.Return(x.expecting(extract.First(n), x.result))
	case "yield_statement":
		value := x.expr(extract.First(n))
		x.yields = append(x.yields, value)
	case "explicit_constructor_invocation":
		x.expr(n.Field("object"))
		class, keyword := x.class.superclass, n.Field("constructor")
		if keyword.Kind() == "this" && x.class.id != 0 {
			class = x.Of(facts.OpDecl, x.class.id)
		}
		x.delegate(class, keyword, n.Field("arguments"))
	default:
		x.binding(n)
	}
}

// binding describes what declares local variables.
func (x *extractor) binding(n node) {
	switch n.Kind() {
	case "local_variable_declaration":
		x.statements(n.Child("modifiers"))
		typ := x.typ(n.Field("type"))
		for declarator := range n.Children() {
			if declarator.Kind() == "variable_declarator" {
				x.variable(declarator, typ)
			}
		}
	case "resource":
		if n.Field("name").Exists() {
			x.variable(n, x.typ(n.Field("type")))
		} else {
			x.statements(n)
		}
	case "enhanced_for_statement":
		typ, over := x.dimensions(x.typ(n.Field("type")), n.Field("dimensions")), x.expr(n.Field("value"))
		x.Block(func() {
			x.let(n.Field("name"), typ, x.At(facts.OpElement, 0, over, 1))
			x.expr(n.Field("body"))
		})
	case "catch_formal_parameter":
		x.let(n.Field("name"), x.Group(facts.OpUnion, x.ListOf(n.Child("catch_type"), x.typ)), unknown)
	case "type_pattern", "record_pattern_component":
		x.let(n.Child("identifier"), x.typ(extract.First(n)), unknown)
	case "record_pattern":
		name, _ := splitType(extract.First(n))
		x.typeName(name, facts.References)
		x.statements(n.Child("record_pattern_body"))
	default:
		x.statements(n)
	}
}

func (x *extractor) variable(declarator node, typ expr) {
	typ = x.dimensions(typ, declarator.Field("dimensions"))
	x.let(declarator.Field("name"), typ, x.expecting(declarator.Field("value"), typ))
}

// let binds a variable to its type or, for `var`, to that of its value.
func (x *extractor) let(name node, typ, value expr) {
	if typ != unknown {
		value = typ
	}
	x.Let(name.Text(), unknown, value)
}

// switchOn describes a switch, and returns what it yields.
func (x *extractor) switchOn(n node, expected expr) expr {
	subject, first := x.expr(n.Field("condition")), len(x.yields)
	x.Block(func() {
		for clause := range n.Field("body").Children() {
			for part := range clause.Children() {
				switch {
				case part.Kind() == "switch_label" && extract.First(part).Kind() == "identifier":
					x.Within(func() { x.statements(part) }, subject) // the constants of an enum go unqualified
				case part.Kind() == "expression_statement" && clause.Kind() == "switch_rule":
					value := x.expecting(extract.First(part), expected)
					x.yields = append(x.yields, value)
				default:
					x.expr(part)
				}
			}
		}
	})
	value := x.Union(x.yields[first:]...)
	x.yields = x.yields[:first]
	return value
}
