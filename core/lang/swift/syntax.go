package swift

import "github.com/trace/trace/core/internal/syntax"

var bodies = &syntax.Table{
	Exits:          "fatalError preconditionFailure exit",
	TrailingBlocks: true,
	Kinds: []syntax.Kind{
		{Names: "comment multiline_comment", Role: syntax.Comment},
		{Names: "simple_identifier", Role: syntax.Name},
		{Names: "line_string_literal multi_line_string_literal raw_string_literal integer_literal hex_literal oct_literal bin_literal real_literal boolean_literal nil_literal", Role: syntax.Literal},
		{Names: "function_declaration init_declaration deinit_declaration subscript_declaration", Role: syntax.Function, Target: "parameter", Body: "body computed_property"},
		{Names: "lambda_literal", Role: syntax.Function, Target: "type", Body: "statements"},
		{Names: "parameter lambda_parameter", Role: syntax.Parameter, Target: "name"},
		{Names: "source_file function_body statements", Role: syntax.Block},

		{Names: "if_statement", Role: syntax.If, Test: "condition bound_identifier", Body: "statements", Else: ">else"},
		{Names: "guard_statement", Role: syntax.If, Test: "condition bound_identifier", Else: "statements"},
		{Names: "ternary_expression", Role: syntax.Choice, Test: "condition", Body: "if_true", Else: "if_false"},
		{Names: "conjunction_expression", Role: syntax.And, Test: "lhs", Body: "rhs"},
		{Names: "disjunction_expression nil_coalescing_expression", Role: syntax.Or, Test: "lhs value", Body: "rhs if_nil"},
		{Names: "for_statement while_statement", Role: syntax.Loop, Test: "condition", Target: "item", Value: "collection", Body: "statements"},
		{Names: "repeat_while_statement", Role: syntax.Loop, Flags: syntax.TestsLast, Test: "condition", Body: "statements"},
		{Names: "switch_statement", Role: syntax.Switch, Flags: syntax.Breakable | syntax.Total, Value: "expr"},
		{Names: "switch_entry", Role: syntax.Case, Test: "switch_pattern default_keyword"},
		{Names: "do_statement", Role: syntax.Try, Body: "statements"},
		{Names: "catch_block", Role: syntax.Catch, Test: "error", Body: "statements"},

		{Names: "control_transfer_statement", Token: "return", Role: syntax.Return},
		{Names: "control_transfer_statement", Token: "break", Role: syntax.Break, Target: "result"},
		{Names: "control_transfer_statement", Token: "continue", Role: syntax.Continue, Target: "result"},
		{Names: "control_transfer_statement", Token: "yield"},
		{Names: "control_transfer_statement", Role: syntax.Throw},

		{Names: "call_expression constructor_expression", Role: syntax.Call, Target: "#0", Value: "#1"},
		{Names: "call_suffix constructor_suffix", Role: syntax.Arguments},
		{Names: "value_arguments", Role: syntax.Arguments},
		{Names: "value_argument", Token: ":", Role: syntax.Keyword, Target: "name", Value: "value"},
		{Names: "value_argument directly_assignable_expression", Role: syntax.Group},
		{Names: "navigation_expression", Role: syntax.Member, Value: "target", Target: "suffix"},
		{Names: "assignment", Token: "=", Role: syntax.Assign, Target: "target", Value: "result"},
		{Names: "assignment", Role: syntax.Assign, Flags: syntax.Updates, Target: "target", Value: "result"},
		{Names: "property_declaration", Role: syntax.Assign, Target: "name", Value: "value"},
	},
}
