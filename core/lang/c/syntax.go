package c

import "github.com/trace/trace/core/internal/syntax"

var bodies = &syntax.Table{
	Exits:  "abort exit _exit longjmp std::abort std::exit std::terminate",
	Before: "int _ = ", After: ";",
	Kinds: []syntax.Kind{
		{Names: "comment", Role: syntax.Comment},
		{Names: "identifier this", Role: syntax.Name},
		{Names: "string_literal raw_string_literal char_literal number_literal true false null", Role: syntax.Literal},
		{Names: "function_definition lambda_expression", Role: syntax.Function, Target: "declarator", Body: "body"},
		{Names: "parameter_list", Role: syntax.Parameters},
		{Names: "parameter_declaration optional_parameter_declaration variadic_parameter_declaration", Role: syntax.Parameter, Target: "declarator"},
		{Names: "translation_unit compound_statement else_clause", Role: syntax.Block},
		{Names: "parenthesized_expression condition_clause", Role: syntax.Group},

		{Names: "if_statement", Role: syntax.If, Test: "condition", Body: "consequence", Else: "alternative"},
		{Names: "conditional_expression", Role: syntax.Choice, Test: "condition", Body: "consequence", Else: "alternative"},
		{Names: "binary_expression", Token: "&&", Role: syntax.And, Test: "left", Body: "right"},
		{Names: "binary_expression", Token: "||", Role: syntax.Or, Test: "left", Body: "right"},
		{Names: "for_statement while_statement", Role: syntax.Loop, Setup: "initializer", Test: "condition", Body: "body"},
		{Names: "do_statement", Role: syntax.Loop, Flags: syntax.TestsLast, Test: "condition", Body: "body"},
		{Names: "for_range_loop", Role: syntax.Loop, Setup: "initializer", Target: "declarator", Value: "right", Body: "body"},
		{Names: "switch_statement", Role: syntax.Switch, Flags: syntax.Breakable, Value: "condition"},
		{Names: "case_statement", Role: syntax.Case, Flags: syntax.FallsThrough, Test: "value"},
		{Names: "try_statement", Role: syntax.Try, Body: "body"},
		{Names: "catch_clause", Role: syntax.Catch, Test: "parameters", Body: "body"},

		{Names: "return_statement co_return_statement", Role: syntax.Return},
		{Names: "throw_statement", Role: syntax.Throw},
		{Names: "break_statement", Role: syntax.Break},
		{Names: "continue_statement", Role: syntax.Continue},
		{Names: "goto_statement", Role: syntax.Goto, Target: "label"},
		{Names: "labeled_statement", Role: syntax.Label, Target: "label"},

		{Names: "call_expression", Role: syntax.Call, Target: "function", Value: "arguments"},
		{Names: "new_expression", Role: syntax.Call, Target: "type", Value: "arguments"},
		{Names: "argument_list", Role: syntax.Arguments},
		{Names: "initializer_pair", Role: syntax.Keyword, Target: "designator", Value: "value"},
		{Names: "parameter_pack_expansion", Role: syntax.Spread},
		{Names: "field_expression", Role: syntax.Member, Value: "argument", Target: "field"},
		{Names: "subscript_expression", Role: syntax.Member, Flags: syntax.Indexes, Value: "argument", Target: "index indices"},
		{Names: "assignment_expression", Token: "=", Role: syntax.Assign, Target: "left", Value: "right"},
		{Names: "assignment_expression", Role: syntax.Assign, Flags: syntax.Updates, Target: "left", Value: "right"},
		{Names: "init_declarator", Role: syntax.Assign, Target: "declarator", Value: "value"},
	},
}
