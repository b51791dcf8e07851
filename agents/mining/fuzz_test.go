package mining_test

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/trace/trace/agents/history"
	"github.com/trace/trace/agents/mining"
)

// FuzzRules holds what is mined from a message to what the store of decisions takes.
func FuzzRules(f *testing.F) {
	f.Add("# Plan\n- We decided to use `pay.charge` (e.g. in a/b.py) instead of Redis, because it is **simpler**. Is it?\n\n```\nx\n```\n", true)
	f.Add("The root cause was that café.go closed the file twice. Never call Close from the reader, as it breaks the pool.", false)
	f.Fuzz(func(t *testing.T, text string, byUser bool) {
		turn := history.Turn{Role: map[bool]string{true: "user", false: "assistant"}[byUser], Text: strings.ToValidUTF8(text, "")}
		finds, err := mining.Rules{}.Extract(t.Context(), []history.Turn{turn})
		for _, find := range finds {
			if length := utf8.RuneCountInString(find.Title); length == 0 || length > 300 || find.Content == "" || !utf8.ValidString(find.Title+find.Content) || find.Confidence <= 0 || find.Confidence > 1 {
				t.Errorf("it found %+v", find)
			}
		}
		if err != nil {
			t.Error(err)
		}
	})
}
