package rust

import (
	"slices"
	"strings"

	"github.com/trace/trace/core/internal/extract"
	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/lang/rust/internal/layout"
)

func (x *extractor) macro(n node) expr {
	path := n.Field("macro")
	if path.Kind() == "scoped_identifier" {
		return x.invocation(x.prefix(path.Field("path")), path.Field("name"), n.Child("token_tree"))
	}
	return x.invocation(extract.None, path, n.Child("token_tree"))
}

func isStandardMacro(name string) bool {
	switch strings.TrimPrefix(name, "debug_") {
	case "assert", "assert_eq", "assert_ne", "cfg", "concat", "dbg", "env", "eprint", "eprintln", "format", "format_args",
		"include", "include_bytes", "include_str", "matches", "panic", "print", "println", "stringify", "thread_local",
		"todo", "unimplemented", "unreachable", "vec", "write", "writeln":
		return true
	}
	return false
}

// invocation describes the use of a macro. Its module is None unless a path gives one.
func (x *extractor) invocation(module expr, at, arguments node) expr {
	name := at.Text()
	var macro expr
	_, isImported := x.module.heads[name]
	switch id, isOwn := x.macros[name]; {
	case module != extract.None:
		macro = x.Select(module, name, facts.Called)
	case isOwn:
		macro = x.Of(facts.OpDecl, id)
	case isStandardMacro(name):
		macro = x.std(name)
	case isImported:
		macro = x.Free(name, facts.Called)
	default:
		macro = x.Import(layout.Macro+name, name, 0)
	}
	x.Refer(macro, at, facts.Calls)
	if name == "stringify" || name == "cfg" || strings.Contains(name, "quote") {
		return unknown // nothing in them runs here
	}
	switch value := x.tokenTree(arguments); name {
	case "vec":
		return x.Builtin("Vec", value)
	case "format":
		return x.Builtin("String")
	case "dbg":
		return value
	case "panic", "todo", "unimplemented", "unreachable":
		return extract.None
	}
	return unknown
}

// A scanner reads the tokens that a macro is given. The grammar leaves them unparsed, so
// it picks out what has the form of a path with calls, fields and `?` after it.
type scanner struct {
	*extractor
	tokens []node
}

func (x *extractor) scan(tree node) *scanner {
	s := &scanner{extractor: x}
	for token := range tree.All() {
		if !extract.IsComment(token) {
			s.tokens = append(s.tokens, token)
		}
	}
	if len(s.tokens) >= 2 {
		s.tokens = s.tokens[1 : len(s.tokens)-1]
	}
	return s
}

// tokenTree describes the expressions between brackets, and returns the first.
func (x *extractor) tokenTree(tree node) expr {
	x.OpenScope(extract.BlockScope)
	s := x.scan(tree)
	value := s.expression(nil)
	for len(s.tokens) > 0 {
		s.expression(nil)
	}
	x.CloseScope()
	return value
}

// peek returns the text of the next token, or the opening bracket of a tree.
func (s *scanner) peek() string {
	switch {
	case len(s.tokens) == 0:
		return ""
	case s.tokens[0].Kind() == "token_tree":
		return s.tokens[0].Text()[:1]
	}
	return s.tokens[0].Text()
}

func (s *scanner) next() (token node) {
	if len(s.tokens) > 0 {
		token, s.tokens = s.tokens[0], s.tokens[1:]
	}
	return token
}

func (s *scanner) accept(text string) bool {
	found := s.peek() == text
	if found {
		s.next()
	}
	return found
}

// expression reads up to and including a comma or a semicolon. Its value is known if it is one operand.
func (s *scanner) expression(expected func() expr) expr {
	if s.accept("move"); s.peek() == "||" || s.peek() == "|" {
		return s.closure(expected)
	}
	value, operands := unknown, 0
	for len(s.tokens) > 0 && !s.accept(",") && !s.accept(";") {
		switch {
		case s.accept("&") || s.accept("*") || s.accept("mut"):
		case s.accept("let"):
			s.accept("mut")
			if name := s.next(); s.accept("=") && name.Kind() == "identifier" {
				s.Let(name.Text(), unknown, s.postfix(s.primary()))
			} else {
				s.Let(name.Text(), unknown, unknown)
			}
		case s.accept("fn") || s.accept("struct") || s.accept("#"): // what follows is not a call
			s.next()
		default:
			value, operands = s.postfix(s.primary()), operands+1
		}
	}
	if operands != 1 {
		return unknown
	}
	return value
}

