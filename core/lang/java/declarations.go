package java

import (
	"github.com/trace/trace/core/internal/extract"
	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/lang/internal/jvm"
)

type (
	node = extract.Node
	expr = extract.Expr
)

const unknown = extract.Unknown

// An extractor describes one file. A Java variable keeps the type that it was
// declared with, so it follows no control flow.
type extractor struct {
	jvm.Names
	class  class // the innermost
	result expr  // what the innermost function should return
	yields []expr
}

type class struct {
	id         facts.DeclID
	superclass expr         // the reference to it
	components facts.ListID // of a record, as parameters
}

func describe(b *extract.Builder, tree *extract.Tree) {
	x := &extractor{Names: jvm.Names{Builder: b}}
	x.statements(tree.Root())
}

func (x *extractor) this() expr {
	if x.class.id == 0 {
		return unknown
	}
	return x.Of(facts.OpSelf, x.class.id)
}

// spec describes the declaration n, with the flags that its modifiers give or imply.
func (x *extractor) spec(kind facts.Kind, n node) extract.Spec {
	s := extract.Spec{Kind: kind, At: n.Field("name"), Whole: n, Body: n.Field("body")}
	modifiers := n.Child("modifiers")
	if x.Decl(x.Current()).Kind == facts.Interface {
		s.Flags = facts.Exported
	}
	for modifier := range modifiers.All() {
		switch modifier.Kind() {
		case "public", "protected":
			s.Flags |= facts.Exported
		case "private":
			s.Flags &^= facts.Exported
		case "static":
			s.Flags |= facts.Static
		}
	}
	return s
}

// annotations describes those of the declaration id, and leaves them out of its signature.
func (x *extractor) annotations(id facts.DeclID, n node) {
	x.Credit(id, func() { x.statements(n.Child("modifiers")) })
	x.HeadAfter(id, n, "modifiers", "annotation", "marker_annotation")
}

func (x *extractor) typeDeclaration(kind facts.Kind, n node) {
	id := x.Declare(x.spec(kind, n))
	x.annotations(id, n)
	x.Open(id, extract.MemberScope)
	x.typeParams(n)
	declared, bases := class{id: id}, x.Begin()
	if written := extract.Last(n.Field("superclass")); written.Exists() {
		name, arguments := splitType(written)
		declared.superclass = x.typeName(name, facts.Extends)
		x.Push(x.With(facts.OpInstance, declared.superclass, x.ListOf(arguments, x.typ)))
	} else if kind == facts.Enum {
		x.Push(x.Builtin("Enum", x.Of(facts.OpObject, id)))
	}
	for base := range n.Field("interfaces").Child("type_list").Children() {
		x.Push(x.namedType(base, facts.Implements))
	}
	for base := range n.Child("extends_interfaces").Child("type_list").Children() {
		x.Push(x.namedType(base, facts.Extends))
	}
	x.Decl(id).List = x.End(bases)
	x.classBody(declared, func() {
		x.statements(n.Field("permits"))
		if n.Kind() == "record_declaration" {
			x.components(n)
		}
		if x.statements(n.Field("body")); kind == facts.Interface {
			x.Functional(id)
		}
	})
	x.Close()
}

func (x *extractor) classBody(c class, describe func()) {
	outer := x.class
	x.class = c
	x.Within(describe, x.this())
	x.class = outer
}

// anonymous describes the body of a class that derives from base, and returns its instance.
func (x *extractor) anonymous(base expr, body node) expr {
	id := x.Member(extract.Spec{Kind: facts.Class, Whole: body})
	x.Decl(id).List = x.List(base)
	x.Open(id, extract.MemberScope)
	x.classBody(class{id: id}, func() { x.statements(body) })
	x.Close()
	return x.Of(facts.OpObject, id)
}

// components declares the field of each component of a record, and the accessors and the constructor that it does not spell out.
func (x *extractor) components(record node) {
	written := map[string]bool{}
	for member := range record.Field("body").Children() {
		if member.Kind() == "method_declaration" && !extract.First(member.Field("parameters")).Exists() {
			written[member.Field("name").Text()] = true
		}
		if member.Kind() == "compact_constructor_declaration" {
			written[jvm.Constructor] = true
		}
	}
	params := x.Begin()
	for component := range record.Field("parameters").Children() {
		name, typ, mode := x.parameter(component)
		if !name.Exists() {
			continue
		}
		if x.Push(x.Param(name.Text(), typ, mode)); mode == facts.Rest {
			typ = x.arrayOf(typ)
		}
		x.Decl(x.Member(extract.Spec{Kind: facts.Property, At: name, Whole: component})).Type = typ
		if !written[name.Text()] {
			x.Decl(x.Member(extract.Spec{Kind: facts.Method, Flags: facts.Exported, At: name, Whole: component})).Type = typ
		}
	}
	if x.class.components = x.End(params); !written[jvm.Constructor] && !spellsCanonical(record) {
		s := extract.Spec{Kind: facts.Method, Flags: facts.Exported | facts.Constructor, Name: jvm.Constructor, Whole: record.Field("parameters")}
		x.Decl(x.Member(s)).List = x.class.components
	}
}

