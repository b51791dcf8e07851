module github.com/trace/trace/server

go 1.26

require github.com/trace/trace/core v0.1.0

replace github.com/trace/trace/core => ../core

require github.com/trace/trace/parsers-wasm v0.1.0

replace github.com/trace/trace/parsers-wasm => ../parsers-wasm
