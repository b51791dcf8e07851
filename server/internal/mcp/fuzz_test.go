package mcp

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
)

// FuzzFrames sends two messages with headers, and then anything. Each must arrive as one line, however the bytes trickle in.
func FuzzFrames(f *testing.F) {
	f.Add("{\r\n\"id\": 1}", "Content-Length: 2", "content-type: x\r\nContent-Length: 99999999999\r\n\r\n")
	f.Fuzz(func(t *testing.T, first, second, rest string) {
		var stream strings.Builder
		var want, got []string
		for _, message := range []string{first, second} {
			fmt.Fprintf(&stream, "Content-Length: %d\r\n\r\n%s", len(message), message)
			if line := strings.TrimSpace(strings.ReplaceAll(strings.TrimPrefix(message, "\uFEFF"), "\n", " ")); line != "" {
				want = append(want, line)
			}
		}
		in, _ := Unframe(iotest.OneByteReader(strings.NewReader(stream.String()+rest)), io.Discard)
		_ = eachLine(in, func(line []byte, _ error) error {
			got = append(got, string(line))
			return nil
		})
		if !slices.Equal(got[:min(len(got), len(want))], want) {
			t.Errorf("got %q, want %q first", got, want)
		}
	})
}
