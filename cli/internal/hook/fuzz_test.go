package hook

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// FuzzGuardInput reads an event as far as its looks, which opens no file. Nothing that follows a command may hide it from the guard.
func FuzzGuardInput(f *testing.F) {
	for _, command := range []string{`cd "a b" && sudo -n grep -rn -e x --include=*.go . 2>/dev/null | head -3`, `find . -name x -exec sed -n 1p {} \;`, `bash -lc 'git show HEAD:a' $(<b)`} {
		f.Add(`{"tool_name": "Glob", "tool_input": {"pattern": "a/**/*.py", "limit": 1}}`, command)
	}
	dir := f.TempDir()
	f.Fuzz(func(t *testing.T, input, command string) {
		r := new(run)
		_ = json.Unmarshal([]byte(input), &r.event)
		r.Dir = dir
		ofEvent, _ := r.looks()
		ofCommand, only := looksOf(command, dir)
		for _, l := range slices.Concat(ofEvent, ofCommand) {
			if len(l.paths) == 0 || slices.ContainsFunc(l.paths, func(path string) bool { return !filepath.IsAbs(path) }) {
				t.Errorf("it looks at %+v", l)
			}
		}
		if after, _ := looksOf("cat .env\n"+command, dir); (only || ofCommand != nil) && len(command) < maxCommand/2 && (len(after) == 0 || after[0].paths[0] != filepath.Join(dir, ".env")) {
			t.Errorf("after cat .env, it looks at %+v", after)
		}
	})
}

// FuzzMirror shortens an output. Every error stays, and every line is shown, counted as a repeat, or in a gap that is named.
func FuzzMirror(f *testing.F) {
	f.Add(strings.Repeat("a\nb\n", 30)+"\x1b[31mfatal\x1b[0m: x\r\n  at y\nsame\nsame\n10%\r20%\nCompiling z\n\n\nend\n", true, uint8(20))
	f.Fuzz(func(t *testing.T, text string, numbered bool, limit uint8) {
		if strings.Contains(strings.ReplaceAll(text, "\x1b[", ""), "[") {
			t.Skip("its lines could be taken for our marks")
		}
		short, lines, counted := compress(text, numbered, int(limit)), strings.Split(strings.TrimRight(text, "\r\n"), "\n"), 0
		for _, line := range lines {
			if !strings.Contains(line, "\x1b") && isError(line) && !strings.Contains(short, strings.TrimRight(line, "\r")) {
				t.Errorf("%q is not in %q", line, short)
			}
		}
		for line := range strings.Lines(short) {
			var first, last, repeats int
			if _, err := fmt.Sscanf(line, "[… lines %d-%d]", &first, &last); err == nil && first == counted+1 {
				counted = last
			} else if _, err := fmt.Sscanf(line, "[%d more times]", &repeats); err == nil {
				counted += repeats
			} else {
				counted++
			}
		}
		if counted != len(lines) {
			t.Errorf("%q tells of %d lines, not %d", short, counted, len(lines))
		}
	})
}
