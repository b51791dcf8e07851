package core_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/trace/trace/core"
	"github.com/trace/trace/core/internal/testkit"
)

func TestAtGivesTheGraphOfAPastRevision(t *testing.T) {
	for _, folder := range []string{".", "sub folder"} {
		repo := testkit.New(t, "top.txt", "")
		p := repo.At(folder)
		p.Write("go.mod", "module m\n", "a/a.go", "package a\nfunc F() {}\n", "main.go", "package main\nimport \"m/a\"\nfunc main() { a.F() }\n",
			".env", "KEY=1", ".traceignore", "hidden.go\n", "hidden.go", "package main\n", "build/b.go", "package b\n")
		repo.Commit()
		then, _ := run(p, core.Options{})
		p.Remove("a")
		p.Write("go.mod", "module n\n", "new.py", "")
		repo.Commit()
		x := open(p, core.Options{DataDir: t.TempDir()})

		past, err := x.At(t.Context(), "HEAD~1")
		p.Must(err)
		expectEqual(t, "graph", describe(past), describe(then))
		expectEqual(t, "callers", callers(past, "a/a.go", "F"), 1)
		head, err := x.At(t.Context(), "main")
		p.Must(err)
		p.Write("go.mod", "module edited\n")
		for text, read := range map[string]func(string) ([]byte, error){"module m\n": past.Checkout().Read, "module n\n": head.Checkout().Read} {
			if got, err := read("go.mod"); string(got) != text {
				t.Errorf("got %q, %v, want %q", got, err, text)
			}
			if _, err := read(".env"); err == nil {
				t.Error(".env can be read")
			}
		}
		expectFresh(p, x.snapshot())
		for _, revision := range []string{"nonsense", "--all", ""} {
			if _, err := x.At(t.Context(), revision); !strings.Contains(fmt.Sprint(err), "cannot find the revision") {
				t.Errorf("%q: got %v", revision, err)
			}
		}
	}
}

func TestDelta(t *testing.T) {
	main := shop(t, 3)
	main.Commit()
	main.Git("worktree", "add", "-q", "../tree")
	tree := main.At("../tree")
	tree.Write("cart0.py", "", "added.py", "")
	tree.Commit()
	tree.Write("cart1.py", "", "loose.py", "")
	tree.Remove("cart2.py")
	main.Write("pay.py", "# not committed\n")
	head := func(p testkit.Project) string { return strings.TrimSpace(p.Git("rev-parse", "HEAD")) }

	delta, err := open(tree, core.Options{}).Delta(t.Context())
	tree.Must(err)
	expectEqual(t, "delta", delta, &core.Delta{
		MainRoot: main.Root, MainHead: head(main), Head: head(tree),
		Modified: []string{"added.py", "cart0.py", "cart1.py"}, Deleted: []string{"cart2.py"}, Untracked: []string{"loose.py"},
	})
	if delta, err := open(main, core.Options{}).Delta(t.Context()); delta != nil || err != nil {
		t.Errorf("got %v, %v in the main checkout", delta, err)
	}
}
