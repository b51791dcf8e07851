package typescript

import "github.com/trace/trace/core/internal/syntax"

var bodies = &syntax.Table{
	Exits:  "process.exit",
	Before: "_.", // so that a method may be named as a keyword is
	Kinds: []syntax.Kind{
		{Names: "comment", Role: syntax.Comment},
		{Names: "identifier shorthand_property_identifier shorthand_property_identifier_pattern", Role: syntax.Name},
		{Names: "string template_string number regex true false null undefined", Role: syntax.Literal},
		{
			Names: "function_declaration function_expression generator_function_declaration generator_function arrow_function method_definition",
			Role:  syntax.Function, Target: "parameters parameter", Body: "body",
		},
		{Names: "required_parameter optional_parameter assignment_pattern object_assignment_pattern", Role: syntax.Parameter, Target: "pattern left"},
		{Names: "program statement_block", Role: syntax.Block},
		{Names: "parenthesized_expression", Role: syntax.Group},

		{Names: "if_statement", Role: syntax.If, Test: "condition", Body: "consequence", Else: "alternative"},
		{Names: "ternary_expression", Role: syntax.Choice, Test: "condition", Body: "consequence", Else: "alternative"},
		{Names: "binary_expression", Token: "&&", Role: syntax.And, Test: "left", Body: "right"},
		{Names: "binary_expression", Token: "|| ??", Role: syntax.Or, Test: "left", Body: "right"},
		{Names: "for_statement while_statement for_in_statement", Role: syntax.Loop, Setup: "initializer", Test: "condition", Target: "left", Value: "right", Body: "body"},
		{Names: "do_statement", Role: syntax.Loop, Flags: syntax.TestsLast, Test: "condition", Body: "body"},
		{Names: "switch_statement", Role: syntax.Switch, Flags: syntax.Breakable, Value: "value"},
		{Names: "switch_case switch_default", Role: syntax.Case, Flags: syntax.FallsThrough, Test: "value"},
		{Names: "try_statement", Role: syntax.Try, Body: "body"},
		{Names: "catch_clause", Role: syntax.Catch, Body: "body"},
		{Names: "finally_clause", Role: syntax.Finally},

		{Names: "return_statement", Role: syntax.Return},
		{Names: "throw_statement", Role: syntax.Throw},
		{Names: "break_statement", Role: syntax.Break, Target: "label"},
		{Names: "continue_statement", Role: syntax.Continue, Target: "label"},
		{Names: "labeled_statement", Role: syntax.Label, Target: "label"},

		{Names: "call_expression new_expression", Role: syntax.Call, Target: "function constructor", Value: "arguments"},
		{Names: "arguments", Role: syntax.Arguments},
		{Names: "spread_element", Role: syntax.Spread},
		{Names: "member_expression", Role: syntax.Member, Value: "object", Target: "property"},
		{Names: "subscript_expression", Role: syntax.Member, Flags: syntax.Indexes, Value: "object", Target: "index"},
		{Names: "assignment_expression", Role: syntax.Assign, Target: "left", Value: "right"},
		{Names: "augmented_assignment_expression", Role: syntax.Assign, Flags: syntax.Updates, Target: "left", Value: "right"},
		{Names: "variable_declarator", Role: syntax.Assign, Target: "name", Value: "value"},
	},
}
