module github.com/trace/trace/parsers-wasm

go 1.26.0

require (
	github.com/klauspost/compress v1.21.0
	github.com/tetratelabs/wazero v1.12.0
)

require golang.org/x/sys v0.51.0
