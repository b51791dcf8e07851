package python

import (
	"strings"
	"unicode"

	"github.com/trace/trace/core/internal/extract"
	"github.com/trace/trace/core/internal/facts"
)

// assignment describes `target: type = value`, and returns the value.
func (x *extractor) assignment(n node) expr {
	left, right, annotation := n.Field("left"), n.Field("right"), n.Field("type")
	if left.Kind() != "identifier" || x.InBody() {
		declared, value := x.annotation(annotation), unknown
		if right.Exists() {
			value = x.expr(right)
		}
		x.assign(left, n, declared, value)
		return value
	}
	if left.Text() == "__all__" {
		x.listExports(right)
	}
	// A variable of the module or the class is a symbol, which its initialiser's references come from.
	s := x.variableSpec(left, n)
	var declared, value expr
	switch callee := lastName(right.Field("function")); {
	case callee == "TypeVar" || callee == "ParamSpec" || callee == "TypeVarTuple":
		x.typeVariable(left, n, right.Field("arguments"))
		return unknown
	case callee == "NewType":
		s.Kind, s.Flags, right = facts.Type, 0, extract.Last(right.Field("arguments"))
	case strings.HasSuffix(annotation.Text(), "TypeAlias") || !annotation.Exists() && x.looksLikeAlias(left.Text(), right):
		s.Kind, s.Flags = facts.Type, facts.Transparent
	}
	if imported, count := x.TopLevelNamed(right.Text()); count == 1 && x.Current() == 0 && x.ImportedMember(imported.Value) == left.Text() {
		value = x.expr(right) // as in `from . import path as _path; path = _path`
		x.Alias(s, value)
		return value
	}
	id := x.Member(s)
	x.Credit(id, func() {
		if s.Kind == facts.Type {
			declared = x.annotation(right)
		} else if declared = x.annotation(annotation); right.Exists() {
			value = x.expr(right)
		}
	})
	x.Bind(id)
	switch d := x.Decl(id); {
	case s.Kind == facts.EnumCase:
		d.Type = x.Of(facts.OpObject, x.class)
	case s.Kind == facts.Type && strings.Contains(right.Text(), "["):
		d.Type, d.TypeParams = declared, x.List(declared)
	default:
		d.Type, d.Value = declared, value
	}
	return value
}

func (x *extractor) variableSpec(name, whole node) extract.Spec {
	s, text := extract.Spec{Kind: facts.Variable, Flags: facts.Assigned, At: name, Whole: whole}, name.Text()
	switch {
	case x.inClassBody && x.Decl(x.class).Kind == facts.Enum && isPublic(text) && whole.Field("right").Exists():
		s.Kind = facts.EnumCase
	case x.inClassBody:
		s.Kind = facts.Property
	case isUpperCase(text):
		s.Kind = facts.Constant
	}
	if x.inClassBody && isPublic(text) {
		s.Flags |= facts.Exported
	}
	return s
}

func isUpperCase(name string) bool { return !strings.ContainsFunc(name, unicode.IsLower) }

func isCapitalized(name string) bool {
	name = strings.TrimLeft(name, "_")
	return name != "" && unicode.IsUpper(rune(name[0])) && !isUpperCase(name)
}

// looksLikeAlias reports whether an assignment names a type, as `Ids = list[int] | None` does.
func (x *extractor) looksLikeAlias(name string, value node) bool {
	for value.Kind() == "binary_operator" && value.Field("operator").Kind() == "|" {
		if value = value.Field("left"); value.Kind() != "binary_operator" && value.Kind() != "call" {
			return isCapitalized(name) && !isUpperCase(lastName(value))
		}
	}
	if value.Kind() != "subscript" || !isCapitalized(name) {
		return false
	}
	generic := lastName(value)
	return isCapitalized(generic) || generic == "list" || generic == "dict" || generic == "tuple" || generic == "set" || generic == "type"
}

// typeVariable describes `T = TypeVar("T", bound=B, default=D)`.
func (x *extractor) typeVariable(name, whole, arguments node) {
	var fallback expr
	bounds := x.Begin()
	for argument := range arguments.Children() {
		switch keyword := argument.Field("name").Text(); {
		case keyword == "default":
			fallback = x.annotation(argument.Field("value"))
		case keyword == "bound":
			x.Push(x.annotation(argument.Field("value")))
		case keyword == "" && argument != extract.First(arguments) && !extract.IsComment(argument):
			x.Push(x.annotation(argument))
		}
	}
	bound := x.EndUnion(bounds)
	if bound == extract.None {
		bound = unknown
	}
	d := x.Decl(x.Declare(extract.Spec{Kind: facts.TypeParam, At: name, Whole: whole}))
	d.Type, d.Value = bound, fallback
}

// assign binds a target: a name, an attribute, or a pattern of them.
func (x *extractor) assign(target, whole node, declared, value expr) {
	switch target.Kind() {
	case "identifier":
		x.assignName(target, whole, declared, value)
	case "attribute":
		x.assignAttribute(target, whole, declared, value)
	case "pattern_list", "tuple_pattern", "list_pattern", "tuple", "list", "expression_list":
		position := 0
		for item := range target.Children() {
			switch kind := item.Kind(); {
			case extract.IsComment(item):
				continue
			case kind == "list_splat_pattern" || kind == "list_splat":
				x.assign(extract.First(item), whole, unknown, x.Builtin("list", x.Wrap(facts.OpElement, value)))
				position = -1 // what follows is counted from the end
			case position < 0:
				x.assign(item, whole, unknown, x.Wrap(facts.OpElement, value))
			default:
				x.assign(item, whole, unknown, x.At(facts.OpPart, 0, value, position))
				position++
			}
		}
	case "as_pattern_target", "parenthesized_expression":
		x.assign(extract.First(target), whole, declared, value)
	default:
		x.expr(target)
	}
}

func (x *extractor) assignName(target, whole node, declared, value expr) {
	name := target.Text()
	switch isGlobal, isOuter := x.outer[name]; {
	case isGlobal || !x.InBody():
		s := x.variableSpec(target, whole)
		s.InFile = isGlobal
		id := x.Member(s)
		if !isGlobal {
			x.Bind(id)
		}
		x.Decl(id).Type, x.Decl(id).Value = declared, value
	case declared != unknown:
		x.Let(name, declared, declared)
		x.Assign(name, value, 0)
	case isOuter || x.BoundHere(name):
		x.Assign(name, value, 0)
	default:
		x.Let(name, unknown, value)
	}
}

// assignAttribute describes `a.b = value`, which declares b when a is the receiver of a method.
func (x *extractor) assignAttribute(target, whole node, declared, value expr) {
	object, name := x.expr(target.Field("object")), target.Field("attribute")
	if class := x.ReceiverClass(object); class != 0 && name.Exists() {
		s := extract.Spec{Kind: facts.Property, Flags: facts.Assigned, At: name, Whole: whole, Parent: class}
		if isPublic(name.Text()) {
			s.Flags |= facts.Exported
		}
		d := x.Decl(x.Member(s))
		d.Type, d.Value = declared, value
	}
	x.Store(x.PlaceOf(x.UseMember(object, name, facts.References, 0)), value, 0)
}
