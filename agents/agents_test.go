package agents_test

import (
	"testing"

	"github.com/trace/trace/agents"
)

func TestClean(t *testing.T) {
	for text, want := range map[string]string{
		"skip `<system-reminder>` blocks, as they mislead": "skip `<system-reminder>` blocks, as they mislead",
		"a `<private>` b `</private>` c":                   "a `` c",
		"a `<bash-stdout>` b <private>c":                   "a `<bash-stdout>` b",
		"run ssh -i <private key> host":                    "run ssh -i <private key> host",
		"a <private note>b</private> c <private\n>d":       "a  c",
		`a <private why="b">c`:                             "a",
		"a\x1b]0;title\a\u009b\x00\n\tb\xff":               "a]0;title\n\tb\uFFFD",
	} {
		if got := agents.Clean(text, nil); got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}
