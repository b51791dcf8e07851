package csharp

import (
	"strings"

	"github.com/trace/trace/core/internal/extract"
	"github.com/trace/trace/core/internal/facts"
)

func hasModifier(n node, word string) bool {
	for modifier := range extract.OfKind(n, "modifier") {
		if modifier.Text() == word {
			return true
		}
	}
	return false
}

// spec describes the declaration n as a member of the open one.
func (x *extractor) spec(kind facts.Kind, n node) extract.Spec {
	s := extract.Spec{Kind: kind, At: n.Field("name"), Whole: n, Body: n.Field("body")}
	if within := x.Decl(x.Current()).Kind; within == facts.Interface || within == facts.Enum {
		s.Flags = facts.Exported
	}
	for child := range n.Children() {
		switch child.Kind() {
		case "modifier":
			switch child.Text() {
			case "public", "protected":
				s.Flags |= facts.Exported
			case "static", "const":
				s.Flags |= facts.Static
			}
		case "explicit_interface_specifier":
			s.Flags |= facts.Fallback // only the interface leads to it
		case "accessor_list", "arrow_expression_clause":
			s.Body = child
		}
	}
	return s
}

// declare adds a member. Its signature starts after its attributes.
func (x *extractor) declare(s extract.Spec) facts.DeclID {
	id := x.Member(s)
	x.HeadAfter(id, s.Whole, "", "attribute_list")
	x.Credit(id, func() { x.attributes(s.Whole) })
	return id
}

func (x *extractor) attributes(n node) {
	for list := range extract.OfKind(n, "attribute_list") {
		for attribute := range extract.OfKind(list, "attribute") {
			name, mode := attribute.Field("name"), facts.AsType
			if name.Kind() == "identifier" && !strings.HasSuffix(name.Text(), "Attribute") {
				x.Refer(x.Free(name.Text()+"Attribute", mode), name, facts.References)
			} else {
				x.typ(name)
			}
			for argument := range attribute.Child("attribute_argument_list").Children() {
				x.expr(extract.Last(argument))
			}
		}
	}
}

func (x *extractor) member(n node) {
	switch n.Kind() {
	case "class_declaration", "struct_declaration", "record_declaration":
		x.class(n, facts.Class)
	case "interface_declaration":
		x.class(n, facts.Interface)
	case "enum_declaration":
		x.class(n, facts.Enum)
	case "delegate_declaration":
		x.delegate(n)
	case "enum_member_declaration":
		id := x.declare(x.spec(facts.EnumCase, n))
		x.Decl(id).Type = x.With(facts.OpInstance, x.Of(facts.OpDecl, x.Current()), 0)
		x.Credit(id, func() { x.expr(n.Field("value")) })
	case "field_declaration", "event_field_declaration":
		x.fields(n)
	case "property_declaration", "event_declaration":
		x.property(n)
	case "constructor_declaration":
		if n.Field("name").Text() == "extension" {
			x.extensionBlock(n)
			return
		}
		fallthrough
	case "method_declaration", "destructor_declaration", "operator_declaration", "conversion_operator_declaration", "indexer_declaration":
		x.function(x.declare(x.methodSpec(n)), n)
	}
}

func (x *extractor) methodSpec(n node) extract.Spec {
	s := x.spec(facts.Method, n)
	switch n.Kind() {
	case "constructor_declaration":
		if s.Name = "static " + constructor; s.Flags&facts.Static == 0 {
			s.Name, s.Flags = constructor, s.Flags|facts.Constructor
		}
	case "destructor_declaration":
		s.Name = "Finalize"
	case "operator_declaration":
		s.At, s.Name = n.Field("operator"), "operator "+n.Field("operator").Text()
	case "conversion_operator_declaration":
		s.At, s.Name = n.Field("type"), "operator "+n.Field("type").Text()
	case "indexer_declaration":
		s.At, s.Name = n.Child("this"), indexer
	}
	return s
}

