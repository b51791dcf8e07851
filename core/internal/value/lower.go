package value

import (
	"slices"
	"strings"

	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/source"
	"github.com/trace/trace/core/internal/syntax"
)

// A lowerer turns one file's tree into code. Statements go by their roles. The kinds that it
// names are the grammars' for what has no role: strings, collections, decorators.
type lowerer struct {
	*code
	links
	file    *source.File
	dialect string
	within  facts.DeclID
	// open holds the functions being lowered, the outermost first.
	open []*expr
	// made, if it is not nil, is told the expr of each node.
	made map[*syntax.Node]*expr
	slab []expr
}

func (l *lowerer) expr(op op, n *syntax.Node, args ...*expr) *expr {
	if len(l.slab) == 0 {
		l.slab = make([]expr, 64)
	}
	e := &l.slab[0]
	l.slab, *e = l.slab[1:], expr{op: op, args: args, within: l.within}
	if n != nil {
		e.start, e.end, e.line = n.Start, n.End, uint32(l.file.LineOf(n))
	}
	return e
}

func (l *lowerer) text(n *syntax.Node, text string) *expr {
	e := l.expr(opText, n)
	e.text = text
	return e
}

// each lowers the nodes that are code and stand for something.
func (l *lowerer) each(nodes []*syntax.Node) []*expr {
	all := make([]*expr, 0, len(nodes))
	for _, n := range nodes {
		if n.Role != syntax.Comment && !isInert(n.Kind) {
			all = append(all, l.lower(n))
		}
	}
	return all
}

func isInert(kind string) bool {
	switch kind {
	case "import_statement", "import_from_statement", "import_declaration", "use_declaration", "using_directive", "namespace_use_declaration",
		"package_declaration", "package_clause", "type_annotation", "type_arguments", "type_parameters", "type_alias_declaration", "type",
		"decorator", "modifiers", "modifier", "attribute_list", "attribute_item", "mutable_specifier", "accessibility_modifier":
		return true
	}
	return false
}

func (l *lowerer) lower(n *syntax.Node) *expr {
	if n == nil {
		return l.expr(opSequence, nil)
	}
	e := l.byKind(n)
	if e == nil {
		e = l.byRole(n)
	}
	if l.made != nil {
		l.made[n] = e
	}
	return e
}

func (l *lowerer) byKind(n *syntax.Node) *expr {
	if id, ok := l.declared[n]; ok && n.Role != syntax.Function {
		return l.class(n, id)
	}
	switch n.Kind {
	case "string", "template_string", "interpreted_string_literal", "raw_string_literal", "string_literal", "encapsed_string", "bare_symbol", "bare_string",
		"interpolated_string_expression", "verbatim_string_literal", "multiline_string_literal", "simple_symbol", "hash_key_symbol", "delimited_symbol":
		return l.quoted(n)
	case "concatenated_string", "chained_string":
		return l.expr(opJoin, n, l.each(n.Children)...)
	case "binary_operator", "binary_expression", "binary":
		return l.binary(n)
	case "expression_list":
		if len(n.Children) == 1 {
			return l.lower(n.Children[0])
		}
		return l.expr(opList, n, l.each(n.Children)...)
	case "list", "tuple", "set", "array", "array_pattern", "pattern_list", "tuple_pattern", "list_pattern", "literal_value", "array_expression", "tuple_expression",
		"element_value_array_initializer", "array_initializer", "initializer_expression", "collection_literal", "collection_expression",
		"symbol_array", "string_array":
		return l.expr(opList, n, l.each(n.Children)...)
	case "array_creation_expression", "implicit_array_creation_expression":
		if l.dialect == "php" {
			return l.expr(opList, n, l.each(n.Children)...)
		}
		return l.lower(last(n))
	case "object", "object_pattern", "dictionary", "hash":
		return l.record(n, n, nil)
	case "composite_literal", "struct_expression":
		if kind := first(n).Kind; kind == "slice_type" || kind == "array_type" || kind == "implicit_length_array_type" {
			return l.lower(last(n))
		}
		return l.record(n, last(n), first(n))
	case "pair", "pair_pattern", "element_value_pair", "array_element_initializer", "attribute_argument":
		if first(n) != last(n) {
			return l.pair(n, first(n), last(n))
		}
	case "public_field_definition", "field_definition", "const_item", "static_item", "const_element", "property_element", "enum_assignment":
		return l.field(n)
	case "as_expression", "satisfies_expression", "type_assertion_expression", "assignment_pattern", "object_assignment_pattern":
		return l.lower(first(n))
	case "cast_expression", "type_assertion":
		return l.lower(last(n))
	case "not_operator", "unary_expression", "prefix_unary_expression", "unary_op_expression", "unary":
		if text := n.Text(); !strings.HasPrefix(text, "&") && !strings.HasPrefix(text, "*") {
			return l.expr(opSequence, n, l.each(n.Children)...)
		}
	case "list_comprehension", "generator_expression":
		if len(n.Children) > 1 && n.Children[1].Is(syntax.Assign) {
			clause := n.Children[1]
			return l.expr(opLoop, n, l.lower(clause.Get(syntax.Target)), l.lower(clause.Get(syntax.Value)), l.lower(first(n)))
		}
	case "export_statement":
		return l.export(n)
	case "require_expression", "require_once_expression", "include_expression":
		callee := l.expr(opName, n)
		callee.text = "require"
		return l.expr(opCall, n, callee, l.lower(last(n)))
	case "class_constant_access_expression":
		if last(n).Text() == "class" {
			return l.lower(first(n))
		}
	}
	return nil
}

