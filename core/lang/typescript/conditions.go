package typescript

import (
	"github.com/trace/trace/core/internal/extract"
	"github.com/trace/trace/core/internal/facts"
)

// test describes a condition, with what it proves.
func (x *extractor) test(n node) extract.Test {
	switch n.Kind() {
	case "parenthesized_expression", "expression_statement":
		return x.test(extract.First(n))
	case "call_expression":
		return x.chain(n, facts.References, unknown)
	case "binary_expression":
		return x.binary(n, unknown)
	case "unary_expression":
		if n.Field("operator").Kind() == "!" {
			return x.test(n.Field("argument")).Not()
		}
	}
	return extract.Test{Value: x.expr(n)}
}

func (x *extractor) binary(n node, expected expr) extract.Test {
	left, right := n.Field("left"), n.Field("right")
	describeRight := func() extract.Test {
		if expected != unknown {
			return extract.Test{Value: x.expecting(right, expected)}
		}
		return x.test(right)
	}
	switch operator := n.Field("operator").Kind(); operator {
	case "&&":
		return x.And(x.test(left), describeRight)
	case "||", "??":
		return x.Or(x.test(left), describeRight)
	case "instanceof":
		subject := x.PlaceOf(x.expr(left))
		return x.Test(facts.OpNarrow, subject, x.With(facts.OpInstance, x.expr(right), 0))
	case "===", "==", "!==", "!=":
		subject := x.discriminant(left)
		test := subject.equals(x, x.expr(right))
		if operator[0] == '!' {
			return test.Not()
		}
		return test
	case "+":
		text := x.Builtin("String")
		if a, b := x.expr(left), x.expr(right); a == text || b == text || x.Op(a) == facts.OpLiteral || x.Op(b) == facts.OpLiteral {
			return extract.Test{Value: text}
		}
		return extract.Test{}
	}
	x.statements(n)
	return extract.Test{Value: x.Builtin("Number")}
}

// A discriminant is `a.tag` or `typeof a`, whose comparison with a literal narrows a.
type discriminant struct {
	place extract.Place
	tag   string // empty for typeof
}

func (x *extractor) discriminant(n node) (d discriminant) {
	switch {
	case n.Kind() == "member_expression" && x.typed:
		d.place, d.tag = x.PlaceOf(x.expr(n.Field("object"))), n.Field("property").Text()
		x.UseMember(d.place.Value, n.Field("property"), facts.References, 0)
	case n.Kind() == "unary_expression" && n.Field("operator").Kind() == "typeof":
		d.place = x.PlaceOf(x.expr(n.Field("argument")))
	default:
		x.expr(n)
	}
	return d
}

var primitives = map[string]string{"string": "String", "number": "Number", "boolean": "Boolean", "symbol": "Symbol", "bigint": "BigInt"}

func (d discriminant) equals(x *extractor, value expr) extract.Test {
	switch op := x.Op(value); {
	case d.tag != "" && (op == facts.OpLiteral || op == facts.OpUnion):
		return x.Test(facts.OpWhere, d.place, x.Keyword(d.tag, value))
	case d.tag == "" && op == facts.OpLiteral:
		if class, ok := primitives[x.LiteralText(value)]; ok {
			return x.Test(facts.OpNarrow, d.place, x.Builtin(class))
		}
	}
	return extract.Test{}
}
