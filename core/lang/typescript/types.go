package typescript

import (
	"github.com/trace/trace/core/internal/extract"
	"github.com/trace/trace/core/internal/facts"
)

// typ describes a type expression.
func (x *extractor) typ(n node) expr {
	switch n.Kind() {
	case "":
		return unknown
	case "type_identifier", "nested_type_identifier", "generic_type":
		return x.namedType(n, facts.References)
	case "type_annotation", "opting_type_annotation", "omitting_type_annotation", "adding_type_annotation",
		"parenthesized_type", "readonly_type", "optional_type", "constraint", "default_type":
		return x.typ(extract.First(n))
	case "predefined_type":
		if class, ok := primitives[n.Text()]; ok {
			return x.Builtin(class)
		}
		if text := n.Text(); text == "void" || text == "never" {
			return extract.None
		}
		return unknown
	case "literal_type":
		return x.expr(extract.First(n))
	case "template_literal_type":
		for part := range n.Children() {
			x.typ(part)
		}
		return x.Builtin("String")
	case "this_type":
		if x.class == 0 {
			return unknown
		}
		return x.Of(facts.OpSelf, x.class)
	case "array_type":
		return x.Builtin("Array", x.typ(extract.First(n)))
	case "tuple_type":
		return x.tupleType(n)
	case "union_type":
		members := x.Begin()
		x.pushTypes(n, facts.References)
		return x.EndUnion(members)
	case "intersection_type":
		return x.Group(facts.OpAll, x.typeList(n))
	case "function_type":
		return x.lambda(n, unknown)
	case "constructor_type":
		id := x.Member(extract.Spec{Kind: facts.Type, Whole: n})
		x.Open(id, extract.MemberScope)
		x.method(n, extract.Spec{Kind: facts.Method, Name: facts.NewMember}, unknown)
		x.Close()
		return x.Of(facts.OpObject, id)
	case "object_type":
		return x.objectType(n)
	case "type_query":
		return x.expr(extract.First(n))
	case "lookup_type":
		object := x.typ(extract.First(n))
		return x.Pair(facts.OpLookup, 0, object, x.typ(extract.Last(n)))
	case "conditional_type":
		x.OpenScope(extract.BlockScope)
		x.declareInferred(n.Field("right"))
		parts := x.Begin()
		for _, field := range [...]string{"left", "right", "consequence", "alternative"} {
			x.Push(x.typ(n.Field(field)))
		}
		x.CloseScope()
		return x.Group(facts.OpConditional, x.End(parts))
	case "infer_type":
		return x.typ(extract.First(n))
	case "member_expression": // import("a").B
		if source := extract.First(n.Field("object").Field("arguments")); source.Kind() == "string" {
			return x.With(facts.OpInstance, x.UseMember(x.importModule(source, 0), n.Field("property"), facts.References, facts.AsType), 0)
		}
	}
	for child := range n.Children() {
		x.typ(child)
	}
	return unknown
}

// declareInferred declares each `infer T` within the pattern of a conditional type.
func (x *extractor) declareInferred(n node) {
	if n.Kind() == "infer_type" {
		x.Declare(extract.Spec{Kind: facts.TypeParam, At: extract.First(n), Whole: n})
	}
	for child := range n.Children() {
		if child.Kind() != "conditional_type" {
			x.declareInferred(child)
		}
	}
}

// pushTypes pushes the types within n, whose names make edges of that kind.
func (x *extractor) pushTypes(n node, kind facts.EdgeKind) {
	for item := range n.Children() {
		if !extract.IsComment(item) {
			x.Push(x.namedType(item, kind))
		}
	}
}

func (x *extractor) typeList(n node) facts.ListID {
	types := x.Begin()
	x.pushTypes(n, facts.References)
	return x.End(types)
}