func first(n *syntax.Node) *syntax.Node {
	for child := range n.Code() {
		return child
	}
	return nil
}

func last(n *syntax.Node) (found *syntax.Node) {
	for child := range n.Code() {
		found = child
	}
	return found
}

// between returns the operator or the punctuation that separates two nodes.
func between(a, b *syntax.Node) string {
	return strings.TrimSpace(a.Tree.Source[a.End:max(a.End, b.Start)])
}

func (l *lowerer) byRole(n *syntax.Node) *expr {
	switch n.Role {
	case syntax.Name:
		return l.name(opName, n, n)
	case syntax.Literal:
		e := l.expr(opLiteral, n)
		e.text = n.Text()
		return e
	case syntax.Function:
		return l.function(n)
	case syntax.Block:
		return l.expr(opBlock, n, l.each(n.Children)...)
	case syntax.Group:
		return l.lower(last(n))
	case syntax.If:
		test := l.expr(opSequence, nil, l.each(append(n.All(syntax.Setup), n.All(syntax.Test)...))...)
		return l.expr(opBranch, n, test, l.lower(n.Get(syntax.Body)), l.expr(opBlock, nil, l.each(n.All(syntax.Else))...))
	case syntax.Choice:
		return l.expr(opBranch, n, l.lower(n.Get(syntax.Test)), l.lower(n.Get(syntax.Body)), l.lower(n.Get(syntax.Else)))
	case syntax.Case, syntax.Catch:
		return l.expr(opBranch, n, l.lower(nil), l.expr(opSequence, n, l.each(n.Children)...), l.lower(nil))
	case syntax.Or:
		return l.expr(opEither, n, l.each(n.Children)...)
	case syntax.And:
		return l.expr(opBlock, n, l.each(n.Children)...)
	case syntax.Loop:
		return l.loop(n)
	case syntax.Return:
		return l.expr(opReturn, n, l.lower(last(n)))
	case syntax.Call:
		return l.call(n)
	case syntax.Keyword:
		return l.pair(n, n.Get(syntax.Target), n.Get(syntax.Value))
	case syntax.Spread:
		return l.expr(opSpread, n, l.lower(last(n)))
	case syntax.Member:
		if name := source.NameOf(n); name != nil && n.Flags&syntax.Indexes == 0 {
			return l.name(opMember, n, name, l.lower(n.Get(syntax.Value)))
		}
		return l.expr(opIndex, n, l.lower(n.Get(syntax.Value)), l.lower(n.Get(syntax.Target)))
	case syntax.Assign:
		return l.assignment(n)
	}
	return l.plain(n)
}

// plain lowers a wrapper to what it wraps, and a path such as "a::b" to a member.
func (l *lowerer) plain(n *syntax.Node) *expr {
	if len(n.Children) == 0 {
		return l.name(opName, n, n)
	}
	if name := source.NameOf(n); name != nil && len(n.Children) > 1 {
		if name.Start < n.Children[0].End {
			return l.lower(n.Children[0])
		}
		return l.name(opMember, n, name, l.lower(n.Children[0]))
	}
	parts := l.each(n.Children)
	if len(parts) == 1 {
		return parts[0]
	}
	return l.expr(opSequence, n, parts...)
}

