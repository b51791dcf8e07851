package c

import (
	"github.com/trace/trace/core/internal/extract"
	"github.com/trace/trace/core/internal/facts"
)

type (
	node = extract.Node
	expr = extract.Expr
)

const unknown = extract.Unknown

// An extractor describes one file. A variable keeps the type that it was declared with,
// so it follows no control flow. A reference is described as what it refers to.
type extractor struct {
	*extract.Builder
	context
	// scopes holds the classes and namespaces so far, and the stand-ins for those of other files.
	scopes map[member]facts.DeclID
	// internal holds what was declared static, which a later definition need not repeat.
	internal map[member]bool
	// variants holds where each #define starts that is subject to a condition.
	variants map[uint32]bool
	// rare holds, in order, where each branch for other systems than Unix starts and ends.
	rare []uint32
}

type member struct {
	parent facts.DeclID
	name   string
}

// A context is what surrounds a declaration.
type context struct {
	namespace, class facts.DeclID
	this             expr
	flags            facts.Flags // by access, or by an unnamed namespace
	calls            facts.Mode  // what a method calls on is most often as constant as the method
	inBody           bool
	templates        []node // the parameter lists that lead the next declaration
}

func describe(b *extract.Builder, tree *extract.Tree) {
	x := &extractor{Builder: b, scopes: map[member]facts.DeclID{}, internal: map[member]bool{}, variants: map[uint32]bool{}}
	x.flags = facts.Exported
	x.conditions(tree.Source())
	x.statements(tree.Root())
}

func (x *extractor) statements(n node) {
	for child := range n.Children() {
		x.statement(child)
	}
}

func (x *extractor) statement(n node) {
	switch n.Kind() {
	case "comment":
	case "preproc_include":
		x.include(n)
	case "preproc_def", "preproc_function_def":
		x.define(n)
	case "function_definition":
		x.function(n, n.Field("declarator"))
	case "declaration", "field_declaration", "type_definition":
		x.declaration(n)
	case "struct_specifier", "class_specifier", "union_specifier", "enum_specifier":
		if n.Field("body").Exists() {
			x.typ(n)
		} else {
			x.announce(n.Field("name"), n)
		}
	case "alias_declaration":
		x.typedef(n.Field("name"), n, func() expr { return x.typ(n.Field("type")) })
	case "namespace_definition":
		x.namespaceDefinition(n)
	case "namespace_alias_definition":
		x.using(n.Field("name"), n, x.name(extract.Last(n), facts.References, facts.AsType))
	case "using_declaration":
		x.usingDeclaration(n)
	case "template_declaration":
		x.template(n)
	case "friend_declaration":
		if inner := extract.Last(n); inner.Kind() == "function_definition" {
			class := x.class
			x.class = 0
			x.statement(inner)
			x.class = class
		}
	case "access_specifier":
		if x.flags = 0; n.Text() != "private" {
			x.flags = facts.Exported
		}
	case "linkage_specification", "declaration_list", "ERROR":
		x.statements(n)
	default:
		x.control(n)
	}
}

// parent returns the class or namespace that a declaration here is a member of.
func (x *extractor) parent() facts.DeclID {
	if x.class != 0 {
		return x.class
	}
	return x.namespace
}

// declare adds a local, or a member of the open class or namespace.
func (x *extractor) declare(s extract.Spec) facts.DeclID {
	if len(x.templates) > 0 {
		s.Lead = x.templates[0]
	}
	if x.inBody {
		return x.Declare(s)
	}
	if s.Parent == 0 {
		s.Parent = x.parent()
	}
	if start, _ := s.Whole.Span(); x.isRareVariant(start) {
		s.Flags |= facts.Fallback
	}
	if s.Flags |= x.flags; s.Flags&facts.FileScoped != 0 {
		s.Flags &^= facts.Exported
	}
	s.InFile = true
	return x.Member(s)
}

func (x *extractor) template(n node) {
	outer := x.templates
	x.templates = append(outer[:len(outer):len(outer)], n.Field("parameters"))
	if inner := extract.Last(n); inner.FieldName() != "parameters" {
		x.statement(inner)
	}
	x.templates = outer
}

// open opens a declaration, and gives it the template parameters that lead it.
func (x *extractor) open(id facts.DeclID) {
	x.Open(id, extract.BlockScope)
	for _, list := range x.templates {
		x.TypeParams(list, func(param node) node {
			if name := param.Field("name"); name.Exists() || param.Field("type").Exists() {
				name, _ = unwrap(param.Field("declarator"), name)
				return name
			}
			return param.Child("type_identifier")
		}, func(node) expr { return unknown })
	}
	x.templates = nil
}

