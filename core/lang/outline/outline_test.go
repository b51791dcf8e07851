package outline_test

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/trace/trace/core"
	"github.com/trace/trace/core/lang/outline"
)

var update = flag.Bool("update", false, "rewrite testdata/outlines.txt")

// TestOutlines compares the symbols and imports of a file in each language with testdata/outlines.txt.
func TestOutlines(t *testing.T) {
	root := t.TempDir()
	if err := os.CopyFS(root, os.DirFS("testdata/project")); err != nil {
		t.Fatal(err)
	}
	index, err := core.Open(root, core.Options{Languages: outline.Languages()})
	if err != nil {
		t.Fatal(err)
	}
	defer index.Close()
	snapshot, err := index.Snapshot(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	var got strings.Builder
	dialects := map[string]bool{}
	for file := range snapshot.Files() {
		dialects[file.Dialect()] = true
		fmt.Fprintln(&got, file.Path())
		for _, symbol := range file.Within() {
			fmt.Fprintf(&got, "  %d %s %s\n", symbol.Line(), symbol.Kind(), symbol.QualifiedName())
		}
		for _, edge := range file.Outgoing() {
			fmt.Fprintf(&got, "  %d %s %s\n", edge.Line, edge.Kind, edge.To.ID())
		}
	}
	for _, language := range outline.Languages() {
		if name := language.Dialects[0].Name; !dialects[name] {
			t.Errorf("testdata/project has no file in %s", name)
		}
	}
	const golden = "testdata/outlines.txt"
	if *update {
		if err := os.WriteFile(golden, []byte(got.String()), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(golden)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(string(want), got.String()); diff != "" {
		t.Errorf("outlines differ (-want +got); -update accepts them:\n%s", diff)
	}
}