func (l *lowerer) binary(n *syntax.Node) *expr {
	if n.Role != syntax.Plain || len(n.Children) < 2 {
		return nil
	}
	switch operator := between(n.Children[0], n.Children[1]); {
	case operator == "+" && l.dialect != "php" || operator == ".":
		return l.expr(opJoin, n, l.each(n.Children)...)
	case operator == "%":
		return l.expr(opFormat, n, l.lower(first(n)), l.lower(last(n)))
	}
	return l.expr(opSequence, n, l.each(n.Children)...)
}

func (l *lowerer) record(n, body, class *syntax.Node) *expr {
	var items []*expr
	for child := range body.Code() {
		item := l.lower(child)
		if name := child.Find(syntax.Name); item.op == opName && name != nil && body.Kind != "literal_value" {
			item = l.expr(opPair, child, l.text(name, name.Text()), item) // {a} is {a: a}
		} else if item.op == opFunction && child.Kind == "method_definition" {
			item = l.expr(opPair, child, l.text(child, first(child).Text()), item)
		}
		items = append(items, item)
	}
	return l.expr(opRecord, n, append(items, l.lower(class))...)
}

func (l *lowerer) pair(n, key, value *syntax.Node) *expr {
	k := l.lower(key)
	// In a dictionary of Python or PHP a bare name is a variable, and elsewhere the key itself.
	if k.op == opName && n.Kind != "array_element_initializer" && (l.dialect != "python" || n.Kind != "pair") {
		k.op = opText
	}
	pair := l.expr(opPair, n, k, l.lower(value))
	if k.op == opText && n.Kind == "keyed_element" {
		l.noteWrite(k, pair.args[1])
	} else {
		k.to = nil
	}
	return pair
}

func (l *lowerer) loop(n *syntax.Node) *expr {
	pattern, iterable := n.Get(syntax.Target), n.Get(syntax.Value)
	if iterable.Is(syntax.Assign) { // Go's range, whose second variable has the element
		pattern, iterable = iterable.Get(syntax.Target), iterable.Get(syntax.Value)
		if pattern != nil && len(pattern.Children) == 2 {
			pattern = last(pattern)
		} else {
			pattern = nil
		}
	}
	body := l.expr(opSequence, nil, l.each(slices.Concat(n.All(syntax.Setup), n.All(syntax.Test), n.All(syntax.Body)))...)
	return l.expr(opLoop, n, l.lower(pattern), l.lower(iterable), body)
}

func (l *lowerer) call(n *syntax.Node) *expr {
	var before []*syntax.Node // the receiver, where a grammar has no node for a method's name with it
	var args []*expr
	for child := range n.Code() {
		switch {
		case child.Part == syntax.Value && child.Kind == "token_tree":
			args = append(args, l.tokens(child)...)
		case child.Part == syntax.Value && child.Is(syntax.Arguments):
			args = append(args, l.each(child.Children)...)
		case child.Part == syntax.Value:
			args = append(args, l.lower(child))
		case child.Is(syntax.Function) && len(before) > 0:
			args = append(args, l.expr(opTrailing, child, l.lower(child)))
		case !isInert(child.Kind) && (child.Part == syntax.Target || len(before) == 0):
			before = append(before, child)
		}
	}
	var callee *expr
	switch len(before) {
	case 0:
		callee = l.lower(nil)
	case 1:
		callee = l.lower(before[0])
	default:
		callee = l.name(opMember, n, before[len(before)-1], l.lower(before[0]))
		callee.end = before[len(before)-1].End
	}
	if (callee.text == "require" || callee.text == "import") && len(args) == 1 {
		if module := l.importAt(n); module != nil {
			return module
		}
	}
	e := l.expr(opCall, n, append([]*expr{callee}, args...)...)
	e.line = max(e.line, callee.line)
	if template := first(n.Get(syntax.Value)); n.Kind == "macro_invocation" && callee.text == "format" && template != nil {
		l.captures(e, template)
	}
	return e
}

// tokens lowers the arguments of a Rust macro. Only one that is a single token is understood.
func (l *lowerer) tokens(tree *syntax.Node) (args []*expr) {
	for i, token := range tree.Children {
		if i == 0 || strings.Contains(between(tree.Children[i-1], token), ",") {
			args = append(args, l.lower(token))
		} else {
			previous := args[len(args)-1]
			args[len(args)-1] = l.expr(opSequence, token)
			args[len(args)-1].start = previous.start
		}
	}
	return args
}