func (x *extractor) namespaceDefinition(n node) {
	outer, receivers, name := x.context, x.Receivers, n.Field("name")
	switch {
	case !name.Exists():
		x.flags |= facts.FileScoped
	case !n.Child("inline").Exists(): // or else its members are those of the one around it
		for _, part := range qualifiers(name, nil) {
			id := x.Member(extract.Spec{Kind: facts.Namespace, Flags: facts.Exported, At: part, Whole: n, Body: n.Field("body"), Parent: x.namespace, InFile: true})
			x.scopes[member{x.namespace, part.Text()}], x.namespace = id, id
			x.Receive(x.Of(facts.OpObject, id))
		}
	}
	x.statements(n.Field("body"))
	if x.context = outer; name.Exists() {
		x.Receivers = receivers
	}
}

// qualifiers appends the parts of a qualified name, the last one too.
func qualifiers(n node, parts []node) []node {
	switch n.Kind() {
	case "":
	case "qualified_identifier", "nested_namespace_specifier":
		for part := range n.Children() {
			parts = qualifiers(part, parts)
		}
	default:
		parts = append(parts, n)
	}
	return parts
}

func lastPart(n node) node {
	for n.Kind() == "qualified_identifier" || n.Kind() == "dependent_name" {
		n = extract.Last(n)
	}
	if name := n.Field("name"); name.Exists() {
		return name
	}
	return n
}

// enter returns the class or namespace that qualifies a definition, and its type. The names
// within the definition are looked up there. Where this file does not declare it, a stand-in has its key.
func (x *extractor) enter(name node) (parent facts.DeclID, scope expr) {
	parts := qualifiers(name, nil)
	parent, scope = x.parent(), extract.None
	for _, part := range parts[:max(len(parts)-1, 0)] {
		key := member{parent, lastPart(part).Text()}
		if _, ok := x.scopes[key]; !ok {
			x.scopes[key] = x.Member(extract.Spec{Kind: facts.Namespace, Flags: facts.StandIn, At: lastPart(part), Whole: part, Parent: parent, InFile: true})
		}
		x.Quietly(func() { scope = x.part(scope, lastPart(part), facts.References, facts.AsType) })
		parent = x.scopes[key]
		x.Receive(scope)
	}
	if scope == extract.None {
		return parent, unknown
	}
	return parent, x.With(facts.OpInstance, scope, 0)
}

func (x *extractor) usingDeclaration(n node) {
	target := extract.Last(n)
	switch {
	case n.Child("namespace").Exists() || n.Child("enum").Exists():
		x.Receive(x.name(target, facts.References, facts.AsType))
	case target.Kind() == "qualified_identifier" && lastPart(target).Text() != lastPart(target.Field("scope")).Text():
		x.using(lastPart(target), n, x.name(target, facts.References, 0))
	}
}

func (x *extractor) using(name, whole node, target expr) {
	s := extract.Spec{Kind: facts.Alias, At: name, Whole: whole}
	if x.class == 0 {
		s.Flags = facts.FileScoped
	}
	x.Decl(x.declare(s)).Value = target
}

// announce declares a class whose members are given elsewhere.
func (x *extractor) announce(name, whole node) {
	if _, defined := x.scopes[member{x.parent(), name.Text()}]; !defined && !x.inBody && name.Kind() == "type_identifier" {
		x.declare(extract.Spec{Kind: facts.Class, Flags: facts.Overload, At: name, Whole: whole})
	}
}

func (x *extractor) typedef(name, whole node, describe func() expr) {
	id := x.declare(extract.Spec{Kind: facts.Type, Flags: facts.Transparent, At: name, Whole: whole})
	x.open(id)
	typ := describe()
	x.Close()
	x.Decl(id).Type = typ
}

// record describes a class, a union or an enumeration with a body. One without a name may get that of a typedef.
func (x *extractor) record(n, name node) expr {
	outer, receivers := x.context, x.Receivers
	s := extract.Spec{Kind: facts.Class, At: lastPart(name), Whole: n, Body: n.Field("body")}
	if s.Parent, _ = x.enter(name); n.Kind() == "enum_specifier" {
		s.Kind = facts.Enum
	}
	if name.Kind() == "template_type" {
		s.Flags = facts.Fallback // a specialization
	}
	id := x.declare(s)
	x.scopes[member{s.Parent, s.At.Text()}] = id
	if s.Kind == facts.Enum {
		x.enumerators(id, n)
	} else {
		x.open(id)
		x.members(id, n)
		x.Close()
	}
	x.context, x.Receivers = outer, receivers
	return x.Of(facts.OpObject, id)
}

func (x *extractor) members(id facts.DeclID, n node) {
	bases := x.Begin()
	for base := range n.Child("base_class_clause").Children() {
		if kind := base.Kind(); kind != "access_specifier" && kind != "comment" {
			x.Push(x.namedType(base, facts.Extends))
		}
	}
	x.Decl(id).List = x.End(bases)
	x.context = context{namespace: x.namespace, class: id, this: x.Of(facts.OpSelf, id)}
	if n.Kind() != "class_specifier" {
		x.flags = facts.Exported
	}
	x.Receive(x.this)
	x.statements(n.Field("body"))
}

