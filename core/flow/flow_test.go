package flow_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/txtar"

	"github.com/trace/trace/core"
	"github.com/trace/trace/core/flow"
	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/lang/all"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestEveryLinkedLanguage(t *testing.T) {
	for _, file := range must(txtar.ParseFile("testdata/bodies.txtar")).Files {
		t.Run(file.Name, func(t *testing.T) {
			root := t.TempDir()
			if err := os.WriteFile(filepath.Join(root, file.Name), file.Data, 0o644); err != nil {
				t.Fatal(err)
			}
			index := must(core.Open(root, core.Options{Languages: all.Languages()}))
			defer func() { _ = index.Close() }()
			snapshot := must(index.Snapshot(t.Context()))
			run, sink := snapshot.Matches("run")[0], snapshot.Matches("sink")[0]
			checkControl(t, run, string(file.Data))

			forward := outline(must(new(flow.Tracer).Forward(t.Context(), run, 2)))
			want := "parameter a(assigned to y, passed to sink as v(returned), returned)"
			if diff := cmp.Diff(want, forward); diff != "" {
				t.Error(diff)
			}
			backward := outline(must(new(flow.Tracer).Backward(t.Context(), sink, 1)))
			if diff := cmp.Diff("parameter v(given y)", backward); diff != "" {
				t.Error(diff)
			}
		})
	}
}

// outline writes uses alike in all languages.
func outline(uses []flow.Use) string {
	var parts []string
	for _, use := range uses {
		part := string(use.Kind)
		if use.Kind != flow.Returned {
			part += " " + strings.NewReplacer("$", "", "A.", "").Replace(use.Text)
		}
		if len(use.Then) > 0 {
			part += "(" + outline(use.Then) + ")"
		}
		parts = append(parts, part)
	}
	return strings.Join(parts, ", ")
}

// checkControl compares which of the marking calls can run straight after each.
func checkControl(t *testing.T, run graph.Symbol, source string) {
	t.Helper()
	want := map[string]string{
		"bad": "fail other", "fail": "", "other": "more", "more": "kind skip", "skip": "more stop", "stop": "kind step", "step": "more",
		"kind": "one rest", "one": "sink", "rest": "sink", "risky": "last", "rescued": "last", "last": "sink", "sink": "",
	}
	if !strings.Contains(source, "skip") {
		want["more"] = "kind step"
	}
	if !strings.Contains(source, "last") {
		want["risky"], want["rescued"] = "sink", "sink"
	}
	if strings.Contains(source, "risky") {
		want["one"] = "rescued risky"
		if strings.Contains(source, "last") {
			want["one"] = "last rescued risky"
		}
		want["rest"] = want["one"]
	}
	for name := range want {
		if !strings.Contains(source, name) {
			delete(want, name)
		}
	}
	blocks, got := must(flow.Control(t.Context(), run, false)), map[string]string{}
	marks := make([]string, len(blocks))
	for i, b := range blocks {
		for name := range want {
			if strings.Contains(b.Text, name) {
				marks[i] = name
			}
		}
		if b.Unreachable != strings.HasPrefix(b.Text, "dead") {
			t.Errorf("%q: unreachable is %v", b.Text, b.Unreachable)
		}
	}
	for i, mark := range marks {
		if mark != "" {
			got[mark] = strings.Join(slices.Compact(slices.Sorted(slices.Values(marksAfter(blocks, marks, i)))), " ")
		}
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func marksAfter(blocks []flow.Block, marks []string, from int) (found []string) {
	for _, next := range blocks[from].Next {
		if marks[next.To] != "" {
			found = append(found, marks[next.To])
		} else {
			found = append(found, marksAfter(blocks, marks, next.To)...)
		}
	}
	return found
}
