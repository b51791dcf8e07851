package csharp

import (
	"slices"
	"strings"

	"github.com/trace/trace/core/internal/extract"
	"github.com/trace/trace/core/internal/facts"
)

type (
	node = extract.Node
	expr = extract.Expr
)

const unknown = extract.Unknown

// An extractor describes one file. A variable keeps the type that it was declared
// with, so it follows no control flow.
type extractor struct {
	*extract.Builder
	// this and base are the receiver and the first base of the open type. result is what the open function should return.
	this, base, result expr
}

func describe(b *extract.Builder, tree *extract.Tree) {
	x := &extractor{Builder: b}
	x.Receivers = x.List(x.Import(facts.Opened, "", 0))
	x.namespaceBody(flatten(nil, tree.Root()), "")
}

// flatten appends the children of n, and in place of a condition or an error what is within it.
func flatten(items []node, n node) []node {
	for child := range n.Children() {
		switch child.Kind() {
		case "preproc_if", "preproc_elif", "preproc_else", "global_statement", "ERROR":
			items = flatten(items, child)
		case "comment":
		default:
			if child.FieldName() != "condition" {
				items = append(items, child)
			}
		}
	}
	return items
}

// namespaceBody describes the items of the namespace of that full name, or of the file.
func (x *extractor) namespaceBody(items []node, name string) {
	var usings []expr
	for _, item := range items {
		if item.Kind() == "using_directive" {
			usings = x.using(usings, item, name)
		}
	}
	// What a namespace declares hides what it imports.
	own := extract.None
	if name != "" {
		own = x.Import(name, "", 0)
	}
	x.Within(func() { x.namespaceMembers(items, name) }, slices.Insert(usings, 0, own)...)
}

func (x *extractor) namespaceMembers(items []node, name string) {
	var statements []node
	for i, item := range items {
		switch kind := item.Kind(); {
		case kind == "file_scoped_namespace_declaration":
			x.namespace(item, dotted(item.Field("name")), name, items[i+1:])
			return
		case kind == "namespace_declaration":
			x.namespace(item, dotted(item.Field("name")), name, flatten(nil, item.Field("body")))
		case kind == "block" || strings.HasSuffix(kind, "_statement"):
			statements = append(statements, item)
		default:
			x.member(item)
		}
	}
	x.block(statements)
}

// namespace declares, one within another, each part of a dotted name.
func (x *extractor) namespace(n node, name, outer string, items []node) {
	part, rest, nests := strings.Cut(name, ".")
	full := strings.TrimPrefix(outer+"."+part, ".")
	id := x.Member(extract.Spec{Kind: facts.Namespace, Flags: facts.Exported, Name: part, At: n.Field("name"), Whole: n, Body: n.Field("body")})
	if !n.Field("body").Exists() {
		x.Decl(id).End, x.Decl(id).LastLine = x.Decl(0).End, x.Decl(0).LastLine
	}
	x.Open(id, extract.MemberScope)
	if nests {
		x.Within(func() { x.namespace(n, rest, full, items) }, x.Import(full, "", 0))
	} else {
		x.namespaceBody(items, full)
	}
	x.Close()
}

// dotted spells a qualified name without its `global::`, with each generic part as typeName does.
func dotted(n node) string {
	switch n.Kind() {
	case "qualified_name":
		return dotted(n.Field("qualifier")) + "." + dotted(n.Field("name"))
	case "alias_qualified_name":
		return dotted(n.Field("name"))
	}
	return typeName(n)
}

// using describes a directive within a namespace, and appends what it opens.
func (x *extractor) using(opened []expr, n node, namespace string) []expr {
	target, everywhere := extract.Last(n), n.Child("global").Exists()
	name := dotted(target)
	imported := x.Import(name, "", 0)
	if alias := n.Field("name"); alias.Exists() {
		s := extract.Spec{Kind: facts.Type, Flags: facts.Transparent, At: alias, Whole: n, InFile: true}
		if !everywhere {
			s.Flags |= facts.FileScoped
		}
		if kind := target.Kind(); kind != "identifier" && kind != "qualified_name" || strings.Contains(name, "`") {
			typ := x.typ(target)
			x.Decl(x.Member(s)).Type = typ
			return opened
		}
		s.Kind, s.Flags = facts.Alias, s.Flags&facts.FileScoped
		x.Decl(x.Member(s)).Value = imported
		x.Refer(imported, target, facts.Imports)
		return opened
	}
	x.Refer(imported, target, facts.Imports)
	if everywhere {
		x.TellLayout(name, n)
		return opened
	}
	for ; namespace != ""; namespace = namespace[:max(0, strings.LastIndexByte(namespace, '.'))] {
		opened = append(opened, x.Import(namespace+"."+name, "", 0))
	}
	return append(opened, imported)
}
