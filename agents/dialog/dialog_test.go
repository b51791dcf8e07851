package dialog_test

import (
	"errors"
	"path/filepath"
	"testing"
	"time"

	"github.com/trace/trace/agents"
	"github.com/trace/trace/agents/dialog"
)

func TestADialogEndsAfterSevenIdleDays(t *testing.T) {
	store := dialog.Open(filepath.Join(t.TempDir(), "dialogs.db"))
	defer store.Close()
	day := func(n int) dialog.Dialogs {
		return dialog.Dialogs{Store: store, Project: agents.Project{Keys: []string{"shop"}}, Now: time.Date(2027, 1, n, 0, 0, 0, 0, time.UTC)}
	}
	id, err := day(1).Add("", dialog.Turn{Kind: dialog.Answered, Question: "first"})
	if err == nil {
		_, err = day(7).Add(id, dialog.Turn{Kind: dialog.Answered, Question: "second"})
	}
	if err != nil {
		t.Fatal(err)
	}
	if all, err := day(13).List(10); err != nil || len(all) != 1 || all[0].Question != "first" || all[0].Turns != 2 {
		t.Errorf("six days later there are %v, %v", all, err)
	}
	if _, err := day(14).Turns(id); !errors.Is(err, dialog.ErrNotFound) {
		t.Errorf("seven days later: %v", err)
	}
	if _, err := day(14).Add("", dialog.Turn{}); err != nil {
		t.Fatal(err)
	}
	if turns, _ := day(8).Turns(id); turns != nil {
		t.Errorf("it was not deleted: %v", turns)
	}
}
