package journal_test

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/trace/trace/agents/journal"
)

func TestBareEntriesHaveNoArgumentsAndGiveTheSameSavings(t *testing.T) {
	var recent journal.Recent
	var bare []journal.Entry
	for _, path := range []string{"shop/a.py", "shop/b.py", "shop/a.py"} {
		bare = append(bare, recent.Add(journal.Entry{Root: "/srv/shop", Session: "s", Tool: "get_outline", Subject: path, Path: path, FileBytes: 900, Bytes: 80}))
	}
	if stored, _ := json.Marshal(bare); strings.Contains(string(stored), "shop") {
		t.Errorf("%s", stored)
	}
	want := []journal.Saving{{Tool: "get_outline", Calls: 3, Bytes: 240, BaselineBytes: 1800}}
	for _, entries := range [][]journal.Entry{bare, recent.Since(time.Time{}, "/srv/shop")} {
		if diff := cmp.Diff(want, journal.Savings(entries)); diff != "" {
			t.Error(diff)
		}
	}
}
