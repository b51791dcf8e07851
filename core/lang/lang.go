// Package lang describes a programming language to the indexer. Each language
// is a package below this one, so a program links in only those that it names.
package lang

import (
	"github.com/trace/trace/core/internal/extract"
	"github.com/trace/trace/core/internal/link"
	"github.com/trace/trace/core/internal/syntax"
	parsers "github.com/trace/trace/parsers-wasm"
)

// A Language is a family of dialects whose files can refer to each other.
type Language struct {
	Dialects []Dialect
	// Extract describes a syntax tree to the builder.
	Extract extract.Func
	// Rules tell the resolver how the language differs from others.
	Rules *link.Rules
	// Syntax gives roles to the nodes of bodies. Without it the language has no control or data flow.
	Syntax *syntax.Table
}

// A Dialect is the files that one grammar parses.
type Dialect struct {
	Name       string   // unique, such as "tsx"
	Label      string   // the language that people would name, such as "typescript"
	Extensions []string // with the dot; or whole names, such as "Makefile"
	Grammar    *parsers.Grammar
	// Mask, if set, returns the code that is embedded in a text, with the rest blanked. It keeps the length and the lines.
	Mask func(text []byte) []byte
	// Mend, if set, is given a text that the grammar found errors in. It returns a copy
	// of the same length in which valid syntax that the grammar lacks is masked, or nil.
	Mend func(text []byte) []byte
	// Prepare, if set, is like Mend for every text, and returns the text itself if nothing is masked. The extractor reads the original.
	Prepare func(text []byte) []byte
}
