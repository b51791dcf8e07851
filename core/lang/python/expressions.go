package python

import (
	"strconv"
	"strings"

	"github.com/trace/trace/core/internal/extract"
	"github.com/trace/trace/core/internal/facts"
)

func (x *extractor) expr(n node) expr { return x.operand(n, facts.References) }

// operand describes an expression whose outermost name makes an edge of that kind.
func (x *extractor) operand(n node, kind facts.EdgeKind) expr {
	switch n.Kind() {
	case "identifier":
		return x.name(n, kind)
	case "attribute":
		object, name := x.expr(unstarred(n.Field("object"))), n.Field("attribute")
		if name.Text() == "__class__" {
			return x.Wrap(facts.OpClassOf, object)
		}
		return x.UseMember(object, name, kind, 0)
	case "call":
		return x.call(n).Value
	case "", "none", "comment":
		return extract.None
	case "string", "concatenated_string":
		return x.text(n)
	case "integer":
		return x.Builtin("int")
	case "float":
		return x.Builtin("float")
	case "true", "false":
		return x.Builtin("bool")
	case "assignment":
		return x.assignment(n)
	case "augmented_assignment":
		if n.Field("left").Text() == "__all__" {
			x.listExports(n.Field("right"))
		}
	case "named_expression":
		value := x.expr(n.Field("value"))
		x.LetInFunction(n.Field("name").Text(), unknown, value)
		return x.expr(n.Field("name"))
	case "parenthesized_expression":
		return x.operand(extract.First(n), kind)
	case "boolean_operator", "not_operator":
		return x.test(n).Value
	case "comparison_operator":
		x.statements(n)
		return x.Builtin("bool")
	case "conditional_expression":
		return x.conditional(n)
	case "binary_operator":
		return x.binary(n)
	case "unary_operator":
		return x.expr(n.Field("argument"))
	case "subscript":
		return x.subscript(n, kind)
	case "slice":
		x.statements(n)
		return x.Builtin("slice")
	case "await":
		return x.Wrap(facts.OpAwait, x.expr(extract.First(n)))
	case "yield":
		if value := x.expr(extract.First(n)); n.Child("from").Exists() {
			x.Yield(x.Wrap(facts.OpElement, value))
		} else {
			x.Yield(value)
		}
		return unknown
	case "lambda":
		return x.lambda(n, unknown)
	case "keyword_argument":
		return x.Keyword(n.Field("name").Text(), x.expr(n.Field("value")))
	case "list_splat", "dictionary_splat":
		return x.Add(facts.OpSpread, 0, uint32(x.expr(extract.First(n))), 0)
	case "list", "set":
		return x.Builtin(n.Kind(), x.anyItem(n))
	case "tuple", "expression_list":
		return x.tuple(n)
	case "dictionary":
		return x.dictionary(n)
	case "list_comprehension", "set_comprehension", "dictionary_comprehension", "generator_expression":
		return x.comprehension(n)
	}
	x.statements(n)
	return unknown
}

// name describes an identifier. Code outside functions runs at once, so it sees
// an import even if the module goes on to define something else by that name.
func (x *extractor) name(n node, kind facts.EdgeKind) expr {
	if !x.InFunction() && !x.Bound(n.Text()) {
		d, count := x.TopLevelNamed(n.Text())
		if x.Text(x.Decl(x.Current()).Name) == n.Text() {
			count-- // the class that is being defined
		}
		if count == 1 && d.Kind == facts.Alias {
			x.Refer(d.Value, n, kind)
			return d.Value
		}
	}
	return x.Use(n, kind, 0)
}

// text describes a string, and the expressions within an f-string.
func (x *extractor) text(n node) expr {
	for part := range n.Children() {
		if kind := part.Kind(); kind == "interpolation" || kind == "string" {
			x.expr(part)
		}
	}
	if prefix := n.Text(); strings.HasPrefix(prefix, "b") || strings.HasPrefix(prefix, "rb") {
		return x.Builtin("bytes")
	}
	return x.Builtin("str")
}

// test describes a condition, with what it proves.
func (x *extractor) test(n node) extract.Test {
	switch n.Kind() {
	case "call":
		return x.call(n)
	case "parenthesized_expression":
		return x.test(extract.First(n))
	case "not_operator":
		return x.test(n.Field("argument")).Not()
	case "boolean_operator":
		left, right := x.test(n.Field("left")), func() extract.Test { return x.test(n.Field("right")) }
		if n.Field("operator").Kind() == "and" {
			return x.And(left, right)
		}
		return x.Or(left, right)
	}
	return extract.Test{Value: x.expr(n)}
}

