module github.com/trace/trace/parsers-wasm

go 1.26