// spellsCanonical reports whether a record has a constructor that does not start with this(...), as all others must.
func spellsCanonical(record node) bool {
	for member := range record.Field("body").Children() {
		if member.Kind() == "constructor_declaration" && extract.First(member.Field("body")).Kind() != "explicit_constructor_invocation" {
			return true
		}
	}
	return false
}

func (x *extractor) enumConstant(n node) {
	s := x.spec(facts.EnumCase, n)
	s.Flags = facts.Exported | facts.Static
	id, enum := x.Member(s), x.Of(facts.OpObject, x.class.id)
	x.Decl(id).Type = enum
	x.annotations(id, n)
	x.Open(id, extract.BlockScope)
	if arguments := n.Field("arguments"); arguments.Exists() {
		x.delegate(x.Of(facts.OpDecl, x.class.id), s.At, arguments)
	}
	if s.Body.Exists() {
		x.anonymous(enum, s.Body)
	}
	x.Close()
}

func (x *extractor) method(n node) {
	s := x.spec(facts.Method, n)
	if !n.Field("type").Exists() {
		s.Name, s.Flags = jvm.Constructor, s.Flags|facts.Constructor
	} else if x.class.id == 0 {
		s.Kind = facts.Function
	}
	id, outer := x.Member(s), x.result
	x.annotations(id, n)
	if !s.Body.Exists() {
		x.Decl(id).HeadEnd = x.Decl(id).End
	}
	x.Open(id, extract.BlockScope)
	x.typeParams(n)
	x.result = x.dimensions(x.typ(n.Field("type")), n.Field("dimensions"))
	params := x.Begin()
	x.parameters(n.Field("parameters"), unknown)
	d := x.Decl(id)
	if d.Type, d.List = x.result, x.End(params); n.Kind() == "compact_constructor_declaration" {
		d.List = x.class.components
	}
	x.statements(n.Child("throws"))
	x.expr(n.Field("value"))
	x.statements(s.Body)
	x.Close()
	x.result = outer
}

// parameters describes and binds a list of them. One without a type takes that which the function type expected has for it.
func (x *extractor) parameters(list node, expected expr) {
	position := 0
	for n := range list.Children() {
		name, typ, mode := x.parameter(n)
		if !name.Exists() {
			continue
		}
		if typ == unknown {
			typ = x.At(facts.OpParamOf, 0, expected, position)
		}
		if x.Parameter(name.Text(), typ, mode); mode == facts.Rest {
			x.Let(name.Text(), unknown, x.arrayOf(typ))
		}
		position++
	}
}

func (x *extractor) parameter(n node) (name node, typ expr, mode facts.Mode) {
	x.statements(n.Child("modifiers"))
	switch n.Kind() {
	case "identifier":
		return n, unknown, 0
	case "formal_parameter":
		return n.Field("name"), x.dimensions(x.typ(n.Field("type")), n.Field("dimensions")), 0
	case "spread_parameter":
		for child := range n.Children() {
			if child.Kind() != "modifiers" && !extract.IsComment(child) {
				return n.Child("variable_declarator").Field("name"), x.typ(child), facts.Rest
			}
		}
	}
	return node{}, unknown, 0
}

func (x *extractor) fields(n node) {
	s, typ := x.spec(facts.Property, n), unknown
	if n.Kind() == "constant_declaration" {
		s.Flags |= facts.Static
	}
	if n.Kind() == "constant_declaration" || s.Flags&facts.Static != 0 && n.Child("modifiers").Child("final").Exists() {
		s.Kind = facts.Constant
	}
	for declarator := range n.Children() {
		if declarator.Kind() != "variable_declarator" {
			continue
		}
		s.At = declarator.Field("name")
		id := x.Member(s)
		x.Open(id, extract.BlockScope)
		if declarator == n.Field("declarator") {
			x.annotations(id, n)
			typ = x.typ(n.Field("type"))
		}
		own := x.dimensions(typ, declarator.Field("dimensions"))
		x.Decl(id).Type = own
		x.expecting(declarator.Field("value"), own)
		x.Close()
	}
}
