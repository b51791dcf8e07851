package scala

import (
	"slices"
	"strings"

	"github.com/trace/trace/core/internal/extract"
	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/lang/internal/jvm"
)

type (
	node = extract.Node
	expr = extract.Expr
)

const unknown = extract.Unknown

// An extractor describes one file. A Scala variable keeps its type, so it follows no control flow.
type extractor struct {
	jvm.Names
	class    facts.DeclID // the innermost
	extended expr         // what the methods of an implicit class are members of
	declared bool         // the file has declared something
	// values holds the names of the members so far, which an import may start at.
	values map[string]bool
	// ahead holds the local functions that were declared before their place.
	ahead map[node]facts.DeclID
	holes []expr // what the next placeholders stand for
}

func describe(b *extract.Builder, tree *extract.Tree) {
	x := &extractor{Names: jvm.Names{Builder: b}, values: map[string]bool{}, ahead: map[node]facts.DeclID{}}
	x.statements(tree.Root())
}

func (x *extractor) this() expr {
	if x.class == 0 {
		return unknown
	}
	return x.Of(facts.OpSelf, x.class)
}

func has(n node, modifier string) bool {
	return n.Child(modifier).Exists() || n.Child("modifiers").Child(modifier).Exists()
}

// declare adds the declaration n, and describes its annotations.
func (x *extractor) declare(s extract.Spec, n node) facts.DeclID {
	if s.Whole, x.declared = n, true; s.Name == "" {
		s.Name = jvm.Name(s.At)
	}
	if !strings.HasPrefix(n.Child("modifiers").Child("access_modifier").Text(), "private") {
		s.Flags |= facts.Exported
	}
	id := x.Introduce(s)
	x.Credit(id, func() {
		for annotation := range n.Children() {
			if annotation.Kind() == "annotation" {
				x.expr(annotation)
			}
		}
	})
	x.HeadAfter(id, n, "", "annotation")
	return id
}

// template describes a class, a trait, an object, an enum or one of its cases.
func (x *extractor) template(n node) {
	s := extract.Spec{Kind: facts.Class, At: n.Field("name"), Body: n.Field("body")}
	var bases []expr
	switch n.Kind() {
	case "trait_definition":
		s.Kind = facts.Interface
	case "enum_definition":
		s.Kind = facts.Enum
	case "object_definition", "package_object":
		s.Flags = facts.Singleton
	case "full_enum_case":
		bases = append(bases, x.Of(facts.OpObject, x.class))
	}
	id := x.declare(s, n)
	x.Open(id, extract.MemberScope)
	x.typeParams(n.Field("type_parameters"))
	clause, superclass := n.Field("extend"), unknown
	for written := range clause.Children() {
		if written.Kind() == "arguments" || extract.IsComment(written) {
			continue
		}
		kind := facts.Implements
		if superclass == unknown || s.Kind == facts.Interface {
			kind = facts.Extends
		}
		class, arguments := x.typeName(written, kind)
		if bases = append(bases, x.With(facts.OpInstance, class, x.ListOf(arguments, x.typ))); superclass == unknown {
			superclass = class
		}
	}
	slices.Reverse(bases) // the last one mixed in is searched first
	x.within(id, func() {
		from, parts := x.constructor(n)
		if len(parts) > 0 && (has(n, "case") || n.Kind() == "full_enum_case") {
			bases = append(bases, x.Group(facts.OpTuple, x.List(parts...)))
		} else if len(parts) > 0 && has(n, "implicit") {
			x.extended = parts[0]
		}
		x.Decl(id).List = x.List(bases...)
		x.Credit(from, func() { x.construct(superclass, extract.First(clause), clause) })
		x.statements(s.Body)
	})
	x.Close()
}

func (x *extractor) within(class facts.DeclID, describe func()) {
	outer, extended := x.class, x.extended
	x.class, x.extended = class, unknown
	x.Within(describe, x.this())
	x.class, x.extended = outer, extended
}

// construct describes the call of a base's constructor in an extends clause, if there is one.
func (x *extractor) construct(class expr, at, clause node) {
	first := clause.Child("arguments")
	if first.Exists() {
		x.Refer(class, at, facts.Calls)
		x.apply(x.StartCall(facts.OpNew, class), first)
	}
	for more := range clause.Children() {
		if more.Kind() == "arguments" && more != first {
			x.statements(more)
		}
	}
}