func (x *extractor) conditional(n node) expr {
	var parts [3]node // value, condition, alternative
	count := 0
	for part := range n.Children() {
		if !extract.IsComment(part) && count < len(parts) {
			parts[count], count = part, count+1
		}
	}
	var then, otherwise expr
	x.If(x.test(parts[1]), func() { then = x.expr(parts[0]) }, func() { otherwise = x.expr(parts[2]) })
	return x.Union(then, otherwise)
}

var operators = map[string]string{
	"+": "__add__", "-": "__sub__", "*": "__mul__", "/": "__truediv__", "//": "__floordiv__", "%": "__mod__",
	"|": "__or__", "&": "__and__", "^": "__xor__", "@": "__matmul__", "<<": "__lshift__", ">>": "__rshift__", "**": "__pow__",
}

func (x *extractor) binary(n node) expr {
	left, right := x.expr(n.Field("left")), x.expr(n.Field("right"))
	if left == x.Builtin("str") {
		return left
	}
	return x.Invoke(left, operators[n.Field("operator").Kind()], right)
}

func (x *extractor) subscript(n node, kind facts.EdgeKind) expr {
	if kind == facts.Calls && !isCapitalized(lastName(n)) {
		kind = facts.References // table[key]() calls what the table holds
	}
	container, key := x.operand(unstarred(n.Field("value")), kind), n.Field("subscript")
	if position, err := strconv.Atoi(key.Text()); key.Kind() == "integer" && err == nil && key == extract.Last(n) {
		return x.At(facts.OpPart, facts.Indexed, container, position)
	}
	if key == extract.Last(n) {
		return x.Pair(facts.OpIndex, 0, container, x.expr(key))
	}
	keys := x.Begin()
	for key := range n.Children() {
		if key.FieldName() == "subscript" {
			x.Push(x.expr(key))
		}
	}
	return x.Pair(facts.OpIndex, 0, container, x.Group(facts.OpTuple, x.End(keys)))
}

func (x *extractor) pushItems(n node) (count int, spread bool) {
	for item := range n.Children() {
		if !extract.IsComment(item) {
			value, isStarred := x.expr(unstarred(item)), strings.HasPrefix(item.Text(), "*")
			if isStarred {
				value = x.Add(facts.OpSpread, 0, uint32(value), 0)
			}
			x.Push(value)
			count, spread = count+1, spread || isStarred
		}
	}
	return count, spread
}

// unstarred leaves out a star, which belongs to a whole item: the grammar reads [*a.b()] as [(*a).b()].
func unstarred(n node) node {
	if n.Kind() == "list_splat" {
		return extract.First(n)
	}
	return n
}

// anyItem returns the type of an item of a list or a set. An empty one may come to hold anything.
func (x *extractor) anyItem(n node) expr {
	items := x.Begin()
	if count, _ := x.pushItems(n); count == 0 {
		x.Push(unknown)
	}
	return x.EndUnion(items)
}

// maxTuple is the length beyond which a tuple is a list of like things rather than a record.
const maxTuple = 12

func (x *extractor) tuple(n node) expr {
	items := x.Begin()
	if count, spread := x.pushItems(n); spread || count > maxTuple {
		return x.Builtin("tuple", x.EndUnion(items))
	}
	return x.Group(facts.OpTuple, x.End(items))
}

func (x *extractor) dictionary(n node) expr {
	key, values := extract.None, x.Begin()
	for pair := range n.Children() {
		if pair.Kind() == "pair" {
			key = x.expr(pair.Field("key"))
			x.Push(x.expr(pair.Field("value")))
		} else if x.expr(pair); !extract.IsComment(pair) {
			x.Push(unknown)
		}
	}
	if key == extract.None {
		key = unknown
		x.Push(unknown)
	}
	return x.Builtin("dict", key, x.EndUnion(values))
}

func (x *extractor) comprehension(n node) (result expr) {
	x.OpenScope(extract.BlockScope)
	outer := x.outer
	x.outer = nil
	x.If(extract.Test{}, func() {
		for clause := range n.Children() {
			switch clause.Kind() {
			case "for_in_clause":
				element := x.At(facts.OpElement, asyncMode(clause), x.expr(clause.Field("right")), 0)
				x.assign(clause.Field("left"), clause, unknown, element)
			case "if_clause":
				x.Assume(x.test(extract.First(clause)))
			}
		}
		switch body := n.Field("body"); n.Kind() {
		case "dictionary_comprehension":
			key := x.expr(body.Field("key"))
			result = x.Builtin("dict", key, x.expr(body.Field("value")))
		case "generator_expression":
			result = x.library("typing", "Generator", x.expr(body))
		default:
			result = x.Builtin(strings.TrimSuffix(n.Kind(), "_comprehension"), x.expr(body))
		}
		x.CloseScope()
	}, nil)
	x.outer = outer
	return result
}
