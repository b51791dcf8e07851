package taint

import (
	"cmp"
	"maps"
	"strconv"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/dotted"
	"github.com/trace/trace/core/internal/source"
	"github.com/trace/trace/core/internal/syntax"
	"github.com/trace/trace/core/internal/wordlist"
)

func (r *run) expression(n *syntax.Node) value {
	switch n.Role {
	case syntax.Name:
		return r.variable(n)
	case syntax.Literal:
		return r.literal(n)
	case syntax.Member:
		v, _ := r.member(n)
		if a := r.lang.find(v.name, cleans); a != nil {
			return r.cleaned(v, a.class, n)
		}
		return r.admit(v, n, v.name)
	case syntax.Call:
		return r.call(n)
	case syntax.Keyword:
		return r.eval(n.Get(syntax.Value))
	}
	switch n.Kind {
	case "this", "name", "qualified_name":
		return r.variable(n)
	case "binary_expression", "binary_operator":
		return r.binary(n)
	case "concatenated_string", "heredoc_body":
		return r.literal(n)
	case "shell_command_expression":
		r.nodeSinks("<"+n.Kind+">", n, r.literal(n))
	case "echo_statement", "print_intrinsic", "include_expression", "include_once_expression", "require_expression", "require_once_expression":
		r.nodeSinks("<"+n.Kind+">", n, r.children(n))
	case "expression_list", "list", "tuple", "set", "dictionary", "array", "object", "array_initializer", "literal_value", "array_creation_expression":
		return r.collection(n)
	case "list_comprehension", "set_comprehension", "generator_expression":
		r.evalAll(n.Children[1:])
		return r.eval(n.Children[0]).into(anyField)
	case "cast_expression":
		v := r.eval(n.Children[len(n.Children)-1])
		if isNumeric(n.Children[0].Text()) || n.Children[0].Text() == "integer" {
			return r.cleaned(v, anyClass, n)
		}
		return v
	case "unary_expression", "unary_op_expression", "not_operator", "comparison_operator", "instanceof_expression", "update_expression":
		if v := r.children(n); n.Kind == "unary_expression" && strings.IndexByte("&*<", n.Text()[0]) >= 0 || n.Text()[0] == '@' {
			return v
		}
	case "import_statement", "import_from_statement", "import_declaration", "namespace_use_declaration", "type_declaration", "interface_declaration", "type_alias_declaration":
	default:
		return r.children(n)
	}
	return value{}
}

// children reads those of a node that has no meaning of its own, and returns all that they hold.
func (r *run) children(n *syntax.Node) (v value) {
	for child := range n.Code() {
		if w := r.eval(child); v.name == "" && !v.isText {
			v = w.with(v.taints...)
		} else {
			v = v.with(w.taints...)
		}
	}
	return v
}

func (r *run) variable(n *syntax.Node) value {
	if r.state == nil {
		return value{}
	}
	v, ok := r.variables[n.Text()]
	if ok && r.lang == php && v.name == n.Text() { // $_POST is still input after something was put into it.
		return r.admit(v, n, v.name)
	} else if ok {
		return v
	}
	name, to := r.resolve(n, nil)
	if to.InProject() {
		v = r.declared(to)
		if r.isOwnField(n) {
			v = v.with(r.variables[r.self].at(n.Text()).taints...)
		}
		return v
	}
	if name == "" && r.lang == php { // Its globals and constants have no edges.
		name = n.Text()
	}
	return r.admit(value{name: name}, n, name)
}

// declared returns the first value of a variable that is declared outside the function, in the same file.
func (r *run) declared(s graph.Symbol) value {
	if s.Path() != r.file.Path() || s.IsFile() || s.IsCallable() || s.IsType() {
		return value{}
	}
	n := r.file.Declaration(s)
	if known := r.globals[n]; known != nil {
		maps.Copy(r.basis, known.basis)
		return known.result
	}
	known, assign := new(summary), n.Find(syntax.Assign)
	if r.globals[n] = known; assign == nil && n.Parent.Is(syntax.Assign) {
		assign = n.Parent
	}
	if r.depth < maxDepth {
		known.basis = r.apart(func() { known.result = r.start(r.file).eval(assign) })
	}
	return known.result
}

// resolve returns the name that an expression has in a vocabulary, and its symbol, if any.
func (r *run) resolve(n *syntax.Node, receiver *value) (name string, to graph.Symbol) {
	word := source.NameOf(n)
	if word == nil {
		return "", to
	}
	edges := r.file.Edges(n)
	for _, e := range edges {
		if to.IsZero() || e.Kind == graph.Constructs && e.To.InProject() {
			to = e.To
		}
	}
	if receiver != nil {
		name = r.nameOfMember(*receiver, word.Text())
	} else if len(edges) > 0 && to.IsZero() {
		name = r.lang.canonical(word.Text())
	}
	// The way to a value says more than its type does: not every URL is that of a request.
	if !to.IsZero() && to.IsExternal() && !r.isTelling(name, receiver, word.Text()) {
		name = r.lang.canonical(r.lang.shorten(to.ID()))
	}
	return name, to
}

func (r *run) isTelling(name string, receiver *value, word string) bool {
	if receiver == nil || receiver.name == "" {
		return false
	}
	return dotted.Last(name) != word || r.lang.find(name, yields) != nil || strings.HasPrefix(name, "HttpServletResponse.") || name == "net/http.Request.URL"
}

