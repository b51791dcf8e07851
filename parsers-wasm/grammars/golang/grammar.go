// Package golang holds the go grammar.
package golang

import (
	_ "embed"

	parsers "github.com/trace/trace/parsers-wasm"
)

//go:embed parser.wasm.zst
var module []byte

// Grammar is the go grammar.
var Grammar = parsers.NewGrammar("go", "0", module)
