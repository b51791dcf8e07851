package python

import "github.com/trace/trace/core/internal/syntax"

var bodies = &syntax.Table{
	Exits: "sys.exit",
	Kinds: []syntax.Kind{
		{Names: "comment line_continuation", Role: syntax.Comment},
		{Names: "identifier", Role: syntax.Name},
		{Names: "string integer float true false none", Role: syntax.Literal},
		{Names: "function_definition lambda", Role: syntax.Function, Target: "parameters", Body: "body"},
		{Names: "typed_parameter default_parameter typed_default_parameter", Role: syntax.Parameter, Target: "#0"},
		{Names: "module block", Role: syntax.Block},
		{Names: "parenthesized_expression", Role: syntax.Group},

		{Names: "if_statement elif_clause", Role: syntax.If, Test: "condition", Body: "consequence", Else: "alternative"},
		{Names: "conditional_expression", Role: syntax.Choice, Body: "#0", Test: "#1", Else: "#2"},
		{Names: "boolean_operator", Token: "and", Role: syntax.And, Test: "left", Body: "right"},
		{Names: "boolean_operator", Role: syntax.Or, Test: "left", Body: "right"},
		{Names: "for_statement while_statement", Role: syntax.Loop, Test: "condition", Target: "left", Value: "right", Body: "body", Else: "alternative"},
		{Names: "match_statement", Role: syntax.Switch, Value: "subject"},
		{Names: "case_clause", Role: syntax.Case, Test: "case_pattern guard"},
		{Names: "try_statement", Role: syntax.Try, Body: "body", Else: "else_clause"},
		{Names: "except_clause except_group_clause", Role: syntax.Catch, Test: "*", Body: "block"},
		{Names: "finally_clause", Role: syntax.Finally},

		{Names: "return_statement", Role: syntax.Return},
		{Names: "raise_statement", Role: syntax.Throw},
		{Names: "break_statement", Role: syntax.Break},
		{Names: "continue_statement", Role: syntax.Continue},

		{Names: "call", Role: syntax.Call, Target: "function", Value: "arguments"},
		{Names: "argument_list", Role: syntax.Arguments},
		{Names: "keyword_argument", Role: syntax.Keyword, Target: "name", Value: "value"},
		{Names: "list_splat dictionary_splat", Role: syntax.Spread},
		{Names: "attribute", Role: syntax.Member, Value: "object", Target: "attribute"},
		{Names: "subscript", Role: syntax.Member, Flags: syntax.Indexes, Value: "value", Target: "subscript"},
		{Names: "assignment", Role: syntax.Assign, Target: "left", Value: "right"},
		{Names: "for_in_clause", Role: syntax.Assign, Flags: syntax.Forks, Target: "left", Value: "right"},
		{Names: "if_clause assert_statement", Flags: syntax.Forks},
		{Names: "augmented_assignment", Role: syntax.Assign, Flags: syntax.Updates, Target: "left", Value: "right"},
		{Names: "named_expression", Role: syntax.Assign, Target: "name", Value: "value"},
		{Names: "as_pattern", Role: syntax.Assign, Target: "alias", Value: "#0"},
	},
}
