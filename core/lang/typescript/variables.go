package typescript

import (
	"github.com/trace/trace/core/internal/extract"
	"github.com/trace/trace/core/internal/facts"
)

// unwrap strips what changes neither a value nor its type.
func unwrap(n node) node {
	for {
		switch n.Kind() {
		case "parenthesized_expression", "non_null_expression", "satisfies_expression":
		case "as_expression":
			if !n.Child("const").Exists() {
				return n
			}
		default:
			return n
		}
		n = extract.First(n)
	}
}

func isFunction(n node) bool {
	kind := n.Kind()
	return kind == "arrow_function" || kind == "function_expression" || kind == "generator_function"
}

// A binder says how the names of a pattern are bound.
type binder struct {
	kind    facts.Kind // of a top-level variable
	header             // likewise
	whole   node
	hoisted bool // declared with var
	assigns bool // not declared at all
}

func (x *extractor) variables(n node, h header) {
	to := binder{kind: facts.Variable, header: h, hoisted: n.Kind() == "variable_declaration"}
	if n.Field("kind").Kind() == "const" {
		to.kind = facts.Constant
	}
	for declarator := range n.Children() {
		if declarator.Kind() != "variable_declarator" {
			continue
		}
		if to.whole = declarator; extract.First(n) == extract.Last(n) {
			to.whole = n
		}
		name, annotation, value := declarator.Field("name"), declarator.Field("type"), declarator.Field("value")
		made := unwrap(value)
		switch {
		case x.requireInto(name, value, h), x.exportsInto(name, to, made):
		case name.Kind() == "identifier" && (!x.InBody() || to.kind == facts.Constant && isFunction(made) || made.Kind() == "class"):
			s := extract.Spec{At: name, Whole: to.whole, Lead: h.lead, Flags: h.flags}
			if x.InBody() {
				s.Flags |= facts.Local
			}
			x.Bind(x.holder(s, to.kind, annotation, value))
		default:
			declared := x.typ(annotation)
			x.bind(name, declared, x.expecting(value, declared), to)
		}
	}
}

// holder declares a name for the value of an expression. A function or a class
// goes by that name itself, and an object literal's members become the name's.
func (x *extractor) holder(s extract.Spec, kind facts.Kind, annotation, value node) facts.DeclID {
	made := unwrap(value)
	switch s.Kind = kind; {
	case isFunction(made):
		if s.Kind, s.Body = facts.Function, made.Field("body"); kind == facts.Property {
			s.Kind = facts.Method
		}
	case made.Kind() == "class":
		s.Kind, s.Body = facts.Class, made.Field("body")
	case made.Kind() == "object" || made.Kind() == "array":
		s.Body = made
	}
	id := x.Member(s)
	x.Credit(id, func() {
		declared := x.typ(annotation)
		expected := declared
		if expected == unknown {
			expected, x.offered = x.offered, unknown
		}
		for outer := value; outer != made; outer = extract.First(outer) {
			if outer.Kind() == "satisfies_expression" {
				expected = x.typ(extract.Last(outer))
			}
		}
		var inferred expr
		switch {
		case s.Kind.IsCallable():
			x.function(id, made, expected, kind == facts.Property)
			return
		case s.Kind == facts.Class:
			x.classBody(id, made)
			return
		case made.Kind() == "object":
			inferred = x.objectMembers(id, made, expected)
		default:
			inferred = x.expecting(made, expected)
		}
		x.Decl(id).Type, x.Decl(id).Value = declared, inferred
	})
	return id
}

// bind gives the names of a pattern their parts of a value.
func (x *extractor) bind(pattern node, declared, value expr, to binder) {
	if declared != unknown && pattern.Kind() != "identifier" {
		value = declared
	}
	switch pattern.Kind() {
	case "identifier", "shorthand_property_identifier_pattern":
		x.bindName(pattern, declared, value, to)
	case "assignment_pattern", "object_assignment_pattern":
		if fallback := x.expecting(pattern.Field("right"), value); !x.typed || value == unknown {
			value = x.Union(value, fallback)
		}
		x.bind(pattern.Field("left"), unknown, value, to)
	case "rest_pattern":
		x.bind(extract.First(pattern), unknown, value, to)
	case "object_pattern":
		for item := range pattern.Children() {
			x.bindProperty(item, value, to)
		}
	case "array_pattern":
		position := 0
		for item := range pattern.All() {
			switch {
			case item.Kind() == ",":
				position++
			case item.Kind() == "rest_pattern":
				x.bind(item, unknown, x.Builtin("Array", x.Wrap(facts.OpElement, value)), to)
			case item.Named():
				x.bind(item, unknown, x.At(facts.OpPart, 0, value, position), to)
			}
		}
	default:
		x.expr(pattern)
	}
}

func (x *extractor) bindProperty(item node, object expr, to binder) {
	key, target := item, item
	switch item.Kind() {
	case "pair_pattern":
		key, target = item.Field("key"), item.Field("value")
	case "object_assignment_pattern":
		key = item.Field("left")
	case "rest_pattern":
		x.bind(item, unknown, object, to)
		return
	case "comment":
		return
	}
	if key.Kind() == "computed_property_name" || key.Kind() == "string" {
		x.bind(target, unknown, x.Pair(facts.OpIndex, 0, object, x.expr(key)), to)
		return
	}
	x.bind(target, unknown, x.UseMember(object, key, facts.References, 0), to)
}

func (x *extractor) bindName(name node, declared, value expr, to binder) {
	text := name.Text()
	if declared != unknown && !to.assigns {
		if value == extract.None || value == unknown {
			value = declared
		} else {
			value = x.Pair(facts.OpNarrow, facts.UnionOnly, declared, value)
		}
	}
	switch {
	case to.assigns:
		if !x.Assign(text, value, facts.UnionOnly) {
			x.assignGlobal(name, value)
		}
	case !x.InBody():
		d := x.Decl(x.Declare(extract.Spec{Kind: to.kind, Flags: to.flags, At: name, Whole: to.whole, Lead: to.lead}))
		d.Value = value
	case to.hoisted:
		x.LetInFunction(text, declared, value)
	default:
		x.Let(text, declared, value)
	}
}
