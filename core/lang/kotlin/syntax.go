package kotlin

import "github.com/trace/trace/core/internal/syntax"

var bodies = &syntax.Table{
	Exits:          "exitProcess error TODO",
	TrailingBlocks: true,
	Kinds: []syntax.Kind{
		{Names: "line_comment block_comment", Role: syntax.Comment},
		{Names: "identifier", Text: "break", Role: syntax.Break},
		{Names: "identifier", Text: "continue", Role: syntax.Continue},
		{Names: "identifier", Role: syntax.Name},
		{Names: "string_literal multiline_string_literal character_literal number_literal float_literal", Role: syntax.Literal},
		{
			Names: "function_declaration anonymous_function secondary_constructor getter setter",
			Role:  syntax.Function, Target: "function_value_parameters", Body: "function_body block",
		},
		{Names: "lambda_literal", Role: syntax.Function, Target: "lambda_parameters", Body: "*"},
		{Names: "parameter variable_declaration", Role: syntax.Parameter, Target: "identifier"},
		{Names: "function_body", Token: "=", Role: syntax.Group},
		{Names: "source_file block function_body", Role: syntax.Block},
		{Names: "parenthesized_expression", Role: syntax.Group},

		{Names: "if_expression", Role: syntax.If, Test: "condition", Body: "#1", Else: "#2"},
		{Names: "binary_expression", Token: "&&", Role: syntax.And, Test: "left", Body: "right"},
		{Names: "binary_expression", Token: "|| ?:", Role: syntax.Or, Test: "left", Body: "right"},
		{Names: "for_statement", Role: syntax.Loop, Target: "variable_declaration multi_variable_declaration", Value: "#1", Body: "block #2"},
		{Names: "while_statement", Role: syntax.Loop, Test: "condition", Body: "*"},
		{Names: "do_while_statement", Role: syntax.Loop, Flags: syntax.TestsLast, Test: "condition", Body: "*"},
		{Names: "when_expression", Role: syntax.Switch, Value: "when_subject"},
		{Names: "when_entry", Role: syntax.Case, Test: "condition"},
		{Names: "try_expression", Role: syntax.Try, Body: "block"},
		{Names: "catch_block", Role: syntax.Catch, Test: "user_type", Body: "block"},
		{Names: "finally_block", Role: syntax.Finally},

		{Names: "return_expression", Role: syntax.Return},
		{Names: "throw_expression", Role: syntax.Throw},

		{Names: "call_expression constructor_invocation", Role: syntax.Call, Target: "#0", Value: "value_arguments annotated_lambda"},
		{Names: "value_arguments", Role: syntax.Arguments},
		{Names: "value_argument", Token: "=", Role: syntax.Keyword, Target: "#0", Value: "#1"},
		{Names: "value_argument", Role: syntax.Group},
		{Names: "spread_expression", Role: syntax.Spread},
		{Names: "navigation_expression", Role: syntax.Member, Value: "#0", Target: "#1"},
		{Names: "index_expression", Role: syntax.Member, Flags: syntax.Indexes, Value: "#0", Target: "#1"},
		{Names: "assignment", Token: "=", Role: syntax.Assign, Target: "left", Value: "right"},
		{Names: "assignment", Role: syntax.Assign, Flags: syntax.Updates, Target: "left", Value: "right"},
		{Names: "property_declaration", Role: syntax.Assign, Setup: "modifiers", Target: "variable_declaration multi_variable_declaration", Value: "*"},
	},
}
