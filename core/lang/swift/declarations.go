package swift

import (
	"strings"

	"github.com/trace/trace/core/internal/extract"
	"github.com/trace/trace/core/internal/facts"
)

type (
	node = extract.Node
	expr = extract.Expr
)

const unknown = extract.Unknown

// An extractor describes one file. A variable keeps the type that it was declared
// with, and an optional is read as what it wraps, so it follows no control flow.
type extractor struct {
	*extract.Builder
	types map[string]facts.DeclID // those at the top of the file so far
	// this is an instance of the open type, and result what the open function should return.
	this, result expr
	static       bool // self is the type itself
	within       container
}

// A container is the type or the extension whose members are being described.
type container struct {
	owner    string // the simple name of an extended type
	extended expr
	public   bool // its members are, unless they say otherwise
}

func describe(b *extract.Builder, tree *extract.Tree) {
	x := &extractor{Builder: b, types: map[string]facts.DeclID{}}
	receivers := x.Begin()
	x.Push(extract.None)
	for n := range extract.OfKind(tree.Root(), "import_declaration") {
		name, _, _ := strings.Cut(extract.Last(n).Text(), ".")
		module := x.Import(name, "", 0)
		x.Refer(module, extract.Last(n), facts.Imports)
		if x.Push(module); strings.Contains(n.Child("modifiers").Text(), "@_exported") {
			x.Alias(extract.Spec{Name: facts.Star, Flags: facts.Exported, Whole: n}, module)
		}
	}
	x.Receivers = x.End(receivers)
	x.children(tree.Root())
}

// declaration describes n and reports true, if it is one.
func (x *extractor) declaration(n node) bool {
	switch n.Kind() {
	case "class_declaration", "protocol_declaration":
		x.class(n)
	case "function_declaration", "protocol_function_declaration", "init_declaration", "deinit_declaration", "subscript_declaration", "macro_declaration":
		x.function(n)
	case "property_declaration", "protocol_property_declaration":
		x.properties(n)
	case "typealias_declaration":
		id := x.declare(facts.Type, n.Child("type_identifier"), n, node{})
		x.Decl(id).Flags |= facts.Transparent
		x.open(id, extract.MemberScope, func() {
			x.typeParams(n)
			meaning := x.typ(extract.Last(n))
			x.Decl(id).Type = meaning
		})
	case "enum_entry":
		x.enumCases(n)
	case "import_declaration", "associatedtype_declaration", "directive", "operator_declaration", "precedence_group_declaration":
	default:
		return false
	}
	return true
}

// declare adds a local declaration, a member, or a member of the extended type.
func (x *extractor) declare(kind facts.Kind, name, n, body node) facts.DeclID {
	s := extract.Spec{Kind: kind, At: name, Name: nameOf(name), Whole: n, Body: body, Owner: x.within.owner}
	public := x.within.public
	for modifier := range n.Child("modifiers").Children() {
		switch modifier.Text() {
		case "public", "open", "package":
			public = true
		case "internal":
			public = false
		case "private", "fileprivate":
			if public = false; x.this == unknown {
				s.Flags |= facts.FileScoped
			}
		case "static", "class":
			s.Flags |= facts.Static
		}
	}
	if public {
		s.Flags |= facts.Exported
	}
	if kind == facts.EnumCase || !kind.IsType() && n.Child("class").Exists() {
		s.Flags |= facts.Static
	}
	if x.InBody() {
		return x.Declare(s)
	}
	id := x.Member(s)
	x.Decl(id).Receiver = x.within.extended
	x.HeadAfter(id, n, "modifiers", "attribute")
	x.Credit(id, func() { x.attributes(n) })
	return id
}

func (x *extractor) attributes(n node) {
	for attribute := range extract.OfKind(n.Child("modifiers"), "attribute") {
		// The language's own attributes are in lower case, and their arguments are not code.
		if name := extract.First(attribute); isCapitalized(name.Text()) {
			call := x.StartCall(facts.OpCall, x.className(name, facts.Calls))
			label := ""
			for part := range attribute.All() {
				if isLabel := extract.Next(attribute, part).Kind() == ":"; isLabel {
					label = part.Text()
				} else if part.Named() && part != name {
					call.PushNamed(label, x.value(part, call.Expected()))
					label = ""
				}
			}
			if !attribute.Child("(").Exists() || n.Child("=").Exists() {
				call.Push(x.Add(facts.OpSpread, 0, 0, 0)) // a wrapper is also given the first value
			}
			call.End()
		}
	}
}

// open describes what is within a declaration.
func (x *extractor) open(id facts.DeclID, kind extract.ScopeKind, describe func()) {
	outer := *x
	x.within = container{}
	x.Open(id, kind)
	if x.static = x.static && kind != extract.MemberScope; kind == extract.FunctionScope && x.Decl(id).Is(facts.Static) {
		x.static = true
		x.Within(describe, x.Wrap(facts.OpClassOf, x.this))
	} else {
		describe()
	}
	x.Close()
	*x = outer
}

