package refactor_test

import (
	"context"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/diff"
	"github.com/rogpeppe/go-internal/txtar"

	"github.com/trace/trace/core"
	"github.com/trace/trace/core/internal/testkit"
	"github.com/trace/trace/core/lang/all"
	"github.com/trace/trace/core/refactor"
)

var update = flag.Bool("update", false, "rewrite the expectations in testdata")

// dataDir is shared, so that each grammar is compiled once.
var dataDir string

func TestMain(m *testing.M) {
	dataDir, _ = os.MkdirTemp("", "refactor")
	defer os.RemoveAll(dataDir)
	m.Run()
}

func openIndex(t testing.TB, root string) *core.Index {
	t.Helper()
	index, err := core.Open(root, core.Options{DataDir: dataDir, Languages: all.Languages(), Platform: "linux/amd64"})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = index.Close() })
	return index
}

// A case is a small repository, and a last file in which each edit, on a line that starts with ">",
// is followed by the lines that it would change, or by why it is refused.
func TestCases(t *testing.T) {
	cases, _ := filepath.Glob("testdata/*.txtar")
	for _, name := range cases {
		t.Run(strings.TrimSuffix(filepath.Base(name), ".txtar"), func(t *testing.T) {
			archive, err := txtar.ParseFile(name)
			p := testkit.New(t)
			p.Must(err)
			script := &archive.Files[len(archive.Files)-1]
			for _, file := range archive.Files[:len(archive.Files)-1] {
				p.Write(file.Name, string(file.Data))
			}
			editor, err := refactor.Open(t.Context(), openIndex(t, p.Root))
			p.Must(err)
			got := ""
			for line := range strings.Lines(string(script.Data)) {
				if command, ok := strings.CutPrefix(line, "> "); ok {
					got += line + show(edit(t.Context(), editor, strings.TrimSpace(command)))
				}
			}
			if *update {
				script.Data = []byte(got)
				p.Must(os.WriteFile(name, txtar.Format(archive), 0o644))
			} else if difference := cmp.Diff(string(script.Data), got); difference != "" {
				t.Error(difference)
			}
		})
	}
}

func edit(ctx context.Context, e *refactor.Editor, command string) (*refactor.Plan, error) {
	words := strings.Fields(command)
	if words[0] == "codemod" || words[0] == "regex" {
		pattern, replacement, _ := strings.Cut(strings.Join(words[2:], " "), " ==>")
		keep := func(path string) bool { return strings.Contains(path, words[1]) }
		return e.Rewrite(ctx, refactor.Codemod{Pattern: pattern, Replacement: strings.TrimSpace(replacement), Regex: words[0] == "regex", Keep: keep})
	}
	s, err := e.Snapshot().Lookup(words[1])
	if err != nil {
		return nil, err
	}
	switch words[0] {
	case "rename":
		return e.Rename(ctx, s, words[2])
	case "move":
		return e.Move(ctx, s, words[2])
	case "remove":
		return e.Remove(ctx, s)
	case "extract":
		first, _ := strconv.Atoi(words[2])
		last, _ := strconv.Atoi(words[3])
		return e.Extract(ctx, s, first, last, words[4])
	}
	var changes []refactor.Change
	for _, word := range words[2:] {
		switch parts := strings.Split(word+":::::", ":"); parts[0] {
		case "add": // name, type, default, value, position
			add := refactor.Add{Name: parts[1], Type: parts[2], Default: parts[3], Value: parts[4]}
			if position, err := strconv.Atoi(parts[5]); err == nil {
				add.Position = &position
			}
			changes = append(changes, add)
		case "drop":
			changes = append(changes, refactor.Drop{Name: parts[1]})
		case "relabel":
			changes = append(changes, refactor.Relabel{Name: parts[1], NewName: parts[2]})
		case "order":
			changes = append(changes, refactor.Reorder(strings.Split(parts[1], ",")))
		}
	}
	return e.ChangeSignature(ctx, s, changes...)
}

func show(plan *refactor.Plan, err error) string {
	if err != nil {
		return "refused: " + err.Error() + "\n"
	}
	var out strings.Builder
	for _, f := range plan.Files {
		if f.Path != f.NewPath {
			out.WriteString(strings.TrimSpace(f.Path+" => ") + " ")
		}
		out.WriteString(f.NewPath + "\n")
		for i, line := range strings.Split(string(diff.Diff("", []byte(f.Before), "", []byte(f.After))), "\n") {
			if i > 2 && (strings.HasPrefix(line, "+") || strings.HasPrefix(line, "-")) {
				out.WriteString(" " + line + "\n")
			}
		}
	}
	for _, place := range plan.Doubtful {
		fmt.Fprintf(&out, "doubtful: %s:%d %s\n", place.Path, place.Line, place.Reason)
	}
	for _, place := range plan.Mentions {
		fmt.Fprintf(&out, "mention: %s:%d %s\n", place.Path, place.Line, place.Reason)
	}
	for _, note := range plan.Notes {
		out.WriteString("note: " + note + "\n")
	}
	return out.String()
}
