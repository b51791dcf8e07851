package taint

import (
	"slices"
	"strconv"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/source"
	"github.com/trace/trace/core/internal/syntax"
	"github.com/trace/trace/core/internal/wordlist"
)

// A call has the values of one. An assignment to a sink is a call too, whose value is assigned.
type call struct {
	node, receiverNode *syntax.Node
	name               string
	to                 graph.Symbol
	receiver, assigned value
	args               []syntax.Argument
	values             []value
}

func receiverOf(n *syntax.Node) *syntax.Node {
	callee := n.Get(syntax.Target).Bare()
	if callee.Is(syntax.Member) {
		return callee.Get(syntax.Value)
	} else if len(n.Children) > 0 && n.Children[0].Part == syntax.Other && n.Children[0].Kind != "type_arguments" && callee != nil {
		return n.Children[0]
	}
	return nil
}

// word returns the last name of the callee, in small letters.
func (c *call) word() string {
	if word := source.NameOf(c.node); word != nil {
		return strings.ToLower(word.Text())
	}
	return ""
}

// operands returns the arguments, after the receiver unless that is a module or a class.
func (c *call) operands() []value {
	if c.receiver.isText || len(c.receiver.taints) > 0 {
		return append([]value{c.receiver}, c.values...)
	}
	return c.values
}

func (c *call) all() (v value) {
	for _, operand := range c.operands() {
		v = v.with(operand.taints...)
	}
	return v
}

// pick returns the values that the args of an api name.
func (c *call) pick(args string) (picked []value) {
	for want := range strings.FieldsSeq(args) {
		switch want {
		case "this":
			picked = append(picked, c.receiver)
		case "=":
			picked = append(picked, c.assigned)
		}
		position, err := strconv.Atoi(strings.TrimSuffix(want, "+"))
		for i, arg := range c.args {
			if arg.Keyword == want || err == nil && arg.Keyword == "" && (i == position || i > position && strings.HasSuffix(want, "+")) {
				picked = append(picked, c.values[i])
			}
		}
	}
	return picked
}

func (r *run) call(n *syntax.Node) value {
	c := r.readCall(n)
	callbacks := r.readArguments(c)
	if r.state == nil {
		return value{}
	}
	var v value
	if !c.to.InProject() {
		v = r.libraryCall(c, callbacks)
	} else {
		v = r.projectCall(c)
	}
	if word, given := source.NameOf(n), c.all(); word != nil && len(given.taints) > 0 {
		if r.lang.find(c.name, cleans) == nil {
			v = r.cleaned(v, cleanedBy(word.Text()), n)
		}
		if r.tested == nil {
			r.clear(given, r.checkedBy(c.name, word.Text()), n)
			v = r.stillUnchecked(v, n)
		}
	}
	if n.Exits() || wordlist.Has("flask.abort abort exit", c.name) || c.name == "trigger_error" && r.holds(c, given{"1", "e_user_error"}) {
		r.state = nil
	}
	return v
}

// readCall works out what a call runs.
func (r *run) readCall(n *syntax.Node) *call {
	c := &call{node: n, receiverNode: receiverOf(n), args: n.Arguments()}
	callee := n.Get(syntax.Target)
	if c.receiverNode != nil {
		c.receiver = r.eval(c.receiverNode)
		c.name, c.to = r.resolve(n, &c.receiver)
		return c
	}
	c.name, c.to = r.resolve(n, nil)
	switch isOwn := c.to.InProject(); {
	case callee == nil || c.name != "":
	case isOwn && (c.to.IsCallable() || c.to.IsType()):
		if r.lang == java && n.Kind == "method_invocation" {
			c.receiver = r.variables[r.self]
		}
	default:
		if c.name = r.eval(callee).name; isOwn && c.name != "" {
			c.to = graph.Symbol{} // It is a variable that holds a function of a library.
		} else if c.name == "" && r.lang.find(callee.Text(), passes) != nil { // What is built in has no edge.
			c.name = callee.Text()
		}
	}
	return c
}

// readArguments gives a call its values, and returns what the functions among them return. Those are given the receiver's elements.
func (r *run) readArguments(c *call) (results value) {
	c.values = make([]value, len(c.args))
	for i, arg := range c.args {
		if !arg.Value.Is(syntax.Function) {
			c.values[i] = r.eval(arg.Value)
			continue
		}
		given := c.receiver.at(anyField)
		if i == 1 && c.name == "express.Request.on" && c.values[0].text == "data" {
			given = r.withInput(given, c.node, &api{kind: HTTPBody})
		}
		results = results.with(r.closure(arg.Value, given).taints...)
	}
	markScripts(c.values)
	return results
}

