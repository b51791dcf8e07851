package agents_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"github.com/trace/trace/agents"
	"github.com/trace/trace/agents/conversation"
	"github.com/trace/trace/agents/decision"
	"github.com/trace/trace/agents/history"
	"github.com/trace/trace/agents/mining"
	"github.com/trace/trace/agents/task"
	"github.com/trace/trace/agents/usage"
)

var shop = agents.Project{Keys: []string{"example.com/shop"}, Owns: func(dir string) bool { return dir == "/srv/shop" }}

var readers = []history.Reader{history.ClaudeCode("history/testdata/claude")}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func Example_decisions() {
	dir := must(os.MkdirTemp("", "example"))
	defer os.RemoveAll(dir)
	store := decision.Open(filepath.Join(dir, "memory.db"))
	defer store.Close()
	memory := decision.Memory{Store: store, Project: shop}

	if _, _, err := memory.Add(decision.Decision{Title: "Prices are cents", Content: "Floats drift in a large cart.", Type: mining.Convention}); err != nil {
		log.Fatal(err)
	}
	must(memory.Mine(context.Background(), decision.MineOptions{Scan: history.Scan{Readers: readers}}))
	for _, d := range must(memory.Query(decision.Query{Search: "carts"})).Decisions {
		fmt.Println(d.Source+":", d.Title)
	}
	// Output:
	// manual: Prices are cents
	// mined: We decided to keep carts in Redis because they expire
}

func Example_history() {
	reader := history.ClaudeCode("history/testdata/claude")
	defer reader.Close()
	for _, l := range must(reader.Logs()) {
		var cursor history.Cursor // Keep it, to go on from here next time.
		must(reader.Read(context.Background(), l, &cursor, func(m *history.Message) error {
			_, err := fmt.Println(m.Role+":", m.Text())
			return err
		}))
	}
	// Output:
	// user: Where should carts live?
	// assistant: We decided to keep carts in Redis because they expire.
}

func Example_conversations() {
	dir := must(os.MkdirTemp("", "example"))
	defer os.RemoveAll(dir)
	store := conversation.Open(filepath.Join(dir, "conversations.db"))
	defer store.Close()

	must(store.Index(context.Background(), shop, history.Scan{Readers: readers}, nil))
	hits, _, err := store.Search(shop, "expiring cart", 10)
	fmt.Println(hits[0].Session, hits[0].Excerpt, err)
	// Output: s1 We decided to keep carts in Redis because they expire. <nil>
}

func Example_usage() {
	dir := must(os.MkdirTemp("", "example"))
	defer os.RemoveAll(dir)
	store := usage.Open(filepath.Join(dir, "usage.db"))
	defer store.Close()

	must(store.Sync(context.Background(), readers, false))
	totals := must(store.Load(usage.Filter{})).Report(usage.ListPrices(nil)).Totals
	fmt.Printf("%d tokens, $%.3f\n", totals.Tokens(), *totals.Cost)
	// Output: 21000 tokens, $0.075
}

func Example_tasks() {
	dir := must(os.MkdirTemp("", "example"))
	defer os.RemoveAll(dir)
	store := task.Open(filepath.Join(dir, "tasks.db"))
	defer store.Close()
	tasks := task.Tasks{Store: store, Project: shop}

	must(tasks.Start("refunds", task.State{"goal": "add refunds", "steps": task.State{"model": "todo", "api": "todo"}}))
	fmt.Println(must(tasks.Patch("refunds", task.State{"steps": task.State{"model": nil}})).State)
	// Output: map[goal:add refunds steps:map[api:todo]]
}

func ExampleClean() {
	fmt.Println(agents.Clean("a<b, <private>one <private>two</private> three</private>kept <PRIVATE>never closed", nil))
	// Output: a<b, kept
}