// enumerators declares those of a plain enumeration beside it, and lets them be named through it too.
func (x *extractor) enumerators(enum facts.DeclID, n node) {
	scoped := n.Child("class").Exists() || n.Child("struct").Exists()
	for item := range n.Field("body").Children() {
		if item.Kind() != "enumerator" {
			x.statement(item)
			continue
		}
		s := extract.Spec{Kind: facts.EnumCase, At: item.Field("name"), Whole: item}
		var id facts.DeclID
		if scoped {
			s.Parent, s.Flags = enum, facts.Exported
			id = x.Member(s)
		} else if id = x.declare(s); n.Field("name").Exists() {
			s.Kind, s.Parent = facts.Alias, enum
			x.Decl(x.Member(s)).Value = x.Of(facts.OpDecl, id)
		}
		x.Decl(id).Type = x.Of(facts.OpObject, enum)
		x.Credit(id, func() { x.expr(item.Field("value")) })
	}
}

func hasSpecifier(n node, word string) bool {
	for child := range n.Children() {
		if kind := child.Kind(); (kind == "storage_class_specifier" || kind == "type_qualifier") && child.Text() == word {
			return true
		}
	}
	return false
}

// linkage returns what `static` means here.
func (x *extractor) linkage(n node, name string) facts.Flags {
	key := member{x.parent(), name}
	switch {
	case !hasSpecifier(n, "static") && !x.internal[key]:
		return 0
	case x.class != 0:
		return facts.Static
	}
	x.internal[key] = true
	return facts.FileScoped
}

// declaration describes the variables, fields, prototypes or typedefs of one statement.
func (x *extractor) declaration(n node) {
	written := n.Field("type")
	if !n.Field("declarator").Exists() {
		if x.class != 0 && !written.Field("name").Exists() && written.Kind() != "enum_specifier" {
			x.statements(written.Field("body")) // the members of an unnamed union are the class's own
		} else {
			x.statement(written)
		}
		return
	}
	if n.Kind() == "type_definition" {
		x.typedefs(n)
		return
	}
	base, described := unknown, false
	describeBase := func() expr {
		if !described {
			base, described = x.typ(written), true
		}
		return base
	}
	if written.Field("body").Exists() {
		describeBase()
	}
	for declarator := range n.Children() {
		if declarator.FieldName() != "declarator" {
			continue
		}
		switch name, function := unwrap(declarator, node{}); {
		case x.inBody:
			x.local(n, declarator, function, describeBase)
		case function.Exists() && (x.class != 0 || written.Exists()):
			x.function(n, declarator)
		case function.Exists():
			x.macroCall(function)
		case name.Exists():
			x.variable(n, declarator, name, describeBase)
		}
	}
}

func (x *extractor) typedefs(n node) {
	written, first := n.Field("type"), n.Field("declarator")
	tag, base := written.Field("name"), unknown
	isRecord := written.Field("body").Exists()
	if isRecord && !tag.Exists() && first.Kind() == "type_identifier" {
		tag = first
	}
	if isRecord {
		base = x.record(written, tag)
	}
	for declarator := range n.Children() {
		switch name, _ := unwrap(declarator, node{}); {
		case declarator.FieldName() != "declarator":
		case declarator.Text() != tag.Text() || written.Kind() == "qualified_identifier":
			x.typedef(name, n, func() expr {
				if !isRecord {
					base = x.typ(written)
				}
				return x.derived(declarator, base, node{})
			})
		case !isRecord: // typedef struct T T
			x.announce(name, n)
		}
	}
}

func (x *extractor) variable(n, declarator, name node, base func() expr) {
	receivers := x.Receivers
	s := extract.Spec{Kind: facts.Variable, Flags: x.linkage(n, name.Text()), At: lastPart(name), Whole: n}
	value := declarator.Field("value")
	switch s.Parent, _ = x.enter(name); {
	case x.class != 0 || s.Parent != x.namespace:
		s.Kind, value = facts.Property, firstOf(value, n.Field("default_value"))
	case hasSpecifier(n, "constexpr") || hasSpecifier(n, "const"):
		s.Kind = facts.Constant
	}
	if !value.Exists() && (hasSpecifier(n, "extern") || s.Flags&facts.Static != 0) {
		s.Flags |= facts.Overload
	}
	id := x.declare(s)
	x.open(id)
	typ := x.initialized(n, declarator, value, base)
	x.Close()
	x.Decl(id).Type, x.Receivers = typ, receivers
}

func firstOf(a, b node) node {
	if a.Exists() {
		return a
	}
	return b
}
