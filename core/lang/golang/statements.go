package golang

import (
	"github.com/trace/trace/core/internal/extract"
	"github.com/trace/trace/core/internal/facts"
)

func (x extractor) statements(n node) {
	for child := range n.Children() {
		x.statement(child)
	}
}

func (x extractor) statement(n node) {
	switch n.Kind() {
	case "comment", "label_name":
	case "package_clause":
		x.File.Package = extract.First(n).Text()
	case "import_spec":
		x.importSpec(n)
	case "function_declaration", "method_declaration":
		x.function(n)
	case "type_declaration":
		for item := range n.Children() {
			if !extract.IsComment(item) {
				x.typeSpec(item, n)
			}
		}
	case "var_declaration":
		x.values(n, facts.Variable)
	case "const_declaration":
		x.values(n, facts.Constant)
	case "short_var_declaration", "assignment_statement", "receive_statement", "range_clause":
		x.define(n)
	case "block", "if_statement", "for_statement", "expression_switch_statement",
		"expression_case", "default_case", "communication_case":
		x.OpenScope(extract.BlockScope)
		x.statements(n)
		x.CloseScope()
	case "type_switch_statement":
		x.typeSwitch(n)
	default:
		x.expr(n)
	}
}

// define describes a statement that may declare variables with `:=`.
func (x extractor) define(n node) {
	left, right := n.Field("left"), n.Field("right")
	if x.closure(n, left, right) {
		return
	}
	if !n.Child(":=").Exists() {
		x.statements(n)
		return
	}
	count := 0
	for range left.Children() {
		count++
	}
	var values []expr
	switch n.Kind() {
	case "range_clause":
		over := x.expr(right)
		values = []expr{x.At(facts.OpElement, 0, over, 0), x.At(facts.OpElement, 0, over, 1)}
	case "receive_statement":
		values = []expr{x.expr(right)}
	default:
		values = x.rightSide(right, count)
	}
	i := 0
	for name := range left.Children() {
		value := unknown
		if i < len(values) {
			value = values[i]
		}
		if i++; !x.BoundHere(name.Text()) { // or else it is only assigned
			x.Let(name.Text(), unknown, value)
		}
	}
}

// closure describes `name := func...` or `name = func...` as a local function, and reports whether the statement is that.
func (x extractor) closure(n, left, right node) bool {
	name, literal, declares := extract.First(left), extract.First(right), n.Kind() == "short_var_declaration"
	if literal.Kind() != "func_literal" || name != extract.Last(left) || name.Kind() != "identifier" || !declares && !x.Bound(name.Text()) {
		return false
	}
	id := x.Member(extract.Spec{Kind: facts.Function, Flags: facts.Local, At: name, Whole: n, Body: literal.Field("body")})
	if !declares {
		x.Bind(id) // it was declared beforehand so that it can call itself
	}
	x.lambdaBody(id, literal)
	x.Bind(id)
	return true
}

// rightSide returns what a list of expressions gives to a number of variables.
func (x extractor) rightSide(list node, variables int) []expr {
	if !list.Exists() {
		return nil
	}
	values := make([]expr, 0, variables)
	for item := range list.Children() {
		if !extract.IsComment(item) {
			values = append(values, x.expr(item))
		}
	}
	if len(values) == 1 && variables > 1 && x.Op(values[0]) == facts.OpCall {
		results := values[0]
		values = values[:0]
		for position := range variables {
			values = append(values, x.At(facts.OpPart, 0, results, position))
		}
	}
	return values
}

func (x extractor) typeSwitch(n node) {
	x.OpenScope(extract.BlockScope)
	x.statement(n.Field("initializer"))
	name, subject := extract.First(n.Field("alias")).Text(), x.expr(n.Field("value"))
	for clause := range n.Children() {
		if kind := clause.Kind(); kind != "type_case" && kind != "default_case" {
			continue
		}
		value, types := subject, 0
		for typ := range clause.Children() {
			if typ.FieldName() == "type" {
				// The variable has the type of its case only if that lists just one.
				if types, value = types+1, x.typ(typ); types > 1 || typ.Text() == "nil" {
					value = subject
				}
			}
		}
		x.OpenScope(extract.BlockScope)
		x.Let(name, unknown, value)
		x.statements(clause.Child("statement_list"))
		x.CloseScope()
	}
	x.CloseScope()
}
