module github.com/trace/trace/core

go 1.26

require github.com/trace/trace/parsers-wasm v0.1.0

replace github.com/trace/trace/parsers-wasm => ../parsers-wasm
