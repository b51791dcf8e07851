package rust

import (
	"github.com/trace/trace/core/internal/extract"
	"github.com/trace/trace/core/internal/facts"
)

// bind describes a pattern that a value is matched against.
func (x *extractor) bind(n node, value expr) {
	switch n.Kind() {
	case "identifier":
		// Only convention tells a constant from a new variable without knowing every import.
		if !isCapitalized(n.Text()) {
			x.Let(n.Text(), unknown, value)
		} else if n.Text() != "None" {
			x.Use(n, facts.References, 0)
		}
	case "scoped_identifier":
		x.path(n, facts.References, 0)
	case "tuple_pattern":
		if !n.Child(",").Exists() {
			x.bind(extract.First(n), value)
			return
		}
		x.bindEach(n, facts.OpPart, value)
	case "tuple_struct_pattern":
		x.bindEach(n, facts.OpParamOf, x.matched(n.Field("type"), value))
	case "struct_pattern":
		x.bindFields(n, value)
	case "slice_pattern":
		element := x.associated(value, "Item")
		for item := range n.Children() {
			if item.Child("remaining_field_pattern").Exists() {
				x.bind(item, value)
			} else {
				x.bind(item, element)
			}
		}
	default:
		for inner := range n.Children() {
			if inner.FieldName() == "condition" {
				x.expr(inner)
			} else {
				x.bind(inner, value)
			}
		}
	}
}

// bindEach binds the patterns in parentheses to what op gives of whole at their positions.
func (x *extractor) bindEach(n node, op facts.Op, whole expr) {
	position := 0
	for item := range n.All() {
		switch {
		case item.Kind() == ",":
			position++
		case item.Kind() == "remaining_field_pattern":
			whole = unknown
		case item.Named() && item.FieldName() == "":
			x.bind(item, x.At(op, 0, whole, position))
		}
	}
}

// isVariant reports whether a path has the form Enum::Variant.
func isVariant(path node) bool { return isCapitalized(lastName(path.Field("path")).Text()) }

// matched describes the struct or variant that a pattern names, with the type arguments of the value where it can.
func (x *extractor) matched(path node, value expr) expr {
	name := lastName(path).Text()
	if isWrapper(path.Text()) {
		return x.Select(value, name, facts.NotCalled)
	}
	named := x.path(path, facts.References, 0)
	if isVariant(path) && named != unknown {
		return x.Select(x.asInstance(value, x.Receiver(named)), name, facts.NotCalled)
	}
	return named
}

func isWrapper(name string) bool { return name == "Some" || name == "Ok" || name == "Err" }

// asInstance returns the value if it is known to be of a class, and else a plain instance of that.
func (x *extractor) asInstance(value, class expr) expr {
	return x.Pair(facts.OpNarrow, 0, value, x.With(facts.OpInstance, class, 0))
}

func (x *extractor) bindFields(n node, value expr) {
	whole := x.matched(n.Field("type"), value)
	if name := lastName(n.Field("type")).Text(); !isVariant(n.Field("type")) { // It may still be one that was imported.
		whole = x.OrElse(x.Select(value, name, facts.NotCalled), x.asInstance(value, whole))
	}
	for field := range n.Children() {
		if name := field.Field("name"); field.Kind() == "field_pattern" {
			member := x.UseMember(whole, name, facts.References, facts.NotCalled)
			if pattern := field.Field("pattern"); pattern.Exists() {
				x.bind(pattern, member)
			} else {
				x.Let(name.Text(), unknown, member)
			}
		}
	}
}
