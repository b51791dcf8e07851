// Package pattern matches code by its syntax.
//
// A pattern is code with metavariables: $NAME stands for one node, and $$$NAME for any number in a row.
// One that appears twice must match the same code twice. $_ and $$$ may match other code each time.
package pattern

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/trace/trace/core/internal/syntax"
)

// Metavariables finds them in a pattern or a replacement.
var Metavariables = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\$\$\$(?:[A-Z_][A-Z0-9_]*\b)?|\$[A-Z_][A-Z0-9_]*\b`) })

// The names that stand in for metavariables while a pattern is parsed.
const one, many = "mv_one_", "mv_many_"

// Disguise turns the metavariables of a text into names that a grammar accepts.
func Disguise(text string) string {
	return Metavariables().ReplaceAllStringFunc(text, func(variable string) string {
		if name, ok := strings.CutPrefix(variable, "$$$"); ok {
			return many + name
		}
		return one + variable[1:]
	})
}

// Variable returns the metavariable that a node of a disguised text is, as it was written, or "".
func Variable(n *syntax.Node) string {
	text := strings.TrimSuffix(n.Text(), ";")
	if strings.ContainsFunc(text, func(r rune) bool { return !isLetter(r) }) {
		return ""
	} else if name, ok := strings.CutPrefix(text, many); ok {
		return "$$$" + name
	} else if name, ok := strings.CutPrefix(text, one); ok {
		return "$" + name
	}
	return ""
}

func isLetter(r rune) bool {
	return r == '_' || r >= 0x80 || r >= '0' && r <= '9' || r|0x20 >= 'a' && r|0x20 <= 'z'
}

// A Match is a node that fits a pattern, with the nodes that each metavariable stands for.
type Match struct {
	Node     *syntax.Node
	Captures map[string][]*syntax.Node
}

// An item is a child of a node, or a token between its children.
type item struct {
	node  *syntax.Node
	token string
}

// itemsOf leaves out comments, commas and final semicolons, which say nothing that the nodes do not.
func itemsOf(n *syntax.Node) (items []item) {
	at := n.Start
	tokens := func(end uint32) {
		for _, c := range n.Tree.Source[at:max(at, end)] {
			if !strings.ContainsRune(" \t\n,", c) {
				items = append(items, item{token: string(c)})
			}
		}
	}
	for _, child := range n.Children {
		if tokens(child.Start); !child.Is(syntax.Comment) {
			if child.Kind == "statement_list" {
				items = append(items, itemsOf(child)...)
			} else {
				items = append(items, item{node: child})
			}
		}
		at = child.End
	}
	tokens(n.End)
	if last := len(items) - 1; last >= 0 && items[last].token == ";" {
		return items[:last]
	}
	return items
}

// maxSteps bounds the work on one node: several $$$ in one list can be tried in very many ways.
const maxSteps = 200_000

type matcher struct {
	captures map[string][]*syntax.Node
	steps    int
}

// Find returns the matches of a disguised pattern within a node, outer ones first. It reports false if it gave up on a node.
func Find(pattern, root *syntax.Node) (matches []Match, ok bool) {
	ok = true
	root.Walk(func(n *syntax.Node) bool {
		if isSameKind(pattern, n) {
			m := matcher{captures: map[string][]*syntax.Node{}}
			if m.node(pattern, n) {
				matches = append(matches, Match{n, m.captures})
			}
			ok = ok && m.steps <= maxSteps
		}
		return ok
	})
	return matches, ok
}

func isSameKind(a, b *syntax.Node) bool { return a.Kind == b.Kind }

func (m *matcher) node(pattern, n *syntax.Node) bool {
	switch {
	case pattern.Is(syntax.Literal) && !strings.Contains(pattern.Text(), one) || len(pattern.Children) == 0 && len(n.Children) == 0 && !strings.ContainsAny(pattern.Text(), "({["):
		return pattern.Text() == n.Text() && (isSameKind(pattern, n) || strings.Contains(n.Kind, "identifier")) || isSameString(pattern, n)
	case !isSameKind(pattern, n):
		return false
	}
	return m.list(itemsOf(pattern), itemsOf(n))
}

// isSameString reports whether two strings differ only in their quotes.
func isSameString(a, b *syntax.Node) bool {
	return a.Kind == "string" && b.Kind == "string" && len(a.Text()) > 1 && len(b.Text()) > 1 && strings.Contains(`'"`, a.Text()[:1]) && strings.Contains(`'"`, b.Text()[:1]) &&
		a.Text()[1:len(a.Text())-1] == b.Text()[1:len(b.Text())-1] && !strings.Contains(a.Text(), "$")
}

func (m *matcher) list(wanted, given []item) bool {
	if m.steps++; len(wanted) == 0 || m.steps > maxSteps {
		return len(given) == 0 && m.steps <= maxSteps
	}
	first, variable := wanted[0], ""
	if first.node != nil {
		variable = Variable(first.node)
	}
	if strings.HasPrefix(variable, "$$$") {
		var taken []*syntax.Node
		for count := 0; ; count++ {
			if m.capture(variable, taken, wanted[1:], given[count:]) {
				return true
			} else if count == len(given) || given[count].node == nil && given[count].token != ";" {
				return false
			} else if given[count].node != nil {
				taken = append(taken, given[count].node)
			}
		}
	}
	switch {
	case len(given) == 0 || given[0].token != first.token:
		return false
	case variable != "":
		return m.capture(variable, []*syntax.Node{given[0].node}, wanted[1:], given[1:])
	}
	before := make(map[string]bool, len(m.captures))
	for name := range m.captures {
		before[name] = true
	}
	if (first.node == nil || m.node(first.node, given[0].node)) && m.list(wanted[1:], given[1:]) {
		return true
	}
	for name := range m.captures {
		if !before[name] {
			delete(m.captures, name)
		}
	}
	return false
}

// capture gives a metavariable some nodes, if the rest then matches.
func (m *matcher) capture(variable string, nodes []*syntax.Node, wanted, given []item) bool {
	if known, ok := m.captures[variable]; ok && variable != "$$$" {
		return slices.EqualFunc(known, nodes, m.node) && m.list(wanted, given)
	}
	if variable != "$_" && variable != "$$$_" {
		m.captures[variable] = nodes
	}
	if m.list(wanted, given) {
		return true
	}
	delete(m.captures, variable)
	return false
}
