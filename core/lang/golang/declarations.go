package golang

import (
	"go/token"
	"path"
	"strings"

	"github.com/trace/trace/core/internal/extract"
	"github.com/trace/trace/core/internal/facts"
)

type (
	node = extract.Node
	expr = extract.Expr
)

const unknown = extract.Unknown

// An extractor describes one file. A Go variable keeps the type that it was
// declared with, so it follows no control flow, and functions open plain blocks.
type extractor struct{ *extract.Builder }

func describe(b *extract.Builder, tree *extract.Tree) {
	for child := range tree.Root().Children() {
		if constraint, ok := strings.CutPrefix(child.Text(), "//go:build "); ok && b.File.Package == "" {
			b.File.Constraint = strings.TrimSpace(constraint)
		}
		extractor{b}.statement(child)
	}
}

func spec(kind facts.Kind, name, whole node) extract.Spec {
	s := extract.Spec{Kind: kind, At: name, Whole: whole}
	switch text := name.Text(); {
	case token.IsExported(text):
		s.Flags = facts.Exported
	case text == "_":
		s.Flags = facts.Local
	}
	return s
}

func (x extractor) importSpec(n node) {
	specifier := strings.Trim(n.Field("path").Text(), "\"`")
	module := x.Import(specifier, "", 0)
	x.Refer(module, n.Field("path"), facts.Imports)
	alias := extract.Spec{Flags: facts.FileScoped, At: n.Field("name"), Whole: n}
	switch alias.At.Kind() {
	case "blank_identifier":
		return
	case "dot":
		alias.Name = facts.Star
	case "":
		alias.Name, alias.Flags = likelyName(specifier), facts.FileScoped|facts.GuessedName
	}
	x.Alias(alias, module)
}

// likelyName returns the name that a package at an import path conventionally has.
func likelyName(importPath string) string {
	name := path.Base(importPath)
	if version := strings.TrimPrefix(name, "v"); version != name && strings.Trim(version, "0123456789") == "" && name != "v1" {
		name = path.Base(path.Dir(importPath))
	}
	name = strings.TrimPrefix(name, "go-")
	if end := strings.IndexAny(name, ".-"); end > 0 {
		name = name[:end]
	}
	return name
}

func (x extractor) function(n node) {
	s := spec(facts.Function, n.Field("name"), n)
	s.Body = n.Field("body")
	receiver := extract.First(n.Field("receiver"))
	owner, typeParams := receiverParts(receiver.Field("type"))
	if owner.Exists() {
		s.Kind, s.Owner = facts.Method, owner.Text()
	} else if s.At.Text() == "init" {
		s.Flags |= facts.Local // a package may have many, and none can be named
	}
	id := x.Member(s)
	x.Open(id, extract.BlockScope)
	if owner.Exists() {
		// A method names its type's parameters anew, by position.
		class, _ := x.Lookup(s.Owner, 0)
		position := 0
		for param := range typeParams.Children() {
			x.Let(param.Text(), unknown, x.Wrap(facts.OpClassOf, x.At(facts.OpTypeParamOf, 0, class, position)))
			position++
		}
	}
	x.typeParams(id, n.Field("type_parameters"))
	self := x.typ(receiver.Field("type"))
	x.signature(id, n)
	x.Let(receiver.Field("name").Text(), unknown, self)
	x.statements(s.Body)
	x.Close()
}

// receiverParts finds the T and the [A, B] of *T[A, B].
func receiverParts(n node) (name, typeParams node) {
	switch n.Kind() {
	case "pointer_type", "parenthesized_type":
		return receiverParts(extract.First(n))
	case "generic_type":
		return n.Field("type"), n.Field("type_arguments")
	}
	return n, node{}
}

// lambda describes a function literal or a function type.
func (x extractor) lambda(n node) expr {
	id := x.Member(extract.Spec{Kind: facts.Function, Whole: n})
	x.lambdaBody(id, n)
	return x.Of(facts.OpDecl, id)
}

func (x extractor) lambdaBody(id facts.DeclID, n node) {
	x.Open(id, extract.BlockScope)
	x.signature(id, n)
	x.statements(n.Field("body"))
	x.Close()
}

type variable struct {
	name  string
	value expr
}

// signature describes parameters and results, and binds their names once all
// their types are read: in `func(url url.URL, q url.Values)` both mean the package.
func (x extractor) signature(id facts.DeclID, n node) {
	var buffer [16]variable
	variables := buffer[:0]
	params := x.Begin()
	x.eachParam(n.Field("parameters"), func(name string, typ expr, variadic bool) {
		if variadic {
			x.Push(x.Param(name, typ, facts.Rest))
			typ = x.sliceOf(typ)
		} else {
			x.Push(x.Param(name, typ, 0))
		}
		variables = append(variables, variable{name, typ})
	})
	x.Decl(id).List = x.End(params)

	result := extract.None
	if results := n.Field("result"); results.Kind() == "parameter_list" {
		count, types := 0, x.Begin()
		x.eachParam(results, func(name string, typ expr, _ bool) {
			x.Push(typ)
			count, result, variables = count+1, typ, append(variables, variable{name, typ})
		})
		if list := x.End(types); count > 1 {
			result = x.Group(facts.OpTuple, list)
		}
	} else if results.Exists() {
		result = x.typ(results)
	}
	x.Decl(id).Type = result
	for _, v := range variables {
		x.Let(v.name, unknown, v.value)
	}
}

