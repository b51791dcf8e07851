package search

import (
	"slices"
	"strings"

	"github.com/trace/trace/core/internal/grep"
	"github.com/trace/trace/core/redact"
)

// A visibleText is a file as it may be shown.
type visibleText struct {
	text  string
	lines []string // split on first use
	// original holds the lines as they are in the file, if anything was hidden.
	original []string
}

func newVisibleText(raw string, hide func(string) string) *visibleText {
	v := &visibleText{text: raw}
	if hide != nil {
		if v.text = hide(raw); v.text != raw {
			v.original = slices.Collect(strings.Lines(raw))
		}
	}
	return v
}

func (v *visibleText) all() []string {
	if v.lines == nil {
		v.lines = slices.AppendSeq(make([]string, 0, strings.Count(v.text, "\n")+1), strings.Lines(v.text))
	}
	return v.lines
}

func lineOf(lines []string, number int) string {
	if number > len(lines) {
		return ""
	}
	return strings.TrimRight(lines[number-1], "\r\n")
}

func (v *visibleText) line(number int) string { return lineOf(v.all(), number) }

// between returns copies of those of the lines from first to last that exist.
func (v *visibleText) between(first, last int) []string {
	var lines []string
	for n := max(first, 1); n <= min(last, len(v.all())); n++ {
		lines = append(lines, strings.Clone(v.line(n)))
	}
	return lines
}

// showsMatch reports whether a line that matches in the file does so outside what was hidden.
// Were a match within a secret to count, a series of patterns could spell the secret out.
func (v *visibleText) showsMatch(number int, pattern *grep.Pattern) bool {
	return v.original == nil || v.line(number) == lineOf(v.original, number) || pattern.MatchesAround(v.line(number), redact.Mark)
}
