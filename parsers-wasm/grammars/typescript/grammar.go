// Package typescript holds the typescript grammar.
package typescript

import (
	_ "embed"

	parsers "github.com/trace/trace/parsers-wasm"
)

//go:embed parser.wasm.zst
var module []byte

// Grammar is the typescript grammar.
var Grammar = parsers.NewGrammar("typescript", "0", module)
