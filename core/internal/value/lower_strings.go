package value

import (
	"slices"
	"strconv"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/syntax"
)

// quoted lowers a string or a symbol, with the code in it.
func (l *lowerer) quoted(n *syntax.Node) *expr {
	if len(n.Children) == 0 {
		return l.text(n, strings.Trim(strings.TrimLeft(n.Text(), "@:"), "\"'`"))
	}
	var parts []*expr
	var known strings.Builder
	add := func(e *expr) {
		parts = append(parts, l.text(n, known.String()), e)
		known.Reset()
	}
	for i := 0; i < len(n.Children); i++ {
		switch child := n.Children[i]; {
		case strings.HasSuffix(child.Kind, "_start") || strings.HasSuffix(child.Kind, "_end") || child.Kind == "interpolation_quote":
		case l.dialect == "kotlin" && child.Text() == "$" && i+1 < len(n.Children): // The grammar reads "$name" as text.
			i++
			next := *n.Children[i]
			rest := strings.TrimLeftFunc(next.Text(), graph.IsNamePart)
			next.End -= uint32(len(rest))
			add(l.name(opName, &next, &next))
			known.WriteString(rest)
		case strings.HasSuffix(child.Kind, "_content") || strings.HasSuffix(child.Kind, "_fragment") || child.Kind == "escape_sequence":
			known.WriteString(unescaped(child))
		case child.Kind == "interpolation" || child.Kind == "template_substitution":
			inner := slices.IndexFunc(child.Children, func(c *syntax.Node) bool { return c.Kind != "interpolation_brace" })
			if inner >= 0 {
				add(l.lower(child.Children[inner]))
			}
		default:
			add(l.lower(child))
		}
	}
	if parts == nil {
		return l.text(n, known.String())
	}
	return l.expr(opJoin, n, append(parts, l.text(n, known.String()))...)
}

func unescaped(n *syntax.Node) string {
	switch text := n.Text(); {
	case n.Kind == "escape_interpolation":
		return text[:1]
	case n.Kind != "escape_sequence":
	case text == `\'` || text == `\/` || text == "\\`" || text == `\$`:
		return text[1:]
	default:
		if plain, err := strconv.Unquote(`"` + text + `"`); err == nil {
			return plain
		}
	}
	text, at := "", n.Start
	for _, escape := range n.Children {
		text, at = text+n.Tree.Source[at:escape.Start]+unescaped(escape), escape.End
	}
	return text + n.Tree.Source[at:n.End]
}

// captures passes a Rust format! the variables that its template names, as keywords.
func (l *lowerer) captures(call *expr, template *syntax.Node) {
	text := template.Text()
	for at := range len(text) {
		rest := strings.TrimLeftFunc(text[at+1:], graph.IsNamePart)
		if length := len(text) - at - 1 - len(rest); text[at] == '{' && length > 0 {
			name := &syntax.Node{Tree: template.Tree, Start: template.Start + uint32(at+1), End: template.Start + uint32(at+1+length)}
			variable := l.name(opName, name, name)
			if key, ok := l.names[variable.text]; ok && variable.to == nil {
				variable.to = &target{key: key}
			}
			call.args = append(call.args, l.expr(opPair, name, l.text(name, name.Text()), variable))
		}
	}
}
