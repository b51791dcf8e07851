package core_test

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/trace/trace/core"
	"github.com/trace/trace/core/internal/testkit"
	"github.com/trace/trace/core/lang"
	"github.com/trace/trace/core/lang/python"
)

// expectWork runs an index, and checks its graph and how many files it parsed and linked.
func expectWork(p testkit.Project, options core.Options, what string, parsed, relinked int) core.Status {
	p.T.Helper()
	s, status := run(p, options)
	expectFresh(p, s)
	expectEqual(p.T, "parsed and relinked "+what, []int{status.Last.Parsed, status.Last.Relinked}, []int{parsed, relinked})
	return status
}

func TestAStoredIndexIsReused(t *testing.T) {
	p := shop(t, 20)
	options := core.Options{DataDir: t.TempDir()}
	expectWork(p, options, "at first", 21, 21)
	expectWork(p, options, "with no change", 0, 0)
	p.Write("pay.py", "def refund(): pass\n")
	expectWork(p, options, "after an edit", 1, 21)
	p.Write("pay.py", "def charge(): pass\n")
	expectWork(p, options, "after undoing it", 0, 21)
	options.Languages = []*lang.Language{python.Language}
	expectWork(p, options, "with other languages", 0, 21)
}

func TestTheDataFolderIsNotIndexed(t *testing.T) {
	p := shop(t, 1)
	run(p, core.Options{DataDir: p.Path("state")})
	s, _ := run(p, core.Options{DataDir: p.Path("state")})
	expectEqual(t, "paths", s.Checkout().Paths, []string{"README.txt", "cart0.py", "pay.py"})
}

func TestAStoreThatCannotBeWrittenCostsNoAnswer(t *testing.T) {
	p := shop(t, 1)
	p.Write("../data/index", "a file in the way")
	x, err := core.Open(p.Root, core.Options{DataDir: p.Path("../data"), Languages: []*lang.Language{python.Language}})
	p.Must(err)
	expectFresh(p, index{x, t}.snapshot())
	if err := x.Close(); !strings.Contains(fmt.Sprint(err), "cannot store the index") {
		t.Errorf("got %v", err)
	}
}

func TestADamagedStoreIsRebuilt(t *testing.T) {
	p := shop(t, 60)
	options := core.Options{DataDir: t.TempDir()}
	want, status := run(p, options)
	sound, err := os.ReadFile(status.StorePath)
	p.Must(err)
	r, noticed := rand.New(rand.NewPCG(1, 2)), 0
	for round := range 120 {
		damaged := slices.Clone(sound)
		switch at := r.IntN(len(sound)); round % 4 {
		case 0:
			damaged = damaged[:at]
		case 1:
			clear(damaged[at:min(len(sound), at+r.IntN(9000))])
		case 2:
			damaged[r.IntN(120)] ^= 1 << r.IntN(8)
		default:
			for range 20 {
				damaged[r.IntN(len(sound))] ^= 1 << r.IntN(8)
			}
		}
		p.Must(os.WriteFile(status.StorePath, damaged, 0o600))
		got, status := run(p, options)
		expectEqual(t, fmt.Sprint("graph in round ", round), describe(got), describe(want))
		noticed += len(status.Notices)
		_, status = run(p, options)
		expectEqual(t, fmt.Sprint("parsed after round ", round), status.Last.Parsed, 0)
	}
	if noticed < 40 {
		t.Errorf("only %d runs told of the damage", noticed)
	}
}

func TestVerifyAndRepair(t *testing.T) {
	p := shop(t, 2)
	x := open(p, core.Options{DataDir: t.TempDir()})
	verify := func(problems ...core.Problem) {
		t.Helper()
		report, err := x.Verify(t.Context())
		p.Must(err)
		expectEqual(t, "report", report, core.Report{Files: 4, Problems: problems})
	}
	verify()
	p.Must(os.WriteFile(x.Status().StorePath, []byte(strings.Repeat("junk", 5000)), 0o600))
	verify(core.Problem{Detail: "the stored index was damaged, and has been written again"})
	verify()
	s, err := x.Repair(t.Context())
	p.Must(err)
	expectFresh(p, s)
	verify()
}

