package edits

import (
	"slices"
	"strings"
	"testing"

	"github.com/trace/trace/core/redact"
	"github.com/trace/trace/core/refactor"
)

// FuzzDiff applies the hunks of an edit to the old text, which must give the new one. With secrets hidden there are as many.
func FuzzDiff(f *testing.F) {
	f.Add("a\npassword = 's3cr3t!x'\nb", "new\na\nword = 's3cr3t!x'\nb\n")
	f.Add("", strings.Repeat("line\n", 30))
	f.Fuzz(func(t *testing.T, before, after string) {
		file := refactor.File{Before: strings.ToValidUTF8(before, ""), After: strings.ToValidUTF8(after, "")}
		linesOf := func(text string) (lines []string) {
			for line := range strings.Lines(text) {
				lines = append(lines, strings.TrimSuffix(line, "\n"))
			}
			return lines
		}
		hunks, old, at := hunksOf(file, func(text string) string { return text }), linesOf(file.Before), 0
		var got []string
		for _, h := range hunks {
			if h.Line > 0 {
				got, at = append(got, old[at:h.Line-1]...), h.Line-1
			}
			for line := range strings.SplitSeq(h.Diff, "\n") {
				if line[0] != '+' {
					at++
				}
				if line[0] != '-' {
					got = append(got, line[1:])
				}
			}
		}
		if got = append(got, old[at:]...); !slices.Equal(got, linesOf(file.After)) {
			t.Errorf("%+v gives %q", hunks, got)
		}
		if hidden := hunksOf(file, new(redact.Redactor).Text); len(hidden) != len(hunks) {
			t.Errorf("%+v became %+v", hunks, hidden)
		}
	})
}
