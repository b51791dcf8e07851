package rust

import "github.com/trace/trace/core/internal/syntax"

var bodies = &syntax.Table{
	Exits:  "panic unreachable todo unimplemented process::exit std::process::exit",
	Before: "const _: () = ", After: ";",
	EndsInResult: true,
	Kinds: []syntax.Kind{
		{Names: "line_comment block_comment", Role: syntax.Comment},
		{Names: "identifier self shorthand_field_identifier", Role: syntax.Name},
		{Names: "string_literal raw_string_literal char_literal integer_literal float_literal boolean_literal", Role: syntax.Literal},
		{Names: "function_item closure_expression", Role: syntax.Function, Target: "parameters", Body: "body"},
		{Names: "parameter", Role: syntax.Parameter, Target: "pattern"},
		{Names: "source_file block expression_statement else_clause", Role: syntax.Block},
		{Names: "parenthesized_expression", Role: syntax.Group},

		{Names: "if_expression", Role: syntax.If, Test: "condition", Body: "consequence", Else: "alternative"},
		{Names: "binary_expression", Token: "&&", Role: syntax.And, Test: "left", Body: "right"},
		{Names: "binary_expression", Token: "||", Role: syntax.Or, Test: "left", Body: "right"},
		{Names: "while_expression loop_expression", Role: syntax.Loop, Test: "condition", Body: "body"},
		{Names: "for_expression", Role: syntax.Loop, Target: "pattern", Value: "value", Body: "body"},
		{Names: "match_expression", Role: syntax.Switch, Flags: syntax.Total, Value: "value"},
		{Names: "match_arm", Role: syntax.Case, Test: "pattern"},
		{Names: "let_declaration", Token: "else", Role: syntax.If, Target: "pattern", Test: "value", Else: "alternative"},

		{Names: "return_expression", Role: syntax.Return},
		{Names: "break_expression", Role: syntax.Break, Target: "label"},
		{Names: "continue_expression", Role: syntax.Continue, Target: "label"},

		{Names: "call_expression", Role: syntax.Call, Target: "function", Value: "arguments"},
		{Names: "macro_invocation", Role: syntax.Call, Target: "macro", Value: "token_tree"},
		{Names: "arguments", Role: syntax.Arguments},
		{Names: "field_initializer", Role: syntax.Keyword, Target: "field", Value: "value"},
		{Names: "field_expression", Role: syntax.Member, Value: "value", Target: "field"},
		{Names: "index_expression", Role: syntax.Member, Flags: syntax.Indexes, Value: "#0", Target: "#1"},
		{Names: "let_declaration let_condition", Role: syntax.Assign, Target: "pattern", Value: "value"},
		{Names: "assignment_expression", Role: syntax.Assign, Target: "left", Value: "right"},
		{Names: "compound_assignment_expr", Role: syntax.Assign, Flags: syntax.Updates, Target: "left", Value: "right"},
	},
}
