package php

import (
	"github.com/trace/trace/core/internal/extract"
	"github.com/trace/trace/core/internal/facts"
)

// spec describes a named declaration. Its attributes lead it.
func spec(kind facts.Kind, name, whole node) extract.Spec {
	s := extract.Spec{Kind: kind, At: name, Whole: whole, Body: whole.Field("body")}
	if visibility := whole.Child("visibility_modifier").Text(); visibility == "" || visibility == "public" {
		s.Flags = facts.Exported
	}
	if whole.Child("static_modifier").Exists() {
		s.Flags |= facts.Static
	}
	return s
}

var typeKinds = map[string]facts.Kind{"interface_declaration": facts.Interface, "enum_declaration": facts.Enum}

// typeDeclaration describes a class, an interface, a trait or an enum, named or not.
func (x *extractor) typeDeclaration(n node) facts.DeclID {
	s := spec(max(facts.Class, typeKinds[n.Kind()]), n.Field("name"), n)
	s.InFile = s.At.Exists()
	id, doc, outer := x.Member(s), x.doc, *x
	x.Open(id, extract.MemberScope)
	x.expr(n.Field("attributes"))
	x.templates(id, doc)
	x.class, x.parent = id, unknown

	// A doc comment gives type arguments to bases that the code names too. The first of each counts.
	bases := x.Begin()
	for member := range s.Body.Children() {
		if member.Kind() == "use_declaration" {
			x.pushBases(member, facts.Extends) // a trait comes before the parent
		}
	}
	for r := range x.tags(doc, "extends") {
		x.Push(r.union())
	}
	x.parent = x.pushBases(n.Child("base_clause"), facts.Extends)
	for r := range x.tags(doc, "implements") {
		x.Push(r.union())
	}
	x.pushBases(n.Child("class_interface_clause"), facts.Implements)
	if s.Kind == facts.Enum {
		x.Push(x.Builtin("BackedEnum"))
	}
	x.Decl(id).List = x.End(bases)

	x.statements(s.Body)
	x.Close()
	x.class, x.parent = outer.class, outer.parent
	return id
}

// pushBases pushes the classes that a clause names, and returns the last.
func (x *extractor) pushBases(clause node, kind facts.EdgeKind) (base expr) {
	for name := range clause.Children() {
		if isName(name) {
			base = x.With(facts.OpInstance, x.refer(name, true, kind), 0)
			x.Push(base)
		}
	}
	return base
}

// members describes the properties or constants of one declaration. A property's name keeps its $.
func (x *extractor) members(n node, kind facts.Kind) {
	doc := x.doc
	for item := range n.Children() {
		if k := item.Kind(); k != "property_element" && k != "const_element" {
			continue
		}
		id := x.Member(spec(kind, extract.First(item), n))
		x.Credit(id, func() {
			x.expr(n.Field("attributes"))
			typ, value := x.declared(n.Field("type"), x.documented(doc, "var", "")), extract.None
			if initial := extract.Last(item); initial != extract.First(item) {
				value = x.expr(initial)
			}
			x.expr(n.Child("property_hook_list"))
			d := x.Decl(id)
			if d.Type, d.Value = typ, value; typ == unknown && kind == facts.Property {
				d.Flags |= facts.Assigned // so that what is assigned to it counts too
			}
		})
	}
}

func (x *extractor) function(n node) {
	s := spec(facts.Function, n.Field("name"), n)
	if s.InFile = n.Kind() == "function_definition"; !s.InFile {
		s.Kind = facts.Method
	}
	if s.At.Text() == "__construct" {
		s.Flags |= facts.Constructor
	}
	x.functionBody(x.Member(s), n, x.doc, unknown)
}

func (x *extractor) closure(n node, expected expr) expr {
	id := x.Member(extract.Spec{Kind: facts.Function, Whole: n})
	x.functionBody(id, n, node{}, expected)
	return x.Of(facts.OpDecl, id)
}

func (x *extractor) functionBody(id facts.DeclID, n, doc node, expected expr) {
	x.Open(id, extract.FunctionScope)
	x.expr(n.Field("attributes"))
	x.templates(id, doc)
	position, params := 0, x.Begin()
	for param := range n.Field("parameters").Children() {
		if !extract.IsComment(param) {
			x.Push(x.parameter(param, doc, x.At(facts.OpParamOf, 0, expected, position)))
			position++
		}
	}
	x.Decl(id).List = x.End(params)
	declared := x.declared(n.Field("return_type"), x.documented(doc, "return", ""))
	switch body := n.Field("body"); body.Kind() {
	case "compound_statement":
		x.statements(body)
	case "":
		x.Return(unknown)
	default:
		x.Return(x.expr(body))
	}
	inferred, yielded, generates := x.Results()
	if generates {
		inferred = x.Builtin("Generator", unknown, yielded)
	}
	x.Close()
	x.Decl(id).Type, x.Decl(id).Value = declared, inferred
}

func (x *extractor) parameter(n, doc node, offered expr) expr {
	name := n.Field("name")
	if name.Kind() == "by_ref" {
		name = extract.First(name)
	}
	x.expr(n.Field("attributes"))
	x.expr(n.Field("default_value"))
	declared := x.declared(n.Field("type"), x.documented(doc, "param", name.Text()))
	typ, mode := declared, facts.Mode(0)
	if n.Field("default_value").Exists() {
		mode = facts.Optional
	}
	if declared == unknown {
		typ = offered
	}
	switch n.Kind() {
	case "variadic_parameter":
		mode = facts.Rest
	case "property_promotion_parameter":
		s := spec(facts.Property, name, n)
		s.Parent = x.class
		x.Decl(x.Member(s)).Type = declared
	}
	param := x.Param(name.Text()[min(1, len(name.Text())):], typ, mode)
	value := param
	if mode == facts.Rest {
		value = x.array(unknown, typ)
	}
	x.Let(name.Text(), unknown, value)
	return param
}
