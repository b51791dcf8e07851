package agents_test

import (
	"encoding/json"
	"io"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/trace/trace/agents/conversation"
	"github.com/trace/trace/agents/decision"
	"github.com/trace/trace/agents/journal"
	"github.com/trace/trace/agents/mining"
	"github.com/trace/trace/agents/task"
	"github.com/trace/trace/agents/usage"
)

// The files in testdata/v1 were written by version 1 of each store. They are never written again:
// every later release must open them whole. A new version adds a folder beside them.
func TestStoresOfVersion1(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata/v1")); err != nil {
		t.Fatal(err)
	}
	decisions, tasks := decision.Open(dir+"/memory.db"), task.Open(dir+"/tasks.db")
	conversations, tokens := conversation.Open(dir+"/conversations.db"), usage.Open(dir+"/usage.db")
	for _, store := range []io.Closer{decisions, tasks, conversations, tokens} {
		defer store.Close()
	}
	memory := decision.Memory{Store: decisions, Project: shop}
	hits, _, err := conversations.Search(shop, "redis", 5)
	if err != nil {
		t.Fatal(err)
	}
	got := must(json.MarshalIndent([]any{
		must(memory.Query(decision.Query{IncludeInvalidated: true, IncludePending: true})).Decisions,
		must(memory.Query(decision.Query{Search: "drifting", Tag: "money", Path: "shop", IncludeInvalidated: true})).Total,
		must(task.Tasks{Store: tasks, Project: shop}.Get("refunds")),
		hits,
		must(tokens.Load(usage.Filter{})).Report(usage.PriceList{}),
		must(journal.Journal(dir+"/journal").Since(time.Time{}, "")),
	}, "", " "))
	want := strings.ReplaceAll(string(must(os.ReadFile(dir+"/content.json"))), "\r\n", "\n")
	if diff := cmp.Diff(want, string(got)+"\n"); diff != "" {
		t.Error(diff)
	}
	if d, added, err := memory.Add(decision.Decision{Title: "Later", Content: "Still writable", Type: mining.Discovery}); d.ID != 4 || !added {
		t.Error(d, err)
	}
}
