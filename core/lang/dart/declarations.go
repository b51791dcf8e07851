package dart

import (
	"slices"
	"strings"

	"github.com/trace/trace/core/internal/extract"
	"github.com/trace/trace/core/internal/facts"
)

type (
	node = extract.Node
	expr = extract.Expr
)

const unknown = extract.Unknown

type extractor struct {
	*extract.Builder
	// this is the receiver and base its superclass. result is what the open function should return.
	this, base, result expr
	// extended is the type that the open extension is on, and cascaded the target of the open cascade.
	extended, cascaded expr
	// members holds the names that the open type declares. Unlike those that it inherits, they hide the library's.
	members map[string]bool
}

func describe(b *extract.Builder, tree *extract.Tree) {
	x := &extractor{Builder: b}
	x.Receivers = x.List(extract.None)
	x.children(tree.Root())
}

// declaration describes n and reports true, if it is one.
func (x *extractor) declaration(n node) bool {
	switch n.Kind() {
	case "library_name", "part_directive", "part_of_directive", "import_or_export":
		x.directive(n)
	case "class_declaration", "mixin_declaration", "extension_type_declaration":
		x.class(n, facts.Class)
	case "enum_declaration":
		x.class(n, facts.Enum)
	case "extension_declaration":
		x.class(n, facts.Namespace)
	case "type_alias":
		x.typedef(n)
	case "enum_entry":
		id := x.declare(facts.EnumCase, n.Field("name"), n, node{})
		x.Decl(id).Type = x.this
		if arguments := n.Child("arguments"); arguments.Exists() {
			x.Credit(id, func() { x.construct(x.this, extract.After(n, "."), n, arguments) })
		}
	case "member_declaration":
		x.member(extract.Last(n), n)
	case "function_declaration", "getter_declaration", "setter_declaration", "local_function_declaration", "top_level_variable_declaration",
		"external_function_declaration", "external_getter_declaration", "external_setter_declaration", "external_variable_declaration":
		x.member(n, n)
	default:
		return false
	}
	return true
}

func (x *extractor) declare(kind facts.Kind, name, whole, body node) facts.DeclID {
	return x.add(extract.Spec{Kind: kind, At: name, Whole: whole, Body: body})
}

func (x *extractor) add(s extract.Spec) facts.DeclID {
	if x.InBody() {
		return x.Declare(s)
	}
	if !strings.HasPrefix(s.At.Text(), "_") || s.Name != "" {
		s.Flags |= facts.Exported
	}
	if s.Kind == facts.EnumCase {
		s.Flags |= facts.Static
	}
	id := x.Member(s)
	if s.Flags&facts.Static == 0 {
		x.Decl(id).Receiver = x.extended
	}
	x.HeadAfter(id, s.Whole, "", "annotation")
	x.Credit(id, func() {
		for annotation := range extract.OfKind(s.Whole, "annotation") {
			x.annotation(annotation)
		}
	})
	return id
}

func (x *extractor) annotation(n node) {
	if name := n.Field("name"); name.Kind() == "identifier" && name.Text() != "override" {
		x.Use(name, facts.References, 0)
	}
	x.arguments(unknown, node{}, n.Child("annotation_arguments"))
}

func (x *extractor) class(n node, kind facts.Kind) {
	header, name, body := n, n.Field("name"), n.Field("body")
	if application := n.Child("mixin_application_class"); application.Exists() {
		header, name = application, extract.First(application)
	} else if name.Kind() == "extension_type_name" {
		header, name = name, extract.First(name)
	}
	id, outer := x.declare(kind, name, n, body), *x
	x.Open(id, extract.MemberScope)
	x.typeParams(header.Child("type_parameters"))
	x.this, x.extended, x.members = x.Of(facts.OpSelf, id), unknown, map[string]bool{}
	if kind == facts.Namespace {
		x.extended = x.typ(n.Field("class"))
	} else {
		x.bases(id, n)
	}
	if field := n.Field("representation"); field.Exists() {
		typ := x.typ(field.Field("type"))
		x.Decl(x.declare(facts.Property, field.Field("name"), field, node{})).Type = typ
	}
	for member := range body.Children() {
		for _, name := range memberNames(member) {
			x.members[name.Text()] = true
		}
	}
	enclosing := x.Receivers
	x.Receivers = x.List(extract.None, x.receiver())
	x.children(body)
	x.Close()
	*x, x.Receivers = outer, enclosing
}

