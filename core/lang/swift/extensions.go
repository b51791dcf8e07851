package swift

import (
	"strings"

	"github.com/trace/trace/core/internal/extract"
	"github.com/trace/trace/core/internal/facts"
)

func (x *extractor) extension(n node) {
	outer, written, constraints := *x, n.Field("name"), n.Child("type_constraints")
	x.OpenScope(extract.MemberScope)
	x.constrain(constraints)
	within, describe := container{public: strings.Contains(n.Child("modifiers").Text(), "public")}, x.children
	switch {
	case written.Kind() == "array_type":
		within.owner, within.extended = "Array", x.typ(written)
	case written.Kind() == "dictionary_type":
		within.owner, within.extended = "Dictionary", x.typ(written)
	case written.Text() == "Optional": // it is read as what it wraps, which may be of any type
		if !x.BoundHere("Wrapped") {
			x.localParam("Wrapped", written, node{})
		}
		within.extended = x.boundParam("Wrapped")
		describe = func(body node) {
			x.Open(x.Member(extract.Spec{Kind: facts.Namespace, Flags: facts.Local, At: written, Whole: n, Body: body}), extract.MemberScope)
			x.children(body)
			x.Close()
		}
	default:
		for part := range extract.OfKind(written, "type_identifier") {
			within.owner = part.Text()
		}
		within.extended = x.extendedType(written)
	}
	if x.within, x.this = within, within.extended; constraintOn(constraints, "Self").Exists() {
		x.this = x.Group(facts.OpAll, x.List(x.typ(constraintOn(constraints, "Self")), x.this))
	}
	x.Credit(x.types[written.Text()], func() {
		for base := range extract.OfKind(n, "inheritance_specifier") {
			conformance := x.namedType(extract.First(base), facts.Implements)
			d := x.Decl(x.Member(extract.Spec{Kind: facts.Property, Name: facts.AddedBase, Owner: within.owner, Whole: base}))
			d.Type, d.Receiver = conformance, within.extended
		}
	})
	x.Within(func() { describe(n.Field("body")) }, x.this)
	x.CloseScope()
	*x = outer
}

// extendedType returns a type with its own parameters as its arguments, but for a constrained element.
func (x *extractor) extendedType(written node) expr {
	class := x.className(written, facts.References)
	if arguments := written.Child("type_arguments"); arguments.Exists() {
		return x.With(facts.OpInstance, class, x.ListOf(arguments, x.typ))
	}
	if x.BoundHere("Element") && written.Text() != "Dictionary" {
		return x.With(facts.OpInstance, class, x.List(x.boundParam("Element")))
	}
	const mostParams = 4
	params := x.Begin()
	for position := range mostParams {
		x.Push(x.At(facts.OpTypeParamOf, 0, class, position))
	}
	return x.With(facts.OpInstance, class, x.End(params))
}

// constrain binds anew, with its bound, each parameter of an outer type that a where clause names.
func (x *extractor) constrain(constraints node) {
	for constraint := range constraints.Children() {
		relation := extract.First(constraint)
		if name := relation.Field("constrained_type"); name.Exists() && name.Text() != "Self" && !name.Child(".").Exists() && !x.BoundHere(name.Text()) {
			x.localParam(name.Text(), name, extract.Last(relation))
		}
	}
}

func (x *extractor) localParam(name string, at, bound node) {
	typ := x.typ(bound)
	x.Decl(x.Declare(extract.Spec{Kind: facts.TypeParam, Flags: facts.Local, Name: name, Whole: at})).Type = typ
}

func (x *extractor) boundParam(name string) expr {
	param, _ := x.Lookup(name, facts.AsType)
	return x.With(facts.OpInstance, param, 0)
}

// constraintOn returns the type that a where clause first binds a name to.
func constraintOn(constraints node, name string) node {
	for constraint := range constraints.Children() {
		if relation := extract.First(constraint); relation.Field("constrained_type").Text() == name {
			return extract.Last(relation)
		}
	}
	return node{}
}
