// Package outline teaches the indexer the languages that it does not link: their
// symbols and their imports of other files, each described by a few rules.
package outline

import (
	"slices"
	"strings"

	"github.com/trace/trace/core/internal/extract"
	"github.com/trace/trace/core/internal/facts"
)

type node = extract.Node

// A rule says that nodes of some kinds declare a symbol, or import a file.
type rule struct {
	nodes string // kinds, separated by spaces
	kind  facts.Kind
	name  route
	// when, if set, must lead somewhere too. If is is set as well, it lists the texts that it may lead to.
	when route
	is   string
	// depth, if set, is how many symbols may lie around it, plus one.
	depth int
	// through, if set, leads to the last node of the name, which is then made of several.
	through route
	// omit keeps the nodes from the rules after this one, and makes no symbol.
	omit bool
}

// imports is the kind of a rule whose name is the specifier of another file.
const imports = facts.Alias

// A route leads from a node to one below it, by steps that are separated by spaces:
//
//	name:  the child in that field
//	a|b    the first child of one of these kinds
//	>a|b   the first descendant of one of these kinds
//	^      the first named child
//	$      the last
//	+      the second
type route string

func (r route) from(n node) node {
	for step := range strings.FieldsSeq(string(r)) {
		switch {
		case step == "^":
			n = extract.First(n)
		case step == "$":
			n = extract.Last(n)
		case step == "+":
			first := extract.First(n)
			n = find(n, false, func(child node) bool { return child.Named() && child != first })
		case strings.HasSuffix(step, ":"):
			n = n.Field(strings.TrimSuffix(step, ":"))
		default:
			kinds, deep := strings.CutPrefix(step, ">")
			n = find(n, deep, func(child node) bool { return isAmong(child.Kind(), kinds, "|") })
		}
	}
	return n
}

func isAmong(word, list, separator string) bool {
	for item := range strings.SplitSeq(list, separator) {
		if item == word {
			return true
		}
	}
	return false
}

func find(n node, deep bool, matches func(node) bool) node {
	for child := range n.All() {
		if matches(child) {
			return child
		}
		if deep {
			if found := find(child, true, matches); found.Exists() {
				return found
			}
		}
	}
	return node{}
}

// An outliner describes one file by the rules of its language.
type outliner struct {
	*extract.Builder
	rules map[string][]rule // by kind of node
	depth int
}

func indexRules(rules []rule) map[string][]rule {
	byNode := map[string][]rule{}
	for _, r := range rules {
		for kind := range strings.FieldsSeq(r.nodes) {
			byNode[kind] = append(byNode[kind], r)
		}
	}
	return byNode
}

func (o *outliner) walk(n node) {
	for child := range n.Children() {
		rules := o.rules[child.Kind()]
		if i := slices.IndexFunc(rules, func(r rule) bool { return o.applies(r, child) }); i >= 0 {
			o.apply(rules[i], child)
		} else {
			o.walk(child)
		}
	}
}

func (o *outliner) applies(r rule, n node) bool {
	condition := r.when.from(n)
	return (r.depth == 0 || o.depth < r.depth) && condition.Exists() &&
		(r.is == "" || isAmong(strings.ToLower(condition.Text()), r.is, " ")) && r.name.from(n).Exists()
}

// maxName is the length beyond which a text is no name.
const maxName = 160

// unquoted joins the words of a text by a separator, without their quotes.
func unquoted(text, separator string) string {
	text = text[:min(len(text), maxName)]
	return strings.Join(strings.Fields(strings.Map(func(c rune) rune {
		if strings.ContainsRune("\"'`", c) {
			return -1
		}
		return c
	}, strings.ToValidUTF8(text, ""))), separator)
}

func (o *outliner) apply(r rule, n node) {
	at := r.name.from(n)
	name := unquoted(at.Text(), " ")
	if r.through != "" {
		start, _ := at.Span()
		end, _ := r.through.from(n).Span()
		whole, _ := n.Span()
		name = unquoted(n.Text()[start-whole:max(start, end)-whole], ".")
	}
	if r.kind == imports {
		o.Refer(o.Import(strings.Trim(name, "<>"), "", 0), at, facts.Imports)
		return
	}
	if name == "" || r.omit {
		o.walk(n)
		return
	}
	id := o.Member(extract.Spec{Kind: r.kind, Flags: facts.Exported, Name: name, At: at, Whole: n})
	endSignatureAtLine(o.Decl(id), n, at)
	o.Open(id, extract.MemberScope)
	o.depth++
	o.walk(n)
	o.depth--
	o.Close()
}

// endSignatureAtLine makes the line of its name the signature of a declaration.
func endSignatureAtLine(d *facts.Decl, whole, name node) {
	start, _ := name.Span()
	before, after := whole.Text()[:start-d.Start], whole.Text()[start-d.Start:]
	line, _, _ := strings.Cut(after, "\n")
	d.Head = d.Start + uint32(strings.LastIndexByte(before, '\n')+1)
	d.HeadEnd = start + uint32(min(len(line), maxName))
}
