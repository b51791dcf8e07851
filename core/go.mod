module github.com/trace/trace/core

go 1.26.0

require github.com/trace/trace/parsers-wasm v0.1.0

require (
	github.com/cespare/xxhash/v2 v2.3.0 // indirect
	github.com/klauspost/compress v1.21.0 // indirect
)

replace github.com/trace/trace/parsers-wasm => ../parsers-wasm
