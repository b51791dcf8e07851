package swift

import (
	"strings"

	"github.com/trace/trace/core/internal/extract"
	"github.com/trace/trace/core/internal/facts"
)

// properties describes each pattern of a let or a var, with the parts that follow it.
func (x *extractor) properties(n node) {
	for pattern := range extract.OfKind(n, "pattern") {
		if pattern.FieldName() != "name" {
			continue
		}
		var annotation, initial, body node
		for part := extract.Next(n, pattern); part.Exists() && part.Kind() != ","; part = extract.Next(n, part) {
			switch {
			case part.Kind() == "type_annotation":
				annotation = part
			case part.FieldName() == "value" && !initial.Exists():
				initial = part
			case part.Kind() == "computed_property" || part.Kind() == "willset_didset_block":
				body = part
			}
		}
		name := pattern.Field("bound_identifier")
		if x.InBody() || !name.Exists() {
			typ := x.declared(annotation, initial)
			x.pattern(pattern, typ, true)
			outer := x.result
			x.result = typ
			x.accessors(body)
			x.result = outer
			continue
		}
		x.property(n, name, annotation, initial, body)
	}
}

func (x *extractor) property(n, name, annotation, initial, body node) {
	kind := facts.Property
	if x.this == unknown {
		kind = facts.Variable
	}
	id := x.declare(kind, name, n, body)
	if body.Kind() == "computed_property" || n.Kind() == "protocol_property_declaration" {
		x.Decl(id).Flags |= facts.Getter
	}
	x.open(id, extract.FunctionScope, func() {
		if x.result = x.declared(annotation, initial); x.result == unknown {
			x.result = x.wrapped(n)
		}
		x.Decl(id).Type = x.result
		x.accessors(body)
	})
}

// wrapped returns the type that the wrapper of a property is asked for, as in @Environment(Store.self).
func (x *extractor) wrapped(property node) (typ expr) {
	for attribute := range extract.OfKind(property.Child("modifiers"), "attribute") {
		if asked := attribute.Child("navigation_expression"); strings.HasSuffix(asked.Text(), ".self") && isCapitalized(asked.Text()) {
			x.Quietly(func() { typ = x.With(facts.OpInstance, x.expr(asked), 0) })
		}
	}
	return typ
}

// declared describes the type and the first value of a variable, and returns the type.
func (x *extractor) declared(annotation, initial node) expr {
	typ := x.typ(annotation)
	if value := x.value(initial, typ); !annotation.Exists() {
		return value
	}
	return typ
}

// memberwise declares the initializer that a struct has if it writes none.
func (x *extractor) memberwise(id facts.DeclID, name node) {
	params := x.Begin()
	for _, d := range x.MembersOf(id) {
		if d.Kind == facts.Property && !d.Is(facts.Static|facts.Getter) {
			x.Push(x.Param(x.Text(d.Name), d.Type, facts.Optional))
		}
	}
	list := x.End(params)
	x.Decl(x.Member(extract.Spec{Kind: facts.Method, Flags: facts.Constructor, Name: facts.Memberwise, Whole: name})).List = list
}
