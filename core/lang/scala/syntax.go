package scala

import "github.com/trace/trace/core/internal/syntax"

var bodies = &syntax.Table{
	Exits:          "sys.exit sys.error System.exit",
	EndsInResult:   true,
	TrailingBlocks: true,
	Kinds: []syntax.Kind{
		{Names: "comment block_comment", Role: syntax.Comment},
		{Names: "identifier", Role: syntax.Name},
		{
			Names: "string interpolated_string_expression character_literal integer_literal floating_point_literal boolean_literal null_literal",
			Role:  syntax.Literal,
		},
		{Names: "function_definition", Role: syntax.Function, Target: "parameters", Body: "body"},
		{Names: "lambda_expression", Role: syntax.Function, Target: "parameters", Body: "*"},
		{Names: "parameter binding", Role: syntax.Parameter, Target: "name"},
		{Names: "compilation_unit block indented_block", Role: syntax.Block},
		{Names: "parenthesized_expression", Role: syntax.Group},

		{Names: "if_expression", Role: syntax.If, Test: "condition", Body: "consequence", Else: "alternative"},
		{Names: "operator_identifier", Text: "&&", Flags: syntax.Forks},
		{Names: "operator_identifier", Text: "||", Flags: syntax.Forks},
		{Names: "while_expression for_expression", Role: syntax.Loop, Test: "condition", Value: "enumerators", Body: "body"},
		{Names: "do_while_expression", Role: syntax.Loop, Flags: syntax.TestsLast, Test: "condition", Body: "body"},
		{Names: "match_expression", Role: syntax.Switch, Flags: syntax.Total, Value: "value"},
		{Names: "case_clause", Role: syntax.Case, Test: "pattern guard"},
		{Names: "try_expression", Role: syntax.Try, Body: "body"},
		{Names: "catch_clause", Role: syntax.Catch, Body: "*"},
		{Names: "finally_clause", Role: syntax.Finally},

		{Names: "return_expression", Role: syntax.Return},
		{Names: "throw_expression", Role: syntax.Throw},

		{Names: "call_expression", Role: syntax.Call, Target: "function", Value: "arguments"},
		{Names: "instance_expression", Role: syntax.Call, Target: "#0", Value: "arguments"},
		{Names: "arguments", Role: syntax.Arguments},
		{Names: "field_expression", Role: syntax.Member, Value: "value", Target: "field"},
		{Names: "assignment_expression", Role: syntax.Assign, Target: "left", Value: "right"},
		{Names: "val_definition var_definition", Role: syntax.Assign, Target: "pattern", Value: "value"},
	},
}
