// Package python holds the python grammar.
package python

import (
	_ "embed"

	parsers "github.com/trace/trace/parsers-wasm"
)

//go:embed parser.wasm.zst
var module []byte

// Grammar is the python grammar.
var Grammar = parsers.NewGrammar("python", "0", module)
