package lang_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"github.com/rogpeppe/go-internal/txtar"

	"github.com/trace/trace/core"
	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/lang/all"
)

// A case is a small repository in testdata. A mark in a comment states all the
// edges of one kind that start on its line:
//
//	order.pay() //@calls(Order.pay)
//
// A target is a qualified name, which "file:" may precede and ":line" may follow,
// the dotted name of something external, or ?name for an unresolved use.
var mark = regexp.MustCompile(`@(calls|constructs|references|imports|extends|implements|overrides)\(([^)]*)\)`)

const platform = "linux/amd64"

func TestCases(t *testing.T) {
	forEachCase(t, func(t *testing.T, archive *txtar.Archive, dataDir string) {
		snapshot, err := open(t, archive, dataDir).Snapshot(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		marks := 0
		for _, file := range archive.Files {
			marks += checkMarks(t, snapshot, file)
		}
		if marks == 0 {
			t.Error("the case has no marks")
		}
		if failure := failureOf(snapshot); failure != "" {
			t.Error(failure)
		}
	})
}

// forEachCase runs a test on each case. They share a data folder, and so their compiled grammars.
func forEachCase(t *testing.T, test func(t *testing.T, archive *txtar.Archive, dataDir string)) {
	t.Helper()
	cases, err := filepath.Glob("testdata/*/*.txtar")
	if err != nil || len(cases) == 0 {
		t.Fatalf("no cases: %v", err)
	}
	dataDir := t.TempDir()
	for _, name := range cases {
		t.Run(strings.TrimSuffix(strings.TrimPrefix(filepath.ToSlash(name), "testdata/"), ".txtar"), func(t *testing.T) {
			t.Parallel()
			archive, err := txtar.ParseFile(name)
			if err != nil {
				t.Fatal(err)
			}
			test(t, archive, dataDir)
		})
	}
}

func open(t *testing.T, archive *txtar.Archive, dataDir string) *core.Index {
	t.Helper()
	root := t.TempDir()
	for _, file := range archive.Files {
		path := filepath.Join(root, file.Name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, file.Data, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	project, err := core.Open(root, core.Options{DataDir: dataDir, Languages: all.Languages(), Platform: platform})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = project.Close() })
	return project
}

func checkMarks(t *testing.T, snapshot *graph.Snapshot, file txtar.File) (marks int) {
	t.Helper()
	var edges []graph.Edge
	if symbol, ok := snapshot.File(file.Name); ok {
		edges = symbol.Outgoing()
	}
	for i, line := range strings.Split(string(file.Data), "\n") {
		for _, match := range mark.FindAllStringSubmatch(line, -1) {
			marks++
			want := strings.Fields(strings.ReplaceAll(match[2], ",", " "))
			var got []string
			for _, edge := range edges {
				if edge.Line == i+1 && edge.Kind.String() == match[1] {
					got = append(got, spell(edge, want))
				}
			}
			slices.Sort(want)
			slices.Sort(got)
			if diff := cmp.Diff(want, slices.Compact(got), cmpopts.EquateEmpty()); diff != "" {
				t.Errorf("%s:%d: %s\nwant %v, got %v", file.Name, i+1, strings.TrimSpace(line), want, got)
			}
		}
	}
	return marks
}

// spell names the target of an edge as precisely as the mark does.
func spell(edge graph.Edge, wanted []string) string {
	to := edge.To
	switch {
	case to.IsZero():
		return "?" + edge.Name()
	case to.IsFile():
		return to.Path()
	}
	name := to.QualifiedName()
	for _, precise := range []string{to.Path() + ":" + name, fmt.Sprintf("%s:%d", name, to.Line())} {
		if slices.Contains(wanted, precise) {
			return precise
		}
	}
	return name
}
