package read

import (
	"cmp"
	"strings"

	"github.com/trace/trace/core/graph"
)

// A Mark is a tag, an @directive or an {{ expression }} of an Angular or a Blade template.
type Mark struct {
	// Tag or Directive is its name. An expression has neither.
	Tag, Directive string
	// Code is an expression, or what is in the brackets of a directive.
	Code       string
	Attributes []Attribute
	// Line counts from 0.
	Line int
}

// An Attribute is one of a tag's.
type Attribute struct {
	Name, Value string
	Line        int
}

type markup struct {
	rest string
	line int
}

// Marks returns those of a template. Its comments, and what Blade is told to leave as it is, have none.
func Marks(template string) (marks []Mark) {
	for m := (markup{rest: template}); m.rest != ""; {
		m.take(strings.IndexAny(m.rest, "<@{"))
		mark := Mark{Line: m.line}
		switch {
		case m.skip("{{--"):
			m.through("--}}")
		case m.skip("<!--"):
			m.through("-->")
		case m.skip("@verbatim"):
			m.through("@endverbatim")
		case m.skip("@@"):
		case m.skip("{{"):
			mark.Code = m.through("}}")
		case m.skip("@"):
			mark.Directive = m.take(strings.IndexFunc(m.rest, func(c rune) bool { return !graph.IsNamePart(c) }))
			if m.skip(" if"); m.skip("(") || m.skip(" (") {
				mark.Code = m.take(endOf(m.rest, ")"))
			}
		case m.skip("<"):
			if mark.Tag = m.word(); mark.Tag != "" && graph.IsNamePart(rune(mark.Tag[0])) {
				mark.Attributes = m.attributes()
			}
		default:
			m.skip("{")
		}
		if mark.Tag+mark.Code != "" {
			marks = append(marks, mark)
		}
	}
	return marks
}

// take returns the next bytes, or for a negative length all.
func (m *markup) take(length int) (taken string) {
	if length < 0 {
		length = len(m.rest)
	}
	taken, m.rest = m.rest[:length], m.rest[length:]
	m.line += strings.Count(taken, "\n")
	return taken
}

func (m *markup) skip(prefix string) (ok bool) {
	m.rest, ok = strings.CutPrefix(m.rest, prefix)
	return ok
}

func (m *markup) through(delimiter string) string {
	defer m.skip(delimiter)
	return m.take(strings.Index(m.rest, delimiter))
}

func (m *markup) word() string { return m.take(strings.IndexAny(m.rest, " \t\r\n=<>/\"'{")) }

func (m *markup) attributes() (attributes []Attribute) {
	for m.rest != "" && m.rest[0] != '<' && !m.skip(">") {
		a := Attribute{Line: m.line}
		if m.skip("{{") {
			m.through("}}")
		} else if m.skip("{") { // Svelte's {name} and {...all}
			a.Name = cmp.Or(m.braced(), "{}")
			attributes = append(attributes, a)
		} else if a.Name = m.word(); a.Name == "" {
			m.take(1)
		} else {
			if m.skip(`="`) {
				a.Value = m.through(`"`)
			} else if m.skip("='") {
				a.Value = m.through("'")
			} else if m.skip("={") {
				a.Value = m.braced()
			}
			attributes = append(attributes, a)
		}
	}
	return attributes
}

func (m *markup) braced() string {
	defer m.skip("}")
	return m.take(endOf(m.rest, "}"))
}

// endOf returns where the first of some bytes is that is outside brackets and quotes, or -1.
func endOf(code, ends string) int {
	depth, quote := 0, byte(0)
	for i := 0; i < len(code); i++ {
		switch b := code[i]; {
		case quote != 0 && b == '\\':
			i++
		case quote != 0:
			if b == quote {
				quote = 0
			}
		case depth == 0 && strings.IndexByte(ends, b) >= 0:
			return i
		case b == '\'' || b == '"':
			quote = b
		case b == '(' || b == '[' || b == '{':
			depth++
		case b == ')' || b == ']' || b == '}':
			depth--
		}
	}
	return -1
}

// StringArgument returns the argument of a directive at a position, if that is a plain string.
func (m Mark) StringArgument(position int) string {
	code := markup{rest: m.Code}
	for range position {
		code.take(endOf(code.rest, ","))
		code.skip(",")
	}
	arg := strings.TrimSpace(code.take(endOf(code.rest, ",")))
	if len(arg) < 2 || !strings.Contains(`'"`, arg[:1]) || strings.ContainsAny(arg[1:len(arg)-1], `'"$`) {
		return ""
	}
	return arg[1 : len(arg)-1]
}

// FreeNames returns the names in a template's expression that are neither members of something nor within quotes.
func FreeNames(code string) (names []string) {
	for m := (markup{rest: code}); m.rest != ""; {
		isMember := !m.skip("this.") && m.skip(".")
		if m.rest == "" {
			break
		} else if quote := m.rest[:1]; quote == "'" || quote == `"` {
			m.take(1)
			m.through(quote)
		} else if name := m.take(strings.IndexFunc(m.rest, func(c rune) bool { return !graph.IsNamePart(c) })); name == "" {
			m.take(1)
		} else if !isMember {
			names = append(names, name)
		}
	}
	return names
}
