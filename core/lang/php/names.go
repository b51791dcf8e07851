package php

import (
	"cmp"
	"strings"

	"github.com/trace/trace/core/internal/extract"
	"github.com/trace/trace/core/internal/facts"
)

type (
	node = extract.Node
	expr = extract.Expr
)

const unknown = extract.Unknown

// An extractor describes one file. All of it declares into the first namespace that it names.
type extractor struct {
	*extract.Builder
	// uses maps each imported name to the full one. Functions and constants are imported apart from classes.
	uses   map[use]string
	class  facts.DeclID
	parent expr // an instance of the class that it extends
	doc    node // the comment above the statement or member at hand
}

type use struct {
	name    string
	isClass bool
}

func describe(b *extract.Builder, tree *extract.Tree) {
	x := &extractor{Builder: b, uses: map[use]string{}}
	x.statements(tree.Root())
}

func lastPart(name string) string { return name[strings.LastIndex(name, separator)+1:] }

// absolute returns the declaration that has a full name.
func (x *extractor) absolute(name string) expr {
	name = strings.TrimPrefix(name, separator)
	member := lastPart(name)
	return x.Import(cmp.Or(strings.TrimSuffix(name[:len(name)-len(member)], separator), separator), member, 0)
}

// named returns what a name means here. A function or a constant that its namespace lacks is a global one.
func (x *extractor) named(name string, isClass bool) expr {
	first, rest, isQualified := strings.Cut(name, separator)
	full, isImported := x.uses[use{first, isClass || isQualified}]
	switch {
	case first == "":
		return x.absolute(rest)
	case isImported:
		return x.absolute(full + name[len(first):])
	case first == "namespace" && isQualified:
		return x.absolute(x.File.Package + separator + rest)
	case isClass || isQualified:
		return x.absolute(x.File.Package + separator + name)
	}
	return x.Global(name)
}

// refer describes the name at a node, and returns what it means.
func (x *extractor) refer(n node, isClass bool, kind facts.EdgeKind) expr {
	e := x.named(n.Text(), isClass)
	_, end := n.Span()
	x.ReferAt(e, end-uint32(len(lastPart(n.Text()))), kind)
	return e
}

func isName(n node) bool {
	kind := n.Kind()
	return kind == "name" || kind == "qualified_name" || kind == "relative_name"
}

// ownClass returns an instance of what self, static or parent stands for.
func (x *extractor) ownClass(word string) (expr, bool) {
	switch {
	case word == "parent":
		return x.parent, true
	case word != "self" && word != "static" && word != "$this":
		return unknown, false
	case x.class == 0:
		return unknown, true
	case word == "self":
		return x.Of(facts.OpObject, x.class), true
	}
	return x.Of(facts.OpSelf, x.class), true
}

// classAt describes what stands before `::` or after `new`, and returns the class as a value.
func (x *extractor) classAt(n node, kind facts.EdgeKind) expr {
	if instance, ok := x.ownClass(n.Text()); ok {
		if kind == facts.Calls && x.class != 0 && n.Text() != "parent" {
			x.Refer(x.Of(facts.OpDecl, x.class), n, kind)
		}
		return x.Wrap(facts.OpClassOf, instance)
	}
	if isName(n) {
		return x.refer(n, true, kind)
	}
	return x.expr(n)
}

func (x *extractor) namespace(n node) {
	x.File.Package = cmp.Or(x.File.Package, n.Field("name").Text())
	x.statements(n.Field("body"))
}

// imports describes `use A\B, C as D;` and `use function A\{b, c};`.
func (x *extractor) imports(n node) {
	prefix, clauses := "", n
	if group := n.Field("body"); group.Exists() {
		prefix, clauses = n.Child("namespace_name").Text()+separator, group
	}
	isClass := !n.Field("type").Exists()
	for clause := range clauses.Children() {
		if clause.Kind() != "namespace_use_clause" {
			continue
		}
		if kind := clause.Field("type").Exists(); kind || prefix != "" {
			isClass = !kind && !n.Field("type").Exists()
		}
		name := extract.First(clause)
		full := prefix + name.Text()
		x.uses[use{cmp.Or(clause.Field("alias").Text(), lastPart(full)), isClass}] = full
		_, end := name.Span()
		x.ReferAt(x.absolute(full), end-uint32(len(lastPart(name.Text()))), facts.Imports)
	}
}
