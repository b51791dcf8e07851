package golang

import (
	"github.com/trace/trace/core/internal/extract"
	"github.com/trace/trace/core/internal/facts"
)

// typ describes a type expression.
func (x extractor) typ(n node) expr {
	switch n.Kind() {
	case "type_identifier", "qualified_type", "generic_type":
		return x.namedType(n, facts.References)
	case "pointer_type":
		return x.Wrap(facts.OpPointer, x.typ(extract.First(n)))
	case "slice_type", "implicit_length_array_type":
		return x.sliceOf(x.typ(n.Field("element")))
	case "array_type":
		x.expr(n.Field("length"))
		return x.sliceOf(x.typ(n.Field("element")))
	case "map_type":
		key := x.typ(n.Field("key"))
		return x.Pair(facts.OpContainer, facts.Map, key, x.typ(n.Field("value")))
	case "channel_type":
		return x.Pair(facts.OpContainer, facts.Channel, unknown, x.typ(n.Field("value")))
	case "function_type":
		return x.lambda(n)
	case "struct_type", "interface_type":
		return x.anonymousType(n)
	case "parenthesized_type", "negated_type", "type_elem", "type_constraint":
		terms := x.Begin()
		for term := range n.Children() {
			if !extract.IsComment(term) {
				x.Push(x.typ(term))
			}
		}
		return x.EndUnion(terms)
	}
	x.statements(n)
	return unknown
}

func (x extractor) sliceOf(element expr) expr {
	return x.Pair(facts.OpContainer, facts.Slice, extract.None, element)
}

// namedType describes a type whose name makes an edge of that kind.
func (x extractor) namedType(n node, kind facts.EdgeKind) expr {
	switch n.Kind() {
	case "type_identifier", "qualified_type":
		if name := n.Text(); (name == "any" || name == "_") && !x.Bound(name) {
			return unknown
		}
		return x.With(facts.OpInstance, x.typeName(n, kind), 0)
	case "generic_type":
		generic := x.typeName(n.Field("type"), kind)
		return x.With(facts.OpInstance, generic, x.typeList(n.Field("type_arguments")))
	}
	return x.typ(n)
}

func (x extractor) typeName(n node, kind facts.EdgeKind) expr {
	if n.Kind() == "qualified_type" {
		return x.UseMember(x.Use(n.Field("package"), facts.References, 0), n.Field("name"), kind, 0)
	}
	return x.Use(n, kind, 0)
}

func (x extractor) typeList(n node) facts.ListID {
	types := x.Begin()
	for item := range n.Children() {
		if item.FieldName() == "" && !extract.IsComment(item) {
			x.Push(x.typ(item))
		}
	}
	return x.End(types)
}

func (x extractor) anonymousType(n node) expr {
	kind, firstMember := facts.Interface, extract.First(n)
	if n.Kind() == "struct_type" {
		kind, firstMember = facts.Class, extract.First(firstMember)
	}
	if !firstMember.Exists() {
		return unknown
	}
	id := x.Member(extract.Spec{Kind: kind, Whole: n})
	x.Open(id, extract.MemberScope)
	x.members(id, n)
	x.Close()
	return x.Of(facts.OpObject, id)
}
