package files_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/trace/trace/core/internal/files"
	"github.com/trace/trace/core/internal/testkit"
)

// disturb makes one random change. It may fail, as a rename of a missing folder does.
func disturb(r *rand.Rand, p testkit.Project) {
	folder := randomFolder(r)
	switch r.IntN(14) {
	case 0:
		p.Write(path.Join(folder, pick(r, ".gitignore", ".traceignore")), randomRules(r))
	case 1:
		p.Remove(path.Join(folder, pick(r, ".gitignore", ".traceignore", "a", "b", "go.mod", "pyvenv.cfg")))
	case 2, 3, 4:
		_ = os.Rename(p.Path(path.Join(folder, pick(r, "a", "b", "build"))), p.Path(path.Join(randomFolder(r), pick(r, "a", "b", "ab"))))
	case 5:
		_ = os.Rename(p.Path(randomFile(r)), p.Path(randomFile(r)))
	case 6:
		p.Write(path.Join(folder, pick(r, "go.mod", "go.mod", "build/x", "build/x", "a/pyvenv.cfg")), "")
	case 7:
		p.Write(".git/info/exclude", randomRules(r))
	case 8:
		p.Git(pick(r, []string{"add", "-f", "."}, []string{"read-tree", "--empty"})...)
	default:
		p.Write(randomFile(r), strings.Repeat("x", r.IntN(50)))
	}
}

func TestScansFollowEveryChange(t *testing.T) {
	for seed := range uint64(4) {
		r := rand.New(rand.NewPCG(seed, 1))
		p := testkit.New(t)
		p.Git("init", "-q")
		swept, watched := newView(p, files.Rules{}), newView(p, files.Rules{})
		watched.Watch(func() {})
		for round := range 150 {
			for range 1 + r.IntN(4) {
				disturb(r, p)
			}
			fresh := newView(p, files.Rules{})
			want := fresh.scan()
			for name, v := range map[string]*view{"swept": swept, "watched": watched} {
				if diff := cmp.Diff(want, v.scan()); diff != "" {
					t.Fatalf("seed %d, round %d (-fresh +%s):\n%s", seed, round, name, diff)
				}
				for path, file := range fresh.files {
					if got := v.files[path].Stamp; got.Size != file.Stamp.Size || got.Modified != file.Stamp.Modified {
						t.Fatalf("seed %d, round %d: %s missed a write to %s", seed, round, name, path)
					}
				}
			}
		}
		if runtime.GOOS == "linux" && !watched.Watching() {
			t.Error("the watcher gave up")
		}
	}
}

func TestAWatcherIsQuietOnlyWhileNothingChanges(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only Linux has a watcher")
	}
	p := testkit.New(t, "a/b.go", "", "node_modules/x.js", "", "../outside", "")
	p.Must(os.Link(p.Path("../outside"), p.Path("linked")))
	v := newView(p, files.Rules{})
	v.Watch(func() {})
	for _, c := range []struct {
		name   string
		change func()
		quiet  bool
		files  int
	}{
		{"a write in a skipped folder", func() { p.Write("node_modules/x.js", "1") }, true, 2},
		{"a write", func() { p.Write("a/b.go", "1") }, false, 2},
		{"a write through another link", func() { p.Write("../outside", "1") }, false, 2},
		{"more events than are kept", func() {
			for i := range 21_000 {
				p.Must(os.Rename(p.Path("a/b.go"), p.Path(fmt.Sprint("a/", i))))
				p.Must(os.Rename(p.Path(fmt.Sprint("a/", i)), p.Path("a/b.go")))
			}
			p.Write("late/c.go", "")
		}, false, 3},
		{"a new root", func() {
			p.Must(os.Rename(p.Root, p.Path("../old")))
			p.Write("a/b.go", "")
		}, false, 1},
		{"a write in the new root", func() { p.Write("a/c.go", "") }, false, 2},
	} {
		for v.scan(); !v.Quiet(); v.scan() {
			time.Sleep(10 * time.Millisecond) // until the linked file is old enough to be trusted
		}
		c.change()
		if quiet, got := v.Quiet(), selected(v.scan()); quiet != c.quiet || len(got) != c.files {
			t.Errorf("after %s: quiet is %v, and the files are %v", c.name, quiet, got)
		}
	}
}

func TestAFileAsNewAsTheScanIsReportedAgain(t *testing.T) {
	p := testkit.New(t)
	v := newView(p, files.Rules{})
	for i := range 200 {
		p.Write("a.go", fmt.Sprint(i%10))
		if changes, err := v.Scan(1, nil); err != nil || len(changes.Found) != 1 {
			t.Fatalf("write %d: got %v, %v", i, changes, err)
		}
	}
}
