package dart

import "github.com/trace/trace/core/internal/syntax"

var bodies = &syntax.Table{
	Exits:  "exit",
	Before: "var _ = ", After: ";",
	Kinds: []syntax.Kind{
		{Names: "comment documentation_comment", Role: syntax.Comment},
		{Names: "identifier identifier_dollar_escaped", Role: syntax.Name},
		{Names: "string_literal decimal_integer_literal hex_integer_literal decimal_floating_point_literal true false null_literal", Role: syntax.Literal},
		{
			Names: "function_declaration method_declaration getter_declaration setter_declaration local_function_declaration function_expression",
			Role:  syntax.Function, Target: "signature function_signature parameters", Body: "body function_body",
		},
		{Names: "formal_parameter_list", Role: syntax.Parameters},
		{Names: "getter_signature", Role: syntax.Parameter},
		{Names: "formal_parameter", Role: syntax.Parameter, Target: "name identifier field_formal_parameter super_formal_parameter"},
		{Names: "function_body function_expression_body", Token: "=>", Role: syntax.Group},
		{Names: "source_file block function_body function_expression_body", Role: syntax.Block},
		{Names: "parenthesized_expression", Role: syntax.Group},

		{Names: "if_statement", Role: syntax.If, Test: "condition guard", Body: "consequence", Else: "alternative"},
		{Names: "conditional_expression if_element", Role: syntax.Choice, Test: "#0", Body: "consequence", Else: "alternative"},
		{Names: "logical_and_expression", Role: syntax.And, Test: "#0", Body: "*"},
		{Names: "logical_or_expression if_null_expression", Role: syntax.Or, Test: "#0", Body: "*"},
		{Names: "for_statement for_element while_statement", Role: syntax.Loop, Setup: "init", Test: "condition", Target: "name record_pattern", Value: "value", Body: "body"},
		{Names: "do_statement", Role: syntax.Loop, Flags: syntax.TestsLast, Test: "condition", Body: "body"},
		{Names: "switch_statement", Role: syntax.Switch, Flags: syntax.Breakable, Value: "condition"},
		{Names: "switch_expression", Role: syntax.Switch, Flags: syntax.Total, Value: "condition"},
		{Names: "switch_statement_case switch_expression_case", Role: syntax.Case, Test: "#0 guard"},
		{Names: "switch_statement_default", Role: syntax.Case},
		{Names: "try_statement", Role: syntax.Try, Flags: syntax.LooseHandlers, Test: "type", Body: "body"},
		{Names: "finally_clause", Role: syntax.Finally},

		{Names: "return_statement", Role: syntax.Return},
		{Names: "throw_expression rethrow_statement", Role: syntax.Throw},
		{Names: "break_statement", Role: syntax.Break, Target: "identifier"},
		{Names: "continue_statement", Role: syntax.Continue, Target: "identifier"},
		{Names: "labeled_statement", Role: syntax.Label, Target: "#0"},

		{Names: "call_expression cascade_call_expression new_expression const_object_expression constructor_invocation", Role: syntax.Call, Target: "function property type", Value: "arguments"},
		{Names: "arguments", Role: syntax.Arguments},
		{Names: "named_argument", Role: syntax.Keyword, Target: "label", Value: "*"},
		{Names: "member_expression null_aware_member_expression", Role: syntax.Member, Value: "object", Target: "property"},
		{Names: "assignable_expression", Token: ". ?.", Role: syntax.Member, Value: "object", Target: "property"},
		{Names: "index_expression null_aware_index_expression assignable_expression", Token: "[", Role: syntax.Member, Flags: syntax.Indexes, Value: "object", Target: "index"},
		{Names: "assignable_expression", Role: syntax.Group},
		{Names: "assignment_expression", Token: "=", Role: syntax.Assign, Target: "left", Value: "right"},
		{Names: "assignment_expression", Role: syntax.Assign, Flags: syntax.Updates, Target: "left", Value: "right"},
		{Names: "initialized_variable_declaration initialized_identifier", Role: syntax.Assign, Target: "name", Value: "value"},
	},
}
