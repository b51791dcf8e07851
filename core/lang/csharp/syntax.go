package csharp

import "github.com/trace/trace/core/internal/syntax"

var bodies = &syntax.Table{
	Exits:  "Environment.Exit Environment.FailFast",
	Before: "_ = new ", After: ";",
	Kinds: []syntax.Kind{
		{Names: "comment", Role: syntax.Comment},
		{Names: "identifier implicit_parameter", Role: syntax.Name},
		{Names: "string_literal verbatim_string_literal raw_string_literal interpolated_string_expression character_literal integer_literal real_literal boolean_literal null_literal", Role: syntax.Literal},
		{
			Names: "method_declaration constructor_declaration destructor_declaration operator_declaration conversion_operator_declaration local_function_statement lambda_expression",
			Role:  syntax.Function, Target: "parameters", Body: "body",
		},
		{Names: "anonymous_method_expression", Role: syntax.Function, Target: "parameters", Body: "block"},
		{Names: "property_declaration indexer_declaration", Role: syntax.Function, Target: "parameters", Body: "accessors value"},
		{Names: "parameter", Role: syntax.Parameter, Target: "name"},
		{Names: "compilation_unit block", Role: syntax.Block},
		{Names: "parenthesized_expression arrow_expression_clause", Role: syntax.Group},

		{Names: "if_statement", Role: syntax.If, Test: "condition", Body: "consequence", Else: "alternative"},
		{Names: "conditional_expression", Role: syntax.Choice, Test: "condition", Body: "consequence", Else: "alternative"},
		{Names: "binary_expression", Token: "&&", Role: syntax.And, Test: "left", Body: "right"},
		{Names: "binary_expression", Token: "|| ??", Role: syntax.Or, Test: "left", Body: "right"},
		{Names: "for_statement while_statement foreach_statement", Role: syntax.Loop, Setup: "initializer", Test: "condition", Target: "left", Value: "right", Body: "body"},
		{Names: "do_statement", Role: syntax.Loop, Flags: syntax.TestsLast, Test: "condition", Body: "body"},
		{Names: "switch_statement", Role: syntax.Switch, Flags: syntax.Breakable, Value: "value"},
		{Names: "switch_section", Token: "case", Role: syntax.Case, Flags: syntax.FallsThrough, Test: "#0 when_clause"},
		{Names: "switch_section", Role: syntax.Case, Flags: syntax.FallsThrough},
		{Names: "switch_expression", Role: syntax.Switch, Flags: syntax.Total, Value: "#0"},
		{Names: "switch_expression_arm", Role: syntax.Case, Test: "#0 when_clause"},
		{Names: "try_statement", Role: syntax.Try, Body: "body"},
		{Names: "catch_clause", Role: syntax.Catch, Test: "catch_declaration catch_filter_clause", Body: "body"},
		{Names: "finally_clause", Role: syntax.Finally},

		{Names: "return_statement", Role: syntax.Return},
		{Names: "yield_statement", Token: "break", Role: syntax.Return},
		{Names: "throw_statement throw_expression", Role: syntax.Throw},
		{Names: "break_statement", Role: syntax.Break},
		{Names: "continue_statement", Role: syntax.Continue},
		{Names: "goto_statement", Role: syntax.Goto, Target: "identifier"},
		{Names: "labeled_statement", Role: syntax.Label, Target: "#0"},

		{Names: "invocation_expression object_creation_expression", Role: syntax.Call, Target: "function type", Value: "arguments"},
		{Names: "argument_list", Role: syntax.Arguments},
		{Names: "argument", Token: ":", Role: syntax.Keyword, Target: "name", Value: "*"},
		{Names: "argument", Role: syntax.Group},
		{Names: "member_access_expression", Role: syntax.Member, Value: "expression", Target: "name"},
		{Names: "conditional_access_expression", Role: syntax.Member, Value: "condition", Target: "*"},
		{Names: "element_access_expression", Role: syntax.Member, Flags: syntax.Indexes, Value: "expression", Target: "subscript"},
		{Names: "assignment_expression", Token: "=", Role: syntax.Assign, Target: "left", Value: "right"},
		{Names: "assignment_expression", Role: syntax.Assign, Flags: syntax.Updates, Target: "left", Value: "right"},
		{Names: "variable_declarator", Role: syntax.Assign, Target: "name tuple_pattern", Value: "*"},
	},
}
