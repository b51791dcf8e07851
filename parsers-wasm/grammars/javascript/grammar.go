// Package javascript holds the javascript grammar.
package javascript

import (
	_ "embed"

	parsers "github.com/trace/trace/parsers-wasm"
)

//go:embed parser.wasm.zst
var module []byte

// Grammar is the javascript grammar.
var Grammar = parsers.NewGrammar("javascript", "0", module)
