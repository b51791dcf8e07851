package setup

import (
	"strings"
	"testing"
)

// FuzzBlock adds our block to a file of instructions, updates it and takes it out. The user's text must be as it was, but for a last line end.
func FuzzBlock(f *testing.F) {
	for _, text := range []string{"", "mine", "mine\r\n\r\n", "see " + BlockStart + "\n" + BlockEnd + "\n", "a\n" + BlockStart + "\nold\n" + BlockEnd + "\nb\n"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		const path = "CLAUDE.md"
		head, tail, had, err := splitBlock(path, text)
		if err != nil {
			return
		}
		old, _ := withBlock(path, text, "old")
		direct, _ := withBlock(path, text, "new")
		if updated, err := withBlock(path, old, "new"); err != nil || updated != direct || !strings.HasPrefix(updated, head) || !strings.HasSuffix(updated, tail) {
			t.Fatalf("%q became %q, and by way of an older block %q: %v", text, direct, updated, err)
		}
		removed, err := withoutBlock(path, direct)
		if added, ok := strings.CutPrefix(removed, text); err != nil || !had && (!ok || added != "" && (strings.HasSuffix(text, "\n") || strings.Trim(added, "\r") != "\n")) {
			t.Errorf("%q became %q: %v", text, removed, err)
		}
	})
}