// constructor describes the parameters of a class, which are also its fields. It returns
// the constructor, or else the class, and the types in the first list.
func (x *extractor) constructor(class node) (id facts.DeclID, parts []expr) {
	first := class.Field("class_parameters")
	if !first.Exists() {
		return x.class, nil
	}
	id = x.Member(extract.Spec{Kind: facts.Method, Flags: facts.Constructor | facts.Exported, Name: jvm.Constructor, Whole: first})
	params := x.Begin()
	for list := range class.Children() {
		if list.Kind() != "class_parameters" {
			continue
		}
		for param := range list.Children() {
			if !param.Field("name").Exists() {
				continue
			}
			field := x.declare(extract.Spec{Kind: facts.Property, At: param.Field("name")}, param)
			if !has(class, "case") && !has(param, "val") && !has(param, "var") {
				x.Decl(field).Flags &^= facts.Exported
			}
			x.values[param.Field("name").Text()] = true
			x.Credit(field, func() {
				declared, held := x.parameter(param)
				if x.Decl(field).Type = held; list == first && !isImplicit(list) {
					x.Push(declared)
					parts = append(parts, held)
				}
			})
		}
	}
	x.Decl(id).List = x.End(params)
	return id, parts
}

func isImplicit(list node) bool {
	return list.Child("implicit").Exists() || list.Child("using").Exists()
}

// parameter describes one, and returns it with the type that it has within its function.
func (x *extractor) parameter(n node) (param, held expr) {
	name, typ := jvm.Name(n.Field("name")), x.typ(n.Field("type"))
	if n.Field("type").Kind() == "repeated_parameter_type" {
		return x.Param(name, typ, facts.Rest), x.Builtin("Seq", typ)
	}
	if fallback := n.Field("default_value"); fallback.Exists() {
		x.expecting(fallback, typ)
		return x.Param(name, typ, facts.Optional), typ
	}
	return x.Param(name, typ, 0), typ
}

// parameters describes and binds a list of them.
func (x *extractor) parameters(list node) facts.ListID {
	return x.ListOf(list, func(n node) expr {
		if n.Kind() != "parameter" {
			return x.Param("", x.typ(n), 0)
		}
		param, held := x.parameter(n)
		x.Let(n.Field("name").Text(), unknown, held)
		return param
	})
}

func (x *extractor) declareFunction(n node) facts.DeclID {
	s := extract.Spec{Kind: facts.Function, At: n.Field("name"), Body: n.Field("body")}
	if x.InClass() {
		s.Kind = facts.Method
	}
	if s.At.Text() == "this" {
		s.Name, s.Flags = jvm.Constructor, facts.Constructor
	}
	return x.declare(s, n)
}

// function describes a def, which may be one of an extension. Each further
// list of parameters is a function that the one before returns.
func (x *extractor) function(n, extension node) {
	id, ok := x.ahead[n]
	if !ok {
		id = x.declareFunction(n)
	}
	if x.InClass() && !x.Decl(id).Is(facts.Constructor) {
		x.Decl(id).Receiver = x.extended
	}
	x.Open(id, extract.BlockScope)
	x.typeParams(extension.Field("type_parameters"))
	if receiver := extract.First(extension.Field("parameters")); receiver.Exists() {
		_, typ := x.parameter(receiver)
		x.Let(receiver.Field("name").Text(), unknown, typ)
		x.Decl(id).Receiver = typ
	}
	x.typeParams(n.Child("type_parameters"))
	last, lists := id, 0
	for list := range n.Children() {
		if list.Kind() != "parameters" {
			continue
		}
		params := x.parameters(list)
		if isImplicit(list) {
			continue
		}
		if lists++; lists > 1 {
			next := x.Member(extract.Spec{Kind: facts.Function, Whole: list})
			x.Decl(next).TypeParams, x.Decl(last).Type, last = x.Decl(id).TypeParams, x.Of(facts.OpDecl, next), next
		}
		x.Decl(last).List = params
	}
	result := x.typ(n.Field("return_type"))
	value := x.expecting(n.Field("body"), result)
	x.Decl(last).Type, x.Decl(last).Value = result, value
	x.Close()
}

