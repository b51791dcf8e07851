// Package extract is what every language's extractor shares. An extractor walks
// its syntax tree once, in the order of execution, and tells a [Builder] what it
// meets. The builder keeps the scopes, follows each local variable to the
// expressions that reach it, and keeps only what linking will ask for.
package extract

import (
	"bytes"
	"slices"
	"strings"

	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/terms"
	parsers "github.com/trace/trace/parsers-wasm"
)

type (
	// Tree is the syntax tree of the file being built.
	Tree = parsers.Tree
	// Node is a node of the syntax tree.
	Node = parsers.Node
	// Expr is an expression of the file being built.
	Expr = facts.ExprID
)

// MaxDepth bounds the nesting of syntax, and of the expressions that assignments
// build from one another. Real code stays far below it; what is deeper is left out.
const MaxDepth = 2000

// A Func describes a tree to the builder.
type Func func(b *Builder, tree *Tree)

// A Builder makes the facts of one file after another, reusing its buffers.
// The zero value is ready, and serves one goroutine.
type Builder struct {
	// File takes the facts about the file as a whole.
	File facts.File

	source []byte
	lines  []uint32 // the offset at which each starts
	line   int      // index of the line last asked for

	names []string
	ids   map[string]facts.Name

	expressions
	declarations
	variables
	compactor
	terms terms.Extractor
}

// Build returns the facts of a tree, search terms included. They share no memory with it or its source.
func (b *Builder) Build(tree *parsers.Tree, describe Func) *facts.File {
	b.reset(tree.Source())
	if tree.HasErrors() {
		b.File.Traits |= facts.Broken
	}
	if tree.Prune(MaxDepth) {
		b.File.Traits |= facts.TooDeep
	}
	if isGenerated(b.source) {
		b.File.Traits |= facts.Generated
	}
	describe(b, tree)

	file := b.File
	file.Package, file.Constraint = strings.Clone(file.Package), strings.Clone(file.Constraint)
	code := b.compact(&file)
	file.Complete(code, b.terms.Extract(b.source, &file))
	return &file
}

func (b *Builder) reset(source []byte) {
	b.source, b.line, b.lines = source, 0, append(b.lines[:0], 0)
	for at := 0; ; {
		length := bytes.IndexByte(source[at:], '\n') + 1
		if at += length; length == 0 || at == len(source) {
			break
		}
		b.lines = append(b.lines, uint32(at))
	}
	b.File = facts.File{Lines: uint32(len(b.lines))}
	b.names, b.ids = append(b.names[:0], ""), emptied(b.ids)
	b.resetExpressions()
	b.resetDeclarations()
	b.resetVariables()
}

// emptied returns m without entries. Clearing takes time by capacity, so a map
// that a big file has grown is dropped instead.
func emptied[K comparable, V any](m map[K]V) map[K]V {
	if m == nil || len(m) > 2048 {
		return make(map[K]V, 512)
	}
	clear(m)
	return m
}

// isGenerated looks for the notices that code generators put at the top.
func isGenerated(source []byte) bool {
	head := source[:min(len(source), 1024)]
	return bytes.Contains(head, []byte("DO NOT EDIT")) || bytes.Contains(head, []byte("@generated"))
}

// Name returns the name that stands for text.
func (b *Builder) Name(text string) facts.Name {
	id, ok := b.ids[text]
	if !ok && text != "" {
		id = facts.Name(len(b.names))
		b.ids[text] = id
		b.names = append(b.names, strings.ReplaceAll(text, "\x00", "")) // segments separate strings by NUL
		b.visible = append(b.visible, 0)
	}
	return id
}

// lineAt returns the line, from 1, that holds a byte.
func (b *Builder) lineAt(offset uint32) uint32 {
	if b.lines[b.line] > offset || b.line+1 < len(b.lines) && b.lines[b.line+1] <= offset {
		at, exact := slices.BinarySearch(b.lines, offset)
		if b.line = at - 1; exact {
			b.line = at
		}
	}
	return uint32(b.line + 1)
}

// First returns the first named child of n that is not a comment.
func First(n Node) Node {
	for child := range n.Children() {
		if !IsComment(child) {
			return child
		}
	}
	return Node{}
}

// Last returns the last named child of n that is not a comment.
func Last(n Node) (last Node) {
	for child := range n.Children() {
		if !IsComment(child) {
			last = child
		}
	}
	return last
}

// IsComment reports whether n is one of the extras that a grammar allows anywhere.
func IsComment(n Node) bool {
	kind := n.Kind()
	return strings.HasSuffix(kind, "comment") || kind == "line_continuation"
}
