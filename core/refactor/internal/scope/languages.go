package scope

import (
	"strings"

	"github.com/trace/trace/core/internal/syntax"
)

// Go holds the rules of Go. The key of a composite literal counts as a name, since only its type tells.
var Go = &Rules{
	IsName: func(n *syntax.Node) bool {
		return Is(n, "identifier", "type_identifier", "package_identifier") && n.Text() != "_" &&
			!Is(n.Parent, "package_clause", "import_spec") && (n.Parent.Kind != "qualified_type" || IsFirst(n))
	},
	Binds: func(n *syntax.Node) (*syntax.Node, uint32) {
		switch p := n.Parent; {
		case p.Is(syntax.Parameter) && n.Part == syntax.Target:
			if body := p.Parent.Parent.Get(syntax.Body); body != nil {
				return body.Parent, body.Start
			}
			return p, p.End
		case p.Kind == "type_parameter_declaration" && n.Kind == "identifier":
			return p.Parent.Parent, 0
		case p.Kind == "type_elem" && Is(p.Parent.Parent, "generic_type") && isReceiver(Above(p, "parameter_list")):
			return Function(n), 0
		case Is(p, "var_spec", "const_spec") && n.Part == syntax.Target:
			return goBlock(p), p.End
		case Is(p, "type_spec", "type_alias") && IsFirst(n):
			return goBlock(p), p.Start
		case p.Kind != "expression_list" || !strings.HasPrefix(After(p), ":="):
			return nil, 0
		case p.Parent.Kind == "type_switch_statement":
			return p.Parent, p.Parent.Get(syntax.Value).End
		default:
			return goBlock(p), p.Parent.End
		}
	},
}

func isReceiver(list *syntax.Node) bool {
	return list != nil && list.Parent.Kind == "method_declaration" && IsFirst(list)
}

func goBlock(n *syntax.Node) *syntax.Node {
	block := n.Parent
	for block.Parent != nil && block.Kind != "block" && !block.Is(syntax.If, syntax.Loop, syntax.Switch, syntax.Case) {
		block = block.Parent
	}
	if block.Parent.Is(syntax.Function) { // Parameters are in the scope of the body.
		return block.Parent
	}
	return block
}

// Script holds the rules of TypeScript and JavaScript.
var Script = &Rules{
	IsName: func(n *syntax.Node) bool {
		isQualified := Is(n.Parent, "nested_type_identifier", "nested_identifier") && !IsFirst(n)
		return (n.Is(syntax.Name) || n.Kind == "type_identifier") && !isQualified
	},
	Binds: func(n *syntax.Node) (*syntax.Node, uint32) {
		n = ScriptPattern(n)
		switch p := n.Parent; {
		case p.Kind == "variable_declarator" && n.Part == syntax.Target:
			return scriptBlock(p, p.Parent.Kind == "variable_declaration"), 0
		case p.Kind == "formal_parameters":
			return p.Parent, 0
		case p.Kind == "type_parameter" && IsFirst(n):
			return p.Parent.Parent, 0
		case p.Kind == "for_in_statement" && n.Part == syntax.Target:
			if before := Before(n); strings.HasSuffix(before, "var") {
				return scriptBlock(p, true), 0
			} else if !strings.HasSuffix(before, "(") {
				return p, 0
			}
		case p.Kind == "arrow_function" && n.Part == syntax.Target, Is(p, "catch_clause", "function_expression", "generator_function", "class") && IsFirst(n):
			return p, 0
		case Is(p, "function_declaration", "generator_function_declaration", "class_declaration", "abstract_class_declaration",
			"interface_declaration", "type_alias_declaration", "enum_declaration") && IsFirst(n):
			return scriptBlock(p, false), 0
		}
		return nil, 0
	},
}

