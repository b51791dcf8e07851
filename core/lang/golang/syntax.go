package golang

import "github.com/trace/trace/core/internal/syntax"

var bodies = &syntax.Table{
	Exits:  "panic os.Exit log.Fatal log.Fatalf log.Fatalln log.Panic log.Panicf log.Panicln",
	Before: "var _ = ", After: "\n",
	Routine:     "err != nil",
	CallsSpread: true,
	Kinds: []syntax.Kind{
		{Names: "comment", Role: syntax.Comment},
		{Names: "identifier", Role: syntax.Name},
		{Names: "interpreted_string_literal raw_string_literal rune_literal int_literal float_literal imaginary_literal true false nil", Role: syntax.Literal},
		{Names: "function_declaration method_declaration func_literal", Role: syntax.Function, Target: "parameters", Body: "body"},
		{Names: "parameter_declaration variadic_parameter_declaration", Role: syntax.Parameter, Target: "name"},
		{Names: "source_file block statement_list", Role: syntax.Block},
		{Names: "parenthesized_expression", Role: syntax.Group},

		{Names: "if_statement", Role: syntax.If, Setup: "initializer", Test: "condition", Body: "consequence", Else: "alternative"},
		{Names: "binary_expression", Token: "&&", Role: syntax.And, Test: "left", Body: "right"},
		{Names: "binary_expression", Token: "||", Role: syntax.Or, Test: "left", Body: "right"},
		{Names: "for_statement", Role: syntax.Loop, Setup: "for_clause", Value: "range_clause", Test: "*", Body: "body"},
		{Names: "for_clause", Test: "condition"},
		{Names: "expression_switch_statement type_switch_statement", Role: syntax.Switch, Flags: syntax.Breakable, Setup: "initializer", Target: "alias", Value: "value"},
		{Names: "select_statement", Role: syntax.Switch, Flags: syntax.Breakable | syntax.Total},
		{Names: "expression_case type_case communication_case default_case", Role: syntax.Case, Test: "value type communication"},

		{Names: "return_statement", Role: syntax.Return},
		{Names: "break_statement", Role: syntax.Break, Target: "label_name"},
		{Names: "continue_statement", Role: syntax.Continue, Target: "label_name"},
		{Names: "goto_statement", Role: syntax.Goto, Target: "label_name"},
		{Names: "fallthrough_statement", Role: syntax.Fallthrough},
		{Names: "labeled_statement", Role: syntax.Label, Target: "label"},

		{Names: "call_expression", Role: syntax.Call, Target: "function", Value: "arguments"},
		{Names: "type_conversion_expression", Role: syntax.Call, Target: "type", Value: "operand"}, // or the call of a generic function
		{Names: "argument_list", Role: syntax.Arguments},
		{Names: "keyed_element", Role: syntax.Keyword, Target: "#0", Value: "#1"},
		{Names: "variadic_argument", Role: syntax.Spread},
		{Names: "selector_expression", Role: syntax.Member, Value: "operand", Target: "field"},
		{Names: "index_expression", Role: syntax.Member, Flags: syntax.Indexes, Value: "operand", Target: "index"},
		{Names: "assignment_statement", Token: "=", Role: syntax.Assign, Target: "left", Value: "right"},
		{Names: "assignment_statement", Role: syntax.Assign, Flags: syntax.Updates, Target: "left", Value: "right"},
		{Names: "short_var_declaration range_clause receive_statement", Role: syntax.Assign, Target: "left", Value: "right"},
		{Names: "send_statement", Role: syntax.Assign, Flags: syntax.Updates, Target: "channel", Value: "value"},
		{Names: "var_spec const_spec", Role: syntax.Assign, Target: "name", Value: "value"},
	},
}
