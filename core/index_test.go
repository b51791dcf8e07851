package core_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"unicode/utf16"

	"github.com/trace/trace/core"
	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/extract"
	"github.com/trace/trace/core/internal/testkit"
	"github.com/trace/trace/core/lang"
	"github.com/trace/trace/core/lang/all"
	"github.com/trace/trace/core/lang/python"
)

func withAndWithoutWatcher(t *testing.T, test func(*testing.T, core.Options)) {
	t.Run("swept", func(t *testing.T) { test(t, core.Options{}) })
	t.Run("watched", func(t *testing.T) { test(t, core.Options{Watch: true}) })
}

func TestAnEditCostsWhatItChanges(t *testing.T) {
	withAndWithoutWatcher(t, func(t *testing.T, options core.Options) {
		p := shop(t, 5)
		x := open(p, options)
		if first := x.snapshot(); x.snapshot() != first {
			t.Error("nothing changed, but the snapshot did")
		}
		for _, c := range []struct {
			name string
			edit func()
			want [3]int
		}{
			{"a comment", func() { p.Write("pay.py", "# Money.\ndef charge(): pass\n") }, [3]int{1, 1, 0}},
			{"a text file", func() { p.Write("README.txt", "Closed.\n") }, [3]int{0, 0, 0}},
			{"a rename", func() { p.Must(os.Rename(p.Path("cart0.py"), p.Path("basket.py"))) }, [3]int{0, 1, 1}},
			{"a lost function", func() { p.Write("pay.py", "") }, [3]int{1, 6, 0}},
		} {
			c.edit()
			expectFresh(p, x.snapshot())
			last := x.Status().Last
			expectEqual(t, "parsed, relinked and removed after "+c.name, [3]int{last.Parsed, last.Relinked, last.Removed}, c.want)
		}
	})
}

func TestEachCallerSeesItsOwnWrites(t *testing.T) {
	withAndWithoutWatcher(t, func(t *testing.T, options core.Options) {
		p := shop(t, 0)
		options.DataDir = t.TempDir()
		x := open(p, options)
		var writers sync.WaitGroup
		for writer := range 4 {
			writers.Go(func() {
				file := fmt.Sprintf("w%d/a.py", writer)
				for i := range 100 {
					name := fmt.Sprintf("f%03d", i) // the size never changes
					p.Write(file, fmt.Sprintf("def %s(): pass\n%[1]s()\n", name))
					if s, err := x.Snapshot(t.Context()); err != nil || callers(s, file, name) != 1 {
						t.Errorf("%s lacks %s: %v", file, name, err)
						return
					}
				}
			})
		}
		writers.Wait()
	})
}