// receiver returns what `this` means.
func (x *extractor) receiver() expr {
	if x.extended != unknown {
		return x.extended
	}
	return x.this
}

// bases lists them in the order of member lookup: the last mixin first, and interfaces last.
func (x *extractor) bases(id facts.DeclID, n node) {
	if application := n.Child("mixin_application_class"); application.Exists() {
		n = application.Child("mixin_application")
	}
	var bases []expr
	add := func(list node, kind facts.EdgeKind) {
		for base := range extract.OfKind(list, "type") {
			bases = append(bases, x.namedType(base, kind))
		}
	}
	add(n, facts.Extends)
	add(n.Field("superclass"), facts.Extends)
	if x.base = unknown; len(bases) > 0 {
		x.base = bases[0]
	}
	add(n.Child("mixins"), facts.Extends)
	add(n.Field("superclass").Child("mixins"), facts.Extends)
	slices.Reverse(bases)
	add(n.Child("interfaces"), facts.Implements)
	if x.Decl(id).Kind == facts.Enum {
		bases = append(bases, x.Builtin("Enum"))
		values := x.Member(extract.Spec{Kind: facts.Property, Flags: facts.Static, Name: "values", At: n.Field("name"), Whole: n.Field("name")})
		x.Decl(values).Type = x.Builtin("List", x.this)
	}
	x.Decl(id).List = x.List(bases...)
}

// signatureOf returns that of a function, and the node that holds its modifiers and initializers.
func signatureOf(n node) (signature, holder node) {
	if holder = n; n.Field("signature").Kind() == "method_signature" {
		holder = n.Field("signature")
	}
	for child := range holder.Children() {
		if strings.HasSuffix(child.Kind(), "_signature") {
			return child, holder
		}
	}
	return node{}, holder
}

// variablesOf returns the node that lists those of a declaration.
func variablesOf(n node) node {
	if last := extract.Last(n); strings.HasSuffix(last.Kind(), "_list") {
		return last
	}
	return node{}
}

func variableName(n node) node {
	if n.Kind() == "identifier" {
		return n
	}
	return n.Field("name")
}

func memberNames(member node) (names []node) {
	if member.Kind() == "enum_entry" {
		return []node{member.Field("name")}
	}
	if signature, _ := signatureOf(extract.Last(member)); signature.Exists() && !strings.Contains(signature.Kind(), "constructor") {
		return []node{signature.Field("name")}
	}
	for variable := range variablesOf(extract.Last(member)).Children() {
		names = append(names, variableName(variable))
	}
	return names
}

// member describes a function or some variables, of a type or not.
func (x *extractor) member(n, whole node) {
	signature, holder := signatureOf(n)
	s := extract.Spec{Kind: facts.Method, At: signature.Field("name"), Whole: whole, Body: n.Child("function_body")}
	if holder.Child("static").Exists() {
		s.Flags = facts.Static
	}
	value := facts.Property
	if x.this == unknown || x.InBody() {
		s.Kind, value = facts.Function, facts.Variable
	}
	switch signature.Kind() {
	case "":
		if s.Kind = value; n.Child("const").Exists() {
			s.Kind = facts.Constant
		}
		x.fields(s, n)
		return
	case "function_signature":
	case "getter_signature", "setter_signature":
		s.Kind, s.Flags = value, s.Flags|facts.Getter
	case "operator_signature":
		s.At, s.Name = signature.Field("operator"), "operator "+signature.Field("operator").Text()
	default:
		s.Flags = facts.Constructor
		if named := extract.After(signature, "."); named.FieldName() == "name" && named.Text() != "new" {
			s.At, s.Flags = named, facts.Constructor|facts.Static
		} else {
			s.Name = constructor
		}
	}
	x.function(x.add(s), signature, holder, s.Body)
}

func (x *extractor) fields(s extract.Spec, n node) {
	for variable := range variablesOf(n).Children() {
		if s.At = variableName(variable); !s.At.Exists() {
			continue
		}
		id := x.add(s)
		x.Open(id, extract.FunctionScope)
		typ := x.declared(n.Child("type"), variable.Field("value"))
		x.Decl(id).Type = typ
		x.Close()
	}
}

// declared describes the type and the first value of a variable, and returns the type.
func (x *extractor) declared(written, initial node) expr {
	typ := x.typ(written)
	if value := x.value(initial, typ); !written.Exists() {
		return value
	}
	return typ
}

