package summary

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestPruningKeepsTheUsedAndTheLatestForEveryProcess(t *testing.T) {
	path := filepath.Join(t.TempDir(), "summaries.jsonl")
	one, other := &shelf{path: path, known: map[string]string{}}, &shelf{path: path, known: map[string]string{}}
	put := func(keys string) {
		for key := range strings.FieldsSeq(keys) {
			if err := one.put(entry{key, key}); err != nil {
				t.Fatal(err)
			}
		}
	}
	put("a b c d")
	other.catchUp()
	if err := one.prune(map[string]bool{"a": true}, 1); err != nil {
		t.Fatal(err)
	}
	put("e f g")
	other.catchUp()
	if diff := cmp.Diff(map[string]string{"a": "a", "d": "d", "e": "e", "f": "f", "g": "g"}, other.known); diff != "" {
		t.Error(diff)
	}
}