func TestACallerThatGivesUpStopsNoOther(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	gaveUp := make(chan struct{})
	var phases []core.Phase
	x := open(shop(t, 3), core.Options{Progress: func(p core.Progress) {
		if phases = append(phases, p.Phase); p.Phase == core.Parsing {
			cancel()
			<-gaveUp
		}
	}})
	if _, err := x.Snapshot(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	expectEqual(t, "progress", x.Status().Progress, core.Progress{Phase: core.Parsing, Total: 5})
	close(gaveUp)
	expectEqual(t, "callers", callers(x.snapshot(), "pay.py", "charge"), 3)
	expectEqual(t, "phases", slices.Compact(phases)[:4], []core.Phase{core.Scanning, core.Parsing, core.Linking, core.Idle})
	if err := x.Close(); err != nil {
		t.Fatal(err)
	}
	if _, err := x.Snapshot(t.Context()); !errors.Is(err, core.ErrClosed) {
		t.Errorf("got %v after Close", err)
	}
}

func TestWaitReturnsAtAChange(t *testing.T) {
	p := shop(t, 2)
	x := open(p, core.Options{Watch: true})
	first, next := x.snapshot(), make(chan *graph.Snapshot)
	go func() {
		s, _ := x.Wait(t.Context(), first)
		next <- s
	}()
	p.Remove("cart0.py")
	expectEqual(t, "callers", callers(<-next, "pay.py", "charge"), 1)
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	const source = "def café(): pass\ndef b():\n    café()\n"
	crlf, wide := strings.ReplaceAll(source, "\n", "\r\n"), "\xff\xfe"
	for _, unit := range utf16.Encode([]rune(crlf)) {
		wide += string([]byte{byte(unit), byte(unit >> 8)})
	}
	p := testkit.New(t, "a.py", source)
	clean, _ := run(p, core.Options{})
	for _, saved := range []string{"\uFEFF" + source, crlf, wide, source + "# caf\xe9"} {
		p.Write("a.py", saved)
		s, _ := run(p, core.Options{})
		expectEqual(t, fmt.Sprintf("graph of %q", saved), describe(s), describe(clean))
		if text, err := s.Checkout().Read("a.py"); !strings.HasPrefix(string(text), source) {
			t.Errorf("%q reads as %q, %v", saved, text, err)
		}
	}
}

func TestABadFileCostsOnlyItself(t *testing.T) {
	p := shop(t, 1)
	p.Write("broken.py", "from pay import charge\ncharge()\ndef (:\n", "deep.py", "x = "+strings.Repeat("(", 200_000)+strings.Repeat(")", 200_000),
		"huge.py", "", "data.py", "\x00\x01\x00", "panics.py", "panic", ".env", "KEY=1", "../outside.py", "", "locked.py", "")
	p.Must(os.Truncate(p.Path("huge.py"), 50<<20))
	p.Must(os.Symlink("../outside.py", p.Path("link.py")))
	p.Must(os.Chmod(p.Path("locked.py"), 0))
	touchy := *python.Language
	touchy.Extract = func(b *extract.Builder, tree *extract.Tree) {
		if string(tree.Source()) == "panic" {
			panic("no")
		}
		python.Language.Extract(b, tree)
	}
	s, _ := run(p, core.Options{Languages: []*lang.Language{&touchy}})
	expectEqual(t, "callers", callers(s, "pay.py", "charge"), 2)
	want := map[string]string{
		".env": "may hold secrets", "data.py": "binary", "huge.py": "larger than 4 MiB", "link.py": "symbolic link",
		"panics.py": "not parsed: the python extractor failed: no",
	}
	if os.Geteuid() != 0 && runtime.GOOS != "windows" {
		want["locked.py"] = "unreadable: permission denied"
	}
	got := map[string]string{}
	for _, skip := range s.Checkout().Skipped {
		got[skip.Path] = skip.Reason
	}
	expectEqual(t, "skipped", got, want)
	for _, path := range []string{".env", "link.py", "../outside.py", "./.env", p.Path(".env")} {
		if _, err := s.Checkout().Read(path); err == nil {
			t.Errorf("%s can be read", path)
		}
	}
}

func TestReindex(t *testing.T) {
	p := shop(t, 2)
	x := open(p, core.Options{DataDir: t.TempDir()})
	first := x.snapshot()
	if s, err := x.Reindex(t.Context(), false, p.Path("pay.py"), "gone/a.py", "."); s != first {
		t.Errorf("unchanged files gave another snapshot, or %v", err)
	}
	if _, err := x.Reindex(t.Context(), false, "../a.py"); !strings.Contains(fmt.Sprint(err), "outside the project") {
		t.Errorf("got %v", err)
	}
	s, err := x.Reindex(t.Context(), true)
	p.Must(err)
	expectFresh(p, s)
	expectEqual(t, "parsed with force", x.Status().Last.Parsed, 3)
}

func TestAProjectMayVanishAndComeBack(t *testing.T) {
	withAndWithoutWatcher(t, func(t *testing.T, options core.Options) {
		p := shop(t, 2)
		x := open(p, options)
		x.snapshot()
		p.Remove(".")
		if _, err := x.Snapshot(t.Context()); !errors.Is(err, os.ErrNotExist) {
			t.Errorf("got %v", err)
		}
		p.Write("a.py", "")
		expectFresh(p, x.snapshot())
	})
}

func TestAWorkspaceIsOneGraph(t *testing.T) {
	p := testkit.New(t, "libs/pay/go.mod", "module pay\n", "libs/pay/pay.go", "package pay\nfunc Charge() {}\n", "other/a.go", "package a\n",
		"shop/go.mod", "module shop\nrequire pay v1.0.0\n", "shop/main.go", "package main\nimport \"pay\"\nfunc main() { pay.Charge() }\n")
	x, err := core.OpenWorkspace([]string{p.Path("shop"), p.Path("libs/pay")}, core.Options{Languages: all.Languages()})
	p.Must(err)
	s := index{x, t}.snapshot()
	expectEqual(t, "paths", s.Checkout().Paths, []string{"libs/pay/go.mod", "libs/pay/pay.go", "shop/go.mod", "shop/main.go"})
	expectEqual(t, "callers", callers(s, "libs/pay/pay.go", "Charge"), 1)
	p.Must(x.Close())
}

func TestFindRoot(t *testing.T) {
	home := testkit.New(t, ".git/HEAD", "", "package.json", "", "repo/.git/HEAD", "", "repo/web/package.json", "", "repo/tree/.git", "gitdir: x",
		"repo/tree/a/b", "", "module/go.mod", "", "module/a/b", "", "loose/a/b", "")
	t.Setenv("HOME", home.Root)
	t.Setenv("USERPROFILE", home.Root)
	for dir, want := range map[string]string{"repo/web": "repo", "repo/tree/a": "repo/tree", "module/a": "module", "loose/a": "loose/a"} {
		if got, err := core.FindRoot(home.Path(dir)); got != home.Path(want) {
			t.Errorf("%s: got %s, %v", dir, got, err)
		}
	}
	for dir, want := range map[string]string{home.Root: "home folder", home.Path(".."): "home folder", "/": "root of a drive", home.Path("none"): "cannot open", home.Path("package.json"): "not a folder"} {
		if _, err := core.FindRoot(dir); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: got %v, want %q", dir, err, want)
		}
	}
}

func TestCloseDoesNotWaitForARefreshThatIsStuck(t *testing.T) {
	p := shop(t, 2)
	stuck, release := make(chan struct{}), make(chan struct{})
	defer close(release)
	x := start(p, core.Options{DataDir: t.TempDir(), Progress: func(progress core.Progress) {
		if progress.Phase == core.Linking {
			close(stuck)
			<-release
		}
	}})
	go func() { _, _ = x.Snapshot(t.Context()) }()
	<-stuck
	p.Must(x.Close())
	if _, err := x.Snapshot(t.Context()); !errors.Is(err, core.ErrClosed) {
		t.Errorf("got %v", err)
	}
}
