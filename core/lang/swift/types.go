package swift

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/trace/trace/core/internal/extract"
	"github.com/trace/trace/core/internal/facts"
)

func isCapitalized(name string) bool {
	initial, _ := utf8.DecodeRuneInString(strings.TrimLeft(name, "_"))
	return unicode.IsUpper(initial)
}

// typ describes a type expression.
func (x *extractor) typ(n node) expr {
	switch n.Kind() {
	case "user_type":
		return x.namedType(n, facts.References)
	case "type_annotation", "optional_type", "opaque_type", "existential_type", "tuple_type_item":
		return x.typ(extract.Last(n))
	case "metatype":
		return x.Wrap(facts.OpClassOf, x.typ(extract.First(n)))
	case "array_type":
		return x.Builtin("Array", x.typ(extract.Last(n)))
	case "dictionary_type":
		return x.Builtin("Dictionary", x.typ(extract.First(n)), x.typ(extract.Last(n)))
	case "tuple_type":
		if only := extract.First(n); only == extract.Last(n) {
			return x.typ(only)
		}
		return x.Group(facts.OpTuple, x.ListOf(n, func(item node) expr {
			return x.Labelled(nameOf(item.Child("simple_identifier")), x.typ(item))
		}))
	case "protocol_composition_type":
		return x.Group(facts.OpAll, x.ListOf(n, x.typ))
	case "function_type":
		return x.Lambda(n, func() {
			for param := range n.Field("params").Children() {
				x.Parameter("", x.typ(param), 0)
			}
		}, func() expr { return x.typ(extract.Last(n)) })
	}
	return unknown
}

// namedType describes a type whose name makes an edge of that kind.
func (x *extractor) namedType(n node, kind facts.EdgeKind) expr {
	switch last := extract.Last(n); {
	case n.Kind() != "user_type":
		return x.typ(n)
	case n.Text() == "Self":
		return x.this
	case n.Text() == "Any" || n.Text() == "AnyObject":
		return unknown
	case n.Text() == "Void":
		return extract.None
	case last.Text() == "Type" && last != extract.First(n):
		return x.className(n, kind)
	case last.Kind() != "type_arguments":
		return x.With(facts.OpInstance, x.className(n, kind), 0)
	case extract.First(n).Text() == "Optional":
		return x.typ(extract.Last(last))
	default:
		return x.With(facts.OpInstance, x.className(n, kind), x.ListOf(last, x.typ))
	}
}

// className describes a dotted name, without its type arguments or a last `.Type`.
func (x *extractor) className(n node, kind facts.EdgeKind) expr {
	class, first := unknown, extract.First(n)
	for part := range extract.OfKind(n, "type_identifier") {
		edge := kind
		if next := extract.Next(n, part); next.Kind() == "." {
			edge = facts.References
		}
		switch {
		case part == first && part.Text() == "Self":
			class = x.Wrap(facts.OpClassOf, x.this)
		case part == first:
			class = x.Use(part, edge, facts.AsType)
		case part.Text() != "Type":
			class = x.UseMember(class, part, edge, facts.AsType)
		}
	}
	return class
}