// otherTypes are those of responses that a browser does not take for a page.
const otherTypes = "application/json text/plain text/csv APPLICATION_JSON"

// isRetyped reports whether the response that a call makes is given another type by a statement after it.
func isRetyped(call *syntax.Node) bool {
	assignment := call.Parent
	if !assignment.Is(syntax.Assign) {
		return false
	}
	block := assignment
	for ; block.Parent != nil && !block.Is(syntax.Block); block = block.Parent {
	}
	return slices.ContainsFunc(block.Children, func(statement *syntax.Node) bool {
		rest, isOfIt := strings.CutPrefix(statement.Text(), assignment.Get(syntax.Target).Text())
		return isOfIt && statement.Start > call.Start && strings.IndexAny(rest, ".[") == 0 && mentions(rest, otherTypes)
	})
}

// isMadePlain reports whether the markup that a call makes is at once turned into plain text.
func isMadePlain(call *syntax.Node) bool {
	return call.Parent.Is(syntax.Member) && call.Parent.Get(syntax.Target) != nil && wordlist.Has("unescape striptags", call.Parent.Get(syntax.Target).Text())
}

func (r *run) libraryCall(c *call, callbacks value) value {
	r.noteBlanketEscape(c)
	for i, v := range c.values {
		if options := c.args[i].Value; options != nil && wordlist.Has("object dictionary array_creation_expression", options.Kind) {
			v.text = options.Text()
		}
		if mentions(v.text+v.name, otherTypes) || v.text == "json" && c.word() == "type" {
			r.notHTML = true
		}
	}
	v := r.effect(c, callbacks)
	if r.callSinks(c, false) {
		v = value{}
	}
	if v.name == "" {
		v.name = c.name
	}
	for _, a := range r.lang.all(c.name) {
		switch {
		case a.role != yields && a.role != cleans || a.when.args != "" && !r.holds(c, a.when):
		case a.role == cleans:
			v = r.cleaned(v.with(c.all().flat().taints...), a.class, c.node).changed(func(t *taint) { t.marks |= a.needs })
		case a.args == "":
			v = r.withInput(v, c.node, a)
		case len(c.args) > 0:
			r.grow(c.args[0].Value, r.withInput(value{}, c.node, a), anyField)
		}
	}
	return v
}

// effect returns the result of a library's function, and changes what that changes. An unknown function returns no input, unless it is a method of input.
func (r *run) effect(c *call, callbacks value) value {
	a := r.lang.find(c.name, passes, flattens, joins, formats, reads, stores, appends, decodes, collects, wraps)
	if a == nil || len(c.values) == 0 {
		return r.method(c, callbacks)
	}
	first, last := c.values[0], c.values[len(c.values)-1]
	switch a.role {
	case passes:
		if c.word() == "entries" {
			return first.entries()
		}
		return c.all().derived()
	case flattens:
		if c.word() == "concat" {
			return concatenate(append([]value{c.receiver}, c.values...)...)
		}
		v := c.all().flat()
		if r.lang == python && c.word() == "join" {
			v = c.receiver.with(elementsOf(markLaterWords(first, c.receiver.text)).taints...).flat()
		} else if mentions(c.word(), "stripslashes decode") {
			v = v.changed(func(t *taint) { t.marks |= unescaped })
		}
		if operands := c.operands(); len(operands) == 1 {
			v.text, v.isText = operands[0].text, operands[0].isText
		}
		return r.filtered(c, v)
	case joins:
		var parts []value
		for _, operand := range c.operands() {
			parts = append(parts, operand, constant("/"))
		}
		return concatenate(parts[:len(parts)-1]...)
	case formats:
		return r.formatted(c, a)
	case reads:
		v := r.stillUnchecked(c.receiver.at(first.field()), c.node)
		return r.admit(v, c.node, r.nameOfMember(c.receiver, first.field()))
	case stores:
		field := anyField
		if len(c.values) == 2 {
			field = first.field()
		}
		if c.receiverNode != nil && strings.HasSuffix(c.receiverNode.Text(), ".searchParams") { // The query of a URL is encoded, and chooses no host.
			last = r.cleaned(last, XSS|Redirect|SSRF, c.node)
		}
		r.grow(c.receiverNode, last.into(field), field)
	case appends:
		v := concatenate(append([]value{c.receiver}, c.values...)...)
		r.grow(c.receiverNode, v, anyField)
		return v
	case decodes:
		r.grow(c.args[len(c.args)-1].Value, c.receiver.with(first.taints...).changed(func(t *taint) { t.whole = true }), anyField)
	case collects:
		return list(c.values)
	default:
		return first
	}
	return value{}
}

