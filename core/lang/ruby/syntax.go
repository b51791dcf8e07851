package ruby

import "github.com/trace/trace/core/internal/syntax"

var bodies = &syntax.Table{
	Exits:        "raise fail abort exit",
	Before:       "_.",
	EndsInResult: true,
	Kinds: []syntax.Kind{
		{Names: "comment", Role: syntax.Comment},
		{Names: "identifier", Role: syntax.Name},
		{Names: "string simple_symbol regex integer float true false nil", Role: syntax.Literal},
		{Names: "method singleton_method lambda block do_block", Role: syntax.Function, Target: "parameters", Body: "body"},
		{Names: "optional_parameter keyword_parameter", Role: syntax.Parameter, Target: "name"},
		{Names: "program body_statement block_body then else do begin", Role: syntax.Block},
		{Names: "parenthesized_statements", Role: syntax.Group},

		{Names: "if elsif if_modifier", Role: syntax.If, Test: "condition", Body: "consequence body", Else: "alternative"},
		{Names: "unless unless_modifier", Role: syntax.If, Test: "condition", Else: "consequence body", Body: "alternative"},
		{Names: "conditional", Role: syntax.Choice, Test: "condition", Body: "consequence", Else: "alternative"},
		{Names: "binary", Token: "&& and", Role: syntax.And, Test: "left", Body: "right"},
		{Names: "binary", Token: "|| or", Role: syntax.Or, Test: "left", Body: "right"},
		{Names: "while until for while_modifier until_modifier", Role: syntax.Loop, Test: "condition", Target: "pattern", Value: "value", Body: "body"},
		{Names: "case case_match", Role: syntax.Switch, Value: "value", Else: "else"},
		{Names: "when in_clause", Role: syntax.Case, Test: "pattern guard"},
		{Names: "rescue", Role: syntax.Catch, Test: "exceptions", Body: "body"},
		{Names: "ensure", Role: syntax.Finally},

		{Names: "return", Role: syntax.Return},
		{Names: "break", Role: syntax.Break},
		{Names: "next", Role: syntax.Continue},

		{Names: "call", Role: syntax.Call, Target: "method", Value: "arguments"},
		{Names: "argument_list", Role: syntax.Arguments},
		// A pair is a named argument or part of a last hash, and a block argument is none at all.
		{Names: "splat_argument hash_splat_argument block_argument forward_argument pair", Role: syntax.Spread},
		{Names: "element_reference", Role: syntax.Member, Flags: syntax.Indexes, Value: "object", Target: "#1"},
		{Names: "assignment", Role: syntax.Assign, Target: "left", Value: "right"},
		{Names: "operator_assignment", Role: syntax.Assign, Flags: syntax.Updates, Target: "left", Value: "right"},
	},
}
