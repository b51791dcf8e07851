package php

import "github.com/trace/trace/core/internal/syntax"

var bodies = &syntax.Table{
	Exits:  "die exit",
	Before: "<?php $_->", After: ";",
	Kinds: []syntax.Kind{
		{Names: "comment", Role: syntax.Comment},
		{Names: "variable_name", Role: syntax.Name},
		{Names: "string encapsed_string heredoc nowdoc integer float boolean null", Role: syntax.Literal},
		{Names: "function_definition method_declaration anonymous_function arrow_function", Role: syntax.Function, Target: "parameters", Body: "body"},
		{Names: "simple_parameter variadic_parameter property_promotion_parameter", Role: syntax.Parameter, Target: "name"},
		{Names: "program compound_statement colon_block", Role: syntax.Block},
		{Names: "parenthesized_expression", Role: syntax.Group},

		{Names: "if_statement else_if_clause", Role: syntax.If, Test: "condition", Body: "body", Else: "alternative"},
		{Names: "conditional_expression", Role: syntax.Choice, Test: "condition", Body: "body", Else: "alternative"},
		{Names: "binary_expression", Token: "&& and", Role: syntax.And, Test: "left", Body: "right"},
		{Names: "binary_expression", Token: "|| or ??", Role: syntax.Or, Test: "left", Body: "right"},
		{Names: "for_statement while_statement", Role: syntax.Loop, Setup: "initialize", Test: "condition", Body: "body"},
		{Names: "foreach_statement", Role: syntax.Loop, Value: "#0", Target: "#1", Body: "body"},
		{Names: "do_statement", Role: syntax.Loop, Flags: syntax.TestsLast, Test: "condition", Body: "body"},
		{Names: "switch_statement", Role: syntax.Switch, Flags: syntax.Breakable, Value: "condition"},
		{Names: "case_statement default_statement", Role: syntax.Case, Flags: syntax.FallsThrough, Test: "value"},
		{Names: "match_expression", Role: syntax.Switch, Flags: syntax.Total, Value: "condition"},
		{Names: "match_conditional_expression match_default_expression", Role: syntax.Case, Test: "conditional_expressions"},
		{Names: "try_statement", Role: syntax.Try, Body: "body"},
		{Names: "catch_clause", Role: syntax.Catch, Test: "type", Body: "body"},
		{Names: "finally_clause", Role: syntax.Finally},

		{Names: "return_statement", Role: syntax.Return},
		{Names: "throw_expression exit_statement", Role: syntax.Throw},
		{Names: "break_statement", Role: syntax.Break},
		{Names: "continue_statement", Role: syntax.Continue},

		{Names: "function_call_expression", Role: syntax.Call, Target: "function", Value: "arguments"},
		{Names: "member_call_expression nullsafe_member_call_expression", Role: syntax.Call, Target: "name", Value: "arguments"},
		{Names: "scoped_call_expression", Role: syntax.Call, Target: "#1", Value: "arguments"}, // "name" would take the class too, which is of that kind.
		{Names: "object_creation_expression", Role: syntax.Call, Target: "#0", Value: "arguments"},
		{Names: "arguments", Role: syntax.Arguments},
		{Names: "argument", Token: ":", Role: syntax.Keyword, Target: "#0", Value: "#1"},
		{Names: "argument", Role: syntax.Group},
		{Names: "variadic_unpacking variadic_placeholder", Role: syntax.Spread},
		{Names: "member_access_expression nullsafe_member_access_expression", Role: syntax.Member, Value: "object", Target: "name"},
		{Names: "subscript_expression", Role: syntax.Member, Flags: syntax.Indexes, Value: "#0", Target: "#1"},
		{Names: "assignment_expression reference_assignment_expression", Role: syntax.Assign, Target: "left", Value: "right"},
		{Names: "augmented_assignment_expression", Role: syntax.Assign, Flags: syntax.Updates, Target: "left", Value: "right"},
	},
}
