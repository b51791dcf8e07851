package python

import (
	"strings"

	"github.com/trace/trace/core/internal/extract"
	"github.com/trace/trace/core/internal/facts"
)

func (x *extractor) statements(n node) {
	for child := range n.Children() {
		x.statement(child)
	}
}

func (x *extractor) statement(n node) {
	switch n.Kind() {
	case "comment", "pass_statement", "future_import_statement":
	case "import_statement":
		x.importModules(n)
	case "import_from_statement":
		x.importNames(n)
	case "function_definition":
		x.function(n, node{})
	case "class_definition":
		x.classDefinition(n, node{})
	case "decorated_definition":
		if definition := n.Field("definition"); definition.Kind() == "class_definition" {
			x.classDefinition(definition, n)
		} else {
			x.function(definition, n)
		}
	case "type_alias_statement":
		x.typeAlias(n)
	case "return_statement":
		x.Return(x.expr(extract.First(n)))
	case "raise_statement":
		x.statements(n)
		x.Stop()
	case "break_statement", "continue_statement":
		x.Break()
	case "assert_statement":
		test := x.test(extract.First(n))
		if message := extract.Last(n); message != extract.First(n) {
			x.expr(message)
		}
		x.Assume(test)
	case "global_statement", "nonlocal_statement":
		if x.outer == nil {
			x.outer = map[string]bool{}
		}
		for name := range n.Children() {
			x.outer[name.Text()] = n.Kind() == "global_statement"
		}
	case "if_statement":
		x.ifStatement(n)
	case "for_statement", "while_statement":
		x.loop(n)
	case "try_statement":
		x.try(n)
	case "with_statement":
		x.with(n)
	case "match_statement":
		x.match(n)
	default:
		x.expr(n)
	}
}

func (x *extractor) ifStatement(n node) {
	// The first condition runs whichever branch is taken, and may bind names.
	first := x.test(n.Field("condition"))
	fork, exhaustive := x.Fork(), false
	holds, known := staticCondition(n.Field("condition").Text())
	var failed []extract.Test
	branch := func(condition, body node) {
		for _, test := range failed {
			x.Assume(test)
		}
		test := first
		if condition != n.Field("condition") {
			test = x.test(condition)
		}
		x.Assume(test)
		var flags facts.Flags
		if known && holds != (condition == n.Field("condition")) {
			flags = facts.Fallback
		}
		x.Flag(flags, func() { x.statements(body) })
		x.Arm(fork)
		if test.Narrows() && len(failed) < maxRemembered {
			failed = append(failed, test.Not())
		}
	}
	branch(n.Field("condition"), n.Field("consequence"))
	for clause := range n.Children() {
		switch clause.Kind() {
		case "elif_clause":
			branch(clause.Field("condition"), clause.Field("consequence"))
		case "else_clause":
			branch(node{}, clause.Field("body"))
			exhaustive = true
		}
	}
	if !exhaustive {
		branch(node{}, node{})
	}
	x.Join(fork)
}

// staticCondition says how a condition turns out for a type checker on the newest Python, if that is plain.
func staticCondition(text string) (holds, known bool) {
	if comparison, ok := strings.CutPrefix(text, "sys.version_info "); ok {
		holds = strings.HasPrefix(comparison, ">")
		return holds, holds || strings.HasPrefix(comparison, "<")
	}
	return true, strings.HasSuffix(text, "TYPE_CHECKING") && !strings.Contains(text, " ")
}

// maxRemembered bounds the failed tests that each later branch of one statement learns from.
const maxRemembered = 16

func (x *extractor) loop(n node) {
	element, test := unknown, x.test(n.Field("condition"))
	if over := n.Field("right"); over.Exists() {
		element = x.At(facts.OpElement, asyncMode(n), x.expr(over), 0)
	}
	x.Breakable(true, func() {
		x.Assume(test)
		x.assign(n.Field("left"), n.Field("left"), unknown, element)
		x.statements(n.Field("body"))
	})
	if otherwise := n.Field("alternative"); otherwise.Exists() {
		x.If(extract.Test{}, func() { x.statements(otherwise) }, nil)
	}
}