func (x *extractor) class(n node) {
	kind, body := facts.Class, n.Field("body")
	switch n.Field("declaration_kind").Kind() {
	case "extension":
		x.extension(n)
		return
	case "protocol":
		kind = facts.Interface
	case "enum":
		kind = facts.Enum
	}
	id := x.declare(kind, n.Field("name"), n, body)
	if x.this == unknown {
		x.types[n.Field("name").Text()] = id
	}
	x.open(id, extract.MemberScope, func() {
		if x.typeParams(n); kind == facts.Interface {
			x.TypeParams(body, associatedName, func(n node) expr { return x.typ(extract.After(n, ":")) })
		}
		bases, edge := x.Begin(), facts.Extends
		for base := range extract.OfKind(n, "inheritance_specifier") {
			if kind != facts.Interface && n.Field("declaration_kind").Kind() != "class" {
				edge = facts.Implements
			}
			if x.Push(x.namedType(extract.First(base), edge)); kind != facts.Interface {
				edge = facts.Implements
			}
		}
		x.Decl(id).List = x.End(bases)
		x.this, x.within.public = x.Of(facts.OpSelf, id), kind == facts.Interface && x.Decl(id).Is(facts.Exported)
		x.Within(func() { x.children(body) }, x.this)
		if n.Field("declaration_kind").Kind() == "struct" && !body.Child("init_declaration").Exists() {
			x.memberwise(id, n.Field("name"))
		}
	})
}

func associatedName(n node) node {
	if n.Kind() != "associatedtype_declaration" {
		return node{}
	}
	return n.Child("type_identifier")
}

func (x *extractor) typeParams(n node) {
	x.TypeParams(n.Child("type_parameters"), func(param node) node { return param.Child("type_identifier") }, func(param node) expr {
		if bound := extract.After(param, ":"); bound.Exists() {
			return x.typ(bound)
		}
		return x.typ(constraintOn(n.Child("type_constraints"), param.Text()))
	})
}

func (x *extractor) enumCases(n node) {
	made := x.this
	for name := range extract.OfKind(n, "simple_identifier") {
		if name.FieldName() != "name" {
			continue
		}
		id, typ := x.declare(facts.EnumCase, name, n, node{}), made
		x.Decl(id).Flags |= x.Decl(x.Current()).Flags & facts.Exported
		if payload := extract.Next(n, name); payload.Kind() == "enum_type_parameters" {
			x.Credit(id, func() { typ = x.Lambda(payload, func() { x.payload(payload) }, func() expr { return made }) })
		}
		x.Decl(id).Type = typ
	}
}

func (x *extractor) payload(n node) {
	label := ""
	for part := range n.Children() {
		switch {
		case part.FieldName() == "name":
			x.Push(x.Param(label, x.typ(part), facts.Optional))
			label = ""
		case part.Kind() == "simple_identifier" && label == "":
			label = part.Text()
		}
	}
}

func (x *extractor) function(n node) {
	kind, name, body := facts.Method, n.Field("name"), n.Field("body")
	switch n.Kind() {
	case "subscript_declaration":
		name, body = n.Child("subscript"), n.Child("computed_property")
	case "deinit_declaration":
		name = n.Child("deinit")
	case "macro_declaration":
		name = n.Child("simple_identifier")
	}
	if x.this == unknown || x.InBody() {
		kind = facts.Function
	}
	id := x.declare(kind, name, n, body)
	x.open(id, extract.FunctionScope, func() {
		x.typeParams(n)
		x.constrain(n.Child("type_constraints"))
		params := x.Begin()
		for param := range extract.OfKind(n, "parameter") {
			x.parameter(n, param)
		}
		x.Decl(id).List = x.End(params)
		written := extract.After(n, "->")
		if x.result = x.typ(written); !written.Exists() {
			x.result = extract.None
		}
		x.Decl(id).Type = x.result
		if n.Kind() == "init_declaration" {
			x.Decl(id).Flags |= facts.Constructor
		}
		if n.Kind() == "init_declaration" || strings.TrimSuffix(written.Text(), "?") == "Self" {
			x.Decl(id).Type = x.Of(facts.OpSelf, id) // a lookup puts the receiver in its place
		}
		x.accessors(body)
	})
}

// parameter pushes one under its label, and binds it under its name.
func (x *extractor) parameter(function, n node) {
	label, name, typ := nameOf(extract.First(n)), nameOf(n.Field("name")), x.typ(extract.Last(n))
	isOperator := function.Kind() == "function_declaration" && function.Field("name").Kind() != "simple_identifier"
	if label == "_" || !n.Field("external_name").Exists() && (isOperator || function.Kind() == "subscript_declaration") {
		label = ""
	}
	var mode facts.Mode
	if equals := extract.Next(function, n); equals.Kind() == "=" {
		x.value(extract.Next(function, equals), typ)
		mode = facts.Optional
	}
	if x.Let(name, unknown, typ); n.Child("...").Exists() {
		x.Let(name, unknown, x.Builtin("Array", typ))
		mode = facts.Rest
	}
	if strings.Contains(n.Child("parameter_modifiers").Text(), "@autoclosure") {
		typ = x.Wrap(facts.OpResultOf, typ)
	}
	x.Push(x.Param(label, typ, mode))
}

// accessors describes the body of a function, or those of a property.
func (x *extractor) accessors(n node) {
	for part := range n.Children() {
		if part.Kind() == "statements" {
			x.statements(part, x.result)
			continue
		}
		x.Block(func() {
			for _, name := range [...]string{"newValue", "oldValue", part.Child("simple_identifier").Text()} {
				x.Let(name, unknown, x.result)
			}
			x.statements(part.Child("statements"), x.result)
		})
	}
}