func (x *extractor) class(n node, kind facts.Kind) {
	s := x.spec(kind, n)
	id, outer := x.declare(s), *x
	x.Open(id, extract.MemberScope)
	x.typeParams(n)
	x.this = x.Of(facts.OpSelf, id)
	passed := x.bases(id, n.Child("base_list"))
	x.Within(func() {
		if params := n.Child("parameter_list"); params.Exists() {
			x.primaryConstructor(n, params, passed)
		}
		for _, item := range flatten(nil, s.Body) {
			x.member(item)
		}
	}, x.this)
	x.Close()
	*x = outer
}

// bases describes those of a type, and returns the arguments that it passes to the first.
func (x *extractor) bases(id facts.DeclID, list node) (passed node) {
	x.base = unknown
	bases, kind := x.Begin(), facts.Extends
	if x.Decl(id).Kind == facts.Enum {
		x.Push(x.system("Enum"))
		list = node{}
	}
	for _, base := range flatten(nil, list) {
		switch base.Kind() {
		case "argument_list":
			passed = base
			continue
		case "primary_constructor_base_type":
			base, passed = base.Field("type"), base.Child("argument_list")
		}
		typ := x.namedType(base, kind)
		if x.Push(typ); x.base == unknown {
			x.base = typ
		}
		if x.Decl(id).Kind != facts.Interface {
			kind = facts.Implements
		}
	}
	x.Decl(id).List = x.End(bases)
	return passed
}

// primaryConstructor describes parameters that the whole type sees. A record's are its properties.
func (x *extractor) primaryConstructor(class, params, passed node) {
	id := x.Member(extract.Spec{Kind: facts.Method, Flags: facts.Exported | facts.Constructor, Name: constructor, At: class.Field("name"), Whole: params, Lead: class.Field("name")})
	if class.Kind() != "record_declaration" {
		x.signature(id, params)
	} else {
		list := x.Begin()
		x.eachParameter(params, func(n, name, written node, mode facts.Mode) {
			typ := x.typ(written)
			x.Decl(x.Member(extract.Spec{Kind: facts.Property, Flags: facts.Exported, At: name, Whole: n})).Type = typ
			x.Push(x.Param(name.Text(), typ, mode))
		})
		x.Decl(id).List = x.End(list)
	}
	if passed.Exists() {
		x.Credit(id, func() { x.construct(x.base, passed, passed) })
	}
}

func (x *extractor) delegate(n node) {
	id := x.declare(x.spec(facts.Type, n))
	x.Open(id, extract.MemberScope)
	x.typeParams(n)
	invoke := x.Member(extract.Spec{Kind: facts.Method, Name: facts.CallMember, Whole: n})
	x.signature(invoke, n.Field("parameters"))
	result := x.typ(n.Field("type"))
	x.Decl(invoke).Type = result
	x.Close()
}

func (x *extractor) fields(n node) {
	declaration, s := n.Child("variable_declaration"), x.spec(facts.Property, n)
	if hasModifier(n, "const") {
		s.Kind = facts.Constant
	}
	for declarator := range extract.OfKind(declaration, "variable_declarator") {
		s.At = declarator.Field("name")
		id := x.declare(s)
		x.Credit(id, func() {
			typ := x.typ(declaration.Field("type"))
			x.Decl(id).Type = typ
			x.value(extract.After(declarator, "="), typ)
		})
	}
}

func (x *extractor) property(n node) {
	s := x.spec(facts.Property, n)
	s.Flags |= facts.Getter
	x.function(x.declare(s), n)
}

// extensionBlock describes `extension(T t) { ... }`, which the grammar reads as a constructor with local functions.
func (x *extractor) extensionBlock(n node) {
	x.Block(func() {
		param := extract.First(n.Field("parameters"))
		receiver := x.typ(param.Field("type"))
		x.Let(param.Field("name").Text(), unknown, receiver)
		for method := range extract.OfKind(n.Field("body"), "local_function_statement") {
			id := x.declare(x.spec(facts.Method, method))
			x.function(id, method)
			x.Decl(id).Receiver = receiver
		}
	})
}

