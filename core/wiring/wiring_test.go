package wiring_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/txtar"

	"github.com/trace/trace/core"
	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/testkit"
	"github.com/trace/trace/core/internal/testkit/indexed"
	"github.com/trace/trace/core/schema"
	"github.com/trace/trace/core/wiring"
)

var update = flag.Bool("update", false, "rewrite what the cases want")

// A case is a small project. Its last file, "want", lists all that is found, so nothing named Decoy or decoy may be in it.
func forEachCase(t *testing.T, test func(t *testing.T, name string, archive *txtar.Archive, p testkit.Project)) {
	t.Helper()
	names, _ := filepath.Glob("testdata/*.txtar")
	for _, name := range names {
		t.Run(filepath.Base(name), func(t *testing.T) {
			p := testkit.New(t)
			archive, err := txtar.ParseFile(name)
			p.Must(err)
			for _, file := range archive.Files[:len(archive.Files)-1] {
				p.Write(file.Name, string(file.Data))
			}
			test(t, name, archive, p)
		})
	}
}

func TestCases(t *testing.T) {
	forEachCase(t, func(t *testing.T, name string, archive *txtar.Archive, p testkit.Project) {
		got, want := describe(t, indexed.Open(p)), &archive.Files[len(archive.Files)-1]
		if *update {
			want.Data = []byte(got)
			p.Must(os.WriteFile(name, txtar.Format(archive), 0o644))
		}
		if diff := cmp.Diff(string(want.Data), got); diff != "" || strings.Contains(strings.ToLower(got), "decoy") {
			t.Errorf("a decoy was taken, or the findings differ (-want +got); -update accepts them:\n%s", diff)
		}
		for _, file := range archive.Files[:len(archive.Files)-1] {
			p.Write(file.Name, "\ufeff"+strings.ReplaceAll(string(file.Data), "\n", "\r\n"))
		}
		if diff := cmp.Diff(got, describe(t, indexed.Open(p))); diff != "" {
			t.Errorf("with a BOM and CRLF: %s", diff)
		}
	})
}

// The edits also break the syntax, so this shows that no pass fails on a tree that it does not expect.
func TestAfterAnyEditsTheWiringEqualsAFreshOne(t *testing.T) {
	forEachCase(t, func(t *testing.T, _ string, archive *txtar.Archive, p testkit.Project) {
		index, random := indexed.Open(p), rand.New(rand.NewPCG(1, uint64(len(archive.Files))))
		describe(t, index)
		for step := range *edits {
			file := archive.Files[random.IntN(len(archive.Files)-1)]
			text := string(file.Data)
			switch lines, at := strings.SplitAfter(text, "\n"), random.IntN(len(text)); random.IntN(6) {
			case 0:
				p.Remove(file.Name)
			case 1:
				p.Write(file.Name, text[:at]+text[min(at+random.IntN(12), len(text)):])
			case 2:
				p.Write(file.Name, strings.Join(slices.Delete(lines, at%len(lines), at%len(lines)+1), ""))
			default:
				p.Write(file.Name, strings.Replace(text, "\n", "\n"+strings.Repeat("\n", step%3), 1))
			}
			if diff := cmp.Diff(describe(t, indexed.Open(p)), describe(t, index)); diff != "" {
				t.Fatalf("after edit %d, of %s (-fresh +incremental):\n%s", step, file.Name, diff)
			}
		}
	})
}

var edits = flag.Int("edits", 20, "how many to make in each case")

func name(s graph.Symbol) string {
	if s.IsZero() {
		return "?"
	}
	return s.QualifiedName()
}

func each[T any](list []T, show func(T) string) string {
	texts := make([]string, len(list))
	for i, item := range list {
		texts[i] = show(item)
	}
	return "[" + strings.Join(texts, ", ") + "]"
}

func describe(t *testing.T, index *core.Index) string {
	t.Helper()
	s, err := index.Snapshot(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	w, err := wiring.Of(t.Context(), s)
	if err != nil {
		t.Fatal(err)
	}
	var text strings.Builder
	line := func(format string, args ...any) {
		text.WriteString(strings.TrimRight(fmt.Sprintf(format, args...), " ") + "\n")
	}
	line("frameworks %v", must(wiring.Used(t.Context(), s)))
	for _, m := range w.Models {
		line("model %s (%s) %s", m.Name, m.Table, each(m.Fields, func(f wiring.Field) string { return f.Column.String() }))
		for _, r := range m.Relations {
			target := "?" + r.To.Name
			if r.Target != nil {
				target = r.Target.Name
			}
			line("  %s %s %s %s", r.Name, r.Kind, target, r.Through)
		}
	}
	for _, table := range w.Tables {
		if len(table.Models) == 0 || table.Source != table.Models[0].ORM {
			line("table %s in %s %s %v", table.Name, table.Source, each(table.Columns, func(c schema.Column) string { return c.String() }), table.Indexes)
		}
		for _, place := range table.Unread {
			line("  unread %s:%d", place.Path, place.Line)
		}
	}
	party := func(p wiring.Party) string {
		if p.Handler.IsZero() {
			p.Handler = w.At(p.Site)
		}
		return strings.TrimSpace(name(p.Handler) + " " + p.Only.Name)
	}
	for _, e := range w.Events {
		line("event %s: %s -> %s", e.Name, each(e.Senders, party), each(e.Listeners, party))
	}
	for _, c := range w.Consumers {
		line("consumer %s %s", c.Name, each(c.Needs, func(n wiring.Need) string { return n.Name + ":" + n.Token.Name + each(n.Providers, name) }))
	}
	for _, m := range w.Modules {
		line("module %s %s", m.Name, each(m.Lists, func(l wiring.ModuleList) string {
			return l.Key + each(l.Items, func(r wiring.Ref) string { return r.Name })
		}))
	}
	for _, store := range w.Stores {
		line("store %s (%s) %v %v %v", store.Name, store.ID, store.State, store.Getters, store.Actions)
	}
	for _, screen := range w.Screens {
		line("screen %s (%s%s) %s <- %s", screen.Name, screen.Alias, screen.Navigator, name(screen.Component), each(screen.From, func(s wiring.Site) string { return name(w.At(s)) }))
	}
	for _, l := range w.Livewire {
		line("livewire %s %v %v %s", l.Name, l.Properties, l.Actions, each(l.Bindings, func(b wiring.WireBinding) string { return b.Attribute + "=" + name(b.Member) }))
	}
	for file := range s.Files() {
		for _, r := range w.Renders(t.Context(), file) {
			line("render %s:%d %s %s = %s %v", r.Path, r.Line, r.Via, r.Name, name(r.To), r.Props)
		}
		known := each(file.Outgoing(), edge)
		for _, e := range w.Graph().Symbol(file.Decl()).Outgoing() {
			if !strings.Contains(known, edge(e)) {
				line("edge %s", edge(e))
			}
		}
	}
	return text.String()
}

func edge(e graph.Edge) string {
	return fmt.Sprintf("%s:%d %s %s.", name(e.From), e.Line, e.Kind, name(e.To))
}