func (r *run) nameOfMember(receiver value, word string) string {
	if len(receiver.name) > maxText {
		receiver.name = ""
	}
	return r.lang.canonical(cmp.Or(receiver.name, "?") + "." + word)
}

// member returns what a member holds, and its name or its index.
func (r *run) member(n *syntax.Node) (v value, field string) {
	receiver, key := r.eval(n.Get(syntax.Value)), n.Get(syntax.Target)
	var name string
	if n.Flags&syntax.Indexes != 0 || key == nil {
		field = r.eval(key).field()
		name = r.nameOfMember(receiver, field)
	} else {
		field = key.Text()
		var to graph.Symbol
		if name, to = r.resolve(n, &receiver); to.InProject() && to.Kind() == "constant" {
			return r.declared(to), field
		}
	}
	v = r.stillUnchecked(receiver.at(field), n)
	v.name = name
	return v, field
}

// admit adds input to the value of a node, if its name is that of a source.
func (r *run) admit(v value, n *syntax.Node, name string) value {
	if a := r.lang.find(name, yields); a != nil && a.args == "" && a.when.args == "" {
		return r.withInput(v, n, a)
	}
	return v
}

func (r *run) withInput(v value, n *syntax.Node, a *api) value {
	if a.kind.IsLocal() != r.local {
		return v
	}
	v = v.only(isInput)
	t := taint{origin: origin{kind: a.kind, node: n}, key: brief(n), whole: true, safe: a.class, trail: (*step)(nil).then(r.file, n, "")}
	return r.stillUnchecked(v.with(t), n)
}

// noted adds a step to the way of all input in a value.
func (r *run) noted(v value, n *syntax.Node, note string) value {
	return v.changed(func(t *taint) { t.trail = t.trail.then(r.file, n, note) })
}

// cleaned returns a value that a node has made harmless to some classes.
func (r *run) cleaned(v value, class Class, by *syntax.Node) value {
	return v.changed(func(t *taint) {
		if t.safe&class != class {
			t.safe, t.trail = t.safe|class, t.trail.then(r.file, by, madeSafe+brief(by))
		}
	})
}

// brief returns the start of the text of a node.
func brief(n *syntax.Node) string {
	const longest = 60
	text, _, cut := strings.Cut(n.Text(), "\n")
	if len(text) > longest { // A literal is never cut in two, so that a secret stays recognisable.
		text, cut = strings.ToValidUTF8(text[:strings.IndexAny(text[:longest]+`"`, "\"'`")], ""), true
	}
	if cut {
		return text + "…"
	}
	return text
}

func (r *run) literal(n *syntax.Node) value {
	if len(n.Children) == 0 {
		return constant(strings.Trim(n.Text(), "\"'`"))
	}
	var parts []value
	for child := range n.Code() {
		switch kind := child.Kind; {
		case strings.HasSuffix(kind, "_start") || strings.HasSuffix(kind, "_end") || kind == "regex_flags":
		case strings.HasSuffix(kind, "_content") || strings.HasSuffix(kind, "_fragment") || wordlist.Has("escape_sequence regex_pattern nowdoc_body", kind):
			parts = append(parts, constant(child.Text()))
		default:
			parts = append(parts, r.eval(child))
		}
	}
	return concatenate(parts...)
}

func (r *run) binary(n *syntax.Node) value {
	first, last := n.Children[0], n.Children[len(n.Children)-1]
	left, right := r.eval(first), r.eval(last)
	switch operator := between(first, n.Children[min(1, len(n.Children)-1)]) + between(n.Children[max(len(n.Children)-2, 0)], last); {
	case strings.ContainsAny(operator, "+."):
		return concatenate(left, right)
	case r.lang == python && strings.Contains(operator, "%"):
		return format(left, right)
	case r.lang == python && strings.Contains(operator, "/"):
		return concatenate(left, constant("/"), right)
	}
	return value{}
}

// collection returns a list or a map, with each element in its place.
func (r *run) collection(n *syntax.Node) (v value) {
	if inner := single(n); inner != n {
		return r.eval(inner)
	} else if len(n.Children) > 0 && n.Children[len(n.Children)-1].Kind == "array_initializer" && n.Kind != "array_initializer" {
		return r.eval(n.Children[len(n.Children)-1])
	}
	var elements []value
	for child := range n.Code() {
		key, inner := entry(child)
		switch {
		case key != nil:
			field, held := r.keyOf(key), r.eval(inner)
			r.nodeSinks(":"+field, child, held)
			v = v.with(held.into(field).taints...)
		case child.Is(syntax.Spread):
			v = v.with(r.eval(child).taints...)
		default:
			elements = append(elements, r.eval(child))
		}
	}
	return v.with(list(elements).taints...)
}

// list returns the values as the elements of one.
func list(elements []value) (v value) {
	markScripts(elements)
	for i, element := range elements {
		v = v.with(element.into(strconv.Itoa(i)).taints...)
	}
	return v
}

// entry returns the key and the value of an element that has both.
func entry(n *syntax.Node) (key, inner *syntax.Node) {
	if n.Kind == "shorthand_property_identifier" {
		return n, n
	} else if len(n.Children) < 2 || !wordlist.Has("pair keyed_element array_element_initializer", n.Kind) {
		return nil, nil
	}
	return single(n.Children[0]), n.Children[len(n.Children)-1]
}

func (r *run) keyOf(key *syntax.Node) string {
	if len(key.Children) == 0 && r.lang != python {
		return strings.Trim(key.Text(), `"'`)
	}
	return r.eval(key).field()
}
