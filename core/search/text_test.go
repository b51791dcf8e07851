package search_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/redact"
	"github.com/trace/trace/core/search"
)

func grep(t *testing.T, s *graph.Snapshot, q search.TextQuery) (lines []string) {
	t.Helper()
	q.Limit = 100
	result, err := search.Text(t.Context(), s, q)
	if err != nil {
		t.Fatal(err)
	}
	for _, l := range result.Lines {
		lines = append(lines, fmt.Sprintf("%s:%d %s", l.Path, l.Number, l.Text))
	}
	if result.Total != len(lines) {
		t.Errorf("%q: the total is %d for %q", q.Pattern, result.Total, lines)
	}
	return lines
}

func TestTextReadsFilesAsPeopleSaveThem(t *testing.T) {
	s := snapshot(t, open(t, write(t, t.TempDir(), map[string]string{
		"bom.py":      "\xef\xbb\xbfx = 1\n",
		"crlf.py":     "pass\r\nx = 1\r\n",
		"notes é.txt": "X = 1",
		"utf16.py":    "\xff\xfex\x00 \x00=\x00 \x001\x00\n\x00",
	})))
	want := []string{"bom.py:1 x = 1", "crlf.py:2 x = 1", "notes é.txt:1 X = 1", "utf16.py:1 x = 1"}
	for range 2 { // The second search goes by the sketches.
		if diff := cmp.Diff(want, grep(t, s, search.TextQuery{Pattern: "^x = 1$", Regex: true})); diff != "" {
			t.Error(diff)
		}
	}
}

func TestTextSeesAFileThatChangedAndChangedBack(t *testing.T) {
	files := map[string]string{"a.py": "refund = 1\n"}
	root := write(t, t.TempDir(), files)
	index := open(t, root)
	s := snapshot(t, index)
	write(t, root, map[string]string{"a.py": "pass\n"})
	grep(t, s, search.TextQuery{Pattern: "refund"})
	write(t, root, files)
	if got := grep(t, snapshot(t, index), search.TextQuery{Pattern: "refund"}); len(got) != 1 {
		t.Errorf("got %q", got)
	}
}

func TestTextIsTheSameWhileSketchesAreMade(t *testing.T) {
	files, want := map[string]string{}, []string{}
	for i := range 14 { // More than is sketched at once, each with less text than the buffer held before.
		name := fmt.Sprintf("f%02d.py", i)
		files[name] = "refund = 1\n" + strings.Repeat("# "+strings.Repeat("word ", 20)+"\n", 1000-10*i)
		want = append(want, name+":1 refund = 1")
	}
	s := snapshot(t, open(t, write(t, t.TempDir(), files)))
	for range 4 {
		if diff := cmp.Diff(want, grep(t, s, search.TextQuery{Pattern: "refund"})); diff != "" {
			t.Fatal(diff)
		}
	}
}

func TestTextStopsCounting(t *testing.T) {
	files := map[string]string{}
	for i := range 30 {
		files[fmt.Sprintf("%02d.txt", i)] = strings.Repeat("hit\n", 100)
	}
	s := snapshot(t, open(t, write(t, t.TempDir(), files)))
	result, err := search.Text(t.Context(), s, search.TextQuery{Pattern: "hit", Limit: 250})
	if err != nil {
		t.Fatal(err)
	}
	last := result.Lines[len(result.Lines)-1]
	if len(result.Lines) != 250 || last.Path != "02.txt" || last.Number != 50 || result.Total != 1000 || !result.AtLeast {
		t.Errorf("%d lines up to %v, of %d", len(result.Lines), last, result.Total)
	}
}

func TestTextTellsNothingOfASecret(t *testing.T) {
	redactor, err := redact.New([]string{`(?s)hush-\w+|BEGIN.*END`})
	if err != nil {
		t.Fatal(err)
	}
	s := snapshot(t, open(t, write(t, t.TempDir(), map[string]string{
		"a.py": "key = 'hush-abc' # live\nBEGIN\nabc\nEND\n",
	})))
	run := func(pattern string) []string {
		return grep(t, s, search.TextQuery{Pattern: pattern, Regex: true, CaseSensitive: true, Redact: redactor.Text})
	}
	for _, pattern := range []string{"key", "key.*", "^key", "live$"} {
		if diff := cmp.Diff([]string{"a.py:1 key = '[REDACTED]' # live"}, run(pattern)); diff != "" {
			t.Errorf("%s:\n%s", pattern, diff)
		}
	}
	// A right guess and a wrong one must get the same answer.
	for _, form := range []string{"%s", "hush-%s", "%s|REDACTED", "%s|= '$", "%s|^$", `%s|'\[`, "%s|live"} {
		if diff := cmp.Diff(run(fmt.Sprintf(form, "xyz")), run(fmt.Sprintf(form, "abc"))); diff != "" {
			t.Errorf("%s:\n%s", form, diff)
		}
	}
}