// value describes a val, a var or a given.
func (x *extractor) value(n node) {
	pattern, written, initial := n.Field("pattern"), n.Field("type"), n.Field("value")
	if !pattern.Exists() {
		pattern = n.Field("name")
	}
	if n.Kind() == "given_definition" {
		written, initial = n.Field("return_type"), n.Field("body")
	}
	describe := func() expr {
		x.typeParams(n.Field("type_parameters"))
		x.parameters(n.Field("parameters"))
		typ := x.typ(written)
		if initial.Kind() == "with_template_body" {
			return x.anonymous(initial, typ)
		}
		if value := x.expecting(initial, typ); typ == unknown {
			return value
		}
		return typ
	}
	switch {
	case x.InBody() && pattern.Kind() == "identifier":
		x.Let(pattern.Text(), unknown, describe())
	case x.InBody():
		x.pattern(pattern, describe(), x.let)
	case pattern.Kind() == "identifier" || pattern.Kind() == "operator_identifier":
		id := x.field(pattern, n)
		x.Open(id, extract.BlockScope)
		value := describe()
		x.Decl(id).Value = value
		x.Close()
	default:
		value := unknown
		x.Block(func() { value = describe() })
		x.pattern(pattern, value, func(name node, part expr) { x.Decl(x.field(name, n)).Value = part })
	}
}

func (x *extractor) field(name, whole node) facts.DeclID {
	s := extract.Spec{Kind: facts.Variable, At: name}
	if x.values[name.Text()] = true; x.InClass() {
		s.Kind = facts.Property
	}
	return x.declare(s, whole)
}

// anonymous describes the body of a class that has no name, and returns its instance.
func (x *extractor) anonymous(body node, base expr) expr {
	id := x.Member(extract.Spec{Kind: facts.Class, Whole: body})
	x.Decl(id).List = x.List(base)
	x.Open(id, extract.MemberScope)
	x.within(id, func() { x.statements(body) })
	x.Close()
	return x.Of(facts.OpObject, id)
}

// typeMember describes an alias, or an abstract type, which counts as its upper bound.
func (x *extractor) typeMember(n node) {
	s := extract.Spec{Kind: facts.Type, At: n.Field("name")}
	if !n.Child("opaque_modifier").Exists() {
		s.Flags = facts.Transparent
	}
	id, target := x.declare(s, n), n.Field("type")
	if !target.Exists() {
		target = n.Child("upper_bound")
	}
	x.Open(id, extract.MemberScope)
	x.typeParams(n.Field("type_parameters"))
	typ := x.typ(target)
	x.Decl(id).Type = typ
	x.Close()
}

// definition describes whatever has no value.
func (x *extractor) definition(n node) {
	switch n.Kind() {
	case "package_clause", "package_object":
		x.packageClause(n)
	case "import_declaration", "export_declaration":
		x.imports(n)
	case "class_definition", "trait_definition", "object_definition", "enum_definition", "full_enum_case":
		x.template(n)
	case "simple_enum_case":
		id := x.declare(extract.Spec{Kind: facts.EnumCase, Flags: facts.Static, At: n.Field("name")}, n)
		x.Decl(id).Type = x.Of(facts.OpObject, x.class)
		x.Credit(id, func() { x.statements(n.Field("extend").Child("arguments")) })
	case "function_definition", "function_declaration":
		x.function(n, node{})
	case "extension_definition":
		for method := range n.Children() {
			if strings.HasPrefix(method.Kind(), "function_") {
				x.function(method, n)
			}
		}
	case "val_definition", "var_definition", "val_declaration", "var_declaration", "given_definition":
		x.value(n)
	case "type_definition":
		x.typeMember(n)
	case "self_type":
		self, own := x.this(), extract.First(n)
		if written := extract.Last(n); written != own {
			self = x.Group(facts.OpAll, x.List(self, x.typ(written)))
			x.Prefer(self)
		}
		x.Let(own.Text(), unknown, self)
	case "annotation":
		x.typ(n.Field("name"))
		x.statements(n.Field("arguments"))
	case "modifiers", "access_modifier":
	default:
		x.statements(n)
	}
}
