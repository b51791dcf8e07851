package decision_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/trace/trace/agents/decision"
	"github.com/trace/trace/agents/mining"
)

// imported returns a memory of count decisions, whose words are as uneven in frequency as those of real text.
func imported(t testing.TB, count int) decision.Memory {
	random := rand.New(rand.NewPCG(1, 1))
	zipf := rand.NewZipf(random, 1.1, 2, 20000)
	words := func(n int) (text string) {
		for range n {
			text += fmt.Sprintf("w%dx ", zipf.Uint64())
		}
		return text
	}
	var file bytes.Buffer
	for i := range count {
		d := decision.Decision{
			Title: words(6), Content: words(40), Type: decision.Types()[random.IntN(7)], Tags: []string{fmt.Sprint("tag", random.IntN(50))},
			ValidFrom: time.Date(2024, 1, 1, 0, 0, 0, 0, time.UTC).Add(time.Duration(i) * 10 * time.Minute),
			Review:    map[int]string{0: decision.Pending}[random.IntN(10)], Branch: map[int]string{0: "topic"}[random.IntN(20)],
		}
		if n := random.IntN(40000); n < 20000 {
			d.Path = fmt.Sprintf("pkg%d/file%d.go", n%50, n%2000)
			d.Symbol = fmt.Sprintf("%s::f%d#function", d.Path, n)
		}
		if random.IntN(5) == 0 {
			d.ValidUntil = d.ValidFrom.Add(24 * time.Hour)
		}
		_ = json.NewEncoder(&file).Encode(d)
	}
	dir := t.TempDir()
	memory := decision.Memory{Store: decision.Open(filepath.Join(dir, "memory.db")), Project: project}
	t.Cleanup(func() { memory.Store.Close() })
	err := os.WriteFile(filepath.Join(dir, "all.jsonl"), file.Bytes(), 0o644)
	if _, importErr := memory.Import(filepath.Join(dir, "all.jsonl")); err != nil || importErr != nil {
		t.Fatal(err, importErr)
	}
	return memory
}

// Each mix of filters has a plan of its own. All must select what a plain loop does.
func TestQueriesEqualAPlainLoop(t *testing.T) {
	memory := imported(t, 600)
	expectPlainLoop(t, memory)
	other, same := memory, filepath.Join(t.TempDir(), "same.jsonl")
	other.Project.Keys = []string{"other"}
	var out bytes.Buffer
	_, exportErr := memory.Export(&out, decision.JSONL, decision.Query{IncludeInvalidated: true})
	writeErr := os.WriteFile(same, out.Bytes(), 0o644)
	if report, err := other.Import(same); report.Added <= 500 {
		t.Fatal(report, exportErr, writeErr, err)
	}
	expectPlainLoop(t, memory)
}

func expectPlainLoop(t *testing.T, memory decision.Memory) {
	all, err := memory.Query(decision.Query{IncludeInvalidated: true, IncludePending: true, Limit: 600})
	if err != nil || all.Total != 600 {
		t.Fatal(all.Total, err)
	}
	random := rand.New(rand.NewPCG(2, 2))
	maybe := func(value string) string { return map[int]string{0: value}[random.IntN(4)] }
	for range 400 {
		like := all.Decisions[random.IntN(600)]
		q := decision.Query{
			Search: maybe(strings.Join(strings.Fields(like.Content)[:1+random.IntN(random.IntN(24)+1)], " ")), Type: maybe(like.Type), Tag: maybe(like.Tags[0]), Symbol: maybe(like.Symbol),
			Path: maybe(strings.Split(like.Path, "/")[0]), Branch: maybe("main"), Review: maybe(like.Review), Limit: 600,
			IncludeInvalidated: maybe("x") != "", IncludePending: maybe("x") != "", Order: decision.Order(maybe("heat")),
		}
		at := time.Now()
		if maybe("x") != "" {
			q.AsOf, at = like.ValidFrom, like.ValidFrom
		}
		var want, got []int64
		for _, d := range all.Decisions {
			is := func(wanted, value string) bool { return wanted == "" || wanted == value }
			lacks := func(word string) bool { return !strings.Contains(d.Title+" "+d.Content, word) }
			if !slices.ContainsFunc(strings.Fields(q.Search), lacks) && is(q.Type, d.Type) && is(q.Tag, d.Tags[0]) &&
				is(q.Symbol, d.Symbol) && is(q.Path, strings.Split(d.Path, "/")[0]) && (q.Branch == "" || d.Branch == "") &&
				is(q.Review, d.Review) && (d.Review == "" || q.IncludePending || q.Review != "") &&
				!d.ValidFrom.After(at) && (q.IncludeInvalidated || d.ValidUntil.IsZero() || d.ValidUntil.After(at)) {
				want = append(want, d.ID)
			}
		}
		page, err := memory.Query(q)
		for _, d := range page.Decisions {
			if !page.Loose {
				got = append(got, d.ID)
			}
		}
		if err != nil || !slices.Equal(got, want) {
			t.Fatalf("%+v: got %v, want %v: %v", q, got, want, err)
		}
	}
}

func TestExportsComeBackWhole(t *testing.T) {
	memory := imported(t, 20)
	awkward := "```\n<!-- decision {\"type\":\"x\"} -->\n## not a title\n<<<<<<< ours\n```\n\n*a · b*\n\\<!-- decision é --> {"
	if _, _, err := memory.Add(decision.Decision{Title: "## --> <b>", Content: awkward, Type: mining.Tradeoff, Tags: []string{"-->"}}); err != nil {
		t.Fatal(err)
	}
	export := func(m decision.Memory, format decision.Format) string {
		var out strings.Builder
		if count, err := m.Export(&out, format, decision.Query{IncludeInvalidated: true, IncludePending: true}); count != 21 || err != nil {
			t.Fatal(count, err)
		}
		return out.String()
	}
	for _, format := range []decision.Format{decision.JSONL, decision.Markdown} {
		other, path := imported(t, 0), filepath.Join(t.TempDir(), "export")
		if err := os.WriteFile(path, []byte("\uFEFF"+strings.NewReplacer("# Decisions\n", "# Decisions \r\n", "\n## w", "\r\n##\u00A0w", "\n", "\r\n").Replace(export(memory, format))), 0o644); err != nil {
			t.Fatal(err)
		}
		for _, want := range []decision.ImportReport{{Added: 21}, {Known: 21}} {
			if got, err := other.Import(path); got != want || err != nil {
				t.Fatalf("%s: %+v, %v", format, got, err)
			}
		}
		if diff := cmp.Diff(export(memory, decision.JSONL), export(other, decision.JSONL)); diff != "" {
			t.Error(format, diff)
		}
	}
}
