package swift

import (
	"github.com/trace/trace/core/internal/extract"
	"github.com/trace/trace/core/internal/facts"
)

func (x *extractor) children(n node) {
	for child := range n.Children() {
		x.expr(child)
	}
}

// statements describes a body, and returns its value if it is one expression.
func (x *extractor) statements(n node, expected expr) expr {
	if only := extract.First(n); only.Exists() && only == extract.Last(n) {
		return x.value(only, expected)
	}
	x.children(n)
	return extract.None
}

// statement describes one, and returns the value that it has as an expression.
func (x *extractor) statement(n node, expected expr) expr {
	switch n.Kind() {
	case "statements":
		x.Block(func() { x.children(n) })
	case "control_transfer_statement":
		if n.Child("return").Exists() {
			x.Return(x.value(n.Field("result"), x.result))
		} else if n.Child("throw_keyword").Exists() || n.Child("yield").Exists() {
			x.expr(extract.Last(n))
		}
	case "if_statement", "while_statement", "repeat_while_statement", "guard_statement":
		return x.conditional(n, expected)
	case "for_statement":
		x.Block(func() {
			element := x.Wrap(facts.OpElement, x.expr(n.Field("collection")))
			if annotation := n.Child("type_annotation"); annotation.Exists() {
				element = x.typ(annotation)
			}
			x.pattern(n.Field("item"), element, true)
			x.expr(n.Child("where_clause"))
			x.expr(n.Child("statements"))
		})
	case "switch_statement":
		subject, results := x.expr(n.Field("expr")), x.Begin()
		for entry := range extract.OfKind(n, "switch_entry") {
			x.Block(func() { x.Push(x.clause(entry, subject, expected)) })
		}
		return x.EndUnion(results)
	case "catch_block":
		x.Block(func() {
			x.Let("error", unknown, x.Builtin("Error"))
			x.clause(n, unknown, unknown)
		})
	case "availability_condition", "modifiers", "attribute", "value_argument_label":
	default:
		if !x.declaration(n) {
			x.children(n)
			return unknown
		}
	}
	return extract.None
}

// clause describes a case or a catch.
func (x *extractor) clause(n node, subject, expected expr) (result expr) {
	for part := range n.Children() {
		switch part.Kind() {
		case "switch_pattern":
			x.pattern(extract.First(part), subject, false)
		case "pattern":
			x.pattern(part, subject, false)
		case "ERROR": // the grammar rejects a where after several patterns
			x.clause(part, subject, expected)
		case "statements":
			result = x.statements(part, expected)
		default:
			x.expr(part)
		}
	}
	return result
}

// conditional describes conditions and the branches after them. What a guard binds outlasts it.
func (x *extractor) conditional(n node, expected expr) expr {
	isGuard, results := n.Kind() == "guard_statement", x.Begin()
	if !isGuard {
		x.OpenScope(extract.BlockScope)
	}
	var buffer [12]node
	condition := buffer[:0]
	for part := range n.All() {
		if field := part.FieldName(); field != "" {
			condition = append(condition, part)
			continue
		}
		if extract.IsComment(part) {
			continue
		}
		x.condition(condition)
		switch condition = condition[:0]; part.Kind() {
		case "else":
			if !isGuard {
				x.CloseScope()
				x.OpenScope(extract.BlockScope)
			}
		case "statements":
			x.Block(func() { x.Push(x.statements(part, expected)) })
		case "if_statement":
			x.Push(x.conditional(part, expected))
		}
	}
	if x.condition(condition); !isGuard {
		x.CloseScope()
	}
	return x.EndUnion(results)
}

// condition describes the parts of one, which has no node of its own.
func (x *extractor) condition(parts []node) {
	if len(parts) == 0 {
		return
	}
	if first := parts[0].Kind(); first != "case" && first != "value_binding_pattern" {
		for _, part := range parts {
			x.expr(part)
		}
		return
	}
	pattern, matched := parts, parts[len(parts)-1] // `if let x` matches x itself
	for i, part := range parts[:len(parts)-1] {
		if part.Kind() == "=" {
			pattern, matched = parts[:i], parts[i+1]
			break
		}
	}
	x.patternParts(pattern, x.expr(matched), false)
}

// pattern binds the variables of one that is matched with subject. Within a let or a var, any name is one.
func (x *extractor) pattern(n node, subject expr, binds bool) {
	var buffer [8]node
	parts := buffer[:0]
	for part := range n.All() {
		parts = append(parts, part)
	}
	x.patternParts(parts, subject, binds)
}

func (x *extractor) patternParts(parts []node, subject expr, binds bool) {
	if last := len(parts) - 1; last > 0 && (parts[last-1].Kind() == "as" || parts[last-1].Kind() == "is" || parts[last].Kind() == "type_annotation") {
		subject, parts = x.typ(parts[last]), parts[:last]
	}
	// Within brackets, each pattern matches a part of a tuple or a value of a case.
	op, position, previous := facts.OpUnknown, 0, ""
	for i, part := range parts {
		switch kind := part.Kind(); {
		case kind == "value_binding_pattern":
			binds = true
		case kind == "user_type":
			subject = x.typ(part)
		case kind == "(" && op == facts.OpUnknown:
			op = facts.OpPart
		case kind == "pattern" && (op == facts.OpUnknown || op == facts.OpNone):
			x.pattern(part, subject, binds)
		case kind == "pattern":
			x.pattern(part, x.At(op, 0, subject, position), binds)
			position++
		case previous == "." && (part.Text() == "some" || part.Text() == "none"):
			op = facts.OpNone
		case previous == ".":
			op, subject = facts.OpParamOf, x.UseMemberNamed(x.Wrap(facts.OpClassOf, subject), nameOf(part), part, facts.References, facts.NotCalled)
		case i+1 < len(parts) && parts[i+1].Kind() == ":": // a label
		case kind == "simple_identifier" && binds:
			x.Let(nameOf(part), unknown, subject)
		case part.Named():
			x.value(part, subject)
		}
		previous = part.Kind()
	}
}