// function describes the signature and the bodies of a method, a local function or a property.
func (x *extractor) function(id facts.DeclID, n node) {
	outer := x.result
	x.Open(id, extract.FunctionScope)
	x.typeParams(n)
	x.signature(id, n.Field("parameters"))
	written := n.Field("returns")
	if !written.Exists() {
		written = n.Field("type")
	}
	typ := x.typ(written)
	if x.Decl(id).Type, x.result = typ, typ; hasModifier(n, "async") {
		x.result = x.Wrap(facts.OpAwait, typ)
	}
	if chain := n.Child("constructor_initializer"); chain.Child("this").Exists() {
		x.construct(x.this, chain.Child("this"), chain.Child("argument_list"))
	} else if chain.Exists() {
		x.construct(x.base, chain.Child("base"), chain.Child("argument_list"))
	}
	for accessor := range n.Field("accessors").Children() {
		x.Block(func() {
			x.Let("value", unknown, typ)
			x.body(accessor.Field("body"))
		})
	}
	x.body(n.Field("body"))
	x.body(n.Field("value"))
	x.Close()
	x.result = outer
}

func (x *extractor) body(n node) {
	switch n.Kind() {
	case "":
	case "block":
		x.expr(n)
	default:
		x.Return(x.value(n, x.result))
	}
}

func (x *extractor) lambda(n node, expected expr) expr {
	return x.Lambda(n, func() { x.parameters(n.Field("parameters"), expected) }, func() expr {
		outer, isAsync := x.result, hasModifier(n, "async")
		if x.result = x.Wrap(facts.OpResultOf, expected); isAsync {
			x.result = x.Wrap(facts.OpAwait, x.result)
		}
		x.body(extract.LastOperand(n))
		x.result = outer
		if returned, _, _ := x.Results(); isAsync {
			return x.system("Threading.Tasks.Task`1", returned)
		}
		return extract.None
	})
}

func (x *extractor) eachParameter(list node, visit func(n, name, typ node, mode facts.Mode)) {
	if list.Kind() == "implicit_parameter" {
		visit(list, list, node{}, 0)
	}
	for n := range extract.OfKind(list, "parameter") {
		var mode facts.Mode
		if fallback := extract.After(n, "="); fallback.Exists() {
			x.expr(fallback)
			mode = facts.Optional
		}
		x.attributes(n)
		visit(n, n.Field("name"), n.Field("type"), mode)
	}
	if name := list.Field("name"); name.Exists() { // `params` has no node of its own
		visit(name, name, list.Field("type"), facts.Rest)
	}
}

func (x *extractor) signature(id facts.DeclID, list node) {
	params := x.Begin()
	x.parameters(list, unknown)
	x.Decl(id).List = x.End(params)
}

// parameters pushes and binds those of a function. One without a type has that which is expected of the function.
func (x *extractor) parameters(list node, expected expr) {
	position := 0
	x.eachParameter(list, func(n, name, written node, mode facts.Mode) {
		typ := x.At(facts.OpParamOf, 0, expected, position)
		if position++; written.Exists() {
			typ = x.typ(written)
		}
		if x.Let(name.Text(), unknown, typ); mode == facts.Rest {
			typ = x.Wrap(facts.OpElement, typ)
		}
		param := x.Param(name.Text(), typ, mode)
		if x.Push(param); hasModifier(n, "this") {
			x.Decl(x.Current()).Receiver = param
		}
	})
}

func (x *extractor) typeParams(n node) {
	x.TypeParams(n.Child("type_parameter_list"), func(param node) node { return param.Field("name") }, func(param node) expr {
		bounds := x.Begin()
		for clause := range extract.OfKind(n, "type_parameter_constraints_clause") {
			for constraint := range clause.Children() {
				if written := constraint.Field("type"); written.Exists() && extract.First(clause).Text() == param.Field("name").Text() {
					x.Push(x.typ(written))
				}
			}
		}
		return x.EndAll(bounds)
	})
}
