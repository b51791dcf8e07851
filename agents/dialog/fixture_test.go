package dialog_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/trace/trace/agents"
	"github.com/trace/trace/agents/dialog"
)

// The file never changes: every later release must open it.
func TestTheFirstVersionOpensAndLastsAsLongAsAsked(t *testing.T) {
	path := filepath.Join(t.TempDir(), "dialogs.db")
	data, err := os.ReadFile("../testdata/v1/dialogs.db")
	if err == nil {
		err = os.WriteFile(path, data, 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
	store := dialog.Open(path)
	defer store.Close()
	monthLater := time.Date(2027, 2, 1, 0, 0, 0, 0, time.UTC)
	d := dialog.Dialogs{Store: store, Project: agents.Project{Keys: []string{"shop"}}, Now: monthLater}
	if all, err := d.List(10); err != nil || len(all) != 0 {
		t.Errorf("by default it has ended, but there are %v, %v", all, err)
	}
	d.Lifetime = 40 * 24 * time.Hour
	turns, err := d.Turns("first")
	want := []dialog.Turn{{Kind: dialog.AskedBack, Question: "Fix it", Reply: "Which one?"}, {Kind: dialog.Answered, Question: "The café's", Reply: "pay.py:1"}}
	if diff := cmp.Diff(want, turns); err != nil || diff != "" {
		t.Error(err, diff)
	}
}