func (x *extractor) namedType(n node, kind facts.EdgeKind) expr {
	switch n.Kind() {
	case "type_identifier", "nested_type_identifier":
		if n.Text() == "undefined" {
			return extract.None
		}
		return x.With(facts.OpInstance, x.typeName(n, kind), 0)
	case "generic_type":
		name, arguments := n.Field("name"), n.Field("type_arguments")
		generic := x.typeName(name, kind)
		if kind == facts.References {
			generic = x.standIn(name, generic, facts.AsType)
		}
		switch name.Text() {
		case "Omit", "Pick", "Exclude", "NonNullable", "NoInfer": // the members that are left are the argument's own
			return x.firstType(arguments)
		case "Awaited":
			return x.Wrap(facts.OpAwait, x.firstType(arguments))
		}
		return x.With(facts.OpInstance, generic, x.typeList(arguments))
	}
	return x.typ(n)
}

func (x *extractor) firstType(arguments node) (first expr) {
	for item := range arguments.Children() {
		if typ := x.typ(item); item == extract.First(arguments) {
			first = typ
		}
	}
	return first
}

func (x *extractor) typeName(n node, kind facts.EdgeKind) expr {
	if outer, name := extract.First(n), extract.Last(n); outer != name {
		return x.UseMember(x.typeName(outer, facts.References), name, kind, facts.AsType)
	}
	return x.Use(n, kind, facts.AsType)
}

func (x *extractor) tupleType(n node) expr {
	items, open := x.Begin(), false
	for item := range n.Children() {
		isRest := item.Kind() == "rest_type" || item.Field("name").Kind() == "rest_pattern"
		switch {
		case extract.IsComment(item):
			continue
		case item.Field("type").Exists() && item.Field("name").Exists(): // labelled
			item = item.Field("type")
		case isRest:
			item = extract.First(item)
		}
		if typ := x.typ(item); isRest {
			x.Push(x.Wrap(facts.OpElement, typ))
		} else {
			x.Push(typ)
		}
		open = open || isRest
	}
	if open {
		return x.Builtin("Array", x.EndUnion(items))
	}
	return x.Group(facts.OpTuple, x.End(items))
}

func mappedClause(n node) node { return extract.First(n).Child("mapped_type_clause") }

func (x *extractor) objectType(n node) expr {
	if !extract.First(n).Exists() {
		return unknown
	}
	if clause := mappedClause(n); clause.Exists() {
		return x.mappedType(extract.First(n), clause)
	}
	id := x.Member(extract.Spec{Kind: facts.Type, Whole: n})
	x.Open(id, extract.MemberScope)
	x.members(id, n)
	x.Close()
	return x.Of(facts.OpObject, id)
}

// mappedType describes { [K in Keys]: V }. If V is T[K] it has the members of T, and otherwise any member is a V.
func (x *extractor) mappedType(n, clause node) expr {
	id := x.Member(extract.Spec{Kind: facts.Type, Whole: n})
	x.Open(id, extract.MemberScope)
	defer x.Close()
	key := clause.Field("name")
	x.Declare(extract.Spec{Kind: facts.TypeParam, At: key, Whole: key})
	x.typ(clause.Field("type"))
	if value := extract.First(n.Field("type")); value.Kind() == "lookup_type" && extract.Last(value).Text() == key.Text() {
		return x.typ(extract.First(value))
	}
	x.indexSignature(n, x.typ(n.Field("type")))
	return x.Of(facts.OpObject, id)
}

// typeAlias describes `type A = ...`. The members of an object type become A's own.
func (x *extractor) typeAlias(n node, h header) {
	value := n.Field("value")
	s := extract.Spec{Kind: facts.Type, Flags: h.flags | facts.Transparent, At: n.Field("name"), Whole: n, Lead: h.lead}
	if value.Kind() == "object_type" && !mappedClause(value).Exists() {
		s.Flags, s.Body = h.flags, value
	}
	id := x.Declare(s)
	x.Open(id, extract.MemberScope)
	x.typeParams(id, n.Field("type_parameters"))
	if s.Body.Exists() {
		x.members(id, value)
	} else {
		made := x.typ(value)
		x.Decl(id).Type = made
	}
	x.Close()
}