func (x extractor) eachParam(list node, visit func(name string, typ expr, variadic bool)) {
	for param := range list.Children() {
		if extract.IsComment(param) {
			continue
		}
		typ, variadic, named := x.typ(param.Field("type")), param.Kind() == "variadic_parameter_declaration", false
		for name := range param.Children() {
			if name.FieldName() == "name" {
				visit(name.Text(), typ, variadic)
				named = true
			}
		}
		if !named {
			visit("", typ, variadic)
		}
	}
}

func (x extractor) typeParams(owner facts.DeclID, list node) {
	if !list.Exists() {
		return
	}
	// All are declared first, since a constraint may mention a later one.
	first, params := facts.DeclID(0), x.Begin()
	for group := range list.Children() {
		for name := range group.Children() {
			if name.FieldName() == "name" {
				id := x.Declare(extract.Spec{Kind: facts.TypeParam, At: name, Whole: group})
				if x.Push(x.Of(facts.OpDecl, id)); first == 0 {
					first = id
				}
			}
		}
	}
	x.Decl(owner).TypeParams = x.End(params)
	for group := range list.Children() {
		constraint := x.typ(group.Field("type"))
		for name := range group.Children() {
			if name.FieldName() == "name" {
				x.Decl(first).Type = constraint
				first++
			}
		}
	}
}

// typeSpec describes one named type. The keyword starts it if it is not in a group.
func (x extractor) typeSpec(n, declaration node) {
	made := n.Field("type")
	s := spec(facts.Type, n.Field("name"), whole(n, declaration))
	switch {
	case n.Kind() == "type_alias":
		s.Flags |= facts.Transparent
	case made.Kind() == "struct_type":
		s.Kind, s.Body = facts.Class, extract.First(made)
	case made.Kind() == "interface_type":
		s.Kind, s.Body = facts.Interface, made.Child("{")
	}
	id := x.Declare(s)
	x.Open(id, extract.MemberScope)
	x.typeParams(id, n.Field("type_parameters"))
	if s.Kind == facts.Type {
		underlying := x.typ(made)
		x.Decl(id).Type = underlying
	} else {
		x.members(id, made)
	}
	x.Close()
}

// whole returns the declaration that a spec is alone in, or else the spec.
func whole(spec, declaration node) node {
	if declaration.Child("(").Exists() || declaration.Kind() == "var_spec_list" {
		return spec
	}
	return declaration
}

// members describes the fields of a struct or the methods of an interface, and what they embed.
func (x extractor) members(id facts.DeclID, n node) {
	if n.Kind() == "struct_type" {
		n = extract.First(n)
	}
	bases := x.Begin()
	for member := range n.Children() {
		switch member.Kind() {
		case "field_declaration":
			x.field(member)
		case "method_elem":
			x.lambdaBody(x.Member(spec(facts.Method, member.Field("name"), member)), member)
		case "type_elem":
			if only := extract.First(member); only == extract.Last(member) {
				x.Push(x.namedType(only, facts.Extends))
			} else {
				x.typ(member)
			}
		}
	}
	x.Decl(id).List = x.End(bases)
}

// field describes the fields of one line. It pushes an embedded one as a base.
func (x extractor) field(n node) {
	typ := n.Field("type")
	if !n.Field("name").Exists() {
		name, _ := receiverParts(typ)
		if name.Kind() == "qualified_type" {
			name = name.Field("name")
		}
		embedded := x.namedType(typ, facts.Extends)
		x.Push(embedded)
		x.Decl(x.Member(spec(facts.Property, name, n))).Type = embedded
		return
	}
	value := x.typ(typ)
	for name := range n.Children() {
		if name.FieldName() == "name" {
			x.Decl(x.Member(spec(facts.Property, name, n))).Type = value
		}
	}
}

// values describes a var or const declaration.
func (x extractor) values(n node, kind facts.Kind) {
	var repeated expr // a constant without a value repeats the one above
	for item := range n.Children() {
		switch item.Kind() {
		case "var_spec_list":
			x.values(item, kind)
		case "var_spec", "const_spec":
			repeated = x.valueSpec(item, whole(item, n), kind, repeated)
		}
	}
}

func (x extractor) valueSpec(n, whole node, kind facts.Kind, repeated expr) expr {
	var nameBuffer [8]node
	var idBuffer [8]facts.DeclID
	names, ids := nameBuffer[:0], idBuffer[:0]
	for name := range n.Children() {
		if name.FieldName() == "name" {
			if names = append(names, name); !x.InBody() {
				ids = append(ids, x.Member(spec(kind, name, whole)))
			}
		}
	}
	var typ expr
	var values []expr
	read := func() { typ, values = x.typ(n.Field("type")), x.rightSide(n.Field("value"), len(names)) }
	if len(ids) > 0 {
		x.Credit(ids[0], read)
	} else {
		read()
	}
	for i, name := range names {
		switch {
		case n.Field("type").Exists():
			repeated = typ
		case i < len(values):
			repeated = values[i]
		}
		if len(ids) > 0 {
			x.Decl(ids[i]).Type = repeated
		} else {
			x.Let(name.Text(), unknown, repeated)
		}
	}
	return repeated
}