func asyncMode(n node) facts.Mode {
	if n.Child("async").Exists() {
		return facts.Async
	}
	return 0
}

func (x *extractor) try(n node) {
	fork := x.Fork()
	x.statements(n.Field("body"))
	x.statements(n.Child("else_clause"))
	x.Arm(fork)
	for clause := range n.Children() {
		if clause.Kind() != "except_clause" {
			continue
		}
		caught, alias := clause.Field("value"), clause.Field("alias")
		if caught.Kind() == "as_pattern" {
			caught, alias = extract.First(caught), caught.Field("alias")
		}
		x.assign(alias, alias, unknown, x.With(facts.OpInstance, x.expr(caught), 0))
		x.statements(clause.Child("block"))
		x.Arm(fork)
	}
	x.Join(fork)
	x.statements(n.Child("finally_clause"))
}

func (x *extractor) with(n node) {
	for item := range n.Child("with_clause").Children() {
		value := item.Field("value")
		for value.Kind() == "parenthesized_expression" {
			value = extract.First(value)
		}
		if value.Kind() != "as_pattern" {
			x.expr(value)
			continue
		}
		manager := x.expr(extract.First(value))
		entered := x.Invoke(manager, "__enter__")
		if asyncMode(n) != 0 {
			entered = x.Wrap(facts.OpAwait, x.Invoke(manager, "__aenter__"))
		}
		x.assign(value.Field("alias"), value, unknown, entered)
	}
	x.statements(n.Field("body"))
}

func (x *extractor) match(n node) {
	var subject extract.Place
	for child := range n.Children() {
		if child.FieldName() == "subject" {
			subject = x.PlaceOf(x.expr(child))
		}
	}
	fork := x.Fork()
	for clause := range n.Field("body").Children() {
		for part := range clause.Children() {
			if part.Kind() == "case_pattern" {
				x.Refine(subject, x.pattern(part, subject.Value))
			} else {
				x.statement(part)
			}
		}
		x.Arm(fork)
	}
	x.Arm(fork)
	x.Join(fork)
}

// pattern binds the names that a case captures, and returns what is known of a value that matches it.
func (x *extractor) pattern(n node, value expr) expr {
	switch n.Kind() {
	case "case_pattern":
		return x.pattern(extract.First(n), value)
	case "as_pattern":
		value = x.pattern(extract.First(n), value)
		x.assign(extract.Last(n), n, unknown, value)
	case "union_pattern":
		alternatives := x.Begin()
		for alternative := range n.Children() {
			x.Push(x.pattern(alternative, value))
		}
		return x.EndUnion(alternatives)
	case "class_pattern":
		value = x.Pair(facts.OpNarrow, 0, value, x.With(facts.OpInstance, x.dotted(extract.First(n)), 0))
		for argument := range n.Children() {
			if keyword := argument.Child("keyword_pattern"); keyword.Exists() {
				x.pattern(extract.Last(keyword), x.UseMember(value, extract.First(keyword), facts.References, 0))
			} else if argument.Kind() == "case_pattern" {
				x.pattern(argument, unknown)
			}
		}
	case "dotted_name", "splat_pattern":
		if name := extract.First(n); name == extract.Last(n) {
			x.assign(name, n, unknown, value)
		} else {
			x.dotted(n)
		}
	default:
		for child := range n.Children() {
			x.pattern(child, unknown)
		}
	}
	return value
}

func (x *extractor) dotted(n node) (value expr) {
	for name := range n.Children() {
		if name == extract.First(n) {
			value = x.Use(name, facts.References, 0)
		} else {
			value = x.UseMember(value, name, facts.References, 0)
		}
	}
	return value
}
