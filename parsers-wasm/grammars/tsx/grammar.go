// Package tsx holds the tsx grammar.
package tsx

import (
	_ "embed"

	parsers "github.com/trace/trace/parsers-wasm"
)

//go:embed parser.wasm.zst
var module []byte

// Grammar is the tsx grammar.
var Grammar = parsers.NewGrammar("tsx", "0", module)
