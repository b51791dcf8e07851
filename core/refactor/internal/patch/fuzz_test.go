package patch_test

import (
	"bytes"
	"testing"
	"unicode/utf8"

	"github.com/trace/trace/core/internal/files"
	"github.com/trace/trace/core/refactor/internal/patch"
)

// FuzzEncode replaces a part of a file in any encoding. It must then decode to the text that was meant.
func FuzzEncode(f *testing.F) {
	for _, raw := range []string{"\uFEFFé = 1\r\nb = 2\r\n", "\xFF\xFEa\x00\r\x00\n\x00b\x00", "\xFE\xFF\x00a\xD8\x3D\xDE\x00", "caf\xe9 = 1\rb\r"} {
		f.Add([]byte(raw), uint(2), uint(1))
	}
	f.Fuzz(func(t *testing.T, raw []byte, at, length uint) {
		text := string(files.Decode(raw))
		start := at % uint(len(text)+1)
		end := start + length%(uint(len(text))-start+1)
		if !utf8.ValidString(text) {
			t.Fatalf("it decodes to %q", text)
		} else if !utf8.ValidString(text[start:end]) || !utf8.ValidString(text[:start]) {
			return
		}
		if same, err := patch.Encode(raw, nil); err == nil && !bytes.Equal(same, raw) {
			t.Fatalf("with no edit it became %q", same)
		}
		edited, err := patch.Encode(raw, []patch.Splice{{Start: uint32(start), End: uint32(end), Text: "new\nlines"}})
		if got, want := string(files.Decode(edited)), text[:start]+"new\nlines"+text[end:]; err == nil && got != want {
			t.Errorf("it became %q, which decodes to %q, want %q", edited, got, want)
		}
	})
}
