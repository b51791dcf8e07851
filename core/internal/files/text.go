package files

import (
	"bytes"
	"path"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode returns the bytes of a file as valid UTF-8 with LF line ends and no byte
// order mark, which also tells UTF-16. The result may share memory with raw.
func Decode(raw []byte) []byte {
	text := raw
	if bytes.HasPrefix(raw, []byte("\uFEFF")) || !utf8.Valid(raw) {
		text, _, _ = transform.Bytes(unicode.BOMOverride(transform.Nop), raw)
		text = bytes.ToValidUTF8(text, []byte("\uFFFD"))
	}
	switch {
	case bytes.IndexByte(text, '\r') < 0:
		return text
	case bytes.IndexByte(text, '\n') < 0: // elsewhere a lone CR ends no line, for git and for editors
		return bytes.ReplaceAll(text, []byte("\r"), []byte("\n"))
	}
	return bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n"))
}

// Unfit returns the reason to skip a file that has this decoded text, or "".
func Unfit(name string, text []byte) string {
	const head = 8000 // as far as git looks
	// One NUL may be a separator in a string literal. Binary data has more.
	if bytes.Count(text[:min(len(text), head)], []byte{0}) > 1 {
		return reasonBinary
	}
	switch path.Ext(name) {
	case ".js", ".mjs", ".cjs", ".css":
		if minified(text) {
			return reasonMinified
		}
	}
	return ""
}

// minified reports whether most of a text is long lines full of statements. A
// long string, such as an inlined image, does not make a file minified.
func minified(text []byte) bool {
	const longLine, longestStatement = 500, 200
	packed := 0
	for line := range bytes.Lines(text) {
		if len(line) > longLine && (bytes.Count(line, []byte(";"))+bytes.Count(line, []byte("{")))*longestStatement > len(line) {
			packed += len(line)
		}
	}
	return packed > len(text)/2
}
