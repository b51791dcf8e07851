package mining_test

import (
	"context"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/trace/trace/agents/decision"
	"github.com/trace/trace/agents/history"
	"github.com/trace/trace/agents/mining"
)

func extract(t testing.TB, role, text string) []mining.Find {
	finds, err := mining.Rules{}.Extract(context.Background(), []history.Turn{{Role: role, Text: text}})
	if err != nil {
		t.Fatal(err)
	}
	return finds
}

type passage struct {
	worth      bool
	role, text string
}

func heldOut(t testing.TB) (passages []passage) {
	data, err := os.ReadFile("testdata/held_out.txt")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(data)) {
		if line[0] != '#' {
			role := map[byte]string{'a': history.Assistant, 'u': history.User}[line[2]]
			passages = append(passages, passage{line[0] == '+', role, strings.ReplaceAll(strings.TrimSpace(line[4:]), `\n`, "\n")})
		}
	}
	return passages
}

// It prints counts and no passage, so that running it teaches the rules nothing.
func TestHeldOutPassages(t *testing.T) {
	var worth, active, activeRight, stored, storedRight float64
	passages := heldOut(t)
	for _, p := range passages {
		best, right := 0.0, map[bool]float64{true: 1}[p.worth]
		for _, find := range extract(t, p.role, p.text) {
			best = max(best, find.Confidence)
		}
		if worth += right; best >= decision.ReviewThreshold {
			active, activeRight = active+1, activeRight+right
		}
		if best >= decision.RejectThreshold {
			stored, storedRight = stored+1, storedRight+right
		}
	}
	t.Logf("%d passages, %v worth keeping; without review %v of %v right; with the queue %v of %v", len(passages), worth, activeRight, active, storedRight, stored)
	if precision, recall := activeRight/active, storedRight/worth; len(passages) < 200 || precision < 0.9 || recall < 0.6 {
		t.Errorf("precision %.2f, recall %.2f", precision, recall)
	}
}

func TestAFindHasItsReasonAndItsCode(t *testing.T) {
	got := extract(t, history.Assistant, "Tests pass. We decided to cache totals in `Cart.total` (see cart/model.py). That way the database is hit once. Bye now.")
	want := []mining.Find{{
		Title:   "We decided to cache totals in `Cart.total` (see cart/model.py)",
		Content: "We decided to cache totals in `Cart.total` (see cart/model.py). That way the database is hit once.",
		Type:    mining.Architecture, Tags: []string{"database", "caching"}, Mentions: []string{"Cart.total", "cart/model.py"}, Confidence: 0.8,
	}}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func BenchmarkRules(b *testing.B) {
	var text strings.Builder
	for _, p := range heldOut(b) {
		text.WriteString(p.text + "\n\n")
	}
	b.SetBytes(int64(text.Len()))
	for b.Loop() {
		extract(b, history.Assistant, text.String())
	}
}
