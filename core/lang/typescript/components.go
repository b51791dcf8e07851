package typescript

import (
	"bytes"
	"strings"

	"github.com/trace/trace/core/internal/extract"
	"github.com/trace/trace/core/internal/facts"
)

// A component file is markup with script in it. It is parsed as the TypeScript
// that is left when the rest is blanked, so that all of it keeps its place: each
// script as it stands, each expression of the template as a statement, and each
// tag of a component as the statement `~Name`, which the extractor takes for a call.
type component struct {
	text, code []byte
	at         int
	// braces says that any { starts an expression, as in Svelte and Astro, rather than only {{.
	braces bool
}

func maskVue(text []byte) []byte    { return mask(text, false) }
func maskBraces(text []byte) []byte { return mask(text, true) }

func mask(text []byte, braces bool) []byte {
	c := component{text: text, code: extract.Blank(text), braces: braces}
	if fence := []byte("---"); braces && bytes.HasPrefix(text, fence) { // Astro's front matter
		c.at = len(fence)
		c.keep(c.until("\n---"))
	}
	for c.at < len(text) {
		switch rest := text[c.at:]; {
		case bytes.HasPrefix(rest, []byte("<!--")):
			c.until("-->")
		case rest[0] == '<':
			c.tag()
		case rest[0] == '{' && braces:
			c.block()
		case bytes.HasPrefix(rest, []byte("{{")):
			c.at += len("{{")
			c.keep(c.until("}}"))
		default:
			c.at++
		}
	}
	return c.code
}

// until moves past the next delimiter, and returns the bounds of what came before it.
func (c *component) until(delimiter string) (start, end int) {
	before, _, _ := bytes.Cut(c.text[c.at:], []byte(delimiter))
	start, end = c.at, c.at+len(before)
	c.at = min(end+len(delimiter), len(c.text))
	return start, end
}

// keep makes a statement of the text between two offsets, using the byte on either side.
func (c *component) keep(start, end int) {
	if start >= end {
		return
	}
	copy(c.code[start:end], c.text[start:end])
	c.separate(start - 1)
	c.separate(end)
}

func (c *component) separate(at int) {
	if at >= 0 && at < len(c.code) && c.code[at] == ' ' {
		c.code[at] = ';'
	}
}

// word reads a tag's or an attribute's name.
func (c *component) word() string {
	start := c.at
	for c.at < len(c.text) && !strings.ContainsRune(" \t\r\n=<>/{\"'", rune(c.text[c.at])) {
		c.at++
	}
	return string(c.text[start:c.at])
}

func (c *component) tag() {
	start := c.at
	c.at++
	name := c.word()
	if name == "" {
		return
	}
	if isComponent := isCapitalized(name) || !c.braces && strings.Contains(name, "-"); isComponent && !strings.Contains(name, ":") {
		copy(c.code[start:], "~"+strings.ReplaceAll(name, "-", "_"))
		c.separate(start - 1)
		c.separate(c.at)
	}
	c.attributes()
	switch {
	case bytes.HasSuffix(c.text[:c.at], []byte("/>")):
	case name == "style":
		c.until("</style")
	case name == "script" && !bytes.Contains(c.text[start:c.at], []byte("json")):
		end := c.at
		c.keep(c.until("</script"))
		if module := "export{}"; !bytes.ContainsRune(c.text[start:start+len(module)], '\n') && end-start >= len(module) {
			copy(c.code[start:], module) // its names are its own, even if it imports nothing
		}
	}
}

// attributes reads up to the end of a tag.
func (c *component) attributes() {
	name := ""
	for c.at < len(c.text) {
		switch b := c.text[c.at]; {
		case b == '>':
			c.at++
			return
		case b == '{' && c.braces:
			c.block()
		case (b == '"' || b == '\'') && !c.braces:
			c.at++
			start, end := c.until(string(b))
			c.directive(name, start, end)
		case b == '"':
			for c.at++; c.at < len(c.text) && c.text[c.at] != b; {
				if c.text[c.at] == '{' {
					c.block()
				} else {
					c.at++
				}
			}
			c.at++
		default:
			if word := c.word(); word != "" {
				name = word
			} else {
				c.at++
			}
		}
	}
	c.at = len(c.text)
}

// directive keeps the value of a Vue attribute, if that is an expression.
func (c *component) directive(name string, start, end int) {
	switch value := c.text[start:end]; {
	case name == "v-for":
		if at := max(bytes.Index(value, []byte(" in ")), bytes.Index(value, []byte(" of "))); at >= 0 {
			c.keep(start+at+len(" in "), end)
		}
	case name == "" || strings.HasPrefix(name, "v-slot"):
	case name[0] == ':' || name[0] == '@' || strings.HasPrefix(name, "v-"):
		c.expression(start, end)
	}
}

// expression is keep for what may be an object literal, which as a statement would be a block.
func (c *component) expression(start, end int) {
	c.keep(start, end)
	if start < end && c.text[start] == '{' && end < len(c.code) && c.code[start-1] == ';' && c.code[end] == ';' {
		c.code[start-1], c.code[end] = '(', ')'
		c.separate(start - 2)
		c.separate(end + 1)
	}
}

// block reads {expression}, or one of Svelte's {#if expression} and the like.
func (c *component) block() {
	start, depth := c.at+1, 0
	for ; c.at < len(c.text); c.at++ {
		if b := c.text[c.at]; b == '{' {
			depth++
		} else if b == '}' {
			if depth--; depth == 0 {
				break
			}
		}
	}
	end := c.at
	c.at = min(end+1, len(c.text))
	if start >= end {
		return
	}
	inner := string(c.text[start:end])
	if keyword, rest, _ := strings.Cut(inner, " "); strings.ContainsRune("#:/@", rune(inner[0])) {
		if keyword == ":else" {
			rest = strings.TrimPrefix(rest, "if ")
		} else if keyword[0] == ':' || keyword == "#snippet" {
			return
		}
		start = end - len(rest)
		for _, binding := range [...]string{" as ", " then "} {
			rest, _, _ = strings.Cut(rest, binding)
		}
		end = start + len(rest)
	} else if strings.HasPrefix(inner, "...") {
		start += len("...")
	}
	c.expression(start, end)
}

// componentTag describes the statement `~Name`, and reports whether n is one.
func (x *extractor) componentTag(n node) bool {
	tag := extract.First(n)
	if !strings.HasPrefix(tag.Text(), "~") || tag.Kind() != "unary_expression" || x.InFunction() {
		return false
	}
	x.isModule = true
	name := tag.Field("argument")
	if name.Kind() != "identifier" {
		x.operand(name, facts.Calls, unknown)
		return true
	}
	var pascal strings.Builder // <my-button> is MyButton
	for part := range strings.SplitSeq(name.Text(), "_") {
		pascal.WriteString(strings.ToUpper(part[:min(1, len(part))]) + part[min(1, len(part)):])
	}
	x.Refer(x.Global(pascal.String()), name, facts.Calls)
	return true
}
