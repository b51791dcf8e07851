package parsers

// A Grammar is one language's parser, as a compressed WASM module. Each package
// under grammars exports one, so that a program links only those that it imports.
type Grammar struct {
	name, version string
	module        []byte
}

// NewGrammar wraps a zstd-compressed module that `make grammars` built. The name
// and version become part of a folder's name in the cache.
func NewGrammar(name, version string, module []byte) *Grammar {
	return &Grammar{name, version, module}
}

// Name returns the name of the language, such as "go".
func (g *Grammar) Name() string { return g.name }

// Version returns a string that changes whenever the grammar's trees may change.
func (g *Grammar) Version() string { return g.version }
