package outline

import (
	"github.com/trace/trace/core/internal/syntax"
	"github.com/trace/trace/core/lang"
	"github.com/trace/trace/parsers-wasm/grammars/prisma"
)

// prismaLanguage has a table of syntax, though it has no bodies: the arguments of its attributes describe tables.
func prismaLanguage() *lang.Language {
	l := language("prisma", prisma.Grammar, ".prisma", by(
		rule{nodes: "model_declaration view_declaration type_declaration", kind: class, name: "identifier"},
		rule{nodes: "enum_declaration", kind: enum, name: "identifier"},
		rule{nodes: "enumeral", kind: enumCase, name: "identifier"},
		rule{nodes: "column_declaration", kind: property, name: "identifier"},
	))
	l.Syntax = &syntax.Table{Kinds: []syntax.Kind{
		{Names: "comment developer_comment", Role: syntax.Comment},
		{Names: "string number true false null", Role: syntax.Literal},
		{Names: "call_expression", Role: syntax.Call, Target: "#0", Value: "arguments"},
		{Names: "arguments", Role: syntax.Arguments},
		{Names: "type_expression", Role: syntax.Keyword, Target: "#0", Value: "#1"},
	}}
	return l
}
