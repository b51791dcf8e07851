// Package extract is what every language's extractor shares.
package extract

import (
	"github.com/trace/trace/core/internal/facts"
	parsers "github.com/trace/trace/parsers-wasm"
)

// A Func describes the tree under root to the builder.
type Func func(b *Builder, root parsers.Node)

// A Builder makes the facts of one file after another, reusing its buffers.
// The zero value is ready, and serves one goroutine.
type Builder struct{}

// Build returns the facts of a tree, search terms included. They share no memory with it or its source.
func (b *Builder) Build(tree *parsers.Tree, describe Func) *facts.File { panic("not extracted yet") }
