package java

import "github.com/trace/trace/core/internal/syntax"

var bodies = &syntax.Table{
	Exits: "System.exit",
	After: ";",
	Kinds: []syntax.Kind{
		{Names: "line_comment block_comment", Role: syntax.Comment},
		{Names: "identifier", Role: syntax.Name},
		{
			Names: "string_literal character_literal decimal_integer_literal hex_integer_literal decimal_floating_point_literal true false null_literal",
			Role:  syntax.Literal,
		},
		{Names: "method_declaration constructor_declaration compact_constructor_declaration lambda_expression", Role: syntax.Function, Target: "parameters", Body: "body"},
		{Names: "formal_parameter spread_parameter", Role: syntax.Parameter, Target: "name variable_declarator"},
		{Names: "program block constructor_body", Role: syntax.Block},
		{Names: "parenthesized_expression", Role: syntax.Group},

		{Names: "if_statement", Role: syntax.If, Test: "condition", Body: "consequence", Else: "alternative"},
		{Names: "ternary_expression", Role: syntax.Choice, Test: "condition", Body: "consequence", Else: "alternative"},
		{Names: "binary_expression", Token: "&&", Role: syntax.And, Test: "left", Body: "right"},
		{Names: "binary_expression", Token: "||", Role: syntax.Or, Test: "left", Body: "right"},
		{Names: "for_statement while_statement enhanced_for_statement", Role: syntax.Loop, Setup: "init", Test: "condition", Target: "name", Value: "value", Body: "body"},
		{Names: "do_statement", Role: syntax.Loop, Flags: syntax.TestsLast, Test: "condition", Body: "body"},
		{Names: "switch_expression", Role: syntax.Switch, Flags: syntax.Breakable, Value: "condition"},
		{Names: "switch_block_statement_group", Role: syntax.Case, Flags: syntax.FallsThrough, Test: "switch_label"},
		{Names: "switch_rule", Role: syntax.Case, Test: "switch_label"},
		{Names: "try_statement try_with_resources_statement", Role: syntax.Try, Body: "resources body"},
		{Names: "catch_clause", Role: syntax.Catch, Test: "catch_formal_parameter", Body: "body"},
		{Names: "finally_clause", Role: syntax.Finally},

		{Names: "return_statement", Role: syntax.Return},
		{Names: "throw_statement", Role: syntax.Throw},
		{Names: "break_statement", Role: syntax.Break, Target: "identifier"},
		{Names: "continue_statement", Role: syntax.Continue, Target: "identifier"},
		{Names: "labeled_statement", Role: syntax.Label, Target: "identifier"},

		{Names: "method_invocation object_creation_expression explicit_constructor_invocation", Role: syntax.Call, Target: "name type constructor", Value: "arguments"},
		{Names: "argument_list", Role: syntax.Arguments},
		{Names: "field_access", Role: syntax.Member, Value: "object", Target: "field"},
		{Names: "array_access", Role: syntax.Member, Flags: syntax.Indexes, Value: "array", Target: "index"},
		{Names: "assignment_expression", Token: "=", Role: syntax.Assign, Target: "left", Value: "right"},
		{Names: "assignment_expression", Role: syntax.Assign, Flags: syntax.Updates, Target: "left", Value: "right"},
		{Names: "variable_declarator resource", Role: syntax.Assign, Target: "name", Value: "value"},
	},
}