func (s *scanner) closure(expected func() expr) expr {
	wanted := unknown
	if expected != nil {
		wanted = expected()
	}
	open := s.next()
	return s.Lambda(open, func() {
		for position := 0; open.Text() == "|" && len(s.tokens) > 0 && !s.accept("|"); {
			switch token := s.next(); {
			case token.Text() == ",":
				position++
			case token.Kind() == "identifier":
				s.Parameter(token.Text(), s.At(facts.OpParamOf, 0, wanted, position), 0)
			default:
				s.bindUnknown(token)
			}
		}
	}, func() expr {
		if strings.HasPrefix(s.peek(), "|") || s.peek() == "move" {
			return unknown // a run of these would nest without any brackets to bound it
		}
		return s.expression(nil)
	})
}

func (s *scanner) bindUnknown(pattern node) {
	for token := range pattern.Children() {
		if s.bindUnknown(token); token.Kind() == "identifier" && !isCapitalized(token.Text()) {
			s.Let(token.Text(), unknown, unknown)
		}
	}
}

func (s *scanner) primary() expr {
	if s.peek() == "." || s.peek() == "::" {
		return unknown
	}
	switch token := s.next(); token.Kind() {
	case "token_tree", "token_repetition":
		if value := s.tokenTree(token); token.Text()[0] == '(' && !token.Child(",").Exists() {
			return value
		}
	case "identifier", "self", "super", "crate", "primitive_type", "metavariable", "union", "default":
		return s.named(token)
	default:
		return s.literal(token)
	}
	return unknown
}

// named reads the path that starts with a name, and the arguments if it is called.
func (s *scanner) named(name node) expr {
	owner := extract.None
	for s.skipTypeArguments(); s.accept("::"); s.skipTypeArguments() {
		switch {
		case name.Kind() == "metavariable" && name.Text() != "$crate":
			owner = unknown
		case owner == extract.None:
			owner = s.head(name, false)
		case isCapitalized(name.Text()):
			owner = s.UseMember(owner, name, facts.References, qualifier)
		default:
			owner = s.Select(owner, name.Text(), qualifier)
		}
		name = s.next()
	}
	kind, mode := facts.References, facts.Mode(0)
	switch next := s.peek(); {
	case name.Kind() == "metavariable" || !name.Exists():
		return unknown
	case next == "!" && len(s.tokens) > 1 && s.tokens[1].Kind() == "token_tree":
		s.next()
		return s.invocation(owner, name, s.next())
	case owner == extract.None && (isWrapper(name.Text()) || next == ":" || next == "=" || name.Text() == "None"):
		return s.Free(name.Text(), 0)
	case next == "(":
		kind, mode = facts.Calls, calledAs(name)
	case owner == extract.None && !isCapitalized(name.Text()) && !s.Bound(name.Text()):
		return unknown // it may be any word of the macro's own syntax
	}
	if owner == extract.None {
		return s.path(name, kind, mode)
	}
	return s.UseMember(owner, name, kind, mode)
}

func (s *scanner) skipTypeArguments() {
	if s.peek() != "::" || len(s.tokens) < 2 || s.tokens[1].Text() != "<" {
		return
	}
	s.next()
	for depth := 0; len(s.tokens) > 0; {
		if token := s.next(); slices.Contains([]string{"<", "<<", ">", ">>"}, token.Text()) {
			if depth += strings.Count(token.Text(), "<") - strings.Count(token.Text(), ">"); depth <= 0 {
				return
			}
		}
	}
}

func (s *scanner) postfix(value expr) expr {
	for {
		switch s.peek() {
		case "(":
			value = s.arguments(value, s.next())
		case "[":
			index := s.next()
			if key := s.tokenTree(index); !strings.Contains(index.Text(), "..") {
				value = s.Invoke(value, "index", key)
			}
		case "?":
			s.next()
			value = s.try(value)
		case ".", "::":
			s.next()
			value = s.member(value, s.next())
		default:
			return value
		}
	}
}

func (s *scanner) member(receiver expr, name node) expr {
	switch s.skipTypeArguments(); {
	case name.Text() == "await":
		return s.Wrap(facts.OpAwait, receiver)
	case name.Kind() == "metavariable" || name.Kind() == "token_tree" || !name.Exists():
		return unknown
	case s.peek() == "(":
		return s.UseMember(receiver, name, facts.Calls, facts.Called)
	}
	return s.field(receiver, name)
}

func (s *scanner) arguments(callee expr, tree node) expr {
	call := s.StartCall(facts.OpCall, callee)
	for inner := s.scan(tree); len(inner.tokens) > 0; {
		call.Push(inner.expression(call.Expected))
	}
	return call.End()
}
