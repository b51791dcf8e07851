package c

import (
	"slices"
	"strings"

	"github.com/trace/trace/core/internal/extract"
	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/link"
	"github.com/trace/trace/core/lang/c/internal/mask"
)

func (x *extractor) include(n node) {
	if path := n.Field("path"); link.IsInclude(path.Text()) {
		x.Refer(x.Import(path.Text(), "", 0), path, facts.Imports)
		x.TellLayout(path.Text(), n)
	}
}

// define declares a macro. It yields to a true declaration of its name, which it most often only renames.
func (x *extractor) define(n node) {
	s := extract.Spec{Kind: facts.Constant, Flags: facts.FileScoped | facts.Fallback, At: n.Field("name"), Whole: n, InFile: true}
	if start, _ := n.Span(); x.variants[start] {
		s.Flags |= facts.Omissible
	}
	var params []string
	if list := n.Field("parameters"); list.Exists() {
		s.Kind, s.Body = facts.Function, n.Field("value")
		for param := range list.Children() {
			params = append(params, param.Text())
		}
	}
	id := x.Member(s)
	if s.Kind == facts.Function {
		x.Decl(id).List = x.List(x.Param("", unknown, facts.Rest))
	}
	body := n.Field("value")
	start, _ := body.Span()
	x.Credit(id, func() {
		eachName(body.Text(), func(name string, at int, isCalled bool) {
			switch {
			case slices.Contains(params, name) || strings.HasPrefix(name, "__") || isKeyword(name):
			case isCalled:
				x.ReferAt(x.Free(name, x.orExternal()), start+uint32(at), facts.Calls)
			case mask.IsMacroLike(name) || name == strings.TrimSpace(body.Text()):
				x.ReferAt(x.Free(name, 0), start+uint32(at), facts.References)
			}
		})
	})
}

// eachName calls visit for the names in the text of a directive, other than members and those that are pasted or quoted.
func eachName(text string, visit func(name string, at int, isCalled bool)) {
	var previous byte
	for at := 0; at < len(text); at++ {
		c, start := text[at], at
		switch {
		case c <= ' ' || c == '\\':
			continue
		case strings.HasPrefix(text[at:], "//"):
			return
		case strings.HasPrefix(text[at:], "/*"):
			comment, _, _ := strings.Cut(text[at:], "*/")
			at += len(comment) + 1
		case strings.HasPrefix(text[at:], "->"):
			at, c = at+1, '.'
		case strings.HasPrefix(text[at:], "::"):
			at, c = at+1, '.'
		case c == '"' || c == '\'':
			for at++; at < len(text) && text[at] != c; at++ {
				if text[at] == '\\' {
					at++
				}
			}
		case extract.IsWordByte(c):
			for at+1 < len(text) && extract.IsWordByte(text[at+1]) {
				at++
			}
			if rest := strings.TrimLeft(text[at+1:], " \t"); c > '9' && previous != '.' && previous != '#' && !strings.HasPrefix(rest, "#") {
				visit(text[start:at+1], start, strings.HasPrefix(rest, "("))
			}
		}
		previous = c
	}
}

func isKeyword(name string) bool {
	switch name {
	case "if", "else", "while", "for", "switch", "case", "return", "sizeof", "typeof", "decltype", "alignof", "defined", "catch", "throw",
		"noexcept", "operator", "static_assert", "_Pragma", "asm", "volatile", "const", "static", "extern", "inline", "NULL",
		"void", "char", "short", "int", "long", "unsigned", "float", "double", "bool":
		return true
	}
	return false
}
