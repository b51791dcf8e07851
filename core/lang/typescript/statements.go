package typescript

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
	case "comment", "":
	case "import_statement":
		x.importStatement(n)
	case "export_statement":
		x.exportStatement(n)
	case "expression_statement":
		if !x.componentTag(n) {
			x.statements(n)
		}
	case "statement_block":
		x.block(n)
	case "return_statement":
		x.Return(x.expecting(extract.First(n), x.result))
	case "throw_statement":
		x.statements(n)
		x.Stop()
	case "break_statement", "continue_statement":
		x.Break()
	case "if_statement":
		x.If(x.test(n.Field("condition")), func() { x.statement(n.Field("consequence")) }, func() { x.statements(n.Field("alternative")) })
	case "for_statement", "for_in_statement", "while_statement", "do_statement":
		x.loop(n)
	case "switch_statement":
		x.switchStatement(n)
	case "try_statement":
		x.try(n)
	default:
		x.declaration(n, header{})
	}
}

func (x *extractor) declaration(n node, h header) {
	switch n.Kind() {
	case "lexical_declaration", "variable_declaration", "using_declaration":
		x.variables(n, h)
	case "function_declaration", "generator_function_declaration", "function_signature":
		x.functionDeclaration(n, h)
	case "class_declaration", "abstract_class_declaration":
		id := x.typeDeclaration(facts.Class, n, h)
		x.Credit(id, func() { x.decorators(h.lead) })
		x.classBody(id, n)
	case "interface_declaration":
		x.interfaceDeclaration(n, h)
	case "type_alias_declaration":
		x.typeAlias(n, h)
	case "enum_declaration":
		x.enumDeclaration(n, h)
	case "internal_module", "module":
		if name := n.Field("name"); name.Kind() == "string" {
			x.namespace(n, []string{name.Text()}, h)
		} else {
			x.namespace(n, strings.SplitN(name.Text(), ".", maxNamespaceParts), h)
		}
	case "import_alias":
		x.Alias(extract.Spec{At: extract.First(n), Whole: n, Flags: h.flags}, x.typeName(extract.Last(n), facts.References))
	case "ambient_declaration":
		for child := range n.Children() {
			if child.Kind() == "statement_block" { // declare global
				x.statements(child)
			} else {
				x.declaration(child, h)
			}
		}
	default:
		x.expr(n)
	}
}

const maxNamespaceParts = 32

func (x *extractor) block(n node) {
	x.OpenScope(extract.BlockScope)
	x.statements(n)
	x.CloseScope()
}

func (x *extractor) loop(n node) {
	x.OpenScope(extract.BlockScope)
	x.statement(n.Field("initializer"))
	if left := n.Field("left"); left.Exists() {
		var mode facts.Mode
		if n.Child("await").Exists() {
			mode = facts.Async
		}
		element := x.At(facts.OpElement, mode, x.expr(n.Field("right")), 0)
		if n.Field("operator").Kind() == "in" {
			element = x.Builtin("String")
		}
		x.bind(left, unknown, element, binder{assigns: !n.Field("kind").Exists(), hoisted: n.Field("kind").Kind() == "var"})
	}
	test := x.test(n.Field("condition"))
	x.Breakable(true, func() {
		x.Assume(test)
		x.statement(n.Field("body"))
		x.expr(n.Field("increment"))
	})
	x.CloseScope()
}

func (x *extractor) switchStatement(n node) {
	subject := x.discriminant(unwrap(n.Field("value")))
	x.OpenScope(extract.BlockScope)
	x.Breakable(false, func() {
		fork, labels := x.Fork(), extract.None
		for clause := range n.Field("body").Children() {
			if value := clause.Field("value"); value.Exists() {
				labels = x.Union(labels, x.expr(value))
			} else if !extract.IsComment(clause) {
				labels = unknown
			}
			if !clause.Field("body").Exists() {
				continue // it falls through to the next
			}
			x.Assume(subject.equals(x, labels))
			for statement := range clause.Children() {
				if statement.FieldName() == "body" {
					x.statement(statement)
				}
			}
			x.Arm(fork)
			labels = extract.None
		}
		x.Arm(fork)
		x.Join(fork)
	})
	x.CloseScope()
}

func (x *extractor) try(n node) {
	fork := x.Fork()
	x.block(n.Field("body"))
	x.Arm(fork)
	if handler := n.Field("handler"); handler.Exists() {
		x.OpenScope(extract.BlockScope)
		x.bind(handler.Field("parameter"), unknown, unknown, binder{})
		x.statements(handler.Field("body"))
		x.CloseScope()
		x.Arm(fork)
	}
	x.Join(fork)
	x.statements(n.Field("finalizer"))
}