// ScriptPattern returns the whole pattern or parameter that a name is bound by, or else the name.
func ScriptPattern(n *syntax.Node) *syntax.Node {
	for Is(n.Parent, "object_pattern", "array_pattern", "rest_pattern") || Is(n.Parent, "pair_pattern") && !IsFirst(n) ||
		n.Parent.Is(syntax.Parameter) && n.Part == syntax.Target {
		n = n.Parent
	}
	return n
}

func scriptBlock(n *syntax.Node, hoisted bool) *syntax.Node {
	block := n.Parent
	for block.Parent != nil && !block.Is(syntax.Function) && (hoisted || !block.Is(syntax.Block, syntax.Loop, syntax.Switch)) {
		block = block.Parent
	}
	if block.Is(syntax.Block) && block.Parent.Is(syntax.Function) {
		return block.Parent
	}
	return block
}

var comprehensions = []string{"list_comprehension", "set_comprehension", "dictionary_comprehension", "generator_expression"}

// Python holds the rules of Python.
var Python = &Rules{
	IsName: func(n *syntax.Node) bool {
		p := n.Parent
		if n.Kind != "identifier" || IsMemberName(n) || p.Is(syntax.Keyword) && n.Part == syntax.Target || p.Kind == "keyword_pattern" && IsFirst(n) {
			return false
		}
		return p.Kind != "dotted_name" || IsFirst(n) && !Is(p.Parent, "aliased_import", "relative_import") && (p.Parent.Kind != "import_from_statement" || !IsFirst(p))
	},
	Binds: func(name *syntax.Node) (*syntax.Node, uint32) {
		n := name
		for Is(n.Parent, "pattern_list", "tuple_pattern", "list_pattern", "list_splat_pattern", "dictionary_splat_pattern", "as_pattern_target") ||
			n.Parent.Is(syntax.Parameter) && n.Part == syntax.Target || Is(n.Parent, "tuple", "list") && Is(n.Parent.Parent, "as_pattern_target") {
			n = n.Parent
		}
		switch p := n.Parent; {
		case Is(p, "parameters", "lambda_parameters"):
			return p.Parent, 0
		case p.Kind == "for_in_clause" && n.Part == syntax.Target:
			return p.Parent, 0
		case p.Is(syntax.Assign, syntax.Loop) && n.Part == syntax.Target, Is(p, "function_definition", "class_definition") && IsFirst(n), p.Kind == "aliased_import",
			p.Kind == "dotted_name" && (Is(p.Parent, "import_statement", "import_from_statement") || p.Parent.Kind == "case_pattern" && len(p.Children) == 1):
			if scope := Above(p, "function_definition", "lambda", "class_definition"); scope != nil && !declaresOuter(scope, name.Text()) {
				return scope, 0
			}
		}
		return nil, 0
	},
	Sees: func(n, scope *syntax.Node) bool {
		switch {
		case scope.Kind == "class_definition":
			return Holds(Child(scope, "block"), n) && !Holds(bodyWithin(n, scope), n)
		case Is(scope, comprehensions...): // What it iterates over first is outside it.
			return !Holds(Child(scope, "for_in_clause").Get(syntax.Value), n)
		}
		return Holds(scope.Get(syntax.Body), n)
	},
}

// bodyWithin returns the body of the outermost function between n and a class, or nil.
func bodyWithin(n, class *syntax.Node) (body *syntax.Node) {
	for f := Function(n); f != nil && Holds(class, f); f = Function(f) {
		body = f.Get(syntax.Body)
	}
	return body
}

// declaresOuter reports whether a function has the name in a global or a nonlocal statement.
func declaresOuter(function *syntax.Node, name string) (found bool) {
	if text := function.Text(); !strings.Contains(text, "global ") && !strings.Contains(text, "nonlocal ") {
		return false
	}
	function.Get(syntax.Body).Walk(func(n *syntax.Node) bool {
		found = found || n.Text() == name && Is(n.Parent, "global_statement", "nonlocal_statement")
		return !found && !n.Is(syntax.Function)
	})
	return found
}