func (x *extractor) function(id facts.DeclID, signature, holder, body node) {
	x.Open(id, extract.FunctionScope)
	x.typeParams(signature.Child("type_parameters"))
	params := x.Begin()
	last := x.parameters(signature.Child("formal_parameter_list"), unknown)
	list, result := x.End(params), x.typ(signature.Field("return_type"))
	switch {
	case signature.Kind() == "setter_signature":
		result = last
	case x.Decl(id).Is(facts.Constructor):
		result = x.this
		x.initializers(signature, holder)
	}
	x.Decl(id).Type, x.Decl(id).List = result, list
	if returned := x.body(body, result); x.Decl(id).Is(facts.Local) {
		x.Decl(id).Value = returned
	}
	x.Close()
}

// body describes that of the open function, and returns what calling it gives.
func (x *extractor) body(n node, expected expr) expr {
	outer, isAsync := x.result, n.Child("async").Exists()
	if x.result = expected; isAsync {
		x.result = x.Wrap(facts.OpAwait, expected)
	}
	if block := n.Child("block"); block.Exists() {
		x.expr(block)
	} else {
		x.Return(x.value(extract.After(n, "=>"), x.result))
	}
	x.result = outer
	returned, _, _ := x.Results()
	if isAsync {
		return x.Builtin("Future", x.Wrap(facts.OpAwait, returned))
	}
	return returned
}

func (x *extractor) initializers(signature, holder node) {
	if target := signature.Field("target"); target.Exists() {
		x.instantiate(target, signature.Field("target_constructor"), node{})
	}
	if redirection := holder.Child("redirection"); redirection.Exists() {
		x.construct(x.this, redirection.Child("identifier"), redirection.Child("this"), redirection.Child("arguments"))
	}
	for entry := range holder.Child("initializers").Children() {
		if field := entry.Child("field_initializer"); field.Exists() {
			x.value(field.Field("value"), x.UseMember(x.this, field.Field("name"), facts.References, 0))
		} else if entry.Child("super").Exists() {
			x.construct(x.base, entry.Child("identifier"), entry, entry.Child("arguments"))
		} else {
			x.children(entry)
		}
	}
}

// parameters pushes and binds those of a list, and returns the type of the last.
// One without a type has that which is expected of the function.
func (x *extractor) parameters(list node, expected expr) (typ expr) {
	position := 0
	describe := func(n node, mode facts.Mode) {
		name, inner := n.Field("name"), extract.Last(n)
		switch {
		case inner.Kind() == "field_formal_parameter" || inner.Kind() == "super_formal_parameter":
			typ = x.UseMember(x.this, inner.Field("name"), facts.References, 0)
			if inner.Kind() == "super_formal_parameter" {
				x.Let(inner.Field("name").Text(), typ, typ)
			}
			x.Push(x.Param(inner.Field("name").Text(), typ, mode))
			return
		case inner.Kind() == "formal_parameter_list":
			typ = x.oldFunctionType(n)
		case n.Child("type").Exists():
			typ = x.typ(n.Child("type"))
		default:
			typ = x.At(facts.OpParamOf, 0, expected, position)
		}
		if position++; !name.Exists() {
			name = n.Child("identifier")
		}
		x.Parameter(name.Text(), typ, mode)
	}
	for n := range extract.OfKind(list, "formal_parameter") {
		describe(n, 0)
	}
	optional, mode := list.Child("optional_formal_parameters"), facts.Optional
	if optional.Child("{").Exists() {
		mode |= facts.KeywordOnly
	}
	for n := range optional.Children() {
		if n.Kind() == "formal_parameter" {
			describe(n, mode)
		} else if n.FieldName() == "default_value" {
			x.value(n, typ)
		}
	}
	return typ
}

func (x *extractor) typedef(n node) {
	id := x.add(extract.Spec{Kind: facts.Type, Flags: facts.Transparent, At: n.Child("type_identifier"), Whole: n})
	x.Open(id, extract.MemberScope)
	x.typeParams(n.Child("type_parameters"))
	var meaning expr
	if n.Child("=").Exists() {
		meaning = x.typ(n.Child("type"))
	} else {
		meaning = x.oldFunctionType(n)
	}
	x.Decl(id).Type = meaning
	x.Close()
}