// TestAKillLeavesAUsableStore runs itself as the process to kill.
func TestAKillLeavesAUsableStore(t *testing.T) {
	if root := os.Getenv("INDEX_UNTIL_KILLED"); root != "" {
		p := testkit.Project{T: t, Root: root}
		for i := range 1000 {
			p.Write("pay.py", fmt.Sprintf("def %s(): return %d\n", []string{"charge", "refund"}[i%2], i))
			x := open(p, core.Options{DataDir: p.Path("../data")})
			_, err := x.Reindex(t.Context(), i%3 == 2)
			p.Must(err)
			fmt.Println("writing")
			p.Must(x.Close())
		}
		return
	}
	p := shop(t, 300)
	for round := range 12 {
		cmd := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
		cmd.Env = append(os.Environ(), "INDEX_UNTIL_KILLED="+p.Root)
		out, err := cmd.StdoutPipe()
		p.Must(err)
		p.Must(cmd.Start())
		for lines, seen := bufio.NewScanner(out), 0; seen <= round%3 && lines.Scan(); seen++ {
			expectEqual(t, "output", lines.Text(), "writing")
		}
		time.Sleep(time.Duration(round) * 600 * time.Microsecond)
		p.Must(cmd.Process.Kill())
		_ = cmd.Wait()
		s, status := run(p, core.Options{DataDir: p.Path("../data")})
		expectFresh(p, s)
		expectEqual(t, "notices", status.Notices, []string(nil))
	}
}

func TestManyIndexesShareOneStore(t *testing.T) {
	p := shop(t, 30)
	options := core.Options{DataDir: t.TempDir()}
	var running sync.WaitGroup
	for i := range 6 {
		running.Go(func() {
			for round := range 5 {
				p.Write(fmt.Sprintf("cart%d.py", i), fmt.Sprintf("import cart%d as c\ndef f%d(): c.f2()\n", (i+1)%6, round))
				_, status := run(p, options)
				expectEqual(t, "notices", status.Notices, []string(nil))
			}
		})
	}
	running.Wait()
	s, _ := run(p, options)
	expectFresh(p, s)
}

func TestOldFactsAreCollected(t *testing.T) {
	p := testkit.New(t)
	options := core.Options{DataDir: t.TempDir()}
	var sizes []int64
	for round := range 16 {
		for i := range 200 {
			p.Write(fmt.Sprintf("m%d.py", i), fmt.Sprintf("def f%d_%d(): pass\nf%[1]d_%[2]d()\n", round, i))
		}
		_, status := run(p, options)
		sizes = append(sizes, status.StoreSize)
	}
	if early, late := slices.Max(sizes[:9]), slices.Max(sizes[9:]); late > early*5/4 {
		t.Errorf("the store keeps growing: %v", sizes)
	}
}

func TestWorktreesAndClonesCostTheirDifferences(t *testing.T) {
	main := shop(t, 20)
	main.Commit()
	options := core.Options{DataDir: t.TempDir()}
	store := expectWork(main, options, "in the main checkout", 21, 21).StorePath

	main.Git("worktree", "add", "-q", "../tree")
	main.Git("clone", "-q", "-c", "core.autocrlf=true", ".", "../clone")
	tree, clone := main.At("../tree"), main.At("../clone")
	expectEqual(t, "store", expectWork(clone, options, "in a clone", 0, 0).StorePath, store)
	tree.Write("cart1.py", "def buy(): pass\n")
	expectEqual(t, "store", expectWork(tree, options, "in a worktree", 1, 1).StorePath, store)
	expectWork(main, options, "in the main checkout again", 0, 0)

	stored := func() (roots []string) {
		checkouts, err := core.StoredCheckouts(options.DataDir)
		main.Must(err)
		for _, c := range checkouts {
			roots = append(roots, c.Root)
		}
		return slices.Sorted(slices.Values(roots))
	}
	tree.Remove(".")
	removed, err := core.Collect(options.DataDir)
	main.Must(err)
	expectEqual(t, "collected", removed, []string{tree.Root})
	expectEqual(t, "stored", stored(), []string{clone.Root, main.Root})
	expectWork(main, options, "after a collection", 0, 0)
	main.Git("worktree", "add", "-q", "../brief")
	run(main.At("../brief"), options)
	main.Remove("../brief")
	main.Write("README.txt", "Any write collects, too.")
	run(main, options)
	expectEqual(t, "stored", stored(), []string{clone.Root, main.Root})
	for _, root := range stored() {
		if found, err := core.Forget(options.DataDir, root); !found || err != nil {
			t.Errorf("Forget(%s) = %v, %v", root, found, err)
		}
	}
	if _, err := os.Stat(store); !os.IsNotExist(err) {
		t.Errorf("the store of no checkout is still there: %v", err)
	}
}