// method returns the result of a function of which only the name is known.
func (r *run) method(c *call, callbacks value) value {
	switch word := c.word(); {
	case wordlist.Has("map then flatmap", word):
		return callbacks
	case wordlist.Has("items entries", word):
		return c.receiver.entries()
	case word == "values":
		return c.receiver.at(anyField).into(anyField)
	case wordlist.Has("tostring string", word):
		v := c.receiver.flat()
		v.text, v.isText = c.receiver.text, c.receiver.isText
		return v
	case r.lang.find(c.name, checks, looksUp) != nil:
		return value{}
	case strings.HasPrefix(word, "replace") && len(c.values) == 2:
		return r.filtered(c, concatenate(c.receiver, c.values[1]))
	case strings.HasPrefix(word, "get") && len(c.args) == 0: // A getter gives a smaller piece.
		return r.stillUnchecked(c.receiver.at(source.NameOf(c.node).Text()), c.node)
	case wordlist.Has("strip trim", word):
		v := c.receiver.derived()
		v.text, v.isText = c.receiver.text, c.receiver.isText
		return v
	}
	// An object that has input in a field is not input itself.
	return c.receiver.only(func(t taint) bool {
		return t.within == "" || wordlist.Has("copy slice filter toarray stream", c.word())
	}).derived()
}

// filtered returns the result of a replacement, which is safe if it takes out all that is not allowed, or each "<" or ".".
func (r *run) filtered(c *call, v value) value {
	if !strings.Contains(c.word(), "replace") && c.word() != "sub" {
		return v
	}
	pattern := c.values[0].text
	if strings.HasPrefix(c.name, "regexp.") {
		pattern = c.receiver.text
	}
	switch {
	case pattern == "" && r.lang == golang || mentions(pattern, `[^ \W \D`):
		return r.cleaned(v, anyClass, c.node)
	case pattern == "<" || strings.Contains(pattern, "[") && strings.Contains(pattern, "<"):
		return r.cleaned(v, XSS, c.node)
	case pattern == "." && (r.lang != javascript || c.word() == "replaceall"):
		return r.cleaned(v, Path, c.node)
	case pattern == "'" && len(c.values) > 1 && c.values[1].text == "''",
		len(c.args) > 1 && strings.Contains(c.args[0].Value.Text(), `"'"`) && strings.Contains(c.args[1].Value.Text(), `"\\'"`):
		return r.cleaned(v, SQL, c.node)
	}
	return v
}

func (r *run) formatted(c *call, a *api) value {
	template, skip := c.receiver, 0
	if a.args != "" {
		skip++
	}
	if !strings.HasPrefix(a.names, "*.") && c.word() != "formatted" {
		if skip++; skip > len(c.values) {
			return value{}
		}
		template = c.values[skip-1]
	}
	var args value
	for i, v := range c.values[skip:] {
		if arg := c.args[skip+i]; arg.Keyword != "" {
			v = v.into(arg.Keyword)
		} else if !arg.Value.Is(syntax.Spread) {
			v = v.into(strconv.Itoa(i))
		}
		args = args.with(v.taints...)
	}
	if c.assigned = format(template, args); a.args == "" {
		return c.assigned
	}
	if !strings.Contains(c.values[0].name, "ResponseWriter") {
		r.grow(c.args[0].Value, concatenate(c.values[0], c.assigned), anyField)
	}
	return value{}
}

// holds reports whether a call is given what g asks for, as an argument or in a literal of options.
func (r *run) holds(c *call, g given) bool {
	values := c.pick(g.args)
	for _, arg := range c.args {
		for i := 0; arg.Value != nil && i < len(arg.Value.Children); i++ {
			if key, inner := entry(arg.Value.Children[i]); key != nil && wordlist.Has(g.args, strings.Trim(key.Text(), `"'`)) {
				values = append(values, constant(strings.Trim(inner.Text(), `"'`)))
			}
		}
	}
	return slices.ContainsFunc(values, func(v value) bool {
		text, isConstant := v.constant()
		if !isConstant {
			text = v.name
		}
		return slices.ContainsFunc(strings.Fields(g.is), func(pattern string) bool { return matches(pattern, strings.ToLower(text)) })
	})
}
