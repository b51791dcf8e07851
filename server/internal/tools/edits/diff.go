package edits

import (
	"fmt"
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"github.com/trace/trace/core/redact"
	"github.com/trace/trace/core/refactor"
	"github.com/trace/trace/server/internal/answer"
)

func titleOf(f refactor.File) string {
	switch f.Path {
	case "":
		return f.NewPath + " (new)"
	case f.NewPath:
		return f.Path
	}
	return f.Path + " -> " + f.NewPath
}

// lineOf returns line n of a text, counted from 1.
func lineOf(text string, n int) string {
	for line := range strings.Lines(text) {
		if n--; n == 0 {
			return strings.TrimSuffix(line, "\n")
		}
	}
	return ""
}

// A hunk is lines that change together. One that has none stands for a file that only moves.
type hunk struct {
	Path    string `json:"path"`
	OldPath string `json:"old_path,omitempty"`
	Line    int    `json:"line,omitempty"`
	Diff    string `json:"diff"`

	title string // of its file, if it is the first there
}

// maxHunk is the number of lines after which a hunk is split, so that a budget can cut within it.
const maxHunk = 12

// diffOf shows the changed lines without context, which the caller can read at less cost than be sent.
func diffOf(files []refactor.File, hide func(string) string) answer.Part {
	var hunks []hunk
	for _, f := range files {
		own := hunksOf(f, hide)
		if len(own) == 0 {
			own = []hunk{{Path: f.NewPath}}
		}
		if own[0].title = titleOf(f); f.Path != f.NewPath {
			own[0].OldPath = f.Path
		}
		hunks = append(hunks, own...)
	}
	return answer.List(answer.Section{Key: "diff", Weight: 6}, hunks, func(h hunk) (string, any) {
		text := h.title
		if h.Line > 0 {
			text += fmt.Sprintf("\n@@ %d", h.Line)
		}
		return strings.Trim(text+"\n"+h.Diff, "\n"), h
	})
}

// hunksOf takes its lines from the whole texts with their secrets hidden, since one may span lines. What replaces a line
// with a secret is hidden whole unless it is hidden alike: the edit may have made the secret unrecognisable.
func hunksOf(f refactor.File, hide func(string) string) (hunks []hunk) {
	diff, _ := udiff.ToUnifiedDiff("", "", f.Before, udiff.Lines(f.Before, f.After), 0) // The edits are of this text.
	before, after := strings.Split(hide(f.Before), "\n"), strings.Split(hide(f.After), "\n")
	loses, shift := secretsOf(f.Before, before), 0
	for _, h := range diff.Hunks {
		var lines []string
		old, hasSecret := max(h.FromLine-1, 0), false
		for _, line := range h.Lines {
			switch line.Kind {
			case udiff.Delete:
				hasSecret = hasSecret || before[old] != strings.TrimSuffix(line.Content, "\n")
				lines, old, shift = append(lines, "-"+before[old]), old+1, shift-1
			case udiff.Insert:
				text := loses.Replace(after[old+shift])
				if hasSecret && strings.TrimSpace(text) != "" {
					text = concealed(text, before[max(h.FromLine-1, 0):old])
				}
				lines, shift = append(lines, "+"+text), shift+1
			default:
				lines, old = append(lines, " "+before[old]), old+1
			}
		}
		for line := h.FromLine; len(lines) > 0; line, lines = 0, lines[min(maxHunk, len(lines)):] {
			hunks = append(hunks, hunk{Path: f.NewPath, Line: line, Diff: strings.Join(answer.First(lines, maxHunk), "\n")})
		}
	}
	return hunks
}

// concealed returns a new line as it is if it hides a secret, or if it is one of the old lines, and otherwise only a mark.
func concealed(line string, old []string) string {
	if strings.Contains(line, redact.Mark) || strings.Contains(strings.Join(old, "\n"), strings.TrimSpace(line)) {
		return line
	}
	return redact.Mark
}

// secretsOf returns what hides, wherever they stand, the parts of a text that its hidden lines lack.
func secretsOf(text string, hidden []string) *strings.Replacer {
	var pairs []string
	for i, line := range strings.Split(text, "\n") {
		first, last := strings.Index(hidden[i], redact.Mark), strings.LastIndex(hidden[i], redact.Mark)
		if end := len(line) - len(hidden[i]) + last + len(redact.Mark); line != hidden[i] && first >= 0 && first < end {
			pairs = append(pairs, line[first:end], redact.Mark)
		}
	}
	return strings.NewReplacer(pairs...)
}
