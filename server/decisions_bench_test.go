package server_test

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/trace/trace/agents/decision"
	"github.com/trace/trace/server"
	"github.com/trace/trace/server/config"
)

// decided returns a session on a project of 2,000 functions with count decisions, half of them linked.
// Their words are as uneven in frequency as those of real text; word draws another.
func decided(b *testing.B, count int) (session *server.Session, word func() string) {
	root, home := b.TempDir(), b.TempDir()
	random := rand.New(rand.NewPCG(1, 1))
	zipf := rand.NewZipf(random, 1.1, 2, 20000)
	word = func() string { return fmt.Sprintf("w%dx ", zipf.Uint64()) }
	files := map[string]*bytes.Buffer{"all.jsonl": {}}
	for n := range 2000 {
		name := fmt.Sprintf("file%d.py", n%200)
		files[name] = cmp.Or(files[name], &bytes.Buffer{})
		fmt.Fprintf(files[name], "def f%d(x):\n    return x + %d\n", n, n)
	}
	for i := range count {
		d := decision.Decision{
			Type: decision.Types()[random.IntN(7)], Tags: []string{fmt.Sprint("tag", random.IntN(50))},
			ValidFrom: time.Date(2024, 1, 1, 0, 0, 0, 0, time.UTC).Add(time.Duration(i) * 10 * time.Minute),
		}
		for range 6 {
			d.Title, d.Content = d.Title+word(), d.Content+word()+word()+word()+word()+word()+word()
		}
		if n := random.IntN(4000); n < 2000 {
			d.Path = fmt.Sprintf("file%d.py", n%200)
			d.Symbol = fmt.Sprintf("%s::f%d#function", d.Path, n)
		}
		if random.IntN(5) == 0 {
			d.ValidUntil = d.ValidFrom.Add(24 * time.Hour)
		}
		_ = json.NewEncoder(files["all.jsonl"]).Encode(d)
	}
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(root, name), text.Bytes(), 0o644); err != nil {
			b.Fatal(err)
		}
	}
	s := server.New("test")
	b.Cleanup(func() { s.Close() })
	settings := config.Defaults(func(name string) string { return map[string]string{"HOME": home, "USERPROFILE": home}[name] })
	session, err := s.Session(server.SessionOptions{Root: root, Settings: settings})
	if err == nil {
		_, err = session.ImportDecisions(filepath.Join(root, "all.jsonl"))
	}
	if err != nil {
		b.Fatal(err)
	}
	return session, word
}

// timeCalls reports the 95th percentile of a tool's calls, after one that builds the index.
func timeCalls(b *testing.B, session *server.Session, tool string, args func(n int) map[string]any) {
	session.Call(b.Context(), tool, args(0))
	var times []time.Duration
	for b.Loop() {
		start := time.Now()
		if result := session.Call(b.Context(), tool, args(len(times))); result.IsError || strings.Contains(result.Text, "warning") {
			b.Fatal(result.Text)
		}
		times = append(times, time.Since(start))
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)*95/100].Seconds()*1000, "p95-ms")
}

func BenchmarkDecisions(b *testing.B) {
	type args = map[string]any
	symbol := func(n int) args { return args{"symbol_id": fmt.Sprint("f", n*7%2000)} }
	none, _ := decided(b, 0)
	b.Run("impact with none", func(b *testing.B) { timeCalls(b, none, "get_change_impact", symbol) })

	session, word := decided(b, 100000)
	b.Run("impact", func(b *testing.B) { timeCalls(b, session, "get_change_impact", symbol) })
	b.Run("wake up", func(b *testing.B) { timeCalls(b, session, "get_wake_up", func(int) args { return nil }) })
	for _, query := range []struct {
		name string
		args func(n int) args
	}{
		{"newest", func(int) args { return nil }},
		{"one word", func(int) args { return args{"search": word()} }},
		{"two words", func(int) args { return args{"search": word() + word()} }},
		{"six words", func(int) args { return args{"search": word() + word() + word() + word() + word() + word()} }},
		{"symbol", symbol},
		{"file", func(n int) args { return args{"file_path": fmt.Sprintf("file%d.py", n%200)} }},
		{"tag and type", func(n int) args { return args{"tag": fmt.Sprint("tag", n%50), "type": "tradeoff"} }},
		{"as of", func(n int) args { return args{"as_of": fmt.Sprintf("2024-%02d-01", 1+n%12), "search": word()} }},
		{"by heat", func(int) args { return args{"order_by": "heat"} }},
	} {
		b.Run("query "+query.name, func(b *testing.B) { timeCalls(b, session, "query_decisions", query.args) })
	}
}
